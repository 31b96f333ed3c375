// Starts browsers, and plays the built page as a person would. Nothing here waits for a time.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

export const PAGE_FILE = resolve("build-web/leeway.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;
export const DESKTOP = { width: 1280, height: 720 };
export const SMALL = { width: 960, height: 640 };
const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
export const UPRIGHT = { width: 390, height: 750, ...PHONE };
export const SIDEWAYS = { width: 844, height: 370, ...PHONE };

const BUILD = resolve(process.env.LEEWAY_BUILD ?? "build");
export const SUMMARIES = join(BUILD, "summaries");
export const PICTURES = join(BUILD, "pictures");
const PATIENCE = 40_000; // ms

/** What the desktop program prints. */
export function native(...words) {
  return execFileSync(join(BUILD, "leeway"), words, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Firefox has WebGL only in a window, which needs a display. */
export function launch(name, { windowed = false, prefs = {} } = {}) {
  const command =
    name === "firefox" ? "command -v firefox-esr || command -v firefox" : "command -v chromium";
  const executablePath = execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();
  const common = { executablePath, timeout: PATIENCE, protocolTimeout: 5 * PATIENCE };
  if (name === "firefox") {
    return puppeteer.launch({
      ...common,
      browser: "firefox",
      headless: !windowed,
      extraPrefsFirefox: prefs,
    });
  }
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-component-update",
    // Each new window would start processes for parts of the browser that no test uses.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  ];
  // Chromium will not start its sandbox as root.
  return puppeteer.launch({
    ...common,
    args: process.getuid() === 0 ? [...args, "--no-sandbox"] : args,
  });
}

/** Tries until the check gives something true, and returns that. */
export async function until(check, describe = () => "") {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await pause(25)) {
    const result = await check();
    if (result) {
      return result;
    }
  }
  throw new Error(`this never came true: ${check}\n${await describe()}`);
}

export function parse(description) {
  const state = { rows: [], buttons: {}, messages: [] };
  for (const line of description.trimEnd().split("\n")) {
    const [name, ...values] = line.split("\t");
    const numbers = values.map(Number);
    if (name === "row") {
      const [x, y, width, height] = numbers.slice(2);
      state.rows.push({ label: values[0], value: values[1], x, y, width, height });
    } else if (name === "button") {
      state.buttons[values[0]] = { x: numbers[1], y: numbers[2], radius: numbers[3] };
    } else if (name === "message") {
      state.messages.push(values.join("\t"));
    } else if (name === "position") {
      [state.x, state.y] = numbers;
    } else {
      state[name] = Number.isNaN(numbers[0]) ? values[0] : numbers[0];
    }
  }
  return state;
}

/** Runs in the page. Adding to `skipped` (ms) lets the game's time pass with no wait. */
function skippableClock() {
  const request = requestAnimationFrame;
  window.skipped = 0;
  window.requestAnimationFrame = (callback) => request((now) => callback(now + window.skipped));
}

/** Runs in the page, and notes the state at every frame. */
function film() {
  window.film = [];
  requestAnimationFrame(function note() {
    requestAnimationFrame(note);
    if ("leeway" in window) {
      window.film.push(leeway.describe());
    }
  });
}

/** Runs in the page. With no graphics card, filling triangles takes most of a test's time, so the
 * game's frames are made but not painted until `painting` is set. */
function paintOnRequest() {
  window.painting = false;
  for (const name of ["clear", "drawElements"]) {
    const call = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...words) {
      if (window.painting) {
        call.apply(this, words);
      }
    };
  }
}

export class Player {
  /** The game may be in a frame of the page. */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
    this.unread = [];
  }

  async ready() {
    await until(() => this.frame.evaluate(() => "leeway" in window));
    await this.frames(2);
    return this;
  }

  async state() {
    return parse(await this.frame.evaluate(() => leeway.describe()));
  }

  /** Returns the state that passed the check. */
  until(check) {
    const passing = async () => {
      const state = await this.state();
      return check(state) && state;
    };
    return until(passing, async () => `${check}\n${JSON.stringify(await this.state())}`);
  }

  /** The same for what passes quickly. It looks through each frame since the last that it found. */
  saw(check) {
    const search = async () => {
      this.unread.push(...(await this.frame.evaluate(() => window.film.splice(0))).map(parse));
      const place = this.unread.findIndex(check);
      return place >= 0 && this.unread.splice(0, place + 1).at(-1);
    };
    return until(search, () => `${check}\n${JSON.stringify(this.unread.at(-1))}`);
  }

  says(words) {
    return this.saw((state) => state.messages.some((message) => message.includes(words)));
  }

  async frames(count) {
    for (let i = 0; i < count; i++) {
      await this.frame.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async reload() {
    await this.page.reload();
    this.unread = [];
    await this.ready();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Clicks a row of the menu or the panel, and rolls the wheel to it if need be. */
  async choose(label) {
    const { rows } = await this.state();
    const place = rows.findIndex((row) => row.label === label);
    const shown = rows.findIndex((row) => row.height > 0 && row.label);
    if (place < 0) {
      throw new Error(`there is no row "${label}" among ${rows.map((row) => row.label)}`);
    }
    const row = rows[place].height > 0 ? rows[place] : rows[shown];
    await this.page.mouse.move(row.x + row.width / 2, row.y + row.height / 2);
    if (row === rows[place]) {
      await this.page.mouse.down();
      await this.page.mouse.up();
      await this.rest();
    } else {
      await this.page.mouse.wheel({ deltaY: place < shown ? -100 : 100 });
      await this.frames(2);
      await this.choose(label);
    }
  }

  /** Lets enough of the game's time pass that the next press is not half of a double click. */
  async rest() {
    await this.frame.evaluate(async () => {
      const start = await new Promise(requestAnimationFrame);
      while ((await new Promise(requestAnimationFrame)) < start + 450) {
        window.skipped += 140; // the game drops what a frame has over 200 ms
      }
    });
  }

  /** From play, by the pause card. */
  async goHome(place, label) {
    await this.press("Escape");
    await this.choose(place);
    if (label) {
      await this.choose(label);
    }
  }

  share(label) {
    return this.goHome("Your work", label);
  }

  /** `files` maps names to bytes or text. */
  drop(files) {
    const entries = Object.entries(files).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString("base64"),
    ]);
    return this.frame.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, data] of entries) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, entries);
  }

  stored() {
    return this.frame.evaluate(() => ({ ...localStorage }));
  }

  /** Keeps it in the build folder, for a person to look at. Returns its path. */
  async picture(name) {
    const onRequest = await this.frame.evaluate(() => {
      if (!("painting" in window)) {
        return false;
      }
      window.painting = true;
      return document.dispatchEvent(new Event("visibilitychange")); // which asks for a frame
    });
    await this.frames(2);
    mkdirSync(PICTURES, { recursive: true });
    const path = join(PICTURES, `${name}.png`);
    await this.page.screenshot({ path, captureBeyondViewport: false });
    if (onRequest) {
      await this.frame.evaluate(() => (window.painting = false));
    }

    return path;
  }
}

/** A blank or broken canvas has only a few. */
export function colourCount(picture) {
  return Number(execFileSync("identify", ["-format", "%k", picture], { encoding: "utf8" }));
}

/** One browser for a file of tests. Each test gets a new profile, and no page may throw. */
export function useBrowser(name, options) {
  const site = { pages: { "/": readFileSync(PAGE_FILE) }, errors: [] };
  const server = createServer((request, response) => {
    const page = site.pages[request.url];
    response.writeHead(page ? 200 : 404, { "content-type": "text/html" }).end(page);
  });
  let browser;
  let context;

  before(async () => {
    browser = await launch(name, options);
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    site.url = `http://127.0.0.1:${server.address().port}/`;
    site.scratch = mkdtempSync(join(tmpdir(), "leeway web "));
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    if (site.errors.length > 0) {
      throw new AggregateError(site.errors.splice(0), "the page threw");
    }
  });
  after(async () => {
    await browser?.close();
    server.close();
    rmSync(site.scratch, { recursive: true });
  });

  site.newPage = async ({ viewport = SMALL, paintsAlways = false } = {}) => {
    if (!context) {
      site.downloads = mkdtempSync(join(site.scratch, "downloads"));
      const downloadBehavior = { policy: "allow", downloadPath: site.downloads };
      context = await browser.createBrowserContext(name === "firefox" ? {} : { downloadBehavior });
    }
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => site.errors.push(error));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(skippableClock);
    await page.evaluateOnNewDocument(film);
    if (!paintsAlways) {
      await page.evaluateOnNewDocument(paintOnRequest);
    }

    return page;
  };

  /** `prepare` runs in the page before the page's own script. */
  site.open = async ({ url = site.url, prepare, ...pageOptions } = {}) => {
    const page = await site.newPage(pageOptions);
    if (prepare) {
      await page.evaluateOnNewDocument(prepare);
    }
    await page.goto(url);
    return new Player(page).ready();
  };

  site.downloaded = (file) => {
    const path = join(site.downloads, file);
    return until(() => existsSync(path) && readFileSync(path).length > 0 && path);
  };
  return site;
}
