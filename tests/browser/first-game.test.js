// A first visit has only ouro.wasm. Whatever the page does before later.wasm has come must stay in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BUILD, SITE } from "../support/ouro.js";

const compile = (...path) => new WebAssembly.Module(readFileSync(join(...path)));

/** Gives a function that calls an export by its name, and two that read its answer. */
function load(module) {
  const refuse = () => assert.fail("this needs later.wasm: see tools/site/split.js");
  const { exports } = new WebAssembly.Instance(module, {
    page: { now: () => Date.UTC(2030, 0, 1) },
    placeholder: new Proxy({}, { get: () => refuse }),
  });
  const bytes = Buffer.from(exports.memory.buffer);
  const pass = (value) => (typeof value === "string" ? bytes.write(value, exports.inbox_address()) : value);
  const call = (name, ...values) => exports[name](...values.map(pass));
  const read = (...order) => {
    const start = call(...order);
    return bytes.toString("utf8", start, bytes.indexOf(0, start));
  };
  const draw = (...order) => {
    const start = call(...order);
    return bytes.toString("latin1", start, start + 12 + 28 * bytes.readInt32LE(start + 8));
  };
  return { exports, call, read, draw };
}

const loadFirstPart = () => load(compile(SITE, "ouro.wasm"));
const loadUnsplit = () => load(compile(BUILD, "wasm/ouro.wasm"));

/** Plays at random, and gives all that the page would be told. */
function firstGames({ call, read, draw }) {
  call("start", 1, 2);
  call("fit_screen", 20);
  call("fit_board", 16, 30);
  const told = [read("use_theme", "auto", false)];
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
    call("press", 0, call("board_way", random % 4));
    call("release", 0, random % 4);
    if (random % 50 === 0) {
      call("act", "pause");
    } else if (random % 197 === 0) {
      call("set_account", random % 2 ? "5" : "");
    }
    for (const event of read("advance", frame * 100).split(" ")) {
      events.add(event);
      if (event === "save") {
        told.push(read("write_profile"));
        assert.equal(read("merge_profile", told.at(-1)), "null");
        call("profile_stored");
      }
    }
    const view = read("describe");
    told.push(view, draw("draw_game", false), read("write_link", "resume"), read("write_link", "replay"));
    if (JSON.parse(view).settled) {
      told.push(read("runs"));
      call("act", "restart");
    }
  }
  assert.deepEqual(["ate", "crashed", "best", "save"].filter((event) => !events.has(event)), []);
  return told;
}

// A constant that had wrongly gone to later.wasm would read as zero, and raise no error.
test("without later.wasm, Classic and the Challenge are played, drawn and saved as with it", () => {
  const [alone, whole] = [loadFirstPart(), loadUnsplit()].map(firstGames);
  whole.forEach((answer, index) => assert.equal(alone[index], answer));
});

test("later.wasm brings back every constant", () => {
  const [joined, whole] = [loadFirstPart(), loadUnsplit()];
  const memories = () => [joined, whole].map(({ exports }) => Buffer.from(exports.memory.buffer));
  assert.notEqual(Buffer.compare(...memories()), 0);
  new WebAssembly.Instance(compile(SITE, "later.wasm"), { primary: joined.exports });
  assert.equal(Buffer.compare(...memories()), 0);
});

test("a first game's words are all in the first part of the catalogue", () => {
  const words = JSON.parse(readFileSync(join(SITE, "locales/en/web.json"), "utf8"));
  const views = firstGames(loadFirstPart()).filter((answer) => answer.includes('"headline"'));
  const keys = new Set([...views.join().matchAll(/"(?:key|label)":"([^"]+)"/g)].map(([, key]) => key));
  assert.ok(keys.has("ending.edge"));
  assert.deepEqual([...keys].filter((key) => !(key in words)), []);
});

test("the autopilot is not in the first part", () => {
  const { call } = loadFirstPart();
  call("start", 1, 2);
  assert.throws(() => call("act", "autopilot"), /needs later\.wasm/);
});
