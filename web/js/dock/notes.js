// What the notice says besides: a game's twists, the ways in and the parked game before it, and its splits after it.
import { byId, icon, make } from "../dom.js";
import { emit, on, view } from "../game.js";
import { say, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { twistNames, twistRule } from "../panels/option-words.js";
import { startWays, ways } from "../panels/ways.js";
import { offersWays } from "../screen/hud.js";

const MOST_RULES = 3; // more would push the board off a phone

/** Leads to all their rules. It names the twists unless the game's title does. @param {string[]} twists */
function rulesButton(twists) {
  const areNamed = view.title.key.startsWith("name.") && !view.level;
  const label = areNamed || twists.length > MOST_RULES ? translate("panel.twists") : twistNames(twists);
  return make("button", { "data-command": "twists" }, icon(ICONS.help), label);
}

/** The stylesheet shows the button in their place on a low screen. @param {string[]} twists */
function rules(twists) {
  const lines = twists.map((name) => make("li", {}, ...twistRule(name)));
  return twists.length > MOST_RULES ? [] : [make("ul", { class: `rules of-${twists.length}` }, ...lines)];
}

function splits() {
  const rows = view.splits.map(({ label, time, lead, ahead }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, say(label)),
      make("td", {}, say(time)),
      make("td", { class: ahead ? "ahead" : "behind" }, lead.key && say(lead)),
    ),
  );
  return make("table", { class: "splits" }, ...rows);
}

/** @param {import("../types.js").RunLabel} parked */
function continueButton({ name, ranked, result }) {
  const game = [say(name.title), ...(ranked ? [say(result)] : [])].join(" · ");
  const attributes = { class: "primary", "data-command": "continue" };
  return make("button", attributes, translate("action.continue"), make("small", {}, game));
}

function wayButtons() {
  const buttons = ways().map(({ name, title, line, act }) =>
    make("button", { id: `way-${name}`, onclick: act }, title, make("small", {}, line)),
  );
  return make("div", { class: "ways" }, ...buttons);
}

function add() {
  const notice = byId("notice");
  if (view.state === "over" && view.splits.length > 0) {
    notice.querySelector("strong")?.after(splits());
  } else if (view.state === "ready" && view.twists) {
    notice.querySelector("p")?.after(...rules(view.twists.split(" ")), rulesButton(view.twists.split(" ")));
  } else if (view.state === "paused" && view.twists) {
    notice.append(rulesButton(view.twists.split(" ")));
  }
  if (view.state === "paused" && view.actions.includes("back")) {
    notice.append(make("button", { "data-command": "back" }, translate("action.back_to_result")));
  }
  if (view.state === "ready" && view.parked) {
    notice.append(continueButton(view.parked));
  }
  if (offersWays()) {
    notice.append(wayButtons());
  }
}

export async function startNotes() {
  await startWays();
  on("profile", () => emit("view"));
  on("notice", add);
  emit("view");
}
