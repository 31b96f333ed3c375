// Work outlasts a reload, a second tab and a storage that fails.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { until, useBrowser } from "./browser.mjs";

const LEVEL = "0,0,0,0,0,0\n0,0,0,0,0,0\n0,0,0,0,0,1\n";

async function addRock(player, x = 300) {
  const { obstacles } = await player.state();
  await player.page.bringToFront();
  await player.press("b");
  await player.frames(2);
  await player.page.mouse.click(x, 220);
  await player.press("b");
  return player.until((state) => state.obstacles > obstacles);
}

async function pieces(player) {
  return Object.entries(await player.stored()).filter(([key]) =>
    key.startsWith("leeway/saved/work/"),
  );
}

describe("work", () => {
  const site = useBrowser("chromium");

  test("on a bundled scene or a level comes back with a reload", async () => {
    const player = await site.open();
    for (const open of [
      () => player.goHome("Lab", "Dungeon"),
      () => player.drop({ "cave.csv": LEVEL }),
    ]) {
      const { scene } = await player.state();
      await open();
      await player.until((state) => state.scene !== scene);
      await player.press("4");
      const before = await addRock(player);
      await player.reload();
      const after = await player.says("Your work on");
      assert.deepEqual([after.mover, after.obstacles], ["controller", before.obstacles]);
    }
    await player.drop({ "cave.csv": `${LEVEL}1,1,1,1,1,1\n` });
    assert.equal((await player.says("with your tuning")).mover, "controller");
    await player.share();
    await player.picture("chromium-your-work");
  });

  test("on a level that is larger than the storage outlasts a reload too", async () => {
    const player = await site.open({ viewport: { width: 320, height: 320 } });
    const rocks = Array.from(
      { length: 90_000 },
      (_, i) => `circle = ${100 + (i % 300) * 90} ${Math.floor(i / 300) * 90} 9`,
    );
    await player.drop({
      "huge.ini": `[body]\n[obstacles]\n${rocks.join("\n")}\n[tiles]\n${`row = ${".".repeat(2000)}\n`.repeat(2000)}`,
    });
    await player.until((state) => state.scene === "huge");
    await player.press("4");
    await player.frames(2);
    await player.reload();
    await player.until((state) => state.mover === "controller" && state.obstacles === rocks.length);
  });

  test("in two tabs is kept from both, and so are their settings", async () => {
    const first = await site.open();
    const second = await site.open();
    await addRock(first);
    await until(async () => (await pieces(first)).length === 1);
    await first.goHome("Settings", "Reduced motion");
    await second.page.bringToFront();
    await second.press("e");
    await second.says("Both versions");
    assert.equal((await pieces(second)).length, 2);
    await second.goHome("Settings");
    await second.press("ArrowLeft", "Escape");
    await until(async () =>
      /volume = 0.65[^]*reduced_motion = on/.test(
        (await second.stored())["leeway/saved/settings.ini"],
      ),
    );
  });

  test("gets out as a backup when storage is forbidden, and into another browser", async () => {
    const prepare = () => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    };
    const player = await site.open({ prepare });
    await player.says("choose Back up");
    const before = await addRock(player);
    await player.goHome("Lab", "Dungeon");
    await player.share("Back up");
    const name = await until(() =>
      readdirSync(site.downloads).find((file) => file.endsWith(".txt")),
    );
    const other = await site.open();
    await other.drop({ [name]: readFileSync(await site.downloaded(name)) });
    assert.equal((await other.says("1 new file")).obstacles, before.obstacles);
  });

  test("asks to persist, and offers a backup once there is much of it", async () => {
    const prepare = () => {
      navigator.storage.persist = async () => (window.asked = true);
    };
    const player = await site.open({ prepare });
    for (const name of ["a", "b", "c", "d"]) {
      await player.drop({ [`${name}.csv`]: LEVEL });
      await player.until((state) => state.scene === name);
      await player.press("e");
    }
    await player.goHome("Lab", "Dungeon");
    assert.ok(await player.frame.evaluate(() => window.asked));
    await player.says("Back up, in Your work");
  });

  test("that the browser would not store is said to be unsaved, and guards the page", async () => {
    const player = await site.open();
    const isGuarded = () =>
      player.frame.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await player.press("e");
    assert.equal(await isGuarded(), false);
    await player.frame.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await player.press("e");
    assert.equal(await isGuarded(), true);
    await player.share();
    await player.until((state) => state.rows.some((row) => row.label.startsWith("NOT SAVED")));
    await player.frame.evaluate(() => {
      Storage.prototype.setItem = window.setItem;
    });
    await player.press("Escape", "e");
    assert.equal(await isGuarded(), false);
  });

  test("is named in the page's own field, which fits a small phone and takes accents", async () => {
    const player = await site.open({ viewport: { width: 320, height: 568 } });
    await player.press("e");
    await player.share();
    await player.press("ArrowDown", "ArrowDown", "Delete");
    await player.choose("Rename");
    const field = await player.page.waitForSelector("dialog[open] input");
    assert.ok((await field.boundingBox()).width > 240);
    await player.picture("chromium-name");
    await player.frame.evaluate(() => history.back());
    await player.until((state) => state.rows.some((row) => row.label === "Playground"));
    await player.press("Delete");
    await player.choose("Rename");
    await player.page.waitForSelector("dialog[open] input");
    await player.page.keyboard.sendCharacter("Crème 2");
    await player.press("Enter");
    await player.until((state) => state.rows.some((row) => row.label === "Crème 2"));
  });

  test("is not left by the browser's Back while typing or in the panel", async () => {
    const player = await site.open();
    await player.press("t", "0", ".", "2", "Enter");
    await player.until((state) => state.drag === 0.2);
    await player.press("0", ".", "3");
    for (const isOpen of [true, false]) {
      await player.frame.evaluate(() => history.back());
      await player.rest();
      await player.until((state) => state.rows.length > 0 === isOpen && state.drag === 0.2);
    }
    assert.equal(player.page.url(), site.url);
  });

  test("is not left by the browser's Back while a menu is open", async () => {
    const player = await site.open();
    await player.goHome("Settings");
    for (const menu of [1, 0]) {
      await player.frame.evaluate(() => history.back());
      await player.until(
        (state) => state.menu === menu && !state.rows.some((row) => row.label === "Volume"),
      );
      await player.frames(3);
    }
    assert.equal(player.page.url(), site.url);
  });
});
