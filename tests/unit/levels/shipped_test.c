// The levels that ship: they never change, each can be won, and a puzzle's mark is its minimum.
#include "levels/pack.h"
#include "levels/solver.h"
#include "levels/survey.h"
#include "os/files.h"
#include "replay/bits.h"
#include "support/games.h"
#include "support/test.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Players' stars are stored under these ids. Add lines, and never change one.
static const struct {
    const char *id;
    uint32_t checksum;
} RELEASED[] = {
    {"meadow", 0xCF01B17A},      {"orchard", 0x913C0B48},    {"horizon", 0xF74AF5EE},
    {"lodestone", 0x7F32869A},   {"wormholes", 0xF78E39D5},  {"locksmith", 0xD04DBF67},
    {"butterflies", 0x4189C4F8}, {"quarry", 0xA26EB7AB},     {"pond", 0x2B97751B},
    {"weave", 0x48A40C16},       {"toadstools", 0x348CACCB}, {"shuttle", 0xEF1CF88A},
    {"harbour", 0x34EA229C},     {"lasso", 0x99D644F6},      {"cave", 0x78871E08},
    {"twins", 0xBDEBAE1D},       {"savannah", 0xB6E00E39},   {"racetrack", 0x62DA9AA6},
    {"fireflies", 0xC8BB8631},   {"subway", 0x0147E602},     {"landslide", 0x633D5DCC},
    {"swamp", 0xA7F05D45},       {"dungeon", 0x9F14D459},    {"pinball", 0x441805C3},
    {"treasury", 0x235DF7A0},    {"ballroom", 0xC2C237CC},   {"siege", 0x36386AF5},
    {"ouroboros", 0xE375CB79},   {"nook", 0x6A4BB73F},       {"glasses", 0x6AFCAE07},
    {"pretzel", 0x19CF3491},     {"button", 0x23638DA3},     {"window", 0xA892B8B4},
    {"latch", 0x10D26B0E},       {"lantern", 0x0E046961},    {"bow", 0xFD71B7E8},
    {"cellar", 0xE093FB73},      {"clover", 0xE3A67089},     {"rake", 0x74B6E543},
    {"burrow", 0x83881ED3},      {"heart", 0x14D451CB},      {"crown", 0xED972B7D},
    {"tower", 0x7A84BFB1},       {"beetle", 0x187E607E},     {"vault", 0xBB01F100},
    {"antlers", 0x50707809},     {"porter", 0x35DD0AB9},     {"islands", 0x7F8678DE},
    {"snowflake", 0x3753D4B7},   {"castle", 0x76CCD4C5},     {"hourglass", 0x2021776F},
    {"ferry", 0x01551037},       {"pantry", 0x2576DB63},     {"attic", 0x098588C6},
    {"dock", 0xEB0874ED},        {"knot", 0xB92EA740},
};

enum {
    COUNT = sizeof RELEASED / sizeof *RELEASED
};

static Level shipped(int index) {
    Level level;
    assert_int_equal(pack_read(shipped_pack(), span_of(RELEASED[index].id), &level), OURO_OK);
    return level;
}

static void a_level_that_ships_never_changes(void **state) {
    (void)state;
    Span pack = shipped_pack();
    int index = 0;
    for (PackEntry entry; pack_next(&pack, &entry); index++) {
        assert_in_range(index, 0, COUNT - 1);
        assert_true(span_is(entry.id, RELEASED[index].id) && entry.id.length < LEVEL_ID_SIZE);
        assert_int_equal(ouro_crc32((const uint8_t *)entry.text.start, (uint32_t)entry.text.length),
                         RELEASED[index].checksum);

        // Nor does the way that it is read.
        char bytes[LEVEL_TEXT_SIZE];
        Text text = text_in(bytes, sizeof bytes);
        Level level = shipped(index);
        level_write(&level, &text);
        assert_int_equal(text.length, entry.text.length);
        assert_memory_equal(bytes, entry.text.start, text.length);
    }
    assert_int_equal(index, COUNT);
    assert_int_equal(pack_read(shipped_pack(), span_of("moon"), &(Level){0}), OURO_LEVEL_UNKNOWN);
}

static void each_has_its_name_in_the_catalogue(void **state) {
    (void)state;
    const EmbeddedFile *file = embedded_find(&locale_files, "en/levels.json");
    json_t *names = json_loadb(file->bytes, file->size, 0, NULL);
    assert_int_equal(json_object_size(names), COUNT);
    for (int index = 0; index < COUNT; index++) {
        char key[2 * LEVEL_ID_SIZE];
        snprintf(key, sizeof key, "level.%s", RELEASED[index].id);
        Level level = shipped(index);
        assert_string_equal(json_string_value(json_object_get(names, key)), level.name);
    }
    json_decref(names);
}

static void assert_kept_replay_wins(const char *id, const Level *level) {
    static OuroReplay replay;
    char path[64];
    snprintf(path, sizeof path, "tests/unit/levels/wins/%s.ouro", id);
    size_t length = 0;
    char *bytes = file_read(path, OURO_REPLAY_MAX_BYTES, &length);
    assert_int_equal(ouro_replay_decode(&replay, (const uint8_t *)bytes, length), OURO_OK);
    free(bytes);
    OuroGame game;
    assert_true(level_matches(level, &replay.setup));
    assert_int_equal(ouro_replay_verify(&replay, &game), OURO_OK);
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_GOAL);
    assert_true(level_stars(level, &game) > 0);
}

static void the_journey_can_be_won_and_brings_in_one_twist_at_a_time(void **state) {
    (void)state;
    unsigned met = 0;
    for (int index = 0; index < COUNT; index++) {
        Level level = shipped(index);
        unsigned twists = level.setup.rules.twists;
        if (level_is_puzzle(&level)) {
            continue;
        }
        assert_kept_replay_wins(RELEASED[index].id, &level);
        assert_true(level.two_stars > level.three_stars && level.three_stars > 0);
        assert_true(!(twists & ~met) || __builtin_popcount(twists) == 1);
        met |= twists;

        Survey survey;
        survey_of(&level.setup, &survey);
        assert_int_equal(survey.counts[SURVEY_FINE],
                         level.setup.rules.width * level.setup.rules.height);
    }
    assert_int_equal(met, (1 << OURO_TWIST_COUNT) - 1);
}

static void three_stars_in_a_puzzle_is_its_minimum(void **state) {
    (void)state;
    void *memory = malloc(SOLVER_HINT_BYTES);
    for (int index = 0; index < COUNT; index++) {
        Level level = shipped(index);
        if (!level_is_puzzle(&level)) {
            continue;
        }
        OuroGame game;
        Solution solution;
        ouro_game_start(&game, &level.setup);
        solver_solve(&game, memory, SOLVER_HINT_BYTES, &solution);
        assert_int_equal(solution.verdict, SOLVER_SOLVED);
        assert_int_equal(solution.steps, level.three_stars);
        for (uint32_t step = 0; step < solution.steps; step++) {
            ouro_game_step(&game, &(OuroDirection){solution.moves[step]});
        }
        assert_int_equal(level_stars(&level, &game), LEVEL_MAX_STARS);
    }
    free(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_that_ships_never_changes),
        cmocka_unit_test(each_has_its_name_in_the_catalogue),
        cmocka_unit_test(the_journey_can_be_won_and_brings_in_one_twist_at_a_time),
        cmocka_unit_test(three_stars_in_a_puzzle_is_its_minimum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
