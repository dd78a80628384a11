// Today: one date's puzzle, game and mix with their marks, and a calendar of medals.
import { byId, fill, icon, make, roundButton } from "../dom.js";
import { call } from "../engine.js";
import { on } from "../game.js";
import { formatNumber, locale, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { medalIcon } from "../medals.js";
import { button, buttonRow } from "../panels/controls.js";
import { dayResult, scoreText } from "../panels/day-result.js";
import { linkTo, publicAddress } from "../panels/links.js";
import { twistNames, wholeName } from "../panels/option-words.js";
import { handOver } from "../panels/share.js";
import { refresh, report } from "../panels/sheet.js";
import { awaitMidnight } from "../storage/visit.js";
import { DAY_MS, gamesOf, streakLine } from "../today.js";
import { editorWasm, pictureOf, summaryOf, twistsOf } from "./module.js";
import { goToBoard } from "./shipped.js";

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const A_MONDAY = 4;

/** The date whose games are listed, and one in the month that the calendar shows. 0 stands for today. */
let chosen = 0;
let browsed = 0;

/** A date's number has no time zone, so it is always read as UTC. @param {number} date @param {Intl.DateTimeFormatOptions} parts */
const dateText = (date, parts) => new Date(date * DAY_MS).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

/** @param {number} date @param {number} monthsLater */
function firstOfMonth(date, monthsLater) {
  const day = new Date(date * DAY_MS);
  return Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + monthsLater) / DAY_MS;
}

/** A game's picture, its rules, and its marks from bronze to gold. @param {import("../today.js").DailyGame} game */
function describe({ name, day }) {
  if (name !== "daily_puzzle") {
    const marks = [1, 2, 3].map((medal) => formatNumber(editorWasm.call("daily_mark", day, medal)));
    return { picture: icon(ICONS[name]), rules: wholeName(editorWasm.ask("daily_rules", day).name), marks };
  }
  const text = editorWasm.read("daily_puzzle_text", chosen);
  const level = summaryOf(text);
  const plain = translate(level.options.wrap.value === "on" ? "option.wrap" : "mode.classic");
  const marks = [translate("today.solved"), scoreText(name, level.twoStars), scoreText(name, level.threeStars)];
  return { picture: pictureOf(text), rules: twistNames(twistsOf(level)) || plain, marks };
}

/** @param {import("../today.js").DailyGame} game */
function gameButton(game) {
  const { picture, rules, marks } = describe(game);
  const onclick = () => {
    call("open_daily", game.day);
    goToBoard();
  };
  const markList = marks.map((mark, index) =>
    make("span", {}, medalIcon(index + 1), make("span", { class: "unseen" }, translate(`medal.${index + 1}`)), mark),
  );
  const best = [game.medal > 0 && translate(`medal.${game.medal}`), scoreText(game.name, game.best)];
  return make(
    "button",
    { id: `today-${game.name}`, class: "daily-game", onclick },
    make("span", { class: "plate" }, picture),
    make("b", {}, translate(`mode.${game.name}`)),
    make("small", {}, rules),
    make("span", { class: "marks" }, ...markList),
    game.best !== undefined && make("strong", {}, best.filter(Boolean).join(" · ")),
  );
}

/** @param {number} date */
function dateButton(date) {
  const games = gamesOf(date);
  const kept = games.some(({ keepsStreak }) => keepsStreak);
  const won = games.filter(({ medal }) => medal > 0).map(({ name, medal }) => `${translate(`mode.${name}`)} ${translate(`medal.${medal}`)}`);
  const onclick = () => {
    chosen = date;
    refresh();
    byId("today-daily_puzzle").focus();
    byId("today-date").scrollIntoView({ block: "nearest" });
  };
  return make(
    "button",
    {
      id: `date-${date}`,
      class: kept && "kept",
      "aria-label": [dateText(date, { dateStyle: "long" }), ...won, kept && translate("today.kept")].filter(Boolean).join(", "),
      "aria-pressed": String(date === chosen),
      disabled: date > call("today") && "",
      onclick,
    },
    dateText(date, { day: "numeric" }),
    make("span", {}, ...games.map(({ medal }) => medalIcon(medal))),
  );
}

/** @param {"earlier" | "later"} name @param {number} step */
function monthButton(name, step) {
  const first = firstOfMonth(browsed, step);
  const isPossible = first > 0 && first <= call("today");
  const onclick = () => {
    if (isPossible) {
      browsed = first;
      refresh();
    }
  };
  return roundButton(ICONS.back, translate(`today.${name}`), { id: `month-${name}`, "aria-disabled": String(!isPossible), onclick });
}

/** Weeks begin on Monday, as the puzzles' difficulty does. */
function calendar() {
  const first = firstOfMonth(browsed, 0);
  const dates = Array.from({ length: firstOfMonth(browsed, 1) - first }, (_, index) => dateButton(first + index));
  dates[0].style.gridColumnStart = String(((first - A_MONDAY) % WEEK.length) + 1);
  const weekdays = WEEK.map((day) => make("small", { "aria-hidden": "true" }, dateText(A_MONDAY + day, { weekday: "narrow" })));
  const month = make("h3", { "aria-live": "polite" }, dateText(first, { month: "long", year: "numeric" }));
  return make(
    "section",
    { class: "calendar" },
    make("div", { class: "month" }, monthButton("earlier", -1), month, monthButton("later", 1)),
    make("div", { class: "dates" }, ...weekdays, ...dates),
  );
}

async function shareDay() {
  const { text, fragment } = dayResult(chosen);
  const outcome = await handOver(text, publicAddress() && linkTo(fragment), true);
  if (outcome !== "shared") {
    report(outcome === "copied" ? translate("share.copied") : text);
  }
}

/** @param {import("../today.js").DailyGame[]} games */
function advice(games) {
  if (chosen !== call("today")) {
    return "today.past";
  }
  return games.some(({ keepsStreak }) => keepsStreak) ? "today.done" : "today.about";
}

/** @param {HTMLElement} body */
export function fillToday(body) {
  if (!chosen) {
    chosen = browsed = call("today");
  }
  const games = gamesOf(chosen);
  const list = make(
    "section",
    { class: "daily-games" },
    make("h3", { id: "today-date" }, dateText(chosen, { dateStyle: "full" })),
    make("p", { class: "muted" }, streakLine() && make("b", {}, `${streakLine()}. `), translate(advice(games))),
    ...games.map(gameButton),
    games.some(({ best }) => best !== undefined) && buttonRow(button("share-day", "share", translate("panel.share"), shareDay)),
  );
  fill(body, make("div", { class: "today-panel" }, list, calendar()));
  awaitMidnight();
}

export function startToday() {
  byId("sheet").addEventListener("close", () => (chosen = 0));
  on("midnight", () => {
    if (chosen) {
      chosen = 0;
      refresh();
    }
  });
}
