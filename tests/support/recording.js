// Small games in the form that Battlesnake's command line records. A cell is written "xy", y upward.

/** @param {string} text */
const cells = (text) => (text.match(/\d\d/g) ?? []).map(([x, y]) => ({ x: Number(x), y: Number(y) }));
const STEPS = { u: [0, 1], r: [1, 0], d: [0, -1], l: [-1, 0] };

/**
 * Each snake has a name, a body, and a letter for each move. It dies on its last move if `dies`.
 * Nobody eats. `food` and `hazards` give each turn's cells, and `you` is the index of the snake that the last line shows.
 */
export function recording(snakes, { size = 7, food = () => "", hazards = () => "", you = 0, health = 90 } = {}) {
  const game = { id: "g", ruleset: { name: "standard", settings: { hazardDamagePerTurn: 14 } }, map: "sinkholes", timeout: 500 };
  const bodies = snakes.map(({ body }) => cells(body));
  const last = Math.max(...snakes.map(({ moves }) => moves.length));
  const lines = [game];
  for (let turn = 0; turn <= last; turn++) {
    const all = snakes.map(({ name }, seat) => ({ id: `id-${seat}`, name, health: health - turn, body: bodies[seat] }));
    const living = all.filter((_, seat) => !snakes[seat].dies || turn < snakes[seat].moves.length);
    const board = { height: size, width: size, snakes: living, food: cells(food(turn)), hazards: cells(hazards(turn)) };
    lines.push({ game, turn, board, you: turn === last ? all[you] : living[0] });
    snakes.forEach(({ moves }, seat) => {
      const [dx, dy] = STEPS[moves[turn]] ?? [0, 0];
      bodies[seat] = [{ x: bodies[seat][0].x + dx, y: bodies[seat][0].y + dy }, ...bodies[seat].slice(0, -1)];
    });
  }
  lines.push({ winnerId: "id-0", winnerName: snakes[0].name, isDraw: false });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** On turn 1 Bo goes down into the corner that its own body closes, where up was wide open. */
export const CORNERED = [
  { name: "Ada & co", body: "66 56 46", moves: "dddd" },
  { name: "Bo", body: "12 11 10 20 30 40 50 60", moves: "lddd", dies: true },
];
