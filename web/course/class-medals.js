// A class's medals for today. Those in this browser may be anybody's, so they are sent only by a press.
import { make } from "../js/dom.js";
import { translate } from "../js/i18n.js";
import { drawMedals, ownMedals } from "../js/medals.js";

/** The list is drawn again whenever a classmate adds to it, which must not close it. */
let isOpen = false;

/** @param {import("./work.js").Medals[]} all @param {(fields: {date: string, medals: string}) => void} send */
export function drawClassMedals(all, send) {
  const here = ownMedals();
  const todays = all.filter(({ date }) => date === here.date);
  // Another device may have sent a better medal for one of the games.
  const sent = todays.find(({ is_own }) => is_own)?.medals ?? "000";
  const best = [...here.medals].map((medal, index) => Math.max(Number(medal), Number(sent[index]))).join("");
  const onclick = () => send({ date: String(here.date), medals: best });
  const details = make(
    "details",
    { class: "class-medals", open: isOpen && "" },
    make("summary", {}, translate("course.medals.title")),
    make("ul", {}, ...todays.map(({ name, medals }) => make("li", {}, make("bdi", {}, name), drawMedals(medals)))),
    todays.length === 0 && make("p", { class: "muted" }, translate("course.medals.none")),
    best !== sent && make("button", { onclick }, translate("course.medals.add"), drawMedals(best)),
  );
  details.addEventListener("toggle", () => (isOpen = details.open));
  return details;
}
