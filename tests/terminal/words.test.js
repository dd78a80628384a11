// The terminal's plurals and numbers are those of the browser, and it asks for no missing text.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, ROOT } from "../support/ouro.js";

const numbers = [...Array(1250).keys(), -1, -1234, 9999, 10_000, 12_345, 100_001, 1e6, 2e6, 1e7, 1_234_567];

for (const language of ["en", "ar", "es", "fr", "ru"]) {
  test(`${language} agrees with Intl`, () => {
    for (const decimals of [0, 1, 2]) {
      const options = { minimumFractionDigits: decimals, numberingSystem: "latn" };
      const [plurals, format] = [new Intl.PluralRules(language, options), new Intl.NumberFormat(language, options)];
      const expected = numbers.map((number) => number / 10 ** decimals)
        .map((value) => `${plurals.select(value)} ${format.format(value).replace("\u200e", "")}`);
      const input = numbers.map((number) => `${language} ${number} ${decimals}\n`).join("");
      const output = execFileSync(join(BUILD, "tests/terminal/amounts"), { input, encoding: "utf8" });
      assert.deepEqual(output.trimEnd().split("\n"), expected);
    }
  });
}

test("every key that the terminal's source spells out is in the catalogues", () => {
  const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
  const keys = ["game", "terminal"].flatMap((part) => Object.keys(JSON.parse(read("locales/en", `${part}.json`))));
  const source = ["src/term", "src/term/pages"].flatMap((folder) => readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".c") && name !== "preferences.c").map((name) => read(folder, name))).join("");
  const used = [
    ...[...source.matchAll(/say_in\("([\w.]+)", "(\w+)"\)/g)].map(([, group, name]) => `${group}.${name}`),
    ...[...source.matchAll(/"((?:terminal|action|stat|state|value|badge|goal|mode|daily)\.[\w.]*\w)"/g)].map(([, key]) => key),
  ];
  assert.ok(used.length > 50);
  assert.deepEqual(used.filter((name) => !keys.some((key) => key === name || key.startsWith(`${name}.`))), []);
});
