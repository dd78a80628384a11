// A replay as bytes, laid out as docs/reference/replay-format.md specifies.
#include "engine/board/grid.h"
#include "ouro/option.h"
#include "ouro/replay.h"
#include "replay/bits.h"
#include "replay/given.h"

#include <string.h>

static const uint8_t magic[] = {'O', 'U', 'R', 'O'};

enum {
    FORMAT_1_FOODS = 5, // the most that it can hold
    NEWEST_VERSION = 2,
    LENGTH_OFFSET = sizeof magic + 1,
    COUNT_BITS = 24, // the width of the three counts: bytes, steps and input bits
    HEADER_BYTES = 33,
    CHECKSUM_BYTES = 4,
    OPTIONS_IN_HEADER = 8, // the first rows of their table; format 2 lists any others after it
    VALUE_BITS = 16,       // of an entry in that list
    MAP_ENTRY = 127,       // no option: it says that a map follows the list
    HIGH_BITS_ENTRY = 128, // plus an option's number: a second entry, for a value that needs one
};

enum {
    FLAG_WRAP = 1 << 0,
    FLAG_GROWING = 1 << 1,
    FLAG_ERRATIC = 1 << 2,
    FLAG_MAZE = 1 << 3,
    FLAG_ASSISTED = 1 << 4,
    FLAG_PUZZLE = 1 << 5,
    FLAG_ABSENCES = 1 << 6,
    FLAG_GIVEN = 1 << 7,
};

_Static_assert(HEADER_BYTES + 1 + 6 * OURO_OPTION_COUNT + sizeof(OuroMaze) + CHECKSUM_BYTES <=
                   OURO_REPLAY_MAX_BYTES - OURO_REPLAY_MAX_INPUT_BYTES,
               "room for all that comes with the inputs");
_Static_assert(sizeof(OuroHazardMap) <= sizeof(OuroMaze), "a map takes the place of a maze");

static uint32_t whole_bytes(uint32_t bits) {
    return (bits + 7) / 8;
}

static void write_byte(OuroBitWriter *writer, unsigned value) {
    ouro_bits_write(writer, value, 8);
}

static uint8_t read_byte(OuroBitReader *reader) {
    return (uint8_t)ouro_bits_read(reader, 8);
}

// Whether a replay has to list an option after its header.
static bool is_listed(const OuroRules *rules, int index) {
    const OuroOption *option = ouro_option(index);
    OuroRules defaults = ouro_default_rules(rules->mode);
    return index >= OPTIONS_IN_HEADER &&
           ouro_option_get(option, rules) != ouro_option_get(option, &defaults);
}

static unsigned count_listed(const OuroRules *rules) {
    unsigned count = 0;
    for (int index = 0; index < OURO_OPTION_COUNT; index++) {
        if (is_listed(rules, index)) {
            count += ouro_option_get(ouro_option(index), rules) >= 1 << VALUE_BITS ? 2 : 1;
        }
    }
    return count;
}

// The oldest that can hold the game, so that as many readers as possible can open it.
static uint8_t version_for(const OuroReplay *replay) {
    const OuroSetup *setup = &replay->setup;
    bool first = !replay->given && setup->rules.mode <= OURO_MODE_FEAST &&
                 setup->rules.foods <= FORMAT_1_FOODS && count_listed(&setup->rules) == 0 &&
                 !ouro_maze_has_pieces(&setup->maze);
    return first ? 1 : 2;
}

static void write_options(OuroBitWriter *writer, const OuroSetup *setup) {
    const OuroRules *rules = &setup->rules;
    write_byte(writer, count_listed(rules) + setup->map.present);
    if (setup->map.present) {
        write_byte(writer, MAP_ENTRY);
        ouro_bits_write(writer, 0, VALUE_BITS);
    }
    for (int index = 0; index < OURO_OPTION_COUNT; index++) {
        int value = ouro_option_get(ouro_option(index), rules);
        if (is_listed(rules, index)) {
            write_byte(writer, (unsigned)index);
            ouro_bits_write(writer, (uint16_t)value, VALUE_BITS);
        }
        if (value >= 1 << VALUE_BITS) {
            write_byte(writer, HIGH_BITS_ENTRY + (unsigned)index);
            ouro_bits_write(writer, (unsigned)value >> VALUE_BITS, VALUE_BITS);
        }
    }
}

// False for an option, or a value of one, that this version does not know.
static bool read_options(OuroBitReader *reader, OuroSetup *setup) {
    OuroRules *rules = &setup->rules;
    bool known = true;
    for (int count = read_byte(reader); known && count > 0; count--) {
        int entry = read_byte(reader);
        int64_t value = (int64_t)ouro_bits_read(reader, VALUE_BITS);
        if (entry == MAP_ENTRY) {
            setup->map.present = true;
            known = value == 0;
            continue;
        }
        const OuroOption *option = ouro_option(entry % HIGH_BITS_ENTRY);
        if (option && entry >= HIGH_BITS_ENTRY) {
            value = value << VALUE_BITS | ouro_option_get(option, rules);
        } else if (option && option->least < 0) {
            value = (int16_t)value;
        }
        known = option && ouro_option_set(option, rules, value) == OURO_OK;
    }
    return known;
}

static void write_header(OuroBitWriter *writer, const OuroReplay *replay) {
    const OuroRules *rules = &replay->setup.rules;
    write_byte(writer,
               (rules->wrap ? FLAG_WRAP : 0U) | (rules->growing ? FLAG_GROWING : 0U) |
                   (rules->erratic ? FLAG_ERRATIC : 0U) |
                   (replay->setup.maze.present ? FLAG_MAZE : 0U) |
                   (replay->setup.maze.present && replay->setup.maze.puzzle ? FLAG_PUZZLE : 0U) |
                   (replay->assisted ? FLAG_ASSISTED : 0U) |
                   (replay->absences ? FLAG_ABSENCES : 0U) | (replay->given ? FLAG_GIVEN : 0U));
    write_byte(writer, rules->mode);
    write_byte(writer, rules->revision);
    write_byte(writer, rules->width);
    write_byte(writer, rules->height);
    write_byte(writer, rules->pace);
    write_byte(writer, rules->foods);
    write_byte(writer, rules->move_every);
    write_byte(writer, rules->rounds);
    ouro_bits_write(writer, rules->interval_ms, 16);
    ouro_bits_write(writer, replay->setup.seed, 64);
    ouro_bits_write(writer, replay->steps, COUNT_BITS);
    ouro_bits_write(writer, replay->input_bits, COUNT_BITS);
}

static OuroError read_header(OuroBitReader *reader, int version, OuroReplay *replay) {
    ouro_replay_begin(replay, &(OuroSetup){0});
    OuroRules *rules = &replay->setup.rules;
    unsigned flags = read_byte(reader);
    uint8_t mode = read_byte(reader);
    *rules = ouro_default_rules(mode);
    rules->wrap = flags & FLAG_WRAP;
    rules->growing = flags & FLAG_GROWING;
    rules->erratic = flags & FLAG_ERRATIC;
    replay->setup.maze.present = flags & FLAG_MAZE;
    replay->setup.maze.puzzle = flags & FLAG_PUZZLE;
    replay->assisted = flags & FLAG_ASSISTED;
    replay->absences = flags & FLAG_ABSENCES;
    replay->given = flags & FLAG_GIVEN;
    rules->revision = read_byte(reader);
    rules->width = read_byte(reader);
    rules->height = read_byte(reader);
    rules->pace = read_byte(reader);
    rules->foods = read_byte(reader);
    rules->move_every = read_byte(reader);
    rules->rounds = read_byte(reader);
    rules->interval_ms = (uint16_t)ouro_bits_read(reader, 16);
    replay->setup.seed = ouro_bits_read(reader, 64);
    replay->steps = (uint32_t)ouro_bits_read(reader, COUNT_BITS);
    replay->input_bits = (uint32_t)ouro_bits_read(reader, COUNT_BITS);

    // The checksum held, so what this version does not know was written by a later one.
    bool known = version == 1 ? flags < FLAG_PUZZLE : read_options(reader, &replay->setup);
    OuroError error = ouro_rules_check(rules);
    if (!known || error == OURO_BAD_MODE || error == OURO_BAD_REVISION) {
        return OURO_REPLAY_NEWER;
    }
    return replay->steps > OURO_REPLAY_MAX_STEPS ? OURO_REPLAY_TOO_LONG : error;
}

static void write_maze(OuroBitWriter *writer, const OuroSetup *setup) {
    write_byte(writer, setup->maze.head_x);
    write_byte(writer, setup->maze.head_y);
    write_byte(writer, setup->maze.heading);
    for (int y = 0; y < setup->rules.height; y++) {
        ouro_bits_write(writer, setup->maze.walls[y], setup->rules.width);
    }
}

static void read_maze(OuroBitReader *reader, OuroSetup *setup) {
    setup->maze.head_x = read_byte(reader);
    setup->maze.head_y = read_byte(reader);
    setup->maze.heading = read_byte(reader);
    for (int y = 0; y < setup->rules.height; y++) {
        setup->maze.walls[y] = ouro_bits_read(reader, setup->rules.width);
    }
}

static void write_pieces(OuroBitWriter *writer, const OuroMaze *maze) {
    write_byte(writer, maze->piece_count);
    for (const OuroPlacement *piece = maze->pieces; piece < maze->pieces + maze->piece_count;
         piece++) {
        write_byte(writer, piece->x);
        write_byte(writer, piece->y);
        write_byte(writer, piece->tile);
        write_byte(writer, piece->group);
    }
}

static bool read_pieces(OuroBitReader *reader, OuroMaze *maze) {
    int count = read_byte(reader);
    while (maze->piece_count < count && maze->piece_count < OURO_MAX_PIECES) {
        OuroPlacement *piece = &maze->pieces[maze->piece_count++];
        piece->x = read_byte(reader);
        piece->y = read_byte(reader);
        piece->tile = read_byte(reader);
        piece->group = read_byte(reader);
    }
    return maze->piece_count == count;
}

static void write_map(OuroBitWriter *writer, const OuroSetup *setup) {
    for (int y = 0; y < setup->rules.height; y++) {
        for (int x = 0; x < setup->rules.width; x++) {
            write_byte(writer, setup->map.cells[y][x]);
        }
    }
}

static bool read_map(OuroBitReader *reader, OuroSetup *setup) {
    bool fits = setup->rules.width <= OURO_MAX_MAP_SIDE && setup->rules.height <= OURO_MAX_MAP_SIDE;
    for (int y = 0; fits && y < setup->rules.height; y++) {
        for (int x = 0; x < setup->rules.width; x++) {
            setup->map.cells[y][x] = read_byte(reader);
        }
    }
    return fits && !setup->maze.present;
}

static void write_name(OuroBitWriter *writer, const char *name) {
    do {
        write_byte(writer, (uint8_t)*name);
    } while (*name++);
}

static void read_name(OuroBitReader *reader, char *name) {
    char text[OURO_NAME_SIZE];
    size_t length = 0;
    while (length < sizeof text && (text[length] = (char)read_byte(reader))) {
        length++;
    }
    ouro_name_set(name, text, length);
}

static void write_given(OuroBitWriter *writer, const OuroReplay *replay) {
    ouro_bits_write(writer, replay->first_step, COUNT_BITS);
    for (int seat = 0; seat < ouro_rules_seats(&replay->setup.rules); seat++) {
        write_byte(writer, replay->guessed[seat]);
        write_name(writer, replay->names[seat]);
    }
    write_name(writer, replay->map_name);
}

// Anyone can give themselves a good position, so such a game must say that it was assisted.
static bool read_given(OuroBitReader *reader, OuroReplay *replay) {
    replay->first_step = (uint32_t)ouro_bits_read(reader, COUNT_BITS);
    for (int seat = 0; seat < ouro_rules_seats(&replay->setup.rules); seat++) {
        replay->guessed[seat] = read_byte(reader);
        read_name(reader, replay->names[seat]);
    }
    read_name(reader, replay->map_name);
    return replay->assisted && !replay->absences && replay->first_step <= replay->steps &&
           ouro_can_be_given(&replay->setup);
}

size_t ouro_replay_encode(const OuroReplay *replay, uint8_t *bytes) {
    memcpy(bytes, magic, sizeof magic);
    uint8_t version = bytes[sizeof magic] = version_for(replay);
    OuroBitWriter writer = {bytes, LENGTH_OFFSET * 8 + COUNT_BITS};
    write_header(&writer, replay);
    if (version > 1) {
        write_options(&writer, &replay->setup);
    }
    if (replay->given) {
        write_given(&writer, replay);
    }
    if (replay->setup.map.present) {
        write_map(&writer, &replay->setup);
    }
    if (version > 1 && replay->setup.maze.present) {
        write_pieces(&writer, &replay->setup.maze);
    }
    if (replay->setup.maze.present) {
        write_maze(&writer, &replay->setup);
    }
    uint32_t inputs_offset = whole_bytes(writer.position);
    memcpy(bytes + inputs_offset, replay->inputs, whole_bytes(replay->input_bits));

    uint32_t checked = inputs_offset + whole_bytes(replay->input_bits);
    writer.position = LENGTH_OFFSET * 8;
    ouro_bits_write(&writer, checked + CHECKSUM_BYTES, COUNT_BITS);
    writer.position = checked * 8;
    ouro_bits_write(&writer, ouro_crc32(bytes, checked), CHECKSUM_BYTES * 8);
    return checked + CHECKSUM_BYTES;
}

// Everything that can be judged without reading the game: magic, version, length and checksum.
static OuroError check_envelope(const uint8_t *bytes, size_t length) {
    if (length == 0 || memcmp(bytes, magic, length < sizeof magic ? length : sizeof magic) != 0) {
        return OURO_REPLAY_NOT_A_REPLAY;
    }
    if (length > sizeof magic &&
        (bytes[sizeof magic] == 0 || bytes[sizeof magic] > NEWEST_VERSION)) {
        return bytes[sizeof magic] > 0 ? OURO_REPLAY_NEWER : OURO_REPLAY_DAMAGED;
    }
    if (length > OURO_REPLAY_MAX_BYTES) {
        return OURO_REPLAY_TOO_LARGE;
    }
    OuroBitReader reader = {bytes, LENGTH_OFFSET * 8, (uint32_t)length * 8};
    uint64_t stated_length = ouro_bits_read(&reader, COUNT_BITS);
    if (length < HEADER_BYTES + CHECKSUM_BYTES || length < stated_length) {
        return OURO_REPLAY_TRUNCATED;
    }
    uint32_t checked = (uint32_t)length - CHECKSUM_BYTES;
    reader.position = checked * 8;
    uint64_t checksum = ouro_bits_read(&reader, CHECKSUM_BYTES * 8);
    bool sound = length == stated_length && checksum == ouro_crc32(bytes, checked);
    return sound ? OURO_OK : OURO_REPLAY_DAMAGED;
}

OuroError ouro_replay_decode(OuroReplay *replay, const uint8_t *bytes, size_t length) {
    OuroError error = check_envelope(bytes, length);
    if (error) {
        return error;
    }
    OuroBitReader reader = {bytes, LENGTH_OFFSET * 8 + COUNT_BITS, (uint32_t)length * 8};
    int version = bytes[sizeof magic];
    error = read_header(&reader, version, replay);
    if (error) {
        return error;
    }
    if (replay->given && !read_given(&reader, replay)) {
        return OURO_REPLAY_DAMAGED;
    }
    if (replay->setup.map.present && !read_map(&reader, &replay->setup)) {
        return OURO_REPLAY_DAMAGED;
    }
    if (version > 1 && replay->setup.maze.present && !read_pieces(&reader, &replay->setup.maze)) {
        return OURO_REPLAY_DAMAGED;
    }
    if (replay->setup.maze.present) {
        read_maze(&reader, &replay->setup);
    }
    uint32_t inputs_offset = whole_bytes(reader.position);
    uint32_t input_bytes = whole_bytes(replay->input_bits);
    if (input_bytes > OURO_REPLAY_MAX_INPUT_BYTES) {
        return OURO_REPLAY_TOO_LARGE;
    }
    if (inputs_offset + input_bytes + CHECKSUM_BYTES != length || version < version_for(replay)) {
        return OURO_REPLAY_DAMAGED;
    }
    memcpy(replay->inputs, bytes + inputs_offset, input_bytes);
    return OURO_OK;
}
