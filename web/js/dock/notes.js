// What the notice says besides: a game's twists and the parked game before it, and its splits after it.
import { byId, make } from "../dom.js";
import { emit, on, view } from "../game.js";
import { say, translate } from "../i18n.js";
import { describeKey, twistNames, twistRule } from "../panels/option-words.js";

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

/** @param {import("../types.js").Run} parked */
function continueButton({ key, ranked, result }) {
  const game = [describeKey(key).title, ...(ranked ? [say(result)] : [])].join(" · ");
  const attributes = { class: "primary", "data-command": "continue" };
  return make("button", attributes, translate("action.continue"), make("small", {}, game));
}

function add() {
  const notice = byId("notice");
  if (view.state === "over" && view.splits.length > 0) {
    notice.querySelector("strong")?.after(splits());
  } else if (view.state === "ready" && view.twists) {
    notice.querySelector("p")?.after(rules(view.twists.split(" ")));
  }
  if (view.state === "ready" && view.parked) {
    notice.append(continueButton(view.parked));
  }
}

export function startNotes() {
  on("notice", add);
  emit("view");
}
