// Copies into each web.json what a first game says of game.json, so that it needs no other part.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Classic and the Challenge, and the faults of config.js. tests/browser/first-game.test.js checks it. */
const FIRST_WORDS = new RegExp(
  `^(${[
    "mode\\.(classic|challenge|daily|mix)",
    "goal\\.(classic|challenge)",
    "(state|value|split)\\..*",
    "stat\\.(score|best|time|time_left|fruit)",
    "badge\\.(practice|no_room|split.*)",
    "result\\.(dead|lost|won|draw|new_best|points|time|best_time|fruit)",
    "ending\\.(edge|self|time_up|full_board|goal)",
    "option\\.size\\.fit",
    "error\\.bad_(size|move_every|value)",
  ].join("|")})$`,
);

/** @param {string} site */
export function gatherFirstWords(site) {
  for (const code of readdirSync(join(site, "locales"))) {
    const path = (/** @type {string} */ part) => join(site, "locales", code, `${part}.json`);
    const [web, game] = ["web", "game"].map((part) => JSON.parse(readFileSync(path(part), "utf8")));
    const first = Object.entries(game).filter(([key]) => FIRST_WORDS.test(key));
    writeFileSync(path("web"), JSON.stringify({ ...web, ...Object.fromEntries(first) }));
  }
}
