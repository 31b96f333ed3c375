/** Joins the page's parts to the game, and runs it. */
import { unzipSync } from "fflate";

import { Address } from "./address";
import { fromBase64 } from "./base64";
import { element, showFailure, showFocusHint } from "./dialogs";
import { Events } from "./events";
import { Files } from "./files";
import { Game } from "./game";
import { exchangeImports, fileImports, inputImports, screenImports, soundImports } from "./imports";
import { Keyboard } from "./keyboard";
import { listenForPastes, openLink } from "./links";
import { Memory } from "./memory";
import { Pads } from "./pads";
import { Pointers } from "./pointers";
import { Screen } from "./screen";
import { Sound } from "./sound";
import { Transfers } from "./transfers";

/** Gives the assets to `files`, and returns the program. */
function unpack(files: Files): BufferSource {
  const pack = fromBase64(element("pack", HTMLScriptElement).text);
  const { "leeway.wasm": program, ...assets } = unzipSync(pack);
  for (const [path, bytes] of Object.entries(assets)) {
    files.write(path, bytes);
  }
  return new Uint8Array(program ?? []);
}

/** A phone may kill a hidden page without warning, so the game saves when the page is hidden. */
function followAttention(game: Game, files: Files, events: Events): void {
  const leave = (): void => {
    events.send({ name: "focus lost" });
    game.call((exports) => {
      exports.game_save();
    });
    files.flush();
  };
  addEventListener("beforeunload", (event) => {
    leave();
    if (files.hasUnstoredWork) {
      event.preventDefault();
    }
  });
  addEventListener("blur", () => {
    events.send({ name: "focus lost" });
  });
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      leave();
    } else {
      events.add({ name: "exposed" });
    }
  });
}

function runFrames(game: Game, beforeEach: () => void): void {
  let last: number | undefined;
  document.addEventListener("visibilitychange", () => {
    last = undefined; // do not simulate the time spent hidden
  });
  const frame = (now: number): void => {
    requestAnimationFrame(frame);
    const seconds = (now - (last ?? now)) / 1000;
    last = now;
    beforeEach();
    game.call((exports) => {
      exports.game_frame(seconds);
    });
  };
  requestAnimationFrame(frame);
}

/** For the browser's console, and for scripts. */
function publish(game: Game): void {
  const leeway = {
    run: (...words: string[]) => game.command(words),
    describe: () =>
      game.call((exports) => {
        exports.game_describe();
      }).output,
  };
  Object.assign(window, { leeway });
}

async function start(): Promise<void> {
  const stage = element("stage", HTMLDivElement);
  stage.hidden = false;
  element("failure", HTMLDivElement).hidden = true;
  const events = new Events();
  const memory = new Memory();
  const sound = new Sound();
  const address = new Address(events);
  const files = new Files(events);
  const screen = new Screen(stage, events);
  const pads = new Pads(events, sound.wake.bind(sound));
  const pointers = new Pointers(stage, events);
  screen.measure();
  const imports = {
    ...fileImports(memory, files),
    ...exchangeImports(memory, new Transfers(files, events), address, events),
    ...inputImports(memory, { events, keyboard: new Keyboard(events), pointers, pads }),
    ...screenImports(memory, screen),
    ...soundImports(memory, sound),
  };
  if (address.lastPlace === undefined) {
    openLink(events);
  } else if (address.lastPlace && address.lastPlace !== "playground") {
    events.add({ name: "drop", text: address.lastPlace });
  }
  const follow = (): void => {
    address.following = true;
    events.flush();
    address.following = false;
  };
  addEventListener("hashchange", () => {
    openLink(events);
    follow();
  });
  listenForPastes(events);
  const game = await Game.load(unpack(files), memory, imports);

  events.flush = () => {
    game.call((exports) => {
      exports.game_take_input();
    });
  };
  follow();
  followAttention(game, files, events);
  const hasKeys = matchMedia("(pointer: fine)").matches;
  runFrames(game, () => {
    screen.measure();
    pads.poll();
    game.call((exports) => {
      exports.game_note_unstored(Number(files.hasUnstoredWork));
    });
    showFocusHint(hasKeys && window !== top && !document.hasFocus());
  });
  publish(game);
  window.focus();
}

start().catch((error: unknown) => {
  showFailure(`It needs WebAssembly with SIMD, as browsers have had since 2023. ${String(error)}`);
});
