/** Access to the game's WebAssembly memory. Views are not cached, as growth invalidates them. */

export class Memory {
  /** Set once the game exists. */
  source = new WebAssembly.Memory({ initial: 0 });
  private staged: Uint8Array | Uint8ClampedArray = new Uint8Array();

  // An address above 2 GB arrives as a negative number, and `>>> 0` puts that right.
  bytes(address: number, count: number): Uint8Array {
    return new Uint8Array(this.source.buffer, address >>> 0, count);
  }

  words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.source.buffer, address >>> 0, count);
  }

  floats(address: number, count: number): Float32Array {
    return new Float32Array(this.source.buffer, address >>> 0, count);
  }

  /** Reads a NUL-terminated UTF-8 string. */
  string(address: number): string {
    const rest = new Uint8Array(this.source.buffer, address >>> 0);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Keeps bytes for the game to fetch. Returns how many, or -1 for none. */
  stage(bytes: Uint8Array | Uint8ClampedArray | undefined): number {
    this.staged = bytes ?? new Uint8Array();
    return bytes?.length ?? -1;
  }

  /** Stages strings as UTF-8, each NUL-terminated. */
  stageStrings(strings: string[] | undefined): number {
    const joined = strings?.map((text) => `${text}\0`).join("");
    return this.stage(joined === undefined ? undefined : new TextEncoder().encode(joined));
  }

  deliver(address: number): void {
    this.bytes(address, this.staged.length).set(this.staged);
  }
}
