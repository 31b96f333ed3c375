// The page's own program plays every frozen and bundled replay to the desktop's hashes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { native, PAGE_URL, SUMMARIES, useBrowser } from "./browser.mjs";

const replays = ["tests/frozen/recordings", "assets/replays"].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);
const commands = [
  ...readdirSync("assets/scenes").map((name) => [
    "sim",
    name.replace(".ini", "").replace(/^(endless|horde)$/, "$1-2027-01-31"),
    "--ticks",
    "30",
    "--summary",
  ]),
  ...["challenges/hairpins", "challenges/daily"].map((name) => [
    "sim",
    readFileSync(`tests/frozen/${name}.txt`, "utf8"),
    "--summary",
  ]),
  ["sim", "playground-tour"],
  ["feel", "kart", "--set", "max_speed=333.3"],
];

for (const browser of ["chromium", "firefox"]) {
  describe(browser, () => {
    const site = useBrowser(browser);

    test("replays, scenes and traces come out as on the desktop", async () => {
      const player = await site.open({ url: PAGE_URL });
      const run = (words) => player.frame.evaluate((words) => leeway.run(...words), words);
      assert.ok(replays.length > 20);
      for (const [number, path] of replays.entries()) {
        await player.drop({ [`${number}.ini`]: readFileSync(path) });
        await player.until((state) => state.scene === number);
        await player.press("p");
        const { output } = await run(["sim", `opened/${number}.ini`, "--summary"]);
        assert.match(output, /hash: [0-9a-f]{16}/);
        assert.equal(output, readFileSync(`${SUMMARIES}/${path}`, "utf8"), path);
      }
      for (const words of commands) {
        assert.equal((await run(words)).output, native(...words), words.join(" "));
      }
      const wrong = await run(["sim", "playgrond"]);
      assert.equal(wrong.status, 1);
      assert.match(wrong.errors, /did you mean 'playground'/);
    });
  });
}
