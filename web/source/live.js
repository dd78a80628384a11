// The live board: buttons that press a key, run a step or let a frame pass, and what came of it.
import { byId, fill, make } from "../js/dom.js";
import { translate } from "../js/i18n.js";
import { DIRECTIONS, currentPosition, engine, loadBoard } from "./engine.js";
import { GAUGES, describePress, describeStep } from "./gauges.js";
import { drawPosition } from "./picture.js";

const FRAME_RATES = [30, 60, 144];
const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const ARROWS = "↑→↓←";

/** @param {import("./chapters.js").Chapter} chapter */
export function showLiveBoard({ board, gauge: gaugeName = "queue" }) {
  const live = byId("live");
  live.hidden = !board;
  if (!board) {
    return;
  }
  const picture = make("div", { id: "picture", role: "img" });
  const gauge = make("p", { id: "gauge" });
  const said = make("p", { id: "said", role: "status" });
  let frames = 0;

  function show() {
    const position = currentPosition();
    const [{ x, y }] = position.snake;
    picture.setAttribute("aria-label", translate("lesson.position", { x, y, length: position.snake.length }));
    fill(picture, ...drawPosition(position, gaugeName === "free"));
    fill(gauge, ...GAUGES[gaugeName](position, frames));
  }

  /** @param {() => void} change @param {typeof describeStep} describe */
  function act(change, describe = describeStep) {
    const before = currentPosition();
    change();
    show();
    fill(said, describe(before, currentPosition()) || (said.textContent ?? ""));
  }

  /** @param {number} direction */
  const press = (direction) =>
    act(() => engine.call("press", direction), (before, after) => describePress(before, after, direction));

  /** @param {number} rate */
  function passFrame(rate) {
    frames += 1;
    act(() => engine.call("frame", 1000 / rate));
  }

  const reset = () => {
    frames = 0;
    loadBoard(board);
    show();
    fill(said, translate(`lesson.said.${gaugeName === "clock" ? "start_clock" : "start"}`));
  };

  /** @param {string} text @param {() => void} onclick */
  const mainButton = (text, onclick) => make("button", { class: "primary", onclick }, text);
  const advance = gaugeName === "clock"
    ? FRAME_RATES.map((rate) => mainButton(translate("lesson.frame", { rate }), () => passFrame(rate)))
    : [mainButton(translate("lesson.step"), () => act(() => engine.call("step")))];
  const keys = [3, 0, 2, 1].map((direction) => {
    const name = translate(`lesson.${DIRECTIONS[direction]}`);
    return make("button", { "aria-label": name, onclick: () => press(direction) }, ARROWS[direction]);
  });
  const controls = make(
    "div",
    { id: "controls" },
    make("div", { id: "keys", dir: "ltr" }, ...keys),
    ...advance,
    make("button", { onclick: reset }, translate("lesson.reset")),
  );
  controls.addEventListener("keydown", (event) => {
    if (ARROW_KEYS.includes(event.key) && !event.altKey) {
      event.preventDefault();
      press(ARROW_KEYS.indexOf(event.key));
    }
  });
  fill(live, picture, controls, gauge, said);
  reset();
}
