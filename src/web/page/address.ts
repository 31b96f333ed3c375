/** Keeps the browser's history in step with the game, so that reload and Back work. */
import { cancelAsking, isAsking } from "./dialogs";
import type { Events } from "./events";

const HASH_CHANGE_WAIT = 2000; // ms; no hashchange fires if the fragment is the same

interface Entry {
  /** The scene that a reload opens. If unset, a reload opens the link in the URL. */
  place?: string;
}

export class Address {
  /** True while the game is opening the URL's link. The URL is left unchanged meanwhile. */
  following = true;
  private place = (history.state as Entry | null)?.place;
  private menuIsOpen = false;
  /** An open menu, panel or editor pushes a history entry, so that Back closes it. */
  private hasMenuEntry = false;
  private isGoingBack = false;
  /** Until this time, keep the URL's new link: a frame can run between popstate and hashchange. */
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
