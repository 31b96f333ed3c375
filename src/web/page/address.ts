/** What the page's entry in the history holds, so that a reload and Back do what they should. */
import { cancelAsking, isAsking } from "./dialogs";
import type { Events } from "./events";

const HASH_CHANGE_WAIT = 2000; // ms; none comes if the fragment is the same

interface Entry {
  /** What a reload opens. Without it, that is the link in the address. */
  place?: string;
}

export class Address {
  /** While the game opens what the address holds, the address stays as it is. */
  following = true;
  private place = (history.state as Entry | null)?.place;
  private menuIsOpen = false;
  /** An open menu, panel or editor has an entry of its own, for Back to take away. */
  private hasMenuEntry = false;
  private isGoingBack = false;
  /** A frame can come between popstate and hashchange, and must not take the new link away. */
  private linkIsDueUntil = 0;

  constructor(events: Events) {
    addEventListener("hashchange", () => {
      this.linkIsDueUntil = 0;
    });
    addEventListener("popstate", (event) => {
      const byUser = this.hasMenuEntry && !this.isGoingBack;
      const isOurs = this.hasMenuEntry && event.state !== null;
      this.hasMenuEntry = false;
      this.isGoingBack = false;
      if (!isOurs) {
        this.place = undefined;
        this.linkIsDueUntil = location.hash ? performance.now() + HASH_CHANGE_WAIT : 0;
      } else if (byUser && isAsking()) {
        cancelAsking();
      } else if (byUser) {
        this.menuIsOpen = false;
        events.send({ name: "back" });
      }
      this.update();
    });
  }

  /** What the game had open when this entry was last shown. */
  get lastPlace(): string | undefined {
    return this.place;
  }

  notePlace(place: string): void {
    if (!this.following && place !== this.place && performance.now() >= this.linkIsDueUntil) {
      this.place = place;
      this.update();
    }
  }

  noteMenu(isOpen: boolean): void {
    if (isOpen !== this.menuIsOpen) {
      this.menuIsOpen = isOpen;
      this.update();
    }
  }

  private update(): void {
    if (this.isGoingBack) {
      return;
    }
    const entry: Entry = { place: this.place };
    const dropsLink = this.place !== undefined && !this.hasMenuEntry;
    try {
      history.replaceState(entry, "", dropsLink ? location.href.replace(/#.*/, "") : null);
      if (this.menuIsOpen && !this.hasMenuEntry) {
        history.pushState(entry, "");
        this.hasMenuEntry = true;
      } else if (!this.menuIsOpen && this.hasMenuEntry) {
        this.isGoingBack = true;
        history.back();
      }
    } catch {
      // A sandboxed frame has no history, and Safari limits how often it may change.
    }
  }
}
