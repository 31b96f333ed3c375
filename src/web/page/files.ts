/**
 * The game's file system. The data folder is stored in localStorage, as text. Other files stay in
 * memory: bundled assets, dropped files, downloads, and files that the browser refused to store.
 */
import type { Events } from "./events";
import { Packing, SLICE, unpack } from "./packing";

/** Other pages of the same host share the storage. */
const TEXT_KEY = "leeway/";
const TIME_KEY = "leeway-time/";

const LASTING = /^saved\/(?!exports\/|screenshots\/)/;
/** Files that the game merges when another tab changes them. */
const SHARED = /^leeway\/saved\/(settings|records|streak)\.ini$/;
const WORTH_KEEPING = /^saved\/(work\/|records)/;

const WORK = /^saved\/(work|scenes|tunings)\//;

const WAY_OUT = " To take it with you, choose Back up in Your work.";
const FORBIDDEN =
  "This browser forbids storage here, so your work lasts only until this page is closed." + WAY_OUT;
const FULL =
  "The browser's storage is full, so what you have just changed lasts only until this page is closed." +
  WAY_OUT;
/** ms between warnings. Work is saved after every change, so failures come in bursts. */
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

  /** A file's modification time in ms, unique to each write. 0 if the file does not exist. */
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

  /** Renames a file. If the new path cannot be stored, the file stays at the old path. */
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

  /** The paths of all files under `folder`, at any depth, relative to `folder`. */
  list(folder: string): string[] {
    const stored = Object.keys(this.storage ?? {})
      .filter((key) => key.startsWith(TEXT_KEY))
      .map((key) => key.slice(TEXT_KEY.length));
    return [...new Set([...this.held.keys(), ...stored])]
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1));
  }

  /** Browsers do not reveal an opened file's folder, so such files are looked up by name alone. */
  private findHeld(path: string): HeldFile | undefined {
    return this.held.get(path.replace(/^opened\/.*[/\\]/, "opened/"));
  }

  private store(path: string, text: string, time: number): boolean {
    if (!this.askedToPersist && WORTH_KEEPING.test(path)) {
      this.askedToPersist = true;
      // navigator.storage exists only in a secure context.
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
