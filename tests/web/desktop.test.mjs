// The page at a desk: keys, mouse, pad, sound and the window, and what a browser may refuse.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";

import {
  colourCount,
  DESKTOP,
  PAGE_FILE,
  PAGE_URL,
  Player,
  SMALL,
  until,
  useBrowser,
} from "./browser.mjs";

const shownCanvas = (player) =>
  player.frame.$eval("canvas:not([hidden])", ({ id, width, height }) => ({ id, width, height }));

async function fly(player) {
  const start = await player.state();
  await player.page.keyboard.down("d");
  await player.until((state) => state.x > start.x + 50);
  await player.page.keyboard.up("d");
}

test("the page is one file of under 1 MB gzipped, and the zip holds it", () => {
  const page = readFileSync(PAGE_FILE);
  assert.ok(gzipSync(page).length < 1_000_000);
  const unzip = ["-p", "build-web/leeway-web.zip", "index.html"];
  assert.ok(page.equals(execFileSync("unzip", unzip, { maxBuffer: 1 << 24 })));
});

for (const browser of ["chromium", "firefox"]) {
  describe(`in ${browser}`, () => {
    const site = useBrowser(browser, { windowed: true });

    test("from a file, it flies on the first key, and the drag outlasts a reload", async () => {
      const player = await site.open({ url: PAGE_URL, viewport: DESKTOP, paintsAlways: true });
      await fly(player);
      await player.press("g", "e");
      await player.until((state) => state.drag === 0.071);
      await player.page.keyboard.down("ArrowUp");
      await player.page.keyboard.down("Shift");
      await player.until((state) => state.brake === 1);
      await player.page.keyboard.up("Shift");
      await player.press(" ");
      await player.saw((state) => state.boosting);
      assert.ok(colourCount(await player.picture(`${browser}-desktop`)) > 1000);
      assert.equal((await shownCanvas(player)).id, "fast");
      assert.deepEqual((await player.state()).buttons, {});
      await player.reload();
      assert.equal((await player.state()).drag, 0.071);
    });

    test("the mouse steers and slides, and a value can be typed", async () => {
      const player = await site.open();
      const start = await player.state();
      await player.page.mouse.click(480, 200, { button: "right" });
      await player.until((state) => state.y < start.y - 100);
      await player.press("t");
      const row = (await player.state()).rows.find(({ label }) => label === "Drag");
      await player.page.mouse.click(row.x + row.width - 30, row.y + row.height - 11);
      assert.ok((await player.state()).drag > 0.3);
      await player.press("Enter", "0", ".", "2", "5", "9", "Backspace", "Enter");
      await player.until((state) => state.drag === 0.25);
    });
  });
}

describe("the page", () => {
  const site = useBrowser("chromium");

  async function embed(attributes) {
    site.pages["/host"] = `<body style="height: 4000px"><iframe width=640 height=360 ${attributes}
      src="${site.url.replace("127.0.0.1", "localhost")}"></iframe>`;
    const page = await site.newPage();
    await page.goto(`${site.url}host`);
    return new Player(
      page,
      await page.waitForFrame((frame) => frame.url().includes("localhost")),
    ).ready();
  }

  test("asks nothing of the network", async () => {
    const page = await site.newPage();
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(site.url);
    await fly(await new Player(page).ready());
    assert.deepEqual(
      asked.filter((url) => !url.startsWith("data:")),
      [site.url],
    );
  });

  test("plays in another site's frame, which its keys and wheel do not scroll", async () => {
    const player = await embed("");
    await player.page.mouse.click(300, 200);
    await fly(player);
    await player.press("ArrowDown", "Space", "PageDown", "End");
    await player.page.mouse.wheel({ deltaY: 300 });
    await player.frames(20);
    assert.equal(await player.page.evaluate(() => scrollY), 0);
    await player.picture("chromium-frame");

    await player.press("Escape");
    await player.choose("Settings");
    await player.choose("Full screen");
    await player.says("does not allow full screen");
    await player.until((state) =>
      state.rows.some((row) => row.label === "Full screen" && row.value === "off"),
    );
  });

  test("plays in a sandbox with no storage or clipboard, and says so", async () => {
    const player = await embed('sandbox="allow-scripts"');
    await player.says("forbids storage");
    await player.page.mouse.click(300, 200);
    await fly(player);
    await player.press("Escape", "3", ...Array(4).fill("ArrowRight"), "Enter");
    await until(() => player.frame.$eval("dialog", (dialog) => dialog.open));
    assert.match(
      await player.frame.$eval("#answer", (field) => field.value),
      /#tuning\.2\..*\.end$/,
    );
    await player.picture("chromium-link-dialog");
    await player.press("Enter");
    await until(() => player.frame.$eval("dialog", (dialog) => !dialog.open));
    await player.press("Escape");
    await fly(player);
  });

  test("leaves the browser its shortcuts", async () => {
    const player = await site.open();
    const isTaken = (init) =>
      player.frame.evaluate(
        (init) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })),
        init,
      );
    for (const code of ["F1", "F3", "F5", "F6", "F11", "F12"]) {
      assert.equal(await isTaken({ code, key: code }), false, code);
    }
    for (const modifier of ["ctrlKey", "metaKey", "altKey"]) {
      assert.equal(await isTaken({ code: "KeyT", key: "t", [modifier]: true }), false);
      assert.deepEqual((await player.state()).rows, []);
    }
    assert.equal(await isTaken({ code: "KeyT", key: "t" }), true);
    assert.notDeepEqual((await player.state()).rows, []);
  });

  test("takes keys by their place, and names them as the layout does", async () => {
    const player = await site.open();
    await player.frame.evaluate(() =>
      dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })),
    );
    await player.saw((state) => state.speed > 100);
    await player.press("Escape");
    await player.choose("Settings");
    await player.choose("Rebind keys");
    const values = Object.fromEntries(
      (await player.state()).rows.map((row) => [row.label, row.value]),
    );
    assert.equal(values["Move up"], "Z  or  ↑");
    assert.equal(values["Vectors overlay"], "G");
  });

  test("has a pixel for each of the display's, at any size and density", async () => {
    const player = await site.open();
    for (const [width, height, deviceScaleFactor] of [
      [800, 600, 1.5],
      [500, 300, 3],
      [1100, 700, 1],
    ]) {
      await player.page.setViewport({ width, height, deviceScaleFactor });
      await until(async () => {
        const canvas = await shownCanvas(player);
        return (
          canvas.width === width * deviceScaleFactor && canvas.height === height * deviceScaleFactor
        );
      });
    }
  });

  test("goes full screen, and knows when the browser ends that", async () => {
    const player = await site.open();
    await player.press("Escape");
    await player.choose("Settings");
    await player.choose("Full screen");
    await until(() => player.frame.evaluate(() => document.fullscreenElement !== null));
    await player.frame.evaluate(() => document.exitFullscreen());
    await player.until((state) =>
      state.rows.some((row) => row.label === "Full screen" && row.value === "off"),
    );
  });

  test("stands still in a hidden tab, and a timed run waits in the menu", async () => {
    const player = await site.open();
    await player.goHome("Play", "Slalom");
    await player.page.keyboard.down("d");
    await player.saw((state) => state.speed > 100);
    const other = await site.open();
    await until(() => player.frame.evaluate(() => document.hidden));
    const { tick } = await player.until((state) => !state.running);
    await other.until((state) => state.tick > 60);
    await player.page.bringToFront();
    await player.frames(5);
    assert.equal((await player.state()).tick, tick);
    await player.choose("Resume");
    await player.until((state) => state.tick > tick && state.speed < 5); // the key is not stuck
  });

  test("takes a gamepad", async () => {
    const prepare = () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const vibrationActuator = { playEffect: async () => (window.rumbled = true) };
      window.pad = {
        id: "Vendor: 054c Product: 0ce6",
        axes: [0, 0, 0, 0],
        buttons,
        vibrationActuator,
        mapping: "standard",
      };
      navigator.getGamepads = () => [null, window.pad];
    };
    const player = await site.open({ prepare });
    const set = async (button, value) => {
      await player.frame.evaluate(
        (button, value) => (window.pad.buttons[button] = { pressed: value > 0.1, value }),
        button,
        value,
      );
      await player.frames(2);
    };
    await set(5, 1);
    await player.until((state) => state.drag > 0.06);
    await set(5, 0);
    await set(6, 0.5);
    await player.until((state) => state.brake === 0.5);
    await set(6, 0);
    await player.frame.evaluate(() => (window.pad.axes[0] = -1));
    await until(() => player.frame.evaluate(() => window.rumbled)); // at the rocks on the left
    await set(2, 1);
    await player.until((state) => state.rows.some((row) => row.label === "Undo"));
    await set(9, 1);
    await player.until((state) => !state.running);
  });

  test("plays by the first stick of a pad whose layout is unknown", async () => {
    const prepare = () => {
      navigator.getGamepads = () => [
        { id: "Odd", mapping: "", axes: [0, -1, -1, -1], buttons: [] },
      ];
    };
    const player = await site.open({ prepare });
    await player.says("does not know the layout of Odd");
    await player.until((state) => state.speed > 200 && state.running);
  });

  test("is silent until the first key, and then its pieces of sound join up", async () => {
    const prepare = () => {
      window.pieces = [];
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        const samples = this.buffer.getChannelData(0);
        const first = Math.round(when * this.buffer.sampleRate);
        window.pieces.push({ first, end: first + samples.length, peak: Math.max(...samples) });
        start.call(this, when);
      };
    };
    const player = await site.open({ prepare });
    const pieces = () => player.frame.evaluate(() => window.pieces);
    await player.until((state) => state.tick > 20);
    assert.deepEqual(await pieces(), []);
    // To and fro, since a ship that rests against a rock is silent.
    await until(async () => {
      for (const key of ["a", "d"]) {
        await player.page.keyboard.down(key);
        await player.frames(4);
        await player.page.keyboard.up(key);
      }
      return (await pieces()).filter((piece) => piece.peak > 0.01).length > 20;
    });
    const all = await pieces();
    const gaps = all.slice(1).map((piece, i) => piece.first - all[i].end);
    assert.ok(
      gaps.every((gap) => gap >= 0),
      "two pieces overlap",
    );
    await until(async () =>
      (await pieces()).some((piece, i, list) => piece.first === list[i - 1]?.end),
    );
  });

  test("plays with no WebGL", async () => {
    const prepare = () => {
      const getContext = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? getContext.call(this, kind, options) : null;
      };
    };
    const player = await site.open({ prepare });
    await player.says("no WebGL");
    await fly(player);
    assert.deepEqual(await shownCanvas(player), { id: "plain", ...SMALL });
    assert.ok(colourCount(await player.picture("chromium-no-webgl")) > 1000);
  });

  test("plays on when WebGL is lost, and draws the same picture when it is back", async () => {
    const player = await site.open({ paintsAlways: true });
    const settled = async (name) => {
      await player.until((state) => state.messages.length === 0);
      await player.frames(3);
      return execFileSync("identify", ["-format", "%#", await player.picture(name)], {
        encoding: "utf8",
      });
    };
    await player.press("h");
    const before = await settled("chromium-help");
    await player.frame.$eval("#fast", (canvas) => {
      window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      window.loser.loseContext();
    });
    await until(async () => (await shownCanvas(player)).id === "plain");
    assert.ok(colourCount(await player.picture("chromium-lost")) > 1000);
    await player.frame.evaluate(() => window.loser.restoreContext());
    await until(async () => (await shownCanvas(player)).id === "fast");
    assert.equal(await settled("chromium-restored"), before);
  });

  test("says why when it has no WebAssembly or no JavaScript", async () => {
    const page = await site.newPage();
    await page.evaluateOnNewDocument(() => delete window.WebAssembly);
    await page.goto(site.url);
    await page.waitForSelector("#failure.certain", { visible: true });
    assert.match(await page.$eval("#reason", (reason) => reason.innerText), /needs WebAssembly/);
    await page.setJavaScriptEnabled(false);
    await page.reload();
    await until(async () =>
      /needs JavaScript/.test(await page.evaluate(() => document.body.innerText)),
    );
  });
});

describe("in firefox with its protection against fingerprinting", () => {
  const site = useBrowser("firefox", {
    windowed: true,
    prefs: { "privacy.resistFingerprinting": true },
  });

  test("letters are letters, and not noise", async () => {
    const player = await site.open({ viewport: DESKTOP });
    assert.ok(
      await player.frame.evaluate(() =>
        document
          .createElement("canvas")
          .getContext("2d")
          .getImageData(0, 0, 9, 9)
          .data.some((byte) => byte > 8),
      ),
      "the protection is not on",
    );
    await player.goHome("Settings");
    const { x, y } = (await player.state()).rows.find((row) => row.label === "Full screen");
    const picture = await player.picture("firefox-protected");
    // Under a third of a word's box is ink. A scrambled glyph fills half of its cell.
    const box = `66x14+${x + 16}+${y + 8}`;
    const measure = (...filter) =>
      Number(
        execFileSync("convert", [
          picture,
          "-crop",
          box,
          "-colorspace",
          "gray",
          ...filter,
          "-format",
          "%[fx:mean]",
          "info:",
        ]),
      );
    const [ink, ground] = [measure("-threshold", "40%"), 1 - measure("-threshold", "12%")];
    assert.ok(ink > 0.1 && ink < 0.33 && ground > 0.5, `${ink} is ink and ${ground} is ground`);
  });
});
