// The lesson's chapters, in order. Their words are in the catalogue, under "lesson.<name>.".

/**
 * @typedef {object} Chapter
 * @property {string} name
 * @property {string[]} code The places that it is about; the first opens with it.
 * @property {string[]} [exercises] Those of the lab that follow from it.
 * @property {string[]} [board] A text board, row by row.
 * @property {"queue" | "turns" | "free" | "clock"} [gauge] What is shown under the board.
 */

/** @type {Chapter[]} */
export const CHAPTERS = [
  {
    name: "queue",
    exercises: ["search"],
    code: ["src/engine/board/snake.h:ouro_solo_slide", "src/engine/game.c:ouro_snake_cells"],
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
    exercises: ["grow", "bonus"],
    code: ["src/engine/board/snake.h:ouro_solo_move", "src/engine/board/snake.h:ouro_push_head"],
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
    exercises: ["flood"],
    code: ["src/engine/board/snake.h:ouro_solo_slide", "src/engine/board/snake.h:ouro_solo_safe_moves"],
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
    code: ["src/engine/board/snake.h:ouro_steer", "src/play/game/steering.c:steering_turn"],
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
    exercises: ["greedy"],
    code: ["src/engine/board/food.c:ouro_food_drop", "src/engine/board/food.c:ouro_free_cell"],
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
    exercises: ["pace", "challenge", "grow", "bonus", "own", "greedy", "flood", "search"],
    code: ["web/config.js", "src/engine/modes/challenge.c", "src/engine/board/food.c", "src/engine/modes/classic.c"],
  },
];
