// What the notice says besides: the rules of a game's twists before it, and its splits after it.
import { byId, make } from "../dom.js";
import { emit, on, view } from "../game.js";
import { say } from "../i18n.js";
import { twistNames, twistRule } from "../panels/option-words.js";

const MOST_RULES = 3; // more would push the board off a phone

/** @param {string[]} twists */
function rules(twists) {
  const lines = twists.map((name) => make("li", {}, ...twistRule(name)));
  const all = make("li", {}, make("b", {}, twistNames(twists)));
  return make("ul", { class: `rules of-${twists.length}` }, ...(twists.length > MOST_RULES ? [all] : lines));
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

function add() {
  const notice = byId("notice");
  if (view.state === "over" && view.splits.length > 0) {
    notice.querySelector("strong")?.after(splits());
  } else if (view.state === "ready" && view.twists) {
    notice.querySelector("p")?.after(rules(view.twists.split(" ")));
  }
}

export function startNotes() {
  on("notice", add);
  emit("view");
}
