// Runs vast_crowd.c on the page's own build of the library, which is the only one in 32 bits.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { WASI } from "node:wasi";

test("a crowd that outgrows the address space is out of memory", async () => {
  const program = "build-web/objects/vast_crowd.wasm";
  const inputs = ["tests/web/vast_crowd.c", "build-web/objects/src/libleeway_movement.a"];
  execFileSync("clang", ["--target=wasm32-wasi", "-flto", "-Iinclude", ...inputs, "-o", program]);
  const wasi = new WASI({ version: "preview1", returnOnExit: true });
  const imports = { wasi_snapshot_preview1: wasi.wasiImport };
  const { instance } = await WebAssembly.instantiate(readFileSync(program), imports);
  assert.equal(wasi.start(instance), 0);
});
