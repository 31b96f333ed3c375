// The page in WebKitGTK, by WebDriver. It is Safari's engine, and not Safari. It needs a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { colourCount, native, PAGE_FILE, parse, PICTURES, until } from "./browser.mjs";

const ESCAPE = "\uE00C";
const server = createServer((_, response) => {
  response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PAGE_FILE));
});
const home = mkdtempSync(join(tmpdir(), "leeway-webkit"));
let driver;
let address;

async function listen(listener) {
  await new Promise((listening) => listener.listen(0, "127.0.0.1", listening));
  return listener.address().port;
}

async function call(path, body, method = body ? "POST" : "GET") {
  const { value } = await (
    await fetch(address + path, { method, body: JSON.stringify(body) })
  ).json();
  assert.ok(!value?.error, JSON.stringify(value));
  return value;
}

const run = (script, ...args) => call("/execute/sync", { script, args });
const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
const press = (value) =>
  act("key", [
    { type: "keyDown", value },
    { type: "keyUp", value },
  ]);
const reach = (check) =>
  until(async () => {
    const state = parse(await run("return window.leeway?.describe() ?? ''"));
    return check(state) && state;
  });

before(async () => {
  const spare = createServer();
  const port = await listen(spare);
  await new Promise((closed) => spare.close(closed));
  driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, HOME: home, XDG_RUNTIME_DIR: home },
  });
  address = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${address}/status`).catch(() => undefined));
  address += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  await call("/url", { url: `http://127.0.0.1:${await listen(server)}/` });
  await reach((state) => state.tick > 0);
});

after(async () => {
  await call("", undefined, "DELETE").catch(() => undefined);
  driver.kill();
  server.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

test("it flies by the keys, and draws", async () => {
  await act("key", [{ type: "keyDown", value: "d" }]);
  await reach((state) => state.speed > 200);
  await act("key", [{ type: "keyUp", value: "d" }]);
  mkdirSync(PICTURES, { recursive: true });
  const picture = join(PICTURES, "webkit-desktop.png");
  writeFileSync(picture, await call("/screenshot"), "base64");
  assert.ok(colourCount(picture) > 1000);
});

test("a click opens a scene, and work on it outlasts a reload", async () => {
  await press(ESCAPE);
  await press("2");
  const { rows } = await reach((state) => state.rows.some((row) => row.label === "Dungeon"));
  const { x, y } = rows.find((row) => row.label === "Dungeon");
  await act("pointer", [
    { type: "pointerMove", x: x + 20, y: y + 20 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ]);
  await reach((state) => state.scene === "dungeon");
  await press("4");
  await until(() => run("return localStorage['leeway/saved/work/dungeon.ini']"));
  await call("/refresh", {});
  await reach((state) => state.scene === "dungeon" && state.mover === "controller");
});

test("replays give the desktop's results", async () => {
  for (const replay of ["graze-gold", "hunted-gold", "playground-tour"]) {
    const words = ["sim", replay, "--summary"];
    assert.equal(await run("return leeway.run(...arguments).output", ...words), native(...words));
  }
});
