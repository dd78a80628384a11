// The six ways in, which the first screen and the gallery both show. Each says where the player left off.
import { command } from "../commands.js";
import { ask, call, loadLevelPack } from "../engine.js";
import { say, translate } from "../i18n.js";
import { todayLine } from "../today.js";
import { afterChoice, choose } from "./options.js";

/** The id and kind of each level that ships. Their lists have a module of their own, which loads later. @type {string[][]} */
let shipped = [];

export async function startWays() {
  const levels = (await loadLevelPack()).matchAll(/^== (\S+)[^]*?^kind: (\w+)/gm);
  shipped = [...levels].map(([, id, kind]) => [id, kind]);
}

/** Classic's card is Classic with no twists. @param {string} name */
export function chooseMode(name) {
  if (name === "classic") {
    call("choose_classic");
    afterChoice();
  } else {
    choose("mode", name);
  }
}

/** @param {string} name */
function modeWay(name) {
  const best = ask("best_of_mode", name);
  const line = best ? translate("ways.best", { result: say(best.result) }) : "";
  return { name, title: translate(`mode.${name}`), line, act: () => chooseMode(name) };
}

/** @param {string} name @param {string} line */
const panelWay = (name, line) => ({ name, title: translate(`panel.${name}`), line, act: () => command(name) });

/** @param {string} kind */
function levelsWon(kind) {
  const { stars } = ask("stored_levels");
  const levels = shipped.filter((level) => level[1] === kind);
  return translate("ways.won", { won: levels.filter(([id]) => stars[id]).length, all: levels.length });
}

export function ways() {
  const match = ask("latest_match");
  return [
    modeWay("classic"),
    panelWay("today", todayLine()),
    panelWay("journey", levelsWon("journey")),
    panelWay("puzzles", levelsWon("puzzle")),
    panelWay("versus", match ? say(match.name.title) : ""),
    modeWay("reverse"),
  ].map((way) => ({ ...way, line: way.line || translate("ways.untried") }));
}
