// Follows a recorded game turn by turn: see recording.h.
//
// A snake is missing from the turn on which it dies, and so is its last move. Each request also has
// one snake, chosen by chance, as "you", and a dead one shows there where its head came to rest.
// Where no request tells, the move is guessed among those that give the next turn.
#include "play/study/recording.h"

#include "engine/board/bodies.h"
#include "engine/melee/hazards.h"
#include "positions/request.h"
#include "replay/given.h"

#include <string.h>

// The requests of a file, one after another.
typedef struct {
    Span rest;
    int line;        // where `rest` starts
    OuroPlace place; // where the latest request did
    OuroError error;
    SnakeRequest request;
} RequestStream;

typedef struct {
    OuroReplay *replay;
    OuroGame game;
    LineWord ids[OURO_SEAT_LIMIT];
    bool has_last_head[OURO_SEAT_LIMIT];
    LineCell last_heads[OURO_SEAT_LIMIT];
} RecordedGame;

// Takes an object by its braces and not by its line, so that a file may have been indented, or
// made one list.
static Span take_object(RequestStream *stream) {
    const char *start = stream->rest.start;
    const char *end = start + stream->rest.length;
    for (; start < end && is_among(*start, " \t\r\n[],"); start++) {
        stream->line += *start == '\n';
    }
    stream->place = (OuroPlace){stream->line, 1};
    JsonScanner json = {.next = start, .end = end};
    if (scan_take(&json, "{")) {
        do {
            scan_skip(&json);
        } while (scan_next(&json, "}"));
    } else {
        json.next = end;
    }
    for (const char *at = start; at < json.next; at++) {
        stream->line += *at == '\n';
    }
    stream->rest = (Span){json.next, (size_t)(end - json.next)};
    return (Span){start, (size_t)(json.next - start)};
}

// Passes over the objects that have no board, as their first line and their last.
static bool next_request(RequestStream *stream) {
    for (Span text; !stream->error && (text = take_object(stream)).length > 0;) {
        if (ouro_request_read(&stream->request, text.start, text.length)) {
            bool is_full = stream->request.line.snake_count == OURO_SEAT_LIMIT;
            stream->error = is_full ? OURO_BAD_SNAKES : OURO_RECORDING_BAD_TURN;
        } else if (stream->request.has_board) {
            return true;
        }
    }
    return false;
}

static int index_of(const LineWord *ids, LineWord id) {
    for (int index = 0; index < OURO_SEAT_LIMIT; index++) {
        if (ouro_same_word(ids[index], id)) {
            return index;
        }
    }
    return OURO_NOBODY;
}

static uint32_t read_hex(const char **next, const char *end) {
    uint32_t value = 0;
    for (int digit = 0; digit < 4 && *next < end; digit++) {
        char letter = lower_case(*(*next)++);
        value = value * 16 + (uint32_t)(letter <= '9' ? letter - '0' : letter - 'a' + 10) % 16;
    }
    return value;
}

// Go writes a name as it is, but for a few signs such as \u0026 for &. Other escapes are left out.
static void set_name(char *name, LineWord word) {
    char buffer[2 * OURO_NAME_SIZE];
    Text text = text_in(buffer, sizeof buffer);
    const char *end = word.start + word.length;
    for (const char *next = word.start; next < end;) {
        char letter = *next++;
        if (letter == '\\' && next < end) {
            letter = *next++;
            uint32_t code = letter == 'u' ? read_hex(&next, end) : ' ';
            if (!is_among(letter, "\"\\/")) {
                letter = code < 0x80 ? (char)code : '?';
            }
        }
        text_add_char(&text, letter);
    }
    ouro_name_set(name, text.bytes, text.length);
}

static OuroError begin(RecordedGame *recorded, SnakeRequest *first) {
    OuroGame start;
    OuroReplay *replay = recorded->replay;
    first->line.you = 0;
    if (!first->ids[1].start) { // one snake plays until it dies, whatever the ruleset is called
        first->line.ruleset = (LineWord){"solo", strlen("solo")};
        first->line.snake_count = 1;
    }
    if (first->line.width == 0 || first->line.height == 0) {
        return OURO_BAD_SIZE;
    }
    if (first->line.turn > OURO_REPLAY_MAX_STEPS || ouro_game_of_request(&start, first).cause) {
        return OURO_RECORDING_BAD_TURN;
    }
    ouro_replay_begin_at(replay, 0, &start);
    for (int seat = 0; seat < start.snake_count; seat++) {
        recorded->ids[seat] = first->ids[seat];
        if (first->names[seat].start) {
            set_name(replay->names[seat], first->names[seat]);
        }
    }
    if (first->map.start) {
        set_name(replay->map_name, first->map);
    }
    return ouro_replay_rewind(replay, &(OuroReplayCursor){0}, &recorded->game);
}

// Reads on to the end in a copy of the stream.
static void find_last_heads(RecordedGame *recorded, RequestStream stream) {
    const SnakeRequest *request = &stream.request;
    while (next_request(&stream)) {
        int seat = index_of(recorded->ids, request->own_id);
        if (seat != OURO_NOBODY && request->line.you == OURO_NOBODY &&
            request->own_body.count > 0) {
            recorded->has_last_head[seat] = true;
            recorded->last_heads[seat] = request->line.cells[request->own_body.first];
        }
    }
}

static bool is_cell(const OuroGame *game, OuroCell cell, LineCell at) {
    return ouro_cell_x(game, cell) == at.x && ouro_cell_y(game, cell) == at.y;
}

// OURO_NO_INPUT unless the cell is next to the head.
static OuroDirection way_to(const OuroGame *game, int seat, LineCell at) {
    OuroDirection way = 0;
    while (way < OURO_DIRECTIONS &&
           !is_cell(game, ouro_neighbour(game, game->snakes[seat].head, way), at)) {
        way++;
    }
    return way;
}

static bool has_snake(const OuroGame *game, int seat, const BotLine *line, int index) {
    if (index == OURO_NOBODY) {
        return game->snakes[seat].length == 0;
    }
    LineCells body = line->snakes[index];
    bool same = game->snakes[seat].length == body.count &&
                game->lists.fighters[seat].health == line->health[index];
    for (int place = 0; same && place < body.count; place++) {
        same =
            is_cell(game, ouro_segments(game, seat)[place].cell, line->cells[body.first + place]);
    }
    return same;
}

static bool has_snakes(const RecordedGame *recorded, const OuroGame *game,
                       const SnakeRequest *next) {
    bool same = true;
    for (int seat = 0; seat < game->snake_count; seat++) {
        same &= has_snake(game, seat, &next->line, index_of(next->ids, recorded->ids[seat]));
    }
    return same;
}

static bool lists_cell(const OuroGame *game, OuroCell cell, const BotLine *line, LineCells cells) {
    bool found = false;
    for (int index = 0; index < cells.count; index++) {
        found |= is_cell(game, cell, line->cells[cells.first + index]);
    }
    return found;
}

// How likely a guessed move is. Food that has gone was eaten. Beyond that, a snake would sooner
// risk a meeting of heads than crash, and one that answers late goes straight on.
static int likelihood(const OuroGame *game, int seat, OuroDirection way, const BotLine *next) {
    OuroCell cell = ouro_neighbour(game, game->snakes[seat].head, way);
    int meal = 0;
    if (game->tiles[cell] == OURO_TILE_FOOD) {
        meal = lists_cell(game, cell, next, next->food) ? -1 : 1;
    }
    return 8 * meal + 4 * ouro_move_is_safe(game, seat, way) +
           2 * !ouro_input_reverses(game, seat, way) + (way == game->snakes[seat].heading);
}

// Tries every choice of moves for the seats whose input is OURO_NO_INPUT, and keeps the likeliest
// that gives the next turn's snakes. False if none does.
static bool complete_moves(RecordedGame *recorded, const SnakeRequest *next,
                           OuroDirection *inputs) {
    const OuroGame *game = &recorded->game;
    int unknown[OURO_SEAT_LIMIT];
    int count = 0;
    int choices = 1;
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (game->snakes[seat].length > 0 && inputs[seat] == OURO_NO_INPUT) {
            unknown[count++] = seat;
            choices *= OURO_DIRECTIONS;
        }
    }
    bool found = false;
    int best = 0;
    OuroDirection tried[OURO_SEAT_LIMIT];
    memcpy(tried, inputs, sizeof tried);
    for (int choice = 0; choice < choices; choice++) {
        int merit = 0;
        for (int index = 0, digits = choice; index < count; index++, digits /= OURO_DIRECTIONS) {
            tried[unknown[index]] = (OuroDirection)(digits % OURO_DIRECTIONS);
            merit += likelihood(game, unknown[index], tried[unknown[index]], &next->line);
        }
        OuroGame after;
        ouro_game_copy(&after, game);
        ouro_game_step(&after, tried);
        if (!has_snakes(recorded, &after, next)) {
            continue;
        }
        for (int index = 0; found && index < count; index++) {
            recorded->replay->guessed[unknown[index]] |=
                tried[unknown[index]] != inputs[unknown[index]];
        }
        if (!found || merit > best) {
            memcpy(inputs, tried, sizeof tried);
            best = merit;
        }
        found = true;
    }
    return found;
}

static bool find_moves(RecordedGame *recorded, const SnakeRequest *next, OuroDirection *inputs) {
    const BotLine *line = &next->line;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        inputs[seat] = OURO_NO_INPUT;
    }
    for (int seat = 0; seat < recorded->game.snake_count; seat++) {
        int index = index_of(next->ids, recorded->ids[seat]);
        if (index != OURO_NOBODY && line->snakes[index].count > 0) {
            inputs[seat] = way_to(&recorded->game, seat, line->cells[line->snakes[index].first]);
        } else if (recorded->has_last_head[seat]) {
            inputs[seat] = way_to(&recorded->game, seat, recorded->last_heads[seat]);
        }
    }
    return complete_moves(recorded, next, inputs);
}

// Puts a request's food and hazards in place of the game's.
static bool lay_ground(OuroGame *game, const BotLine *line) {
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        if (game->tiles[cell] == OURO_TILE_FREE || game->tiles[cell] == OURO_TILE_FOOD) {
            bool has_food = lists_cell(game, cell, line, line->food);
            ouro_set_tile(game, cell, has_food ? OURO_TILE_FOOD : OURO_TILE_FREE);
        }
    }
    if (game->hazards.mapped) {
        ouro_hazard_map_open(game); // which empties it
    }
    return !ouro_sketch_line_hazards(game, line).cause;
}

static OuroError follow_turn(RecordedGame *recorded, const SnakeRequest *next) {
    OuroGame *game = &recorded->game;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    if (game->status != OURO_PLAYING || (uint32_t)next->line.turn != game->steps + 1 ||
        !find_moves(recorded, next, inputs)) {
        return OURO_RECORDING_BROKEN;
    }
    ouro_replay_record(recorded->replay, game, inputs);
    OuroGame wanted = *game;
    if (!lay_ground(&wanted, &next->line)) {
        return OURO_RECORDING_BAD_TURN;
    }
    ouro_replay_amend(recorded->replay, game, &wanted);
    return recorded->replay->overflowed ? OURO_REPLAY_TOO_LARGE : OURO_OK;
}

static bool starts_with(Span text, const char *start, size_t length) {
    return text.length >= length && memcmp(text.start, start, length) == 0;
}

OuroError recording_read(OuroReplay *replay, Span file, OuroPlace *place) {
    *place = (OuroPlace){0};
    if (starts_with(file, "\xFF\xFE{\0", 4) || starts_with(file, "\xFE\xFF\0{", 4)) {
        return OURO_TEXT_IS_UTF16;
    }
    RequestStream stream = {.rest = span_without_mark(file), .line = 1};
    if (!starts_with(span_strip(stream.rest, " \t\r\n["), "{", 1)) {
        return OURO_REPLAY_NOT_A_REPLAY;
    }
    if (file.length > RECORDING_MAX_BYTES) {
        return OURO_RECORDING_TOO_LARGE;
    }
    RecordedGame recorded = {.replay = replay};
    if (next_request(&stream)) {
        stream.error = begin(&recorded, &stream.request);
    } else if (!stream.error) {
        return OURO_REPLAY_NOT_A_REPLAY;
    }
    find_last_heads(&recorded, stream);
    while (next_request(&stream)) {
        stream.error = follow_turn(&recorded, &stream.request);
    }
    if (stream.error) {
        *place = stream.place;
    }
    return stream.error;
}
