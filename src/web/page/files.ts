/**
 * The game's files. Those of its data folder are in localStorage, as text. The rest are in memory:
 * the bundled ones, what was dropped, what is on its way out, and what the browser would not store.
 */
import type { Events } from "./events";
import { Packing, SLICE, unpack } from "./packing";

/** Other pages of the same host share the storage. */
const TEXT_KEY = "leeway/";
const TIME_KEY = "leeway-time/";

const LASTING = /^saved\/(?!exports\/|screenshots\/)/;
/** What tabs merge, by the game's own rules. */
const SHARED = /^leeway\/saved\/(settings|records|streak)\.ini$/;
const WORTH_KEEPING = /^saved\/(work\/|records)/;

const WORK = /^saved\/(work|scenes|tunings)\//;

const WAY_OUT = " To take it with you, choose Back up in Your work.";
const FORBIDDEN =
  "This browser forbids storage here, so your work lasts only until this page is closed." + WAY_OUT;
const FULL =
  "The browser's storage is full, so what you have just changed lasts only until this page is closed." +
  WAY_OUT;
/** ms. Work is saved after every change, and one warning does for many. */
const WARNING_INTERVAL = 60_000;

interface HeldFile {
  bytes: Uint8Array;
  time: number;
}

function findStorage(): Storage | undefined {
  try {
    localStorage.getItem(TEXT_KEY);
    return localStorage;
  } catch {
    return undefined;
  }
}

export class Files {
  private readonly held = new Map<string, HeldFile>();
  private readonly storage = findStorage();
  private readonly packings = new Map<string, Packing>();
  private lastTime = 0;
  private askedToPersist = false;
  private lastWarning = -Infinity;

  constructor(private readonly events: Events) {
    if (!this.storage) {
      events.warn(FORBIDDEN);
    }
    addEventListener("storage", (event) => {
      if (SHARED.test(event.key ?? "") && event.newValue !== null) {
        events.send({ name: "stored" });
      }
    });
  }

  /** Whether some of the user's work is only in memory, because the browser would not store it. */
  get hasUnstoredWork(): boolean {
    return [...this.held.keys()].some((path) => WORK.test(path) && !this.packings.has(path));
  }

  read(path: string): Uint8Array | undefined {
    const held = this.findHeld(path);
    const text = held ? undefined : this.storage?.getItem(TEXT_KEY + path);
    return typeof text === "string" ? unpack(text) : held?.bytes;
  }

  /** When it was written, in ms, which differs for every write. 0 when it is not there. */
  time(path: string): number {
    const held = this.findHeld(path);
    if (held || typeof this.storage?.getItem(TEXT_KEY + path) !== "string") {
      return held?.time ?? 0;
    }
    return Number(this.storage.getItem(TIME_KEY + path)) || 1;
  }

  write(path: string, bytes: Uint8Array): void {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    const time = this.lastTime;
    const store = (text: string): void => {
      this.packings.delete(path);
      if (this.store(path, text, time)) {
        this.held.delete(path);
      }
    };
    this.held.set(path, { bytes, time });
    this.packings.get(path)?.cancel();
    if (LASTING.test(path) && bytes.length > SLICE) {
      this.packings.set(path, new Packing(bytes, store));
    } else if (LASTING.test(path)) {
      store(new TextDecoder().decode(bytes));
    }
  }

  /** Stores at once whatever is still being compressed. */
  flush(): void {
    for (const packing of [...this.packings.values()]) {
      packing.finish();
    }
  }

  /** If the new one cannot be stored, the old one stays stored, so that nothing is lost. */
  move(path: string, newPath: string): boolean {
    this.flush();
    const held = this.findHeld(path);
    const text = this.storage?.getItem(TEXT_KEY + path);
    const time = this.time(path);
    if (held) {
      this.held.delete(path);
      this.held.set(newPath, held);
    }
    if (held || typeof text !== "string") {
      return held !== undefined;
    }
    this.remove(path); // first, since a full storage has no room for both
    const moved = this.store(newPath, text, time);
    if (!moved) {
      this.store(path, text, time);
    }
    return moved;
  }

  remove(path: string): void {
    this.flush();
    this.held.delete(path);
    this.storage?.removeItem(TEXT_KEY + path);
    this.storage?.removeItem(TIME_KEY + path);
  }

  /** Of every file within a folder, however deep, from that folder. */
  list(folder: string): string[] {
    const stored = Object.keys(this.storage ?? {})
      .filter((key) => key.startsWith(TEXT_KEY))
      .map((key) => key.slice(TEXT_KEY.length));
    return [...new Set([...this.held.keys(), ...stored])]
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1));
  }

  /** A browser does not tell a file's folder, so one that was opened is found by its name alone. */
  private findHeld(path: string): HeldFile | undefined {
    return this.held.get(path.replace(/^opened\/.*[/\\]/, "opened/"));
  }

  private store(path: string, text: string, time: number): boolean {
    if (!this.askedToPersist && WORTH_KEEPING.test(path)) {
      this.askedToPersist = true;
      // Only a secure page has this.
      void (navigator as Partial<Navigator>).storage?.persist().catch(() => false);
    }
    try {
      this.storage?.setItem(TEXT_KEY + path, text);
      this.storage?.setItem(TIME_KEY + path, String(time));
      return this.storage !== undefined;
    } catch {
      if (performance.now() - this.lastWarning > WARNING_INTERVAL) {
        this.lastWarning = performance.now();
        this.events.warn(FULL);
      }
      return false;
    }
  }
}
