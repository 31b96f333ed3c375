// An emulated phone, upright and sideways.
import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { colourCount, SIDEWAYS, SMALL, until, UPRIGHT, useBrowser } from "./browser.mjs";
import { Fingers } from "./fingers.mjs";

describe("touch", () => {
  const site = useBrowser("chromium");

  async function pickUp(viewport) {
    const player = await site.open({ viewport });
    const fingers = await Fingers.on(player);
    assert.ok("boost" in (await player.state()).buttons);
    await fingers.tap({ x: 100, y: viewport.height - 100 });
    return { player, fingers };
  }

  for (const [name, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    test(`${name}: stick, boost, brake and drag work at once`, async () => {
      const { player, fingers } = await pickUp(viewport);
      const { buttons, x } = await player.state();
      await fingers.tap(buttons.vectors);
      await fingers.down(1, { x: 90, y: viewport.height - 110 });
      await fingers.move(1, { x: 150, y: viewport.height - 110 });
      await fingers.down(2, buttons.brake);
      await fingers.down(3, buttons.more);
      await player.until((state) => state.x > x && state.brake === 1 && state.drag > 0.08);
      await fingers.up(3);
      await fingers.up(2);
      await fingers.down(2, buttons.boost);
      await player.saw((state) => state.boosting && state.speed > 700);
      assert.ok(colourCount(await player.picture(`phone-${name}`)) > 1000);
      await fingers.up(2);
      await fingers.up(1);
      await player.until((state) => state.speed < 5);
      assert.deepEqual(
        await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]),
        [0, 0, 1],
      );
    });

    test(`${name}: a finger picks a course from the ladder, and shifts`, async () => {
      const { player, fingers } = await pickUp(viewport);
      await fingers.tapButton("menu");
      await fingers.choose("Play");
      await player.picture(`phone-${name}-ladder`);
      await fingers.choose("Glide");
      await player.until((state) => state.scene === "glide" && state.tick > 20);
      await player.picture(`phone-${name}-start`);
      await fingers.down(1, { x: 90, y: viewport.height - 110 });
      await fingers.move(1, { x: 150, y: viewport.height - 110 });
      await fingers.tapButton("glide");
      await player.until((state) => state.drag === 0.008 && state.speed > 200);
      await player.picture(`phone-${name}-course`);
    });

    test(`${name}: a finger works the panel and the menu`, async () => {
      const { player, fingers } = await pickUp(viewport);
      await fingers.tapButton("tune");
      const drag = await fingers.find("Drag");
      assert.ok(drag.height >= 44);
      await fingers.drag({ x: drag.x + 80, y: drag.y + 20 }, { x: 70, y: 4 });
      await player.until((state) => state.drag > 0.1);
      await player.picture(`phone-${name}-panel`);

      await fingers.tap({ x: drag.x + drag.width - 30, y: drag.y + 14 });
      await until(() => player.page.$eval("dialog", (dialog) => dialog.open));
      await player.picture(`phone-${name}-typing`);
      await player.page.keyboard.type("0.31\n");
      await player.until((state) => state.drag === 0.31 && "boost" in state.buttons);
      await fingers.choose("Reset everything");
      await player.until((state) => state.drag === 0.06);

      await fingers.tapButton("tune");
      await fingers.tapButton("menu");
      await player.picture(`phone-${name}-menu`);
      await fingers.choose("Your work");
      await fingers.choose("Take a picture");
      await site.downloaded("leeway-1.png");
      await fingers.tapButton("menu");
      await fingers.choose("Play");
      await fingers.choose("Graze");
      await player.until((state) => state.scene === "graze" && "restart" in state.buttons);
      await player.picture(`phone-${name}-countdown`);
      await player.until((state) => state.tick > 150 && state.messages.length === 0);
      await player.picture(`phone-${name}-graze`);
    });
  }

  test("turning the phone moves the buttons", async () => {
    const { player } = await pickUp(UPRIGHT);
    await player.page.setViewport(SIDEWAYS);
    await player.until(({ buttons }) => buttons.boost.x > 700 && buttons.boost.y < SIDEWAYS.height);
  });

  test("on a laptop the buttons come with a touch, and go with a key", async () => {
    const { player } = await pickUp({ ...SMALL, hasTouch: true });
    await player.until((state) => "boost" in state.buttons);
    await player.picture("tablet");
    await player.press("d");
    assert.deepEqual((await player.state()).buttons, {});
  });
});
