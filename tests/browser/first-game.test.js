// A first visit has only ouro.wasm. Whatever the page does before later.wasm has come must stay in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { SITE } from "../support/ouro.js";

/** Gives a function that calls an export by its name, and one that reads its answer. */
function loadFirstPart() {
  const refuse = () => assert.fail("this needs later.wasm: see tools/site/split.js");
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(readFileSync(join(SITE, "ouro.wasm"))),
    { page: { now: () => Date.UTC(2030, 0, 1) }, placeholder: new Proxy({}, { get: () => refuse }) },
  );
  const bytes = Buffer.from(exports.memory.buffer);
  const pass = (value) => (typeof value === "string" ? bytes.write(value, exports.inbox_address()) : value);
  const call = (name, ...values) => exports[name](...values.map(pass));
  const read = (...order) => {
    const start = call(...order);
    return bytes.toString("utf8", start, bytes.indexOf(0, start));
  };
  return { call, read };
}

test("games of Classic and of the Challenge are played, drawn and saved without later.wasm", () => {
  const { call, read } = loadFirstPart();
  call("start", 1, 2);
  call("fit_screen", 20);
  call("use_theme", "auto", false);
  call("set_account", "5");
  call("offer_seed", "7");
  call("configure", "size=6x6");
  call("choose", "size=6x6"); // so that steering at random finds food
  const events = new Set();
  let random = 1;
  for (let frame = 0; frame < 4000; frame++) {
    random = (random * 48271) % 2147483647;
    if (frame === 3000) {
      call("choose", "mode=challenge"); // as after an edit of config.js
    }
    call("press", 0, random % 4);
    if (random % 50 === 0) {
      call("act", "pause");
    }
    for (const event of read("advance", frame * 100).split(" ")) {
      events.add(event);
      if (event === "save") {
        assert.equal(read("merge_profile", read("write_profile")), "null");
        call("profile_stored");
      }
    }
    call("draw_game", false);
    ["resume", "replay"].forEach((kind) => call("write_link", kind));
    if (JSON.parse(read("describe")).settled) {
      call("runs");
      call("act", "restart");
    }
  }
  assert.deepEqual(["ate", "crashed", "best", "save"].filter((event) => !events.has(event)), []);
});

test("the autopilot is not in the first part", () => {
  const { call } = loadFirstPart();
  call("start", 1, 2);
  assert.throws(() => call("act", "autopilot"), /needs later\.wasm/);
});
