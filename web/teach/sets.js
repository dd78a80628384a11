// Ready-made sets of assignments.
import { asRefusal } from "../course/api.js";
import { post } from "./server.js";
import { titleOf } from "./words.js";

const POINTS = 10;

/** @typedef {{game?: string, exercise?: string, goal?: number, bot_games?: number}} Wish */

/** @type {Record<string, (levelsOf: (kind: string) => Wish[]) => Wish[]>} */
export const SETS = {
  first: (levelsOf) => [
    { game: "mode=classic&pace=slow&size=14x14", goal: 5 },
    levelsOf("journey")[0],
    levelsOf("puzzle")[0],
    { game: "mode=classic", goal: 15 },
    { game: "mode=challenge" },
  ],
  puzzles: (levelsOf) => levelsOf("puzzle").slice(1, 7),
  twists: () => ["portals", "keys", "poison", "flip"].map((twist) => ({ game: `mode=classic&twists=${twist}`, goal: 10 })),
  bots: () => [10, 30, 60].map((goal) => ({ game: "mode=classic", goal, bot_games: 10 })),
};

/** @param {import("./classroom.js").Classroom} classroom @param {string} name */
export async function addSet(classroom, name) {
  /** @type {{id: string, kind: string}[]} */
  const levels = (await post("teach/games")).levels;
  const levelsOf = (/** @type {string} */ kind) => levels.filter((each) => each.kind === kind).map(({ id }) => ({ game: `level=${id}` }));
  await assignAll(classroom, SETS[name](levelsOf));
}

/** Doing it again adds only what is missing. @param {import("./classroom.js").Classroom} classroom @param {Wish[]} wishes */
export async function assignAll(classroom, wishes) {
  for (const wish of wishes) {
    const { game, goal, link } = await post("teach/try-game", wish);
    if (!classroom.assignments.some((each) => each.link === link && each.bot_games === (wish.bot_games ?? 0))) {
      const title = titleOf({ ...wish, game, goal });
      await classroom.change("add-assignment", { ...wish, title, points: POINTS }).catch((error) => {
        if (asRefusal(error).code !== "name_taken") {
          throw error;
        }
      });
    }
  }
}
