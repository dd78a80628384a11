// Reads a request's JSON, with a function for each kind of object in it, and makes a game of it.
#include "positions/request.h"

#include <limits.h>

enum {
    MOST_OF_A_SETTING = 100,
    MOST_SHRINK_EVERY = UINT8_MAX,
    MOST_SHRINK_WAIT = UINT16_MAX,
    USUAL_TIMEOUT_MS = 500,
    NOWHERE = -1, // no cell has this x or y, and no snake this health
};

bool ouro_same_word(LineWord a, LineWord b) {
    return a.start && b.start && a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

// Steps to an object's next value, and gives its key. Start with a zeroed key. Null has no keys.
static bool next_key(JsonScanner *json, LineWord *key) {
    bool more = key->start ? scan_next(json, "}")
                           : !scan_take(json, "null") && scan_first(json, "{", "not a request");
    if (more) {
        *key = scan_word(json, SCAN_NOT_JSON);
        scan_expect(json, ":", SCAN_NOT_JSON);
    }
    return more && !json->error;
}

static bool has_items(JsonScanner *json) {
    return !scan_take(json, "null") &&
           scan_first(json, "[", "snakes, food, hazards and bodies must be lists");
}

// Gives `otherwise` for any value that is no whole number from `least` to `most`.
static int read_whole(JsonScanner *json, int least, int most, int otherwise) {
    bool is_number = scan_peek(json) == '-' || scan_is_at(json, '0', '9');
    double number = is_number ? scan_number(json, SCAN_NOT_JSON) : 0;
    if (!is_number) {
        scan_skip(json);
    }
    bool fits = is_number && number >= least && number <= most && number == (int)number;
    return fits ? (int)number : otherwise;
}

// An id may be a number too, and is then taken as it is written.
static LineWord read_word(JsonScanner *json) {
    if (scan_peek(json) == '"') {
        return scan_word(json, SCAN_NOT_JSON);
    }
    const char *start = json->next;
    scan_skip(json);
    return (LineWord){start, (size_t)(json->next - start)};
}

// A latency is a number within a string.
static int read_latency(JsonScanner *json) {
    LineWord word = read_word(json);
    if (word.length == 0) {
        return 0;
    }
    JsonScanner digits = {.next = word.start, .end = word.start + word.length};
    return read_whole(&digits, 0, INT_MAX, 0);
}

static LineCell read_cell(JsonScanner *json) {
    LineCell cell = {NOWHERE, NOWHERE};
    for (LineWord key = {0}; next_key(json, &key);) {
        if (ouro_line_word_is(key, "x")) {
            cell.x = (signed char)read_whole(json, 0, SCHAR_MAX, NOWHERE);
        } else if (ouro_line_word_is(key, "y")) {
            cell.y = (signed char)read_whole(json, 0, SCHAR_MAX, NOWHERE);
        } else {
            scan_skip(json);
        }
    }
    return cell;
}

static LineCells read_cells(JsonScanner *json, BotLine *line) {
    int first = line->cell_count;
    for (bool more = has_items(json); more; more = scan_next(json, "]")) {
        if (line->cell_count == BOT_LINE_MAX_CELLS) {
            scan_fail(json, "there are too many cells");
        } else {
            line->cells[line->cell_count++] = read_cell(json);
        }
    }
    return (LineCells){first, line->cell_count - first};
}

typedef struct {
    LineWord id;
    LineWord name;
    LineCells body;
    int health;
    int latency_ms;
} ListedSnake;

static ListedSnake read_snake(JsonScanner *json, BotLine *line) {
    ListedSnake snake = {.health = NOWHERE};
    for (LineWord key = {0}; next_key(json, &key);) {
        if (ouro_line_word_is(key, "id")) {
            snake.id = read_word(json);
        } else if (ouro_line_word_is(key, "name")) {
            snake.name = read_word(json);
        } else if (ouro_line_word_is(key, "body")) {
            snake.body = read_cells(json, line);
        } else if (ouro_line_word_is(key, "health")) {
            snake.health = read_whole(json, 0, OURO_FULL_HEALTH, NOWHERE);
        } else if (ouro_line_word_is(key, "latency")) {
            snake.latency_ms = read_latency(json);
        } else {
            scan_skip(json);
        }
    }
    return snake;
}

static void read_snakes(JsonScanner *json, SnakeRequest *request) {
    BotLine *line = &request->line;
    for (bool more = has_items(json); more; more = scan_next(json, "]")) {
        if (line->snake_count == BOT_LINE_MAX_SNAKES) {
            scan_fail(json, "\"board.snakes\" must list 8 at most");
            return;
        }
        ListedSnake snake = read_snake(json, line);
        int seat = line->snake_count++;
        request->ids[seat] = snake.id;
        request->names[seat] = snake.name;
        request->latencies_ms[seat] = snake.latency_ms;
        line->snakes[seat] = snake.body;
        line->health[seat] = snake.health;
    }
}

static void read_board(JsonScanner *json, SnakeRequest *request) {
    BotLine *line = &request->line;
    request->has_board = true;
    for (LineWord key = {0}; next_key(json, &key);) {
        if (ouro_line_word_is(key, "width")) {
            line->width = read_whole(json, OURO_MIN_SIDE, OURO_MAX_SIDE, 0);
        } else if (ouro_line_word_is(key, "height")) {
            line->height = read_whole(json, OURO_MIN_SIDE, OURO_MAX_SIDE, 0);
        } else if (ouro_line_word_is(key, "food")) {
            line->food = read_cells(json, line);
        } else if (ouro_line_word_is(key, "hazards")) {
            line->hazards = read_cells(json, line);
        } else if (ouro_line_word_is(key, "snakes")) {
            read_snakes(json, request);
        } else {
            scan_skip(json);
        }
    }
}

// A setting past its limit has the same effect as one at it.
static int read_setting(JsonScanner *json, int least, int most) {
    int value = read_whole(json, -INT_MAX, INT_MAX, INT_MIN);
    if (value == INT_MIN) {
        return BOT_LINE_UNSET;
    }
    if (value < least) {
        return least;
    }
    return value < most ? value : most;
}

// Reads "settings", and the "royale" within it.
static void read_settings(JsonScanner *json, BotLine *line, bool is_inner) {
    for (LineWord key = {0}; next_key(json, &key);) {
        if (ouro_line_word_is(key, "foodSpawnChance")) {
            line->food_chance = read_setting(json, 0, MOST_OF_A_SETTING);
        } else if (ouro_line_word_is(key, "minimumFood")) {
            line->minimum_food = read_setting(json, 0, MOST_OF_A_SETTING);
        } else if (ouro_line_word_is(key, "hazardDamagePerTurn")) {
            line->hazard_damage = read_setting(json, -MOST_OF_A_SETTING, MOST_OF_A_SETTING);
        } else if (ouro_line_word_is(key, "shrinkEveryNTurns")) {
            line->shrink_every = read_whole(json, 1, INT_MAX, BOT_LINE_UNSET);
        } else if (ouro_line_word_is(key, "royale") && !is_inner) {
            read_settings(json, line, true);
        } else {
            scan_skip(json);
        }
    }
}

static void read_ruleset(JsonScanner *json, SnakeRequest *request) {
    for (LineWord key = {0}; next_key(json, &key);) {
        if (ouro_line_word_is(key, "name")) {
            request->ruleset = read_word(json);
        } else if (ouro_line_word_is(key, "settings")) {
            read_settings(json, &request->line, false);
        } else {
            scan_skip(json);
        }
    }
}

static void read_game(JsonScanner *json, SnakeRequest *request) {
    for (LineWord key = {0}; next_key(json, &key);) {
        if (ouro_line_word_is(key, "ruleset")) {
            read_ruleset(json, request);
        } else if (ouro_line_word_is(key, "map")) {
            request->map = read_word(json);
        } else if (ouro_line_word_is(key, "id")) {
            request->game_id = read_word(json);
        } else if (ouro_line_word_is(key, "timeout")) {
            request->timeout_ms = read_whole(json, 1, INT_MAX, USUAL_TIMEOUT_MS);
        } else {
            scan_skip(json);
        }
    }
}

static bool word_has(LineWord word, const char *part) {
    bool found = false;
    for (size_t at = 0; at + strlen(part) <= word.length; at++) {
        found |= memcmp(word.start + at, part, strlen(part)) == 0;
    }
    return found;
}

// Their royale is a ruleset or a map. Its sides close in on the turns that `shrink_every` divides.
static void choose_ruleset(SnakeRequest *request) {
    BotLine *line = &request->line;
    const char *name = "standard";
    if (word_has(request->ruleset, "constrictor")) {
        name = "constrictor";
    } else if (word_has(request->ruleset, "royale") || word_has(request->map, "royale")) {
        name = "royale";
    } else if (word_has(request->ruleset, "solo") && line->snake_count == 1) {
        name = "solo";
    }
    line->ruleset = (LineWord){name, strlen(name)};
    line->wrap = word_has(request->ruleset, "wrapped");
    if (line->shrink_every == BOT_LINE_UNSET) {
        line->shrink_every = ouro_default_rules(OURO_MODE_MELEE).shrink_every;
    }
    int wait = line->shrink_every - line->turn % line->shrink_every;
    line->shrink_wait = wait < MOST_SHRINK_WAIT ? wait : MOST_SHRINK_WAIT;
    if (line->shrink_every > MOST_SHRINK_EVERY) {
        line->shrink_every = MOST_SHRINK_EVERY;
    }
}

// Some of their maps put hazards off the board, where they touch nobody.
static void drop_stray_hazards(BotLine *line) {
    LineCell *cells = &line->cells[line->hazards.first];
    int kept = 0;
    for (int i = 0; i < line->hazards.count; i++) {
        if (cells[i].x >= 0 && cells[i].x < line->width && cells[i].y >= 0 &&
            cells[i].y < line->height) {
            cells[kept++] = cells[i];
        }
    }
    line->hazards.count = kept;
}

// The keys may come in any order, so this waits until all have been read.
static void finish_line(SnakeRequest *request) {
    BotLine *line = &request->line;
    line->mode = (LineWord){"melee", strlen("melee")};
    choose_ruleset(request);
    drop_stray_hazards(line);
    line->health_count = BOT_LINE_MAX_SNAKES;
    for (LineCell *cell = line->cells; cell < line->cells + line->cell_count; cell++) {
        cell->y = (signed char)(line->height - 1 - cell->y);
    }
    line->you = OURO_NOBODY;
    for (int seat = 0; seat < line->snake_count; seat++) {
        if (ouro_same_word(request->ids[seat], request->own_id)) {
            line->you = seat;
        }
    }
    // Their command line always has 0 in "you", and the true latency among the board's snakes.
    if (request->latency_ms == 0 && line->you != OURO_NOBODY) {
        request->latency_ms = request->latencies_ms[line->you];
    }
    if (line->snake_count == 1 && !ouro_line_word_is(line->ruleset, "solo")) {
        line->snake_count = 2; // the least that Melee has; the rival is out
    }
}

const char *ouro_request_read(SnakeRequest *request, const char *text, size_t length) {
    *request = (SnakeRequest){.timeout_ms = USUAL_TIMEOUT_MS,
                              .line = {.food_chance = BOT_LINE_UNSET,
                                       .minimum_food = BOT_LINE_UNSET,
                                       .hazard_damage = BOT_LINE_UNSET,
                                       .shrink_every = BOT_LINE_UNSET}};
    JsonScanner json = {.next = text, .end = text + length};
    if (scan_peek(&json) != '{') {
        return SCAN_NOT_JSON;
    }
    for (LineWord key = {0}; next_key(&json, &key);) {
        if (ouro_line_word_is(key, "game")) {
            read_game(&json, request);
        } else if (ouro_line_word_is(key, "turn")) {
            request->line.turn = read_whole(&json, 0, INT_MAX, 0);
        } else if (ouro_line_word_is(key, "board")) {
            read_board(&json, request);
        } else if (ouro_line_word_is(key, "you")) {
            ListedSnake own = read_snake(&json, &request->line);
            request->own_id = own.id;
            request->latency_ms = own.latency_ms;
            request->own_body = own.body;
        } else {
            scan_skip(&json);
        }
    }
    finish_line(request);
    return scan_peek(&json) ? SCAN_NOT_JSON : json.error;
}

OuroSketchError ouro_game_of_request(OuroGame *game, const SnakeRequest *request) {
    const BotLine *line = &request->line;
    if (line->you == OURO_NOBODY) {
        return (OuroSketchError){.cause = "\"you\" must have the id of one of \"board.snakes\""};
    }
    if (line->width == 0 || line->height == 0) {
        return (OuroSketchError){.cause =
                                     "\"width\" and \"height\" must be whole numbers from 4 to 64"};
    }
    OuroSketchError error = ouro_game_of_line(game, line);
    for (int i = 0; i < error.cell_count; i++) {
        error.cells[i].y = (int8_t)(line->height - 1 - error.cells[i].y);
    }
    return error;
}
