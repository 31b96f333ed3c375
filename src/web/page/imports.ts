/** The functions that the game imports from the page. src/platform/web/page.h declares them. */
import type { Address } from "./address";
import { askForValue, cancelAsking } from "./dialogs";
import type { Events } from "./events";
import type { Files } from "./files";
import type { Keyboard } from "./keyboard";
import { copyFragment, copyLink, pasteChallenge } from "./links";
import type { Memory } from "./memory";
import type { Pads } from "./pads";
import { VERTEX_SIZE } from "./painter";
import { Glyphs, imageOf, pngOf } from "./pictures";
import type { Pointers } from "./pointers";
import type { Screen } from "./screen";
import type { Sound } from "./sound";
import type { Transfers } from "./transfers";

/** Every argument is a number: an address, a count, or 0 and 1 for false and true. */
export type Imports = Record<string, (...numbers: number[]) => unknown>;

export interface Devices {
  events: Events;
  keyboard: Keyboard;
  pointers: Pointers;
  pads: Pads;
}

export function fileImports(memory: Memory, files: Files): Imports {
  return {
    page_read_file: (path) => memory.stage(files.read(memory.string(path))),
    page_write_file(path, bytes, size) {
      files.write(memory.string(path), memory.bytes(bytes, size).slice());
    },
    page_write_picture(path, pixels, width, height) {
      const image = imageOf(memory.bytes(pixels, 4 * width * height), width, height);
      files.write(memory.string(path), pngOf(image));
    },
    page_move_file: (path, newPath) => files.move(memory.string(path), memory.string(newPath)),
    page_remove_file(path) {
      files.remove(memory.string(path));
    },
    page_file_time: (path) => files.time(memory.string(path)),
    page_list_folder: (path) => memory.stageStrings(files.list(memory.string(path))),
  };
}

export function exchangeImports(
  memory: Memory,
  transfers: Transfers,
  address: Address,
  events: Events,
): Imports {
  return {
    page_note_place(place) {
      address.notePlace(memory.string(place));
    },
    page_note_menu(isOpen) {
      address.noteMenu(Boolean(isOpen));
    },
    page_download(path) {
      transfers.download(memory.string(path));
    },
    page_pick_file() {
      transfers.pick();
    },
    page_copy_link(kind, text) {
      void copyLink(memory.string(kind), memory.string(text), events);
    },
    page_copy_challenge(code) {
      void copyFragment(memory.string(code), "challenge", events);
    },
    page_ask_for_challenge() {
      void pasteChallenge(events);
    },
  };
}

export function inputImports(
  memory: Memory,
  { events, keyboard, pointers, pads }: Devices,
): Imports {
  return {
    page_next_event(numbers) {
      const event = events.next();
      memory
        .floats(numbers, 4)
        .set([event?.which, event?.value, event?.x, event?.y].map((n) => n ?? 0));
      return memory.stageStrings(event && [event.name, event.text ?? "", event.detail ?? ""]);
    },
    page_key_label(name) {
      const label = keyboard.label(memory.string(name));
      return memory.stageStrings(label === undefined ? undefined : [label]);
    },
    page_want_text(prompt, value, numeric) {
      keyboard.wantsText = prompt !== 0;
      if (!keyboard.wantsText) {
        cancelAsking();
      } else if (pointers.touched || !numeric) {
        void askForValue(memory.string(prompt), memory.string(value), Boolean(numeric)).then(
          (text) => {
            if (keyboard.wantsText) {
              events.send({ name: "answer", text });
            }
          },
        );
      }
    },
    page_rumble(pad, strength) {
      pads.rumble(pad, strength);
    },
  };
}

export function screenImports(memory: Memory, screen: Screen): Imports {
  const glyphs = new Glyphs();
  return {
    page_width: () => screen.width,
    page_height: () => screen.height,
    page_density: () => screen.density,
    page_is_hidden: () => document.hidden,
    page_set_full_screen(wanted) {
      void screen.setFullScreen(Boolean(wanted));
    },
    page_begin_frame: (atlas, size, firstRow, rowCount) =>
      screen.beginFrame({
        coverage: memory.bytes(atlas, size * size),
        size,
        firstRow,
        rowCount,
        drawn: glyphs.atlas?.canvas,
      }),
    page_place_glyph(codepoint, bold, size, place) {
      glyphs.place(codepoint, Boolean(bold), size, memory.floats(place, 6));
    },
    page_draw(vertices, vertexCount, indices, indexCount, textured) {
      const bytes = memory.bytes(vertices, VERTEX_SIZE * vertexCount);
      screen.painter?.draw(bytes, memory.words(indices, indexCount), Boolean(textured));
    },
    page_show_picture(pixels, width, height) {
      screen.showPicture(memory.bytes(pixels, 4 * width * height), width, height);
    },
    page_glyph_advance: (codepoint, bold) => glyphs.advance(codepoint, Boolean(bold)),
    page_glyph(codepoint, bold, size, measures) {
      const glyph = glyphs.render(codepoint, Boolean(bold), size);
      if (glyph) {
        const { image, pen, baseline } = glyph;
        memory.words(measures, 4).set([image.width, image.height, pen, baseline]);
      }
      return memory.stage(glyph?.image.data);
    },
  };
}

export function soundImports(memory: Memory, sound: Sound): Imports {
  return {
    page_open_sound: (sampleRate) => sound.open(sampleRate),
    page_frames_wanted: () => sound.framesWanted(),
    page_play(stereo, frames) {
      sound.play(memory.floats(stereo, 2 * frames));
    },
  };
}
