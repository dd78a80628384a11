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

// Players' stars are stored under these ids. Add or move lines, and never change one.
static const struct {
    const char *id;
    uint32_t checksum;
} RELEASED[] = {
    {"meadow", 0xCF01B17A},      {"orchard", 0x913C0B48},     {"horizon", 0xF74AF5EE},
    {"lodestone", 0x7F32869A},   {"wormholes", 0xF78E39D5},   {"locksmith", 0xD04DBF67},
    {"butterflies", 0x4189C4F8}, {"quarry", 0xA26EB7AB},      {"pond", 0x2B97751B},
    {"weave", 0x48A40C16},       {"toadstools", 0x348CACCB},  {"shuttle", 0xEF1CF88A},
    {"harbour", 0x34EA229C},     {"lasso", 0x99D644F6},       {"cave", 0x78871E08},
    {"twins", 0xBDEBAE1D},       {"savannah", 0xB6E00E39},    {"racetrack", 0x62DA9AA6},
    {"fireflies", 0xC8BB8631},   {"subway", 0x0147E602},      {"landslide", 0x633D5DCC},
    {"swamp", 0xA7F05D45},       {"dungeon", 0x9F14D459},     {"pinball", 0x441805C3},
    {"treasury", 0x235DF7A0},    {"ballroom", 0xC2C237CC},    {"siege", 0x36386AF5},
    {"ouroboros", 0xE375CB79},   {"cloister", 0xE0B9D9CE},    {"crossroads", 0xBCF424AD},
    {"vineyard", 0xA93D39A4},    {"canyon", 0x3DE4AFA3},      {"reef", 0x097DF3D1},
    {"warehouse", 0x6612F3C1},   {"observatory", 0xC223443F}, {"corral", 0x566CA6AE},
    {"bazaar", 0xDCB6AD77},      {"oasis", 0xDF5D045D},       {"tango", 0x8F40A898},
    {"jungle", 0x2ECCF51D},      {"glacier", 0x1DF2E4EE},     {"bank", 0xD6CD6BB6},
    {"carousel", 0x776B7D8F},    {"mine", 0xBA9354D8},        {"beehive", 0x8824D35E},
    {"library", 0xB491B665},     {"volcano", 0x06CE130C},     {"lagoon", 0x35337D9D},
    {"airport", 0x90D9AA6B},     {"pyramid", 0xB69911EB},     {"factory", 0x4794E246},
    {"eclipse", 0xA37C9905},     {"colosseum", 0x7D66329E},   {"storm", 0x43738B1B},
    {"labyrinth", 0x7DCA0E87},   {"dragon", 0x296E7CB0},      {"nook", 0x6A4BB73F},
    {"window", 0xA892B8B4},      {"lantern", 0x0E046961},     {"heart", 0x14D451CB},
    {"bottle", 0xB9699F28},      {"octopus", 0x8365E38B},     {"detour", 0xA086DC48},
    {"pretzel", 0x19CF3491},     {"button", 0x23638DA3},      {"bow", 0xFD71B7E8},
    {"glasses", 0x6AFCAE07},     {"clover", 0xE3A67089},      {"crown", 0xED972B7D},
    {"snail", 0x0942FB14},       {"hairpin", 0xAD7B9273},     {"dumbbell", 0xB3CF4453},
    {"spoon", 0x5AAE39D5},       {"kite", 0xAB42F04D},        {"teapot", 0x06470691},
    {"gate", 0x24E25FED},        {"latch", 0x10D26B0E},       {"cellar", 0xE093FB73},
    {"tower", 0x7A84BFB1},       {"vault", 0xBB01F100},       {"turnstile", 0x5D0DA058},
    {"prison", 0x159F8AF2},      {"doorstep", 0x3E94EA76},    {"equator", 0x30521A7F},
    {"barrel", 0x05CF8CF7},      {"staircase", 0xA5708786},   {"compass", 0xCD5AC63F},
    {"globe", 0x7A1887AE},       {"seesaw", 0xBFE67BBE},      {"rake", 0x74B6E543},
    {"fork", 0x8F5C0A2D},        {"antlers", 0x50707809},     {"cactus", 0x442F11CC},
    {"snowflake", 0x3753D4B7},   {"anchor", 0xD46A7A3B},      {"trapdoor", 0xA1C4B67E},
    {"burrow", 0x83881ED3},      {"chimney", 0x4A3C89D5},     {"archipelago", 0xA0BFD331},
    {"islands", 0x7F8678DE},     {"hourglass", 0x2021776F},   {"nudge", 0x9ABC2FC5},
    {"porter", 0x35DD0AB9},      {"barrow", 0x0F730705},      {"pantry", 0x2576DB63},
    {"attic", 0x098588C6},       {"cargo", 0x6AC0EE59},       {"dock", 0xEB0874ED},
    {"bait", 0x488AE388},        {"comb", 0x65231C34},        {"hook", 0x20F283DB},
    {"horseshoe", 0x7B03F13D},   {"aquarium", 0x4267F7B6},    {"whirlpool", 0x9DC36AAA},
    {"stitch", 0xDA849D1F},      {"shoelace", 0x6D654B4C},    {"basket", 0xFF6C6CA1},
    {"braid", 0xE0F332B5},       {"needle", 0x980ED8EE},      {"loom", 0x747606AC},
    {"reflection", 0xD6B072E1},  {"mittens", 0x8AAA8112},     {"duet", 0x48E8888F},
    {"scales", 0x3BB92AA7},      {"palace", 0xBC27C751},      {"boomerang", 0x5FE15077},
    {"beetle", 0x187E607E},      {"conveyor", 0x8F837656},    {"satellite", 0x940F0F63},
    {"castle", 0x76CCD4C5},      {"ferry", 0x01551037},       {"zipper", 0x6380ABB9},
    {"clockwork", 0x183A9AE6},   {"knot", 0xB92EA740},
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

static const char *words_about(const json_t *names, const char *group, Span id) {
    char key[2 * LEVEL_ID_SIZE];
    snprintf(key, sizeof key, "%s.%.*s", group, (int)id.length, id.start);
    return json_string_value(json_object_get(names, key));
}

static void each_has_its_name_in_the_catalogue(void **state) {
    (void)state;
    const EmbeddedFile *file = embedded_find(&locale_files, "en/levels.json");
    json_t *names = json_loadb(file->bytes, file->size, 0, NULL);
    size_t chapters = 0;
    Span chapter = span_of("");
    PackEntry entry;
    for (Span rest = shipped_pack(); pack_next(&rest, &entry); chapter = entry.chapter) {
        if (!span_equal(entry.chapter, chapter)) {
            assert_non_null(words_about(names, "chapter", entry.chapter));
            assert_non_null(words_about(names, "chapter_idea", entry.chapter));
            chapters++;
        }
    }
    assert_int_equal(json_object_size(names), COUNT + 2 * chapters);
    for (int index = 0; index < COUNT; index++) {
        Level level = shipped(index);
        assert_string_equal(words_about(names, "level", span_of(RELEASED[index].id)), level.name);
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

// Takes away the rule that a chapter is about, if it has one that a board can do without.
static bool drop_idea(Span chapter, OuroRules *rules) {
    if (span_is(chapter, "edges")) {
        rules->wrap = false;
        return true;
    }
    if (span_is(chapter, "flip") || span_is(chapter, "magnet") || span_is(chapter, "mirror")) {
        rules->twists = 0;
        return true;
    }
    return false;
}

static void a_puzzle_cannot_be_solved_without_its_chapters_rule(void **state) {
    (void)state;
    void *memory = malloc(SOLVER_HINT_BYTES);
    int tried = 0;
    PackEntry entry;
    for (Span rest = shipped_pack(); pack_next(&rest, &entry);) {
        Level level;
        OuroGame game;
        Solution solution;
        assert_int_equal(level_read(&level, entry.text, NULL), OURO_OK);
        assert_int_equal(entry.chapter.length > 0, level_is_puzzle(&level));
        if (drop_idea(entry.chapter, &level.setup.rules)) {
            assert_int_equal(ouro_game_start(&game, &level.setup), OURO_OK);
            solver_solve(&game, memory, SOLVER_HINT_BYTES, &solution);
            assert_int_equal(solution.verdict, SOLVER_NO_SOLUTION);
            tried++;
        }
    }
    assert_true(tried > 0);
    free(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_that_ships_never_changes),
        cmocka_unit_test(each_has_its_name_in_the_catalogue),
        cmocka_unit_test(the_journey_can_be_won_and_brings_in_one_twist_at_a_time),
        cmocka_unit_test(three_stars_in_a_puzzle_is_its_minimum),
        cmocka_unit_test(a_puzzle_cannot_be_solved_without_its_chapters_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
