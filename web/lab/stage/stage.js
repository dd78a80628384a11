// The board and its controls. The game is in a worker, which sends a picture for each frame.
import { calm, onSystemTheme, themeInUse } from "../../js/appearance.js";
import { byId } from "../../js/dom.js";
import { onLanguage } from "../../js/i18n.js";
import { faultOf } from "../common/remote.js";
import { anySeed, hurry, startRunner } from "../runner/runner.js";
import { clearConsole, print } from "./console.js";
import { isSteered, showHud, showWatches } from "./hud.js";
import { listenToPerson } from "./steering.js";

/** @typedef {import("../common/remote.js").Fault} Fault */
/** @typedef {import("../runner/runner.js").Runner} Runner */
/** @typedef {import("../runner/game.js").Position} Position */

/**
 * @typedef {object} StagedGame
 * @property {import("./hud.js").Match} match With a bot's seat but no `bots`, only its start is shown.
 * @property {(fault: Fault) => void} onFault For each that a bot makes, or the one that ends the run.
 * @property {(position: Position) => void} [onEnd]
 */

/** @typedef {StagedGame & {runner: Runner, position?: Position, faultsTold: number, thinking?: number}} OnStage */

const MOST_PIXELS = 1400;
const PAGE_COLOURS = ["panel", "line", "text", "muted", "accent", "danger"];

const board = /** @type {HTMLCanvasElement} */ (byId("board"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

/** @type {OnStage | undefined} */
let current;
/** Commands and frames go one after another. */
let queue = Promise.resolve();
let isFrameDue = false;
let isRedrawWaiting = false;

function look() {
  const [theme, dark] = themeInUse();
  const { clientWidth, clientHeight } = byId("frame");
  const style = getComputedStyle(board);
  const side = Math.min(Math.max(Math.min(clientWidth, (clientHeight * 4) / 3), 200) * devicePixelRatio, MOST_PIXELS);
  const colours = Object.fromEntries(PAGE_COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  return { theme, dark, calm: calm.matches, side, colours };
}

/** @param {OnStage} staged */
async function drawFrame(staged) {
  const { position, picture, watches, faults, output } = await staged.runner.call(
    "frame",
    performance.now(),
    Number(speed.value),
    look(),
  );
  if (staged !== current) {
    return;
  }
  Object.assign(board, { width: picture.width, height: picture.height });
  board.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
  staged.position = position;
  document.body.dataset.state = position.state;
  showHud(staged.match, position, faults.length > 0);
  showWatches(watches);
  print(output);
  faults.slice(staged.faultsTold).forEach(staged.onFault);
  staged.faultsTold = faults.length;
  if (position.moving && !isFrameDue) {
    isFrameDue = true;
    requestAnimationFrame(() => {
      isFrameDue = false;
      redraw();
    });
  } else if (position.state === "over" && !position.moving) {
    staged.onEnd?.(position);
  }
}

/** Does something to the game on the board, and shows the result. @param {(runner: Runner) => unknown} action */
function command(action) {
  const staged = current;
  queue = queue.then(async () => {
    if (!staged || staged.runner.hasEnded) {
      return;
    }
    try {
      await action(staged.runner);
      await drawFrame(staged);
    } catch (error) {
      print(await staged.runner.call("output").catch(() => ""));
      staged.runner.end();
      if (staged === current) {
        document.body.dataset.state = "stopped";
        const fault = faultOf(error);
        staged.onFault(fault.kind === "silent" ? { ...fault, seat: staged.thinking } : fault);
      }
    }
  });
  return queue;
}

/** However many ask while a frame is being made, one more follows it. */
function redraw() {
  if (!isRedrawWaiting) {
    isRedrawWaiting = true;
    queue = queue.then(() => void (isRedrawWaiting = false));
    command(() => {});
  }
}

/** A bot starts afresh and plays up to there, so that it remembers what it did. @param {Runner} runner @param {number} step */
async function goTo(runner, step) {
  if (current) {
    clearConsole();
    current.faultsTold = 0;
    await runner.call("open", current.match);
    await hurry(runner, step);
  }
}

/**
 * A game with no person in it runs at once, unless it is to wait at a `step`.
 * @param {StagedGame} staged
 * @param {number} [step]
 */
export function show(staged, step) {
  const { match } = staged;
  const isStill = match.board ? match.players.includes("b") && !match.bots : !match.program;
  current?.runner.end();
  /** @type {OnStage} */
  const next = { ...staged, runner: startRunner(), faultsTold: 0 };
  current = next;
  next.runner.onProgress = (seat) => (next.thinking = seat);
  document.body.toggleAttribute("data-program", !match.board);
  document.body.dataset.driver = isStill ? "nobody" : isSteered(match) ? "person" : "bot";
  return command(async (runner) => {
    await goTo(runner, step ?? 0);
    if (step === undefined && !isStill && !isSteered(match)) {
      await runner.call("control", "resume");
    }
  });
}

export const pause = () => command((runner) => runner.call("control", "pause"));

export const skipToEnd = () => command(hurry);

export const focusBoard = () => board.focus({ preventScroll: true });

const isDriven = () => document.body.dataset.driver !== "nobody";

function playAgain() {
  if (current && isDriven()) {
    const seed = isSteered(current.match) ? anySeed() : current.match.seed;
    show({ ...current, match: { ...current.match, seed, script: undefined, wrong: undefined } });
    focusBoard();
  }
}

function togglePause() {
  const state = document.body.dataset.state;
  if (state === "playing") {
    pause();
  } else if (state !== "ready" && state !== "paused") {
    playAgain();
  } else if (isDriven()) {
    command((runner) => runner.call("control", "resume"));
    focusBoard();
  }
}

/** @param {1 | -1} way */
function step(way) {
  command(async (runner) => {
    const target = Math.max((current?.position?.steps ?? 0) + way, 0);
    await runner.call("control", "pause");
    await (way > 0 ? hurry : goTo)(runner, target);
  });
}

/** @param {"press" | "release"} action @param {number} way */
function steer(action, way) {
  if (document.body.dataset.driver === "person") {
    command((runner) => runner.call("steer", action, way));
  } else if (isDriven() && action === "press" && way % 2 === 1) {
    step(way === 1 ? 1 : -1);
  }
}

/** @param {() => void} leave Gives the keys back to the editor. */
export function startStage(leave) {
  listenToPerson(steer, { " ": togglePause, Enter: playAgain, Escape: leave });
  byId("pause").addEventListener("click", togglePause);
  byId("again").addEventListener("click", playAgain);
  byId("back").addEventListener("click", () => step(-1));
  byId("forward").addEventListener("click", () => step(1));
  board.addEventListener("blur", ({ relatedTarget }) => {
    if (document.body.dataset.driver === "person" && relatedTarget !== byId("pause")) {
      pause();
    }
  });
  new ResizeObserver(redraw).observe(byId("frame"));
  onSystemTheme(redraw);
  onLanguage(redraw);
}
