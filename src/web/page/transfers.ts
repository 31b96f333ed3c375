/** Files that come in by a drop or the picker, and go out as downloads. */
import { zipSync } from "fflate";

import { element } from "./dialogs";
import type { Events } from "./events";
import type { Files } from "./files";

/** The game's own limit, checked here so that a film is not first read into memory. */
const LARGEST_MB = 128;
/** ms for the browser to start a download in. */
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

  /** A folder goes as a zip. */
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

  /** A scene names a map, and a map its tilesets. Tiled's JSON has one extension for both. */
  private rank(name: string): number {
    const kinds = [/\.ini$/i, /\.(tmx|tmj|ldtk)$/i, /\.json$/i];
    const kind = kinds.findIndex((pattern) => pattern.test(name));
    const isTileset =
      kind === 2 &&
      !new TextDecoder().decode(this.files.read(`opened/${name}`)).includes('"layers"');
    return kind < 0 || isTileset ? kinds.length : kind;
  }

  /** Of several, it opens the scene or the map. The others are there for that to name. */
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
