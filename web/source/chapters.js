// The lesson's chapters, in order. Their words are in the catalogue, under "lesson.<name>.".
// The first five read the plain Snake that students build in the lab, and the rest the real engine.

/**
 * @typedef {object} Chapter
 * @property {string} name
 * @property {string[]} code The places that it is about; the first opens with it. See MODELS in viewer.js.
 * @property {string[]} [exercises] Those of the lab that follow from it.
 * @property {string[]} [board] A text board, row by row.
 * @property {"queue" | "turns" | "free" | "clock"} [gauge] What is shown under the board.
 */

/** @type {Chapter[]} */
export const CHAPTERS = [
  {
    name: "queue",
    exercises: ["hello", "body"],
    code: ["models/body.c:move_to", "models/body.c:main", "src/lab/kit/snake.h"],
    gauge: "queue",
    board: [
      "........",
      ">>>@....",
      "........",
      ".*......",
    ],
  },
  {
    name: "growing",
    exercises: ["longer"],
    code: ["models/longer.c:main", "models/longer.c:move_to"],
    gauge: "queue",
    board: [
      "........",
      ">>@.*...",
      "........",
      "........",
    ],
  },
  {
    name: "tail",
    exercises: ["bite", "tail"],
    code: ["models/tail.c:main", "models/tail.c:is_on_snake"],
    gauge: "queue",
    board: [
      ".......*",
      "..>@v...",
      "..^<<...",
      "........",
    ],
  },
  {
    name: "reversal",
    exercises: ["keys", "reversal"],
    code: ["models/reversal.c:steer", "models/reversal.c:main"],
    gauge: "turns",
    board: [
      "*.......",
      "........",
      "..>>>@..",
      "........",
    ],
  },
  {
    name: "food",
    exercises: ["food", "speed"],
    code: ["models/food.c:place_food", "models/speed.c"],
    gauge: "queue",
    board: [
      "v<<<<<..",
      "v.......",
      "v.>>@*..",
      ">>^.....",
    ],
  },
  {
    name: "engine",
    exercises: ["grow", "bonus"],
    code: ["src/engine/board/snake.h:ouro_solo_slide", "src/engine/board/food.c:ouro_food_drop"],
    gauge: "free",
    board: [
      "v<<<<<..",
      "v.......",
      "v.>>@*..",
      ">>^.....",
    ],
  },
  {
    name: "clocks",
    exercises: ["pace", "challenge"],
    code: ["src/play/game/clock.c:play_due_steps", "src/play/game/clock.c:runner_advance"],
    gauge: "clock",
    board: [
      "........",
      ">>@.....",
      "........",
      "......*.",
    ],
  },
  {
    name: "try",
    exercises: ["own", "greedy", "exits", "spread", "ahead", "flood", "search"],
    code: ["web/config.js", "src/engine/modes/challenge.c", "src/engine/board/food.c", "src/engine/modes/classic.c"],
  },
];
