// Answers as students write them. Each is an exercise, what its check must say ("" for a pass), and
// the changes that make it of the model answer. Those marked SAMPLE are tried in every run.
export const SAMPLE = "sample";

const SHIFT = /for \(int i = length - 1; i > 0; i--\) \{[^}]*\}/;
const TRIES = /do \{[^]*?\(food, length\)\);/;
const PICK = "food.x = random_below(WIDTH); food.y = random_below(HEIGHT);";
const PLACE = /food.x = [^}]*/;
const ONE_ROLL = "int n = random_below(WIDTH * HEIGHT); food = (Cell){n % WIDTH, n / WIDTH};";
const WAIT = /int ms = [^]*?return ms;/;

export const ATTEMPTS = [
  ["hello", "", 'printf("Snake!\\n")', 'puts("Welcome!"); puts("Snake!")'],
  ["hello", "", "main(void)", "main(int argc, char **argv)", "return 0;", ""],
  ["hello", "", "!\\n", "! \\n"],
  ["hello", "greeting", "Snake!", "snake!"],
  ["hello", "greeting", "Snake!", "Snake!!"],
  ["hello", "no_newline", "!\\n", "!/n"],
  ["hello", "errors", '\\n");', '\\n")'],
  ["hello", "no_main", "main", "Main"],
  ["hello", "errors", "int main", "void main", "return 0;", ""],
  [SAMPLE, "hello", "quotes:2", '"snake.h"', "“snake.h”"],

  ["draw", "", "return 0;", "draw(0, 0, WALL); wait_ms(500); return 0;"],
  ["draw", "misplaced@0", "3, 5", "5, 3"],
  ["draw", "tile@0", "3, 5, HEAD", "HEAD, 3, 5"],
  ["draw", "missing@0", "    draw(10", "return 0; draw(10"],

  ["variables", "", "x = x + 1", "x++", "return 0;", "wait_ms(200); return 0;"],
  ["variables", "", "int x = 3;\nint y = 5;", "int x = 3, y = 5;"],
  ["variables", "extra@1", "clear_board();", ""],
  ["variables", "missing@1", "clear_board();\n    draw(10, 2, FOOD);", "clear_board();"],
  ["variables", "no_wait@0", "wait_ms(200);", ""],
  ["variables", "call", "x = x + 1", "x + 1"],
  ["variables", "needs", "int x = 3;\nint y = 5;\n\nint main(void) {", "int main(void) { int x = 3, y = 5;"],

  ["loop", "", "while (x < WIDTH)", "for (; x <= 15; x++)", "x = x + 1;", ""],
  ["loop", "", "return 0;", "wait_ms(1000); return 0;"],
  ["loop", "past_wall@13", "x < WIDTH", "x <= WIDTH"],
  ["loop", "ended@12", "x < WIDTH", "x < WIDTH - 1"],
  ["loop", "endless@0", "WIDTH) {", "WIDTH); {"],
  ["loop", "misplaced@1", "x = x + 1;", ""],
  ["loop", "first_wait@1", "200", "20"],
  ["loop", "no_wait@0", "wait_ms(200);", ""],
  ["loop", "import:16", "<stdio.h>", "<stdio.h>\n#include <unistd.h>", "wait_ms(200)", "sleep(1)"],
  ["loop", "import:15", "wait_ms(200)", "sleep(1)"],

  ["keys", "", /int key = [^]*y = y \+ dy;/, `static int way = RIGHT; int key = read_key(); if (key != NO_KEY) way = key;
    switch (way) { case UP: y--; break; case DOWN: y++; break; case LEFT: x--; break; default: x++; }`],
  ["keys", "misplaced@3", "dy = -1", "dy = 1"],
  ["keys", "misplaced@2", /key ==/g, "read_key() ==", "int key = read_key();", ""],
  ["keys", "misplaced@3", "dx = 0;", ""],
  ["keys", "misplaced@4", "int key", "dx = 1; dy = 0; int key"],
  ["keys", "misplaced@1", "key == DOWN", "key = DOWN"],

  ["walls", "", /while \(.*\)/, "while (true)", "y + dy;", "y + dy; if (x < 0 || y < 0 || x > 15 || y > 11) break;"],
  [SAMPLE, "walls", "", "return 0;", "clear_board(); wait_ms(300); draw(7, 5, WALL); wait_ms(300); return 0;"],
  ["walls", "past_wall@6", /while \(.*\)/, "while (true)", "y + dy;", "y + dy; if (y < 0 || y > 11) y -= dy; if (x < 0 || x > 15) break;"],
  ["walls", "ended@5", "y >= 0", "y > 0"],
  ["walls", "past_wall@7", "y < HEIGHT", "y < WIDTH"],
  ["walls", "past_wall@13", "x < WIDTH", "x <= WIDTH"],
  ["walls", "past_wall@6", / && /g, " || "],
  ["walls", "errors", "y >= 0 && y < HEIGHT", "0 <= y < HEIGHT"],

  ["function", "", /bool is_inside[^}]*/, "static int is_inside(int a, int b) { if (a < 0 || b < 0) return 0; return a < 16 && b < 12 ? 7 : 0;"],
  ["function", "needs", /is_inside/g, "inside"],
  ["function", "call", "(int x, int y)", "(int a, int b)"],
  ["function", "errors", "return x >=", "x >="],

  ["struct", "", "typedef struct {", "typedef struct Cell {", "return a.x == b.x && a.y == b.y;", "if (a.x != b.x) return false; return a.y == b.y;"],
  ["struct", "call", "b.x && a.y", "b.x || a.y"],
  ["struct", "call", "a.y == b.y", "a.y == a.y"],
  ["struct", "errors", "a.x == b.x && a.y == b.y", "a == b"],

  ["eat", "", PLACE, "food.y = random_below(HEIGHT); food.x = random_below(WIDTH);", "Score: %d", "%d points"],
  ["eat", "", PLACE, ONE_ROLL],
  ["eat", "", PLACE, "food = (Cell){rand() % WIDTH, rand() % HEIGHT};", "<stdio.h>", "<stdio.h>\n#include <stdlib.h>"],
  [SAMPLE, "eat", "food_never@10", "random_below(WIDTH)", "random_below(WIDTH - 1)"],
  ["eat", "food_never@10", "random_below(WIDTH)", "random_below(HEIGHT)"],
  ["eat", "food_lost@10", "random_below(WIDTH)", "random_below(WIDTH + 1)"],
  ["eat", "no_new_food@10", "random_below(HEIGHT)", "HEIGHT + random_below(2)"],
  ["eat", "food_lost@10", "random_below(HEIGHT)", "random_below(WIDTH)"],
  ["eat", "no_new_food@10", "    place_food();", ""],
  ["eat", "score_line@18", "score = score + 1", "int score = 1"],
  ["eat", "score_line@10", "score = score + 1;", ""],

  ["body", "", SHIFT, "memmove(body + 1, body, (length - 1) * sizeof *body);", "<stdio.h>", "<stdio.h>\n#include <string.h>"],
  ["body", "", "int i = length - 1", "int i = length", "int i = 1; i < length", "int i = 0; i < length"],
  [SAMPLE, "body", "missing@1", SHIFT, "for (int i = 1; i < length; i++) { body[i] = body[i - 1]; }"],
  ["body", /^index:\d+@1=-1$/, "i > 0; i--", "i >= 0; i--"],
  ["body", "extra@0", "i < length; i++", "i <= length; i++"],

  ["longer", "", "move_to(head);", "Cell tail = body[length - 1]; move_to(head); if (eats) body[length++] = tail;", "length = length + 1;", ""],
  ["longer", "", PLACE, "food = (Cell){random_below(6), random_below(6)};"],
  ["longer", "misplaced@10", "length = length + 1;", "", "score = score + 1;", "score++; length++;"],
  [SAMPLE, "longer", /^index:\d+@18=4$/, "body[WIDTH * HEIGHT]", "body[4]"],

  ["bite", "", "is_on_snake(head, length)", "is_on_snake(head, length - 1)"],
  ["bite", "", "break;", "exit(0);", "<stdio.h>", "<stdio.h>\n#include <stdlib.h>"],
  ["bite", "", "break;", "draw(head.x, head.y, WALL); wait_ms(500); break;"],
  ["bite", /^past_body/, "is_on_snake(head, length)", "is_on_snake(head, length < 4 ? length : 4)"],
  ["bite", "past_body@21", "return true;\n        }", "return true;\n        } else { return false; }"],
  ["bite", "ended@1", " || is_on_snake(head, length)", "", "move_to(head);", "move_to(head); if (is_on_snake(head, length)) break;"],

  ["tail", "", " || is_on_snake(head, length - 1)", "", "move_to(head);", "move_to(head); for (int i = 1; i < length; i++) if (same_cell(head, body[i])) return 0;"],
  ["tail", /^past_body/, "(head, length - 1)", "(head, length - 2)"],
  ["tail", /^past_body/, " || is_on_snake(head, length - 1)", ""],

  ["reversal", "", "dy != 1", "dy == 0", "dy != -1", "dy == 0", "dx != 1", "dx == 0", "dx != -1", "dx == 0"],
  ["reversal", "ended@2", "dy != -1", "dy != 1"],
  ["reversal", "ended@7", " && dx != -1", ""],

  ["food", "", TRIES, `${PICK} while (is_on_snake(food, length)) { ${PICK} }`],
  ["food", "", TRIES, `int n = random_below(WIDTH * HEIGHT - length);
    for (int i = 0; n >= 0; i++) { food = (Cell){i % WIDTH, i / WIDTH}; if (!is_on_snake(food, length)) n--; }`],
  ["food", "", TRIES, `do { ${ONE_ROLL} } while (is_on_snake(food, length));`],
  [SAMPLE, "food", "food_lost@10", TRIES, ONE_ROLL],
  ["food", "food_on_snake@10", TRIES, `${PICK} if (is_on_snake(food, length)) { ${PICK} }`],
  ["food", "food_on_snake@10", "(food, length)", "(food, length - 1)"],
  ["food", "food_on_snake@10", "is_on_snake(food, length)", "same_cell(food, body[0])"],

  ["speed", "", WAIT, "return score < 6 ? 200 - score * 20 : 80;"],
  ["speed", /^wait/, WAIT, "return 200 - 20 * score;"],
  ["speed", "first_wait@0", "200 - 20 * score", "(200 - 20) * score"],
  ["speed", "first_wait@0", "20 * score", "20 * length"],

  ["exits", "", /int exits = 0;[^]*?return exits;/, "int n = 0; for (int w = 0; w < 4; w++) n += is_free(position, neighbour(position, cell, w)); return n;"],
  ["exits", "call", "way <= LEFT", "way < LEFT"],
  ["exits", "call", "neighbour(position, cell, way)", "neighbour(position, position->head, way)"],
  ["exits", "call", "exits++;", "return 1;"],
  ["spread", "", /if \(reached\[y\]\[x\] &&[^}]*\}[^}]*\}/, "if (reached[y][x]) room += reach(position, neighbour(position, (Cell){x, y}, way), round);"],
  ["spread", "call", /reached\[y\]\[x\] &&/, "reached[x][y] &&"],
  ["spread", "call", /reached\[y\]\[x\] &&/, ""],
  ["ahead", "", /if \(!is_free[^]*?way\), way\);/, "return is_free(position, cell) ? count_ahead(position, neighbour(position, cell, way), way) + 1 : 0;"],
  ["ahead", "call", "return 1 + ", "return "],
  ["ahead", "stack", "neighbour(position, cell, way), way", "cell, way"],
];
