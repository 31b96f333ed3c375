// What is kept, what comes in and goes out, and links.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, test } from "node:test";
import { deflateSync } from "node:zlib";

import { colourCount, native, until, useBrowser } from "./browser.mjs";

const PLAYGROUND = "leeway/saved/work/playground.ini";
const MAPS = "tests/samples/maps";
const RECORDS = "leeway/saved/records.ini";

/** A course that is over after a moment of flying to the right. */
const SPRINT =
  "[scene]\nmode = slalom\n[body ship]\nposition = 0 0\n[course]\ngate = 60 -90 60 90\n";

const fragment = (kind, text) => `#${kind}.1.${deflateSync(text).toString("base64url")}.end`;

async function finishSprint(player, name) {
  await player.page.bringToFront();
  await player.drop({ [`${name}.ini`]: SPRINT });
  await player.until((state) => state.scene === name);
  await player.page.keyboard.down("d");
  await player.until((state) => state.over);
  await player.page.keyboard.up("d");
}

const gatesOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^gate = (.*)/gm)]
    .map((line) => line[1].split(" ").map(Number))
    .map(([x1, y1, x2, y2]) => ({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 }));

/** Runs in the page. It is a gamepad whose stick leans toward the next gate, at several
 * ticks to a frame. */
function steerThrough(gates) {
  navigator.getGamepads = () => {
    window.skipped += 70;
    const [, x, y, done] = /position\t(\S+)\t(\S+)[^]*splits\t(\d+)/
      .exec(leeway.describe())
      .map(Number);
    const gate = gates[done] ?? gates[0];
    const angle = Math.atan2(gate.y - y, gate.x - x);
    return [{ id: "", mapping: "standard", axes: [Math.cos(angle), Math.sin(angle)], buttons: [] }];
  };
}

async function openFiles(player) {
  await player.press("t");
  const [tabs] = (await player.state()).rows;
  await player.page.mouse.click(tabs.x + 0.9 * tabs.width, tabs.y + tabs.height / 2);
}

async function watchClipboard(player) {
  await player.frame.evaluate(() => {
    const write = navigator.clipboard.writeText.bind(navigator.clipboard);
    navigator.clipboard.writeText = (text) => write((window.copied = text));
  });
}

async function copyLink(player, kind) {
  await watchClipboard(player);
  await player.share(`Link to this ${kind}`);
  await player.says("Copied a link");
  // Closing the menu goes back in the history, which would undo a link that was opened meanwhile.
  await player.frame.evaluate(() => {
    window.wentBack = false;
    addEventListener("popstate", () => (window.wentBack = true), { once: true });
  });
  await player.press("Escape");
  await until(() => player.frame.evaluate(() => window.wentBack));
  return player.frame.evaluate(() => window.copied);
}

describe("storage", () => {
  const site = useBrowser("chromium");

  test("settings, records and tunings outlast a reload", async () => {
    const player = await site.open();
    await player.press("e", "e");
    await openFiles(player);
    await player.choose("Save this tuning");
    await player.press("t");
    await finishSprint(player, "sprint");
    await player.press("Escape");
    await player.choose("Settings");
    await player.choose("Reduced motion"); // and the menu is still open at the reload
    await player.reload();

    assert.match((await player.stored())[RECORDS], /\[record "file\/\w+\/sprint"\]/);
    await player.press("4");
    await player.share("ship-1");
    await player.until((state) => state.drag === 0.084);
    await player.press("Escape");
    await player.choose("Settings");
    assert.equal(
      (await player.state()).rows.find((row) => row.label === "Reduced motion").value,
      "on",
    );
  });

  test("the desktop's records and ghosts are read, and damaged ones set aside", async () => {
    const player = await site.open();
    const plant = async (files) => {
      await player.frame.evaluate((files) => Object.assign(localStorage, files), files);
      await player.reload();
      await player.goHome("Play");
    };
    await plant({
      [RECORDS]: readFileSync("tests/frozen/records.ini", "utf8"),
      "leeway/saved/ghosts/slalom.ini": "[ghost]\n?",
    });
    assert.notEqual((await player.state()).rows.find((row) => row.label === "Graze").value, "");
    await player.choose("Slalom");
    await player.says("set aside");
    assert.equal((await player.stored())["leeway/saved/ghosts/slalom.ini.damaged-1"], "[ghost]\n?");
  });

  test("a trial's record and ghost outlast a reload", async () => {
    const player = await site.open({ viewport: { width: 480, height: 320 } });
    await player.goHome("Play", "Slalom");
    await player.frame.evaluate(steerThrough, gatesOf("assets/scenes/slalom.ini"));
    await player.until((state) => state.over);
    await player.reload();
    await player.goHome("Play");
    assert.match((await player.state()).rows.find((row) => row.label === "Slalom").value, /\d$/);
    await player.choose("Slalom");
    assert.ok((await player.state()).ghost > 500);
  });

  test("when it is full the game says so, plays on, and keeps what it had", async () => {
    const player = await site.open();
    await finishSprint(player, "first");
    const before = (await player.stored())[RECORDS];
    await player.frame.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await finishSprint(player, "second");
    await player.says("storage is full");
    assert.equal(await player.frame.evaluate((key) => localStorage[key], RECORDS), before);
    await openFiles(player);
    await player.choose("Save this tuning");
    await site.downloaded("ship-1.ini");
  });

  test("two tabs lose no record, even if one writes over the other", async () => {
    const first = await site.open();
    const second = await site.open();
    const hasBoth = async () =>
      /\/left"[^]*\/right"|\/right"[^]*\/left"/.test((await second.stored())[RECORDS]);
    await finishSprint(first, "left");
    const stale = (await first.stored())[RECORDS];
    await finishSprint(second, "right");
    await until(hasBoth);
    await first.frame.evaluate((key, text) => localStorage.setItem(key, text), RECORDS, stale);
    await until(async () => (await first.stored())[RECORDS] !== stale);
    await until(hasBoth);
  });
});

describe("files", () => {
  const site = useBrowser("chromium");

  test("a tuning, a level, a replay and a scene with its tiles come in by a drop", async () => {
    const player = await site.open();
    const level = readFileSync("tests/frozen/level.csv");
    await player.drop({
      "mine.ini": "\ufeff[body ship]\r\ndrag = 0.33\r\n",
    });
    await player.until((state) => state.drag === 0.33);
    await player.drop({ "Уровень 1.csv": level });
    await player.until((state) => state.scene === "Уровень 1");
    await player.drop({ "run.ini": readFileSync("assets/replays/slalom-gold.ini") });
    await player.saw((state) => state.scene === "run" && state.speed > 100);
    const scene = "[tiles]\nfile = maps/cave.csv\n";
    await player.drop({ "cave.ini": scene });
    await player.says("drop or pick it too");
    await player.drop({ "cave.csv": level, "cave.ini": scene });
    await player.until((state) => state.scene === "cave");
    await player.drop({ "bad.ini": "[body ship]\ndarg = 1\n" });
    assert.equal((await player.says("bad.ini:2:")).scene, "cave");
  });

  test("a map waits for its tileset, and every format gives the desktop's hashes", async () => {
    const player = await site.open();
    const sample = (name) => ({ [name]: readFileSync(`${MAPS}/${name}`) });
    await player.drop({ ...sample("town.tmx"), ...sample("crate.tx") });
    assert.equal((await player.says("props.tsx")).scene, "playground");
    await player.drop(sample("props.tsx"));
    await player.until((state) => state.scene === "town");
    await player.picture("chromium-map");

    await player.drop({ ...sample("props.tsj"), ...sample("town.tmj") });
    await player.drop({ ...sample("cellar.ldtkl"), ...sample("keep.ldtk") });
    await player.until((state) => state.scene === "keep");
    for (const map of ["town.tmx", "town.tmj", "keep.ldtk"]) {
      const options = ["--ticks", "300", "--set", "steer=wander", "--summary"];
      const words = ["sim", `opened/${map}`, ...options];
      const { output } = await player.frame.evaluate((words) => leeway.run(...words), words);
      assert.equal(output, native("sim", `${MAPS}/${map}`, ...options), map);
    }
  });

  test("the picker opens a file", async () => {
    const player = await site.open();
    const path = join(site.scratch, "picked one.ini");
    writeFileSync(path, SPRINT);
    const [picker] = await Promise.all([
      player.page.waitForFileChooser(),
      player.share("Open a file…"),
    ]);
    await picker.accept([path]);
    await player.until((state) => state.scene === "picked one");
  });

  test("saves, exports and pictures are downloaded, as the desktop writes them", async () => {
    const player = await site.open();
    await player.press("e");
    await player.share("Take a picture");
    const picture = await site.downloaded("leeway-1.png");
    assert.equal(
      execFileSync("identify", ["-format", "%m %wx%h", picture], { encoding: "utf8" }),
      "PNG 960x640",
    );
    assert.ok(colourCount(picture) > 1000);

    await openFiles(player);
    await player.choose("Save this tuning");
    const tuning = await site.downloaded("ship-1.ini");
    assert.equal(native("feel", tuning), native("feel", "playground", "--set", "drag=0.071"));
    await player.choose("Save the scene");
    assert.equal(native("feel", await site.downloaded("playground-1.ini")), native("feel", tuning));

    await player.choose("Export for Godot");
    execFileSync("unzip", ["-q", await site.downloaded("ship-godot-1.zip"), "-d", site.downloads]);
    native("export", tuning, "--to", "godot", "--out", join(site.downloads, "native"));
    execFileSync("diff", ["-r", "native", "ship-godot-1"], { cwd: site.downloads });
    assert.ok(!Object.keys(await player.stored()).some((key) => /exports|screenshots/.test(key)));
  });
});

describe("together", () => {
  const site = useBrowser("chromium");

  test("half of the keyboard and a pad take seats, and the game waits for a pad that drops out", async () => {
    const player = await site.open();
    await player.press("Escape", "4", "Space");
    await player.frame.evaluate(() => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: index === 0,
        value: 0,
      }));
      navigator.getGamepads = () => [
        { id: "pad", mapping: "standard", buttons, axes: [0, 0, 0, 0] },
      ];
    });
    await player.until((state) => state.rows.some((row) => row.label === "Pad 1"));
    await player.picture("chromium-together");
    await player.press("Enter");
    await player.until((state) => state.scene === "sumo" && state.running);
    await player.frame.evaluate(() => (navigator.getGamepads = () => []));
    assert.equal((await player.says("Player 2's pad")).running, 0);
  });
});

describe("links", () => {
  const site = useBrowser("chromium");

  test("a tuning's link gives that feel, and overwrites nothing of the visitor's", async () => {
    const author = await site.open();
    await author.press("2");
    const link = await copyLink(author, "tuning");
    assert.ok(link.length < 400, link);
    await author.press("1", "e");
    const own = await author.state();
    await author.reload();
    const before = await author.stored();

    const visitor = await site.open({ url: link });
    assert.equal((await visitor.says("from your link")).mover, "walker");
    await visitor.picture("chromium-link");
    await visitor.press("q", "q");
    const tuned = await visitor.state();
    await visitor.reload();
    assert.equal((await visitor.says("Your work on")).drag, tuned.drag);
    assert.equal((await visitor.stored())[PLAYGROUND], before[PLAYGROUND]);
    await visitor.goHome("Lab", "Playground");
    await visitor.reload();
    assert.equal(new URL(visitor.page.url()).hash, "");
    await visitor.until((state) => state.mover === own.mover && state.drag === own.drag);
  });

  test("a scene's link holds all of it, for each bundled scene", async () => {
    const player = await site.open();
    const scenes = readdirSync("assets/scenes").map((file) => `assets/scenes/${file}`);
    for (const path of [...scenes, "assets/courses/24-last-light.ini"]) {
      const name = basename(path, ".ini");
      await player.drop({ [`${name}.ini`]: readFileSync(path) });
      await player.until((state) => state.scene === name);
      const link = await copyLink(player, "scene");
      await player.page.goto(link); // only the fragment changes
      await player.until((state) => state.scene === "link");
      assert.equal(await copyLink(player, "scene"), link, name);
      assert.ok(link.length < 1700, `${name}: ${link.length} leaves no room for changes`);
      assert.doesNotMatch(link, /[A-Za-z0-9]{61}|_/);
    }
  });

  test("a run becomes a challenge's link, which a friend races and the desktop times alike", async () => {
    const sender = await site.open({ viewport: { width: 480, height: 320 } });
    await sender.press("l", "Enter");
    await sender.until((state) => state.scene === "first-light");
    await sender.frame.evaluate(steerThrough, gatesOf("assets/courses/01-first-light.ini"));
    await sender.until((state) => state.over);
    await watchClipboard(sender);
    await until(async () => {
      await sender.press("c");
      return sender.frame.evaluate(() => window.copied);
    });
    const link = await sender.frame.evaluate(() => window.copied);
    const time = /time: (\S+)/.exec(native("sim", link, "--summary"))[1];
    await sender.page.close();

    const paster = await site.open();
    await paster.page
      .browserContext()
      .overridePermissions(site.url, ["clipboard-read", "clipboard-sanitized-write"]);
    await paster.frame.evaluate((link) => navigator.clipboard.writeText(link), link);
    await paster.goHome("Play", "Paste a challenge");
    await paster.page.keyboard.down("Control");
    await paster.press("v");
    await paster.page.keyboard.up("Control");
    await paster.press("Enter");
    await paster.until((state) => state.challenge > 0);
    await paster.page.close();

    const friend = await site.open({ url: link });
    const state = await friend.until((state) => state.challenge > 0);
    assert.equal(state.scene, "first-light");
    assert.equal(state.challenge.toFixed(3), time);
    await friend.picture("chromium-challenge");
    await friend.page.goto(link.slice(0, -20));
    await friend.says("cut short");
  });

  test("a link of each version opens, as a message may have wrapped it", async () => {
    const frozen = readFileSync("tests/frozen/links/tuning-1.txt", "utf8").trim();
    const player = await site.open({
      url: `${site.url}${frozen.slice(0, 30)}%20${frozen.slice(30)}).`,
    });
    assert.equal((await player.state()).drag, 0.123);
    await player.page.goto(
      site.url + readFileSync("tests/frozen/links/scene-1.txt", "utf8").trim(),
    );
    const scene = await player.until((state) => state.mover === "runner");
    assert.deepEqual([scene.x, scene.y, scene.obstacles], [800, 590, 2]);
    await player.page.goto(
      site.url + readFileSync("tests/frozen/links/scene-2.txt", "utf8").trim(),
    );
    await player.until(
      (state) => state.mover === "ship" && state.drag === 0.123 && state.x === 1600,
    );
  });

  test("a link opens even if a frame comes before the browser has said that it changed", async () => {
    const player = await site.open();
    await player.frame.evaluate(
      async (hash) => {
        history.pushState(null, "", hash);
        dispatchEvent(new PopStateEvent("popstate"));
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        dispatchEvent(new HashChangeEvent("hashchange"));
      },
      fragment("tuning", "[body ship]\ndrag = 0.5\n"),
    );
    await player.until((state) => state.drag === 0.5);
  });

  test("a bad link gets a clear message, and the game plays on", async () => {
    const good = fragment("tuning", "[body ship]\ndrag = 0.5\nmax_speed = 900\n");
    const flipped = `${good.slice(0, 24)}${good[24] === "A" ? "B" : "A"}${good.slice(25)}`;
    const cases = [
      [good.slice(0, 30), "cut short"],
      [flipped, "damaged"],
      [good.slice(0, -2), "cut short"],
      ["#<img src=x onerror=alert(1)>", "damaged"],
      [`#scene.1.${"A".repeat(40_000)}.end`, "too large"],
      [good.replace(".1.", ".3."), "later version"],
      [fragment("scene", "#".repeat(5_000_000)), "too large"],
      [fragment("riddle", "[body ship]"), "holds a 'riddle'"],
      [fragment("scene", "[tiles]\nfile = saved/records.ini"), "names a file"],
      [fragment("tuning", "[body ship]\ndrag = 0.5\0"), "damaged"],
      [fragment("tuning", "[body ship]\n<b>%s</b> = 1"), "<b>%s</b>"],
    ];
    for (const [hash, words] of cases) {
      const player = await site.open({ url: site.url + hash });
      const state = await player.says(words);
      assert.deepEqual([state.scene, state.drag, state.running], ["playground", 0.06, 1]);
      assert.equal(await player.page.$("img, b"), null);
      await player.page.close();
    }
  });

  test("a scene that is too large for a link says so", async () => {
    const player = await site.open();
    const rocks = Array.from(
      { length: 9000 },
      () => `circle = ${randomInt(1000, 90000)} ${randomInt(90000)} 9`,
    );
    await player.drop({ "big.ini": `[body ship]\n[obstacles]\n${rocks.join("\n")}\n` });
    await player.until((state) => state.scene === "big");
    await player.share("Link to this scene");
    await player.says("too large for a link");
  });
});
