/** Loads and calls the game's WebAssembly module. src/web/main.c defines the exports. */
import { showFailure } from "./dialogs";
import type { Imports } from "./imports";
import type { Memory } from "./memory";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  game_start(): number;
  game_take_input(): void;
  game_frame(seconds: number): void;
  game_save(): void;
  game_note_unstored(unstored: number): void;
  game_describe(): void;
  game_command(size: number): number;
}

export interface Printed {
  output: string;
  errors: string;
}

/** The WASI calls that the C library imports, mainly to abort with a message on standard error. */
function libraryImports(memory: Memory, printed: Printed): Imports {
  const BAD_DESCRIPTOR = 8;
  return {
    fd_write(_descriptor, pieces, count, written) {
      let total = 0;
      for (let piece = 0; piece < count; piece++) {
        const [address = 0, size = 0] = memory.words(pieces + 8 * piece, 2);
        printed.errors += new TextDecoder().decode(memory.bytes(address, size));
        total += size;
      }
      memory.words(written, 1).set([total]);
      return 0;
    },
    // Expat salts its hash tables, and looks in the environment, which is empty.
    random_get(address, count) {
      crypto.getRandomValues(memory.bytes(address, count) as Uint8Array<ArrayBuffer>);
      return 0;
    },
    environ_sizes_get(count, size) {
      memory.words(count, 1).fill(0);
      memory.words(size, 1).fill(0);
      return 0;
    },
    environ_get: () => 0,
    fd_close: () => BAD_DESCRIPTOR,
    fd_seek: () => BAD_DESCRIPTOR,
    proc_exit() {
      throw new Error(printed.errors);
    },
  };
}

export class Game {
  private busy = false;
  private broken = false;

  static async load(program: BufferSource, memory: Memory, imports: Imports): Promise<Game> {
    const printed = { output: "", errors: "" };
    const page: Imports = {
      ...imports,
      page_take_staged(address) {
        memory.deliver(address);
      },
      page_seconds: () => performance.now() / 1000,
      page_utc: () => Date.now(),
      page_utc_offset: () => -new Date().getTimezoneOffset(),
      page_print(text, isError) {
        printed[isError ? "errors" : "output"] += memory.string(text);
      },
    };
    const { instance } = await WebAssembly.instantiate(program, {
      page,
      wasi_snapshot_preview1: libraryImports(memory, printed),
    });
    const exports = instance.exports as unknown as Exports;
    memory.source = exports.memory;
    exports._initialize();
    if (!exports.game_start()) {
      throw new Error(printed.errors);
    }
    return new Game(exports, memory, printed);
  }

  private constructor(
    private readonly exports: Exports,
    private readonly memory: Memory,
    private readonly printed: Printed,
  ) {}

  /** Returns what `work` printed. An exception stops the game, as its memory may be corrupt. */
  call(work: (exports: Exports) => void): Printed {
    if (this.busy || this.broken) {
      return { output: "", errors: "" };
    }
    this.busy = true;
    Object.assign(this.printed, { output: "", errors: "" });
    try {
      work(this.exports);
    } catch (error) {
      this.broken = true;
      showFailure(`It has stopped: ${String(error)}. Reload the page to play on.`);
    }
    this.busy = false;
    return { ...this.printed };
  }

  /** Runs a command, with `words` as its command-line arguments. */
  command(words: string[]): Printed & { status: number } {
    let status = 1;
    const printed = this.call((exports) => {
      status = exports.game_command(this.memory.stageStrings(words));
    });
    return { status, ...printed };
  }
}
