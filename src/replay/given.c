// The bits of a given game, as docs/reference/replay-format.md specifies them.
#include "replay/given.h"

#include "engine/board/bodies.h"
#include "engine/melee/hazards.h"
#include "ouro/sketch.h"
#include "replay/bits.h"
#include "text/utf8.h"

#include <string.h>

// What lies on a cell, snakes aside.
typedef enum {
    GROUND_BARE,
    GROUND_FOOD,
    GROUND_WALL,
} Ground;

enum {
    WAY_BITS = 2,
    GROUND_BITS = 2,
    COORDINATE_BITS = 6,
    LENGTH_BITS = 16,
    WAIT_BITS = 16,
    CHANGE_BITS = 64, // the most that one change takes
    FIRST_PRINTABLE = 0x20,
    DELETE = 0x7F,
    LAST_CONTROL = 0x9F,
};

bool ouro_can_be_given(const OuroSetup *setup) {
    const OuroRules *rules = &setup->rules;
    return !setup->maze.present && !setup->map.present && !rules->twists &&
           !ouro_mode_info(rules->mode)->walks && ouro_rules_time_limit_ms(rules) == 0;
}

void ouro_name_set(char *name, const char *text, size_t length) {
    size_t used = 0;
    for (const char *next = text; next < text + length;) {
        const char *start = next;
        uint32_t character = ouro_take_character(&next, text + length);
        size_t size = (size_t)(next - start);
        if (used + size >= OURO_NAME_SIZE) {
            break;
        }
        if (character >= FIRST_PRINTABLE && (character < DELETE || character > LAST_CONTROL) &&
            character != OURO_NOT_UTF8) {
            memcpy(name + used, start, size);
            used += size;
        }
    }
    name[used] = '\0';
}

static void write_cell(OuroBitWriter *writer, const OuroGame *game, OuroCell cell) {
    ouro_bits_write(writer, (uint64_t)ouro_cell_x(game, cell), COORDINATE_BITS);
    ouro_bits_write(writer, (uint64_t)ouro_cell_y(game, cell), COORDINATE_BITS);
}

static OuroPoint read_point(OuroBitReader *reader) {
    int8_t x = (int8_t)ouro_bits_read(reader, COORDINATE_BITS);
    return (OuroPoint){x, (int8_t)ouro_bits_read(reader, COORDINATE_BITS)};
}

static Ground ground_of(const OuroGame *game, OuroCell cell) {
    switch (game->tiles[cell]) {
    case OURO_TILE_FOOD:
        return GROUND_FOOD;
    case OURO_TILE_WALL:
        return GROUND_WALL;
    default:
        return GROUND_BARE;
    }
}

static bool royales_differ(const OuroHazards *a, const OuroHazards *b) {
    return memcmp(a->lost, b->lost, sizeof a->lost) != 0 || a->shrink_wait != b->shrink_wait;
}

// Each change starts with a one, and a zero ends the list. The next bit is set for a royale's.
static void write_changes(OuroReplay *replay, const OuroGame *game, const OuroGame *wanted) {
    OuroBitWriter writer = {replay->inputs, replay->input_bits};
    if (royales_differ(&game->hazards, &wanted->hazards)) {
        ouro_bits_write(&writer, 1, 1);
        ouro_bits_write(&writer, 1, 1);
        for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
            ouro_bits_write(&writer, wanted->hazards.lost[side], 8);
        }
        ouro_bits_write(&writer, wanted->hazards.shrink_wait, WAIT_BITS);
    }
    for (int index = 0; index < ouro_cell_count(game) && !replay->overflowed; index++) {
        OuroCell cell = (OuroCell)index;
        int layers = ouro_hazard_map_at(wanted, cell);
        if (ground_of(game, cell) != ground_of(wanted, cell) ||
            ouro_hazard_map_at(game, cell) != layers) {
            ouro_bits_write(&writer, 1, 1);
            ouro_bits_write(&writer, 0, 1);
            write_cell(&writer, game, cell);
            ouro_bits_write(&writer, ground_of(wanted, cell), GROUND_BITS);
            ouro_gamma_write(&writer, (uint32_t)layers + 1);
            replay->overflowed = writer.position + CHANGE_BITS > OURO_REPLAY_MAX_INPUT_BYTES * 8;
        }
    }
    ouro_bits_write(&writer, 0, 1);
    replay->input_bits = writer.position;
}

// These two pass over what no game could hold, so that any bits leave a sound game.
static void change_royale(OuroBitReader *reader, OuroGame *game) {
    OuroHazards hazards = game->hazards;
    bool fits = game->hazards.shrink_wait > 0;
    for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
        hazards.lost[side] = (uint8_t)ouro_bits_read(reader, 8);
        fits &= hazards.lost[side] <= (ouro_dx(side) ? game->rules.width : game->rules.height);
    }
    hazards.shrink_wait = (uint16_t)ouro_bits_read(reader, WAIT_BITS);
    if (fits && hazards.shrink_wait > 0) {
        game->hazards = hazards;
    }
}

static void change_cell(OuroBitReader *reader, OuroGame *game, bool is_start) {
    OuroPoint at = read_point(reader);
    Ground ground = (Ground)ouro_bits_read(reader, GROUND_BITS);
    uint32_t layers = ouro_gamma_read(reader) - 1;
    bool has_hazards = ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH);
    if (at.x >= game->rules.width || at.y >= game->rules.height || !(is_start || has_hazards)) {
        return;
    }
    OuroCell cell = ouro_cell_at(game, at.x, at.y);
    if (game->tiles[cell] == OURO_TILE_FREE || game->tiles[cell] == OURO_TILE_FOOD) {
        OuroTile bare = ground == GROUND_WALL && is_start ? OURO_TILE_WALL : OURO_TILE_FREE;
        ouro_set_tile(game, cell, ground == GROUND_FOOD ? OURO_TILE_FOOD : bare);
    }
    if (has_hazards && layers <= OURO_MAX_LAYERS &&
        (game->hazards.mapped || (layers > 0 && ouro_hazard_map_open(game)))) {
        ouro_hazard_map_set(game, cell, (int)layers);
    }
}

static void read_changes(OuroBitReader *reader, OuroGame *game, bool is_start) {
    while (ouro_bits_read(reader, 1)) {
        if (ouro_bits_read(reader, 1)) {
            change_royale(reader, game);
        } else {
            change_cell(reader, game, is_start);
        }
    }
}

static void write_snake(OuroBitWriter *writer, const OuroGame *game, int seat) {
    OuroCell cells[OURO_MAX_SEGMENTS];
    int length = ouro_snake_cells(game, seat, cells);
    ouro_bits_write(writer, game->listed ? game->lists.fighters[seat].health : 0, 8);
    ouro_bits_write(writer, game->snakes[seat].heading, WAY_BITS);
    ouro_bits_write(writer, (uint64_t)length, LENGTH_BITS);
    for (int index = 0; index < length; index++) {
        write_cell(writer, game, cells[index]);
    }
}

static bool read_snake(OuroBitReader *reader, OuroGame *game, int seat) {
    OuroPoint points[OURO_MAX_SEGMENTS];
    int health = (int)ouro_bits_read(reader, 8);
    uint8_t heading = (uint8_t)ouro_bits_read(reader, WAY_BITS);
    int length = (int)ouro_bits_read(reader, LENGTH_BITS);
    if (length > OURO_MAX_SEGMENTS) {
        return false;
    }
    for (int index = 0; index < length; index++) {
        points[index] = read_point(reader);
    }
    return !ouro_sketch_snake(game, seat, points, length, &heading, health).cause;
}

void ouro_replay_begin_as(OuroReplay *replay, uint64_t seed, const OuroGame *start, int first) {
    ouro_replay_begin(replay, &(OuroSetup){.rules = start->rules, .seed = seed});
    replay->given = replay->assisted = true;
    replay->steps = replay->first_step = start->steps;
    OuroBitWriter writer = {replay->inputs, 0};
    write_snake(&writer, start, first);
    for (int seat = 1; seat < start->snake_count; seat++) {
        write_snake(&writer, start, seat == first ? 0 : seat);
    }
    replay->input_bits = writer.position;
    OuroGame empty;
    ouro_sketch_open(&empty, &start->rules);
    write_changes(replay, &empty, start);
}

void ouro_replay_begin_at(OuroReplay *replay, uint64_t seed, const OuroGame *start) {
    ouro_replay_begin_as(replay, seed, start, 0);
}

static OuroBitReader reader_at(const OuroReplay *replay, uint32_t bit) {
    return (OuroBitReader){replay->inputs, bit, replay->input_bits};
}

OuroError ouro_given_rewind(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game) {
    OuroBitReader reader = reader_at(replay, 0);
    bool sound = !ouro_sketch_open(game, &replay->setup.rules).cause;
    for (int seat = 0; sound && seat < game->snake_count; seat++) {
        sound = read_snake(&reader, game, seat);
    }
    if (!sound) {
        return OURO_REPLAY_DAMAGED;
    }
    read_changes(&reader, game, true);
    game->random = replay->setup.seed;
    game->steps = replay->first_step;
    cursor->bit = cursor->used_bits = reader.position;
    return ouro_sketch_close(game, 0, 0, 0).cause ? OURO_REPLAY_DAMAGED : OURO_OK;
}

void ouro_given_write_moves(OuroReplay *replay, const OuroGame *game, const OuroDirection *inputs) {
    OuroBitWriter writer = {replay->inputs, replay->input_bits};
    for (int seat = 0; seat < game->snake_count; seat++) {
        ouro_bits_write(&writer, ouro_input_way(game, seat, inputs[seat]), WAY_BITS);
    }
    ouro_bits_write(&writer, 0, 1); // no changes, so far
    replay->input_bits = writer.position;
}

void ouro_given_read_moves(const OuroReplay *replay, OuroReplayCursor *cursor,
                           OuroDirection *inputs) {
    OuroBitReader reader = reader_at(replay, cursor->bit);
    for (int seat = 0; seat < ouro_rules_seats(&replay->setup.rules); seat++) {
        inputs[seat] = (OuroDirection)ouro_bits_read(&reader, WAY_BITS);
    }
    cursor->bit = reader.position;
}

void ouro_given_read_changes(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game) {
    OuroBitReader reader = reader_at(replay, cursor->bit);
    read_changes(&reader, game, false);
    cursor->bit = cursor->used_bits = reader.position;
}

void ouro_replay_amend(OuroReplay *replay, OuroGame *game, const OuroGame *wanted) {
    if (replay->overflowed) {
        return;
    }
    OuroReplayCursor cursor = {.bit = --replay->input_bits}; // over the zero of "no changes"
    write_changes(replay, game, wanted);
    ouro_given_read_changes(replay, &cursor, game);
}
