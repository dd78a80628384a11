// Checks a step of "Build your own Snake". The referee presses keys, works out what the board should
// show after each, and finds the first picture of the student's that differs.
//
// A game in the catalogue is a letter a step: U, R, D or L for a key, . for none, < or > for a turn,
// and ! for the key that points back. * steers to the food, and ~ goes straight on to the end.
// A ? plays the meal before it again and again, with other random numbers.
// Each step's games keep clear of what later steps teach, so a student may be ahead.
import { HEIGHT, TILES, WIDTH } from "./program.js";

/** @typedef {import("./program.js").Cell} Cell */
/** @typedef {import("./program.js").Frame} Frame */
/** @typedef {import("./program.js").Program} Program */
/** @typedef {import("./program.js").Script} Script */
/** @typedef {import("../../check/judge.js").Reason} Reason */

const WAYS = [{ x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }];
const ARROWS = "↑→↓←";
const SEED = 1;
/** How often a ? plays a meal. Food that may fall under the head does so about twice, and a limit that is one too high loses about 25. */
const [TRIES, UNLUCKY_TRIES] = [400, 10];
/** Until food must avoid the snake, a program gets this many more tries to put it in sight. */
const SECOND_CHANCES = 3;
const MOST_CLOSING_PICTURES = 20;
/** Where the random numbers put the food, in turn. */
const FOOD_PLACES = [[7, 7], [13, 4], [8, 8], [15, 11], [6, 3], [0, 0], [4, 9]].map(([x, y]) => ({ x, y }));

/** @param {Cell} a @param {Cell} b */
const isSame = (a, b) => a.x === b.x && a.y === b.y;
/** @param {Cell[]} cells @param {Cell} cell */
const holds = (cells, cell) => cells.some((each) => isSame(each, cell));
/** @param {Cell} cell */
const nameOf = ({ x, y }) => `(${x},${y})`;

/** @param {Frame} frame @param {string} tile @returns {Cell[]} */
const cellsOf = ({ tiles }, tile) =>
  [...tiles].flatMap((each, at) => (TILES[each] === tile ? [{ x: at % WIDTH, y: Math.floor(at / WIDTH) }] : []));

/** The game as it should be, with the ideas of the steps so far. */
class Expected {
  heading = 1;
  food = { x: 10, y: 2 };
  meals = 0;
  /** Whether the program is free to put the food somewhere else. */
  hasEaten = false;
  /** @type {"" | "wall" | "body"} */
  crash = "";

  /** @param {string[]} ideas The names of the steps. */
  constructor(ideas) {
    this.has = (/** @type {string} */ idea) => ideas.includes(idea);
    this.body = (this.has("body") ? [3, 2, 1] : [3]).map((x) => ({ x, y: 5 }));
  }

  /** @param {number} way */
  #ahead = (way) => ({ x: this.body[0].x + WAYS[way].x, y: this.body[0].y + WAYS[way].y });

  /** @param {Cell} cell */
  #isInside = ({ x, y }) => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

  /** The free way that is nearest to the food, and straight on if that is as good. */
  towardFood() {
    const cost = (/** @type {number} */ way) => {
      const next = this.#ahead(way);
      const isFree = this.#isInside(next) && !holds(this.body, next);
      return isFree ? Math.abs(next.x - this.food.x) + Math.abs(next.y - this.food.y) : WIDTH * HEIGHT;
    };
    return [0, 1, 3].map((turn) => (this.heading + turn) % 4).sort((a, b) => cost(a) - cost(b))[0];
  }

  /** @param {number | undefined} key */
  step(key) {
    if (key !== undefined && key !== (this.heading + 2) % 4) {
      this.heading = key;
    }
    const next = this.#ahead(this.heading);
    this.hasEaten = this.has("eat") && isSame(next, this.food);
    const staying = this.hasEaten && this.has("longer") ? this.body : this.body.slice(0, -1);
    this.crash = !this.#isInside(next) ? "wall" : holds(staying, next) ? "body" : "";
    this.body = [next, ...staying];
    this.meals += Number(this.hasEaten);
  }

  /** After a meal. From the step "food" on, the first tries fall on the snake. */
  rolls() {
    const { body, meals } = this;
    const free = [...FOOD_PLACES, ...FOOD_PLACES].slice((meals - 1) % FOOD_PLACES.length).filter((cell) => !holds(body, cell));
    const unlucky = this.has("food") ? [body[1], body[0], body[body.length - 1], body[2]] : [];
    return [...unlucky, ...free.slice(0, 2)];
  }
}

/** @param {string} tile @param {Cell[]} drawn @param {Cell[]} wanted @returns {Reason | null} */
function compareCells(tile, drawn, wanted) {
  const missing = wanted.find((cell) => !holds(drawn, cell));
  const extra = drawn.find((cell) => !holds(wanted, cell));
  if (missing) {
    const values = { tile, wanted: nameOf(missing), found: extra ? nameOf(extra) : "" };
    return { key: extra ? "misplaced" : "missing", values, cell: missing };
  }
  return extra ? { key: "extra", values: { tile, found: nameOf(extra) }, cell: extra } : null;
}

/** New food may lie on any free cell, and the game goes on from there. @param {Expected} game @param {Frame} frame @returns {Reason | null} */
function compareBoard(game, frame) {
  const [head, ...rest] = game.body;
  const foods = cellsOf(frame, "FOOD");
  if (game.hasEaten && (foods.length === 0 || holds(game.body, foods[0]))) {
    return { key: game.has("food") ? "food_on_snake" : "no_new_food" };
  }
  if (game.hasEaten || (frame.step === 0 && game.has("eat") && foods.length > 0)) {
    game.food = foods[0];
  }
  return (
    compareCells("HEAD", cellsOf(frame, "HEAD"), [head]) ??
    compareCells("BODY", cellsOf(frame, "BODY"), rest) ??
    compareCells("FOOD", foods, [game.food])
  );
}

/** @param {Expected} game @param {Frame} frame @returns {Reason | null} */
function compareNumbers(game, { output, waitMs, step }) {
  const score = output.match(/-?\d+/g)?.map(Number) ?? [];
  if (game.hasEaten && !score.includes(game.meals)) {
    return { key: "score_line", values: { wanted: game.meals } };
  }
  const wanted = game.has("speed") ? Math.max(200 - 20 * game.meals, 80) : 200;
  const isTimed = game.has("speed") || (game.has("loop") && !game.has("keys") && step > 0);
  const values = { found: waitMs, wanted, meals: game.meals };
  return isTimed && waitMs !== wanted ? { key: game.meals > 0 ? "wait" : "first_wait", values } : null;
}

/** The same game, with other random numbers in its latest step. @param {Script} script @param {number} luck @returns {Script} */
const withLuck = ({ seed, cues }, luck) => ({ seed, cues: [...cues.slice(0, -1), { key: cues.at(-1)?.key, luck }] });

/** One meal cannot show whether new food always lands well, or whether it can land everywhere. @param {Program} program @param {Expected} game @param {Script} played @returns {Reason | null} */
function compareLuck(program, game, played) {
  const step = played.cues.length;
  const tries = Array.from({ length: TRIES }, (_, number) => {
    const script = withLuck(played, number + 1);
    const frame = program.runTo(script, step, step - 1);
    return { script, fault: frame.fault, food: cellsOf(frame, "FOOD").find((cell) => !holds(game.body, cell)) };
  });
  const lost = tries.filter(({ food }) => !food);
  if (lost.length > (game.has("food") ? 0 : UNLUCKY_TRIES)) {
    return { key: "food_lost", values: { tries: TRIES, found: lost.length }, fault: lost[0].fault, script: lost[0].script };
  }
  const seen = new Set(tries.flatMap(({ food }) => (food ? [`x = ${food.x}`, `y = ${food.y}`] : [])));
  const lines = [...Array.from({ length: WIDTH }, (_, x) => `x = ${x}`), ...Array.from({ length: HEIGHT }, (_, y) => `y = ${y}`)];
  const unseen = lines.find((line) => !seen.has(line));
  return unseen && !game.has("food") ? { key: "food_never", values: { tries: TRIES, wanted: unseen } } : null;
}

/** Whether a picture after a crash is the game going on, and no "game over" screen. @param {Expected} game @param {Frame} before @param {Frame} frame */
const goesOn = (game, before, frame) =>
  `${frame.tiles}` !== `${before.tiles}` &&
  !compareCells("FOOD", cellsOf(frame, "FOOD"), [game.food]) &&
  !compareCells("WALL", cellsOf(frame, "WALL"), cellsOf(before, "WALL"));

/** @param {Expected} game @param {string} letter */
function keyOf(game, letter) {
  if (letter === "*") {
    const way = game.towardFood();
    return way === game.heading ? undefined : way;
  }
  const turn = ">!<".indexOf(letter) + 1;
  return turn ? (game.heading + turn) % 4 : "URDL".includes(letter) ? "URDL".indexOf(letter) : undefined;
}

/**
 * Plays one game of the catalogue. Gives what went wrong first, with all that it takes to show it.
 * @param {Program} program
 * @param {string[]} ideas
 * @param {string} letters
 * @returns {Reason | null}
 */
export function refereeGame(program, ideas, letters) {
  const game = new Expected(ideas);
  /** @type {Script} */
  let script = { seed: SEED, cues: [] };
  /** @type {Frame} */
  let before;

  /** @param {Frame} frame @returns {Reason | null} */
  function compare(frame) {
    if (game.crash && !frame.fault) {
      const isOver = frame.hasEnded || (!goesOn(game, before, frame) && program.runTo(script, frame.step + MOST_CLOSING_PICTURES).hasEnded);
      return isOver ? null : { key: `past_${game.crash}` };
    }
    if (frame.fault) {
      return { fault: frame.fault };
    }
    if (frame.hasEnded && (game.has("loop") || frame.step < letters.length)) {
      return { key: frame.step === 0 ? "no_wait" : "ended" };
    }
    return compareBoard(game, frame) ?? compareNumbers(game, frame);
  }

  for (let at = 0, step = 0; step < 4 * WIDTH * HEIGHT; step++) {
    let frame = program.runTo(script, step, step - 1);
    let reason = compare(frame);
    for (let luck = 1; reason?.key === "no_new_food" && luck <= SECOND_CHANCES; luck++) {
      script = withLuck(script, luck);
      frame = program.runTo(script, step, step - 1);
      reason = compare(frame);
    }
    if (letters[at] === "?") {
      reason ??= compareLuck(program, game, script);
      at += 1;
    }
    if (reason) {
      return { script, ...reason, step, arrow: ARROWS[script.cues.at(-1)?.key ?? -1] };
    }
    if (game.crash || at === letters.length) {
      break;
    }
    const key = keyOf(game, letters[at]);
    game.step(key);
    script.cues.push({ key, rolls: game.hasEaten ? game.rolls() : [] });
    before = frame;
    if (letters[at] === "*" ? game.hasEaten : letters[at] !== "~") {
      at += 1;
    }
  }
  return null;
}

/** The first step's two checks: the words, and the end of their line. @param {Program} program @param {string} text @returns {(Reason | null)[]} */
export function refereeGreeting(program, text) {
  const { output, fault } = program.runTo({ seed: SEED, cues: [] }, 0);
  const wrong = fault ? { fault } : { key: "greeting", values: { wanted: text, found: output.trim().slice(0, 80) } };
  const hasText = !fault && output.includes(text);
  const line = output.split("\n").slice(0, -1).find((each) => each.includes(text));
  const ending = line ? wrong : { key: "no_newline" };
  return [hasText ? null : wrong, hasText && line?.trimEnd().endsWith(text) ? null : ending];
}
