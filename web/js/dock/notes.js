// What the notice says besides: a game's twists and a better size before it, and its splits after it.
import { byId, make } from "../dom.js";
import { emit, on, tell, view } from "../game.js";
import { say, translate } from "../i18n.js";
import { optionNamed, twistNames, twistRule } from "../panels/option-words.js";
import { turned } from "../screen/board.js";
import { offersDaily } from "../screen/hud.js";
import { setting } from "../storage/profile.js";

const MOST_RULES = 3; // more would push the board off a phone
const ROOM_WELL_USED = 0.7;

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

/** The share of its room that the board takes up. */
function roomUsed() {
  const { width, height } = byId("board-room").getBoundingClientRect();
  const ratio = width / height / (turned ? view.rows / view.columns : view.columns / view.rows);
  return Math.min(ratio, 1 / ratio);
}

/** A square board gains nothing when the cross is put away. Another size has another best, so it asks. */
function offerFit() {
  const size = setting("cross") === "off" && offersDaily() && optionNamed("size");
  if (size && size.value !== "fit" && size.choices.includes("fit") && roomUsed() < ROOM_WELL_USED) {
    const onclick = () => {
      emit("chosen");
      tell("choose", "size=fit");
    };
    byId("notice").append(make("button", { id: "fit", class: "primary", onclick }, translate("option.size.fit")));
  }
}

function add() {
  const notice = byId("notice");
  if (view.state === "over" && view.splits.length > 0) {
    notice.querySelector("strong")?.after(splits());
  } else if (view.state === "ready" && view.twists) {
    notice.querySelector("p")?.after(rules(view.twists.split(" ")));
  }
  offerFit();
}

export function startNotes() {
  on("notice", add);
  emit("view");
}
