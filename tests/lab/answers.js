// A worked answer to each exercise, as the changes to make in its starting file.
const HERE = /\/\/ Your code goes here.*/;

const CHANGES = {
  pace: [[/170, .gain_ms = 10, .foods_per_gain = 5/, "250, .gain_ms = 20, .foods_per_gain = 1"]],
  challenge: [
    ["FRUITS = 5", "FRUITS = 10"],
    ["SECONDS = 45", "SECONDS = 60"],
  ],
  grow: [[HERE, "game->lists.growing++;"]],
  bonus: [[HERE, "static int meals; if (++meals % 3 == 0) { game->score += 2; }"]],
  own: [[HERE, "ouro_body_reverse(turn->game, 0);"]],
  greedy: [
    ["    for (", "    int least = 1000;\n    for ("],
    [HERE, "int steps = distance(next, position->food[0]);"],
    ["next)) {", "next) && steps < least) {\n            least = steps;"],
  ],
  flood: [
    [
      "return 1;",
      `seen[cell.y][cell.x] = true;
    int room = 1;
    for (Direction way = UP; way <= LEFT; way++) {
        room += count_room(position, neighbour(position, cell, way), seen);
    }
    return room;`,
    ],
  ],
  search: [
    [
      HERE,
      `for (Direction way = UP; way <= LEFT; way++) {
            Cell next = neighbour(position, cell, way);
            if (is_free(position, next) && steps[next.y][next.x] == 0) {
                steps[next.y][next.x] = steps[cell.y][cell.x] + 1;
                queue[count++] = next;
            }
        }`,
    ],
  ],
};

export const answer = (name, start) =>
  CHANGES[name].reduce((text, [piece, by]) => text.replace(piece, by), start);
