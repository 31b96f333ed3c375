/** Files that come in by a drop or the picker, and go out as downloads. */
import { zipSync } from "fflate";

import { element } from "./dialogs";
import type { Events } from "./events";
import type { Files } from "./files";

/** The game's file size limit, checked here so that a huge file is never read into memory. */
const LARGEST_MB = 128;
/** ms for which a download's object URL stays valid. */
const DOWNLOAD_LIFE = 60_000;

export class Transfers {
  private readonly picker = element("picker", HTMLInputElement);

  constructor(
    private readonly files: Files,
    private readonly events: Events,
  ) {
    addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.take([...(event.dataTransfer?.files ?? [])]);
    });
    this.picker.addEventListener("change", () => {
      void this.take([...(this.picker.files ?? [])]);
      this.picker.value = ""; // or the same file could not be picked twice
    });
  }

  pick(): void {
    this.picker.click();
  }

  /** Downloads a file, or a folder as a zip. */
  download(path: string): void {
    const name = path.slice(path.lastIndexOf("/") + 1);
    const file = this.files.read(path);
    const bytes = new Uint8Array(file ?? this.zip(path, name));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    const download = file ? name : `${name}.zip`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, DOWNLOAD_LIFE);
  }

  private zip(folder: string, name: string): Uint8Array {
    const entries: Record<string, Uint8Array> = {};
    for (const inner of this.files.list(folder)) {
      entries[`${name}/${inner}`] = this.files.read(`${folder}/${inner}`) ?? new Uint8Array();
    }
    return zipSync(entries);
  }

  /** Orders scenes, then maps, then the rest. A Tiled .json with no "layers" is a tileset. */
  private rank(name: string): number {
    const kinds = [/\.ini$/i, /\.(tmx|tmj|ldtk)$/i, /\.json$/i];
    const kind = kinds.findIndex((pattern) => pattern.test(name));
    const isTileset =
      kind === 2 &&
      !new TextDecoder().decode(this.files.read(`opened/${name}`)).includes('"layers"');
    return kind < 0 || isTileset ? kinds.length : kind;
  }

  /** Stores all the files, and opens the scene or map among them, which may refer to the others. */
  private async take(chosen: File[]): Promise<void> {
    for (const file of chosen) {
      if (file.size > LARGEST_MB << 20) {
        this.events.warn(`${file.name}: the file is too large; the limit is ${LARGEST_MB} MB`);
        return;
      }
      try {
        this.files.write(`opened/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      } catch {
        this.events.warn(`${file.name}: the browser cannot read it; is it a folder?`);
        return;
      }
    }
    const [main] = chosen.sort((a, b) => this.rank(a.name) - this.rank(b.name));
    if (main) {
      this.events.add({ name: "drop", text: `opened/${main.name}` });
    }
  }
}
