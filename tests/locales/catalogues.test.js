// Every language has every part, key, placeholder and plural form that English has.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { listFiles } from "../../tools/site/files.js";
import { ROOT } from "../support/ouro.js";

const LANGUAGES = ["ar", "en", "es", "fr", "ru"];
const partsOf = (language) => readdirSync(join(ROOT, "locales", language));
const read = (language, part) =>
  JSON.parse(readFileSync(join(ROOT, "locales", language, part), "utf8"));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** The plural categories that whole numbers under a million fall into. */
function categoriesOf(language) {
  const rules = new Intl.PluralRules(language);
  return new Set(["other", ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
}

function checkEntry(language, key, entry, english) {
  const wanted = placeholders(english.other ?? english);
  if (typeof entry === "string") {
    assert.ok(entry.trim(), `${key} is empty`);
    assert.deepEqual(placeholders(entry), wanted, key);
    return;
  }
  assert.ok(wanted.includes("{count}"), `${key} is a plural with nothing to count`);
  for (const category of categoriesOf(language)) {
    assert.ok(entry[category], `${key} has no form for "${category}"`);
    // A form for one number alone may spell it out, as Arabic does for two.
    const spelled =
      ["zero", "one", "two"].includes(category) && !(language === "ru" && category === "one");
    assert.deepEqual(
      placeholders(entry[category] + (spelled ? "{count}" : "")),
      wanted,
      `${key}, ${category}`,
    );
  }
}

describe("catalogues", () => {
  it("are in five languages", () => {
    assert.deepEqual(readdirSync(join(ROOT, "locales")), LANGUAGES);
  });

  for (const language of LANGUAGES) {
    it(`${language} has the parts of English`, () =>
      assert.deepEqual(partsOf(language), partsOf("en")));

    for (const part of partsOf(language)) {
      it(`${language}/${part} has every key, placeholder and plural form`, () => {
        const [words, english] = [read(language, part), read("en", part)];
        assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
        Object.entries(words).forEach(([key, entry]) =>
          checkEntry(language, key, entry, english[key]),
        );
      });
    }
  }

  it("give each key of the page one part", () => {
    const keys = partsOf("en")
      .filter((part) => !/^(terminal|lesson|lab|teach)\./.test(part)) // they are not the game's page
      .flatMap((part) => Object.keys(read("en", part)));
    assert.deepEqual(
      keys.filter((key, index) => keys.indexOf(key) !== index),
      [],
    );
  });

  it("have every key that the page's scripts spell out", () => {
    const words = Object.assign({}, ...partsOf("en").map((part) => read("en", part)));
    const sources = ["index.html", ...listFiles(join(ROOT, "web/js")).map((path) => `js/${path}`)];
    const text = sources.map((path) => readFileSync(join(ROOT, "web", path), "utf8")).join("\n");
    const keys = [
      ...text.matchAll(/(?:translate\(\s*|warn\(|data-(?:text|label)=)"([\w.]+)"/g),
    ].map(([, key]) => key);
    assert.ok(keys.length > 50);
    assert.deepEqual(
      keys.filter((key) => !(key in words)),
      [],
    );
  });
});
