// A level as text. Ids are sums of this text, so what it says of a given game must never change.
#include "levels/level.h"

#include "base/values.h"
#include "positions/drawing/characters.h"
#include "replay/bits.h"

#include <assert.h>

static void begin_line(Text *text, const char *name) {
    text_add(text, name);
    text_add(text, ": ");
}

static void add_line(Text *text, const char *name, const char *value) {
    begin_line(text, name);
    text_add(text, value);
    text_add_char(text, '\n');
}

static void add_number_line(Text *text, const char *name, uint64_t number) {
    begin_line(text, name);
    text_add_number(text, number);
    text_add_char(text, '\n');
}

static void write_game(const Level *level, Text *text) {
    const OuroRules *rules = &level->setup.rules;
    OuroRules defaults = ouro_default_rules(OURO_MODE_CLASSIC);
    add_line(text, "kind", level_kind(level));
    if (rules->revision > 1) {
        add_number_line(text, "revision", rules->revision);
    }
    for (int index = 0; index < OURO_OPTION_COUNT; index++) {
        const OuroOption *option = ouro_option(index);
        if (ouro_option_get(option, rules) != ouro_option_get(option, &defaults)) {
            begin_line(text, option->name);
            value_add(text, option, ouro_option_get(option, rules));
            text_add_char(text, '\n');
        }
    }
    if (level->seeded && (level->setup.seed != 0 || !level_is_puzzle(level))) {
        add_number_line(text, "seed", level->setup.seed);
    }
}

void level_write_header(const Level *level, Text *text) {
    if (level->name[0]) {
        add_line(text, "name", level->name);
    }
    write_game(level, text);
    if (level->three_stars > 0) {
        begin_line(text, "stars");
        text_add_number(text, level->two_stars);
        text_add_char(text, ' ');
        text_add_number(text, level->three_stars);
        text_add_char(text, '\n');
    }
}

static char character_at(const OuroMaze *maze, int x, int y) {
    for (int behind = 0; behind < OURO_START_LENGTH; behind++) {
        if (x == maze->head_x - behind * ouro_dx(maze->heading) &&
            y == maze->head_y - behind * ouro_dy(maze->heading)) {
            return (char)(behind == 0 ? OURO_HEADS[0] : OURO_ARROWS[maze->heading]);
        }
    }
    for (int index = 0; index < maze->piece_count; index++) {
        const OuroPlacement *piece = &maze->pieces[index];
        if (piece->x == x && piece->y == y) {
            bool paired = piece->group < sizeof OURO_PAIR_DIGITS - 1;
            return (char)(paired ? OURO_PAIR_DIGITS[piece->group]
                                 : ouro_tile_info(piece->tile)->character);
        }
    }
    return ouro_tile_info(maze->walls[y] >> x & 1U ? OURO_TILE_WALL : OURO_TILE_FREE)->character;
}

void level_write_board(const Level *level, Text *text) {
    for (int y = 0; y < level->setup.rules.height; y++) {
        for (int x = 0; x < level->setup.rules.width; x++) {
            text_add_char(text, character_at(&level->setup.maze, x, y));
        }
        text_add_char(text, '\n');
    }
}

void level_write(const Level *level, Text *text) {
    level_write_header(level, text);
    text_add_char(text, '\n');
    level_write_board(level, text);
}

void level_own_id(const Level *level, Text *id) {
    char bytes[LEVEL_TEXT_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    write_game(level, &text);
    level_write_board(level, &text);
    assert(!text.overflowed);
    text_add(id, "own-");
    text_add_number(id, ouro_crc32((const uint8_t *)bytes, (uint32_t)text.length));
}
