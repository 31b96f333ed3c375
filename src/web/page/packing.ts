/** Compresses large files to fit in localStorage, in slices so that no frame is delayed. */
import { Deflate, inflateSync } from "fflate";

import { fromBase64, toBase64 } from "./base64";

/** The prefix of a compressed file. No plain text from the game starts with it. */
const MARK = "\u0001";
/** Bytes compressed per step. A file of this size or less is stored uncompressed. */
export const SLICE = 96 << 10;

export function unpack(stored: string): Uint8Array {
  return stored.startsWith(MARK)
    ? inflateSync(fromBase64(stored.slice(1)))
    : new TextEncoder().encode(stored);
}

/** Compresses between frames, and then calls `done` with what to store. */
export class Packing {
  private offset = 0;
  private timer = 0;
  private text = MARK;
  private spare = new Uint8Array();
  private readonly deflate = new Deflate({ level: 1 }, (piece, last) => {
    // Base 64 takes bytes in threes.
    const bytes = new Uint8Array(this.spare.length + piece.length);
    bytes.set(this.spare);
    bytes.set(piece, this.spare.length);
    const whole = last ? bytes.length : bytes.length - (bytes.length % 3);
    this.text += toBase64(bytes.subarray(0, whole));
    this.spare = bytes.subarray(whole);
  });

  constructor(
    private readonly bytes: Uint8Array,
    private readonly done: (text: string) => void,
  ) {
    this.goOn();
  }

  finish(): void {
    this.cancel();
    while (this.step());
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  private goOn(): void {
    this.timer = setTimeout(() => {
      if (this.step()) {
        this.goOn();
      }
    });
  }

  private step(): boolean {
    const slice = this.bytes.subarray(this.offset, (this.offset += SLICE));
    const last = this.offset >= this.bytes.length;
    this.deflate.push(slice, last);
    if (last) {
      this.done(this.text);
    }
    return !last;
  }
}
