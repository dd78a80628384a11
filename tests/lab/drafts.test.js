// A student's draft from an earlier release still compiles.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { upgraded } from "../../web/lab/work/upgrade.js";
import { ROOT } from "../support/ouro.js";

const DRAFT = `#include "engine/mode.h"
#include "engine/twisted/twist.h"
const OuroTwist ouro_twist_rubble = {.eat = 0};
const OuroMode ouro_classic = {.info = {
            .allows = OURO_ALLOWS_WRAP | OURO_ALLOWS_PACE | OURO_ALLOWS_INTERVAL |
                      OURO_ALLOWS_FOODS | OURO_ALLOWS_MAZE,
            .seats = 1}};
const OuroMode ouro_challenge = {.info = {
            .allows = OURO_ALLOWS_MOVE_EVERY,
            .seats = 1}};
`;

const compiles = (input) =>
  spawnSync("cc", ["-fsyntax-only", "-Iinclude", "-Isrc", "-xc", "-"], { cwd: ROOT, input }).status === 0;

test("the exercises' drafts of release 0.2 get the engine's present names", () => {
  assert.deepEqual([compiles(DRAFT), compiles(upgraded(DRAFT))], [false, true]);
  assert.match(upgraded(DRAFT), /OURO_TRAIT_MAZES/);
});
