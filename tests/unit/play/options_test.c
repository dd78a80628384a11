// Options by name, their menus, the mazes and the daily game.
#include "play/options/mazes.h"
#include "play/options/options.h"
#include "play/records/daily.h"
#include "replay/bits.h"
#include "support/driver.h"
#include "support/test.h"

static OuroError set(Options *options, const char *name, const char *value) {
    return options_set(options, span_of(name), span_of(value));
}

static void a_bad_value_is_named_and_changes_nothing(void **state) {
    (void)state;
    const struct {
        const char *name;
        const char *value;
        OuroError error;
    } cases[] = {
        {"mode", "tetris", OURO_BAD_MODE},
        {"size", "3x20", OURO_BAD_SIZE},
        {"size", "276x20", OURO_BAD_SIZE},
        {"size", "20x", OURO_BAD_SIZE},
        {"size", "20x20x20", OURO_BAD_SIZE},
        {"pace", "warp", OURO_BAD_PACE},
        {"interval", "29", OURO_BAD_INTERVAL},
        {"foods", "257", OURO_BAD_FOODS},
        {"wrap", "maybe", OURO_BAD_VALUE},
        {"maze", "own", OURO_MAZE_UNKNOWN},
        {"seed", "-1", OURO_BAD_SEED},
        {"seed", "18446744073709551616", OURO_BAD_SEED},
        {"rounds", "2", OURO_OPTION_NOT_IN_MODE},
        {"colour", "red", OURO_UNKNOWN_OPTION},
    };
    Options options;
    options_init(&options);
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_int_equal(set(&options, cases[index].name, cases[index].value), cases[index].error);
        OuroSetup setup = options_setup(&options, 0, 5);
        assert_true(ouro_rules_equal(&setup.rules, &ouro_mode_info(OURO_MODE_CLASSIC)->defaults));
        assert_int_equal(setup.seed, 5);
    }
}

static void other_spellings_are_understood(void **state) {
    (void)state;
    driver_open("SIZE=10X12&Wrap=TRUE&pace=Sprint&seed=18446744073709551615");
    assert_string_equal(app_key(app), "mode=classic&size=10x12&wrap=on&pace=sprint");
    assert_true(play->runner.replay.setup.seed == UINT64_MAX);
    driver_open("mode=duel&size=9&wrap=0");
    assert_string_equal(app_key(app), "mode=blockade&size=9x9");
}

static void the_words_for_levels_and_strategies_are_the_librarys(void **state) {
    (void)state;
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        assert_int_equal(
            word_index(option_row(OPTION_STRATEGY)->words, span_of(ouro_strategy_name(strategy))),
            strategy);
    }
    for (OuroDifficulty level = 0; level < OURO_DIFFICULTY_COUNT; level++) {
        assert_int_equal(
            word_index(option_row(OPTION_OPPONENT)->words, span_of(ouro_difficulty_name(level))),
            level + 1);
    }
}

static void every_choice_of_every_menu_can_be_played(void **state) {
    (void)state;
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        Options options;
        options_init_for_people(&options);
        options.mode = mode;
        OptionRow rows[OPTION_MAX_ROWS];
        for (int row = options_menu(&options, rows) - 1; row >= 0; row--) {
            for (Span rest = span_of(rows[row].choices); rest.length > 0;) {
                Span choice = span_split(&rest, ' ');
                assert_int_equal(options_set(&options, span_of(rows[row].name), choice), OURO_OK);
                char buffer[OPTION_VALUE_SIZE];
                Text value = text_in(buffer, sizeof buffer);
                option_get(&options, option_named(span_of(rows[row].name)), &value);
                assert_true(span_equal(text_span(&value), choice));
                OuroSetup setup = options_setup(&options, 22, 1);
                OuroGame game;
                assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
            }
        }
    }
}

static int ways_out(const OuroGame *game, OuroCell cell) {
    int ways = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        OuroTile tile = ouro_tile(game, ouro_neighbour(game, cell, way));
        ways += tile != OURO_TILE_WALL && tile != OURO_TILE_EDGE;
    }
    return ways;
}

static void no_maze_has_a_pocket_or_a_dead_end_or_is_lopsided(void **state) {
    (void)state;
    int made_for_wrap = 0;
    assert_true(maze_count() >= 8);
    for (int level = 0; level < maze_count(); level++) {
        Options options;
        options_init(&options);
        assert_int_equal(options_set(&options, span_of("maze"), maze_name(level)), OURO_OK);
        OuroSetup setup = options_setup(&options, 0, 1);
        assert_int_equal(maze_of(&setup), level);
        made_for_wrap += setup.rules.wrap;
        OuroGame game;
        ouro_game_start(&game, &setup);
        // A snake takes the colours of a chessboard by turns, so it could not fill a lopsided maze.
        int walls[2] = {0};
        for (int cell = 0; cell < ouro_cell_count(&game); cell++) {
            walls[(cell % game.stride + cell / game.stride) % 2] +=
                game.tiles[cell] == OURO_TILE_WALL;
            assert_int_not_equal(game.tiles[cell], OURO_TILE_SEALED);
            assert_true(game.tiles[cell] != OURO_TILE_FREE || ways_out(&game, (OuroCell)cell) >= 2);
        }
        assert_int_equal(walls[0], walls[1]);
    }
    assert_in_range(made_for_wrap, 2, maze_count() - 2);
}

static void dates_are_read_and_written(void **state) {
    (void)state;
    const struct {
        const char *date;
        uint32_t day;
    } known[] = {
        {"1970-01-01", 0}, {"2000-02-29", 11016}, {"2026-01-31", 20484}, {"2100-03-01", 47541}};
    for (int index = 0; index < 4; index++) {
        char buffer[16];
        Text text = text_in(buffer, sizeof buffer);
        daily_add_date(&text, known[index].day);
        assert_string_equal(buffer, known[index].date);
        uint32_t day = 1;
        assert_true(daily_read_date(span_of(buffer), &day));
        assert_int_equal(day, known[index].day);
    }
    uint32_t day = 0;
    assert_false(daily_read_date(span_of("2100-02-29"), &day));
    assert_false(daily_read_date(span_of("2026-13-01"), &day));
    assert_false(daily_read_date(span_of("2026-01"), &day));
}

// If this fails, devices on different versions would disagree about a day's game.
static void the_daily_games_never_change(void **state) {
    (void)state;
    static OuroReplay replay;
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    uint32_t sum = 0;
    for (uint32_t day = 20484; day < 20484 + 22; day++) {
        OuroSetup setup = daily_setup(day);
        ouro_replay_begin(&replay, &setup);
        sum = sum * 31 + ouro_crc32(bytes, (uint32_t)ouro_replay_encode(&replay, bytes) - 4);
    }
    assert_int_equal(sum, 0x7FC2D2C6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_value_is_named_and_changes_nothing),
        cmocka_unit_test(other_spellings_are_understood),
        cmocka_unit_test(the_words_for_levels_and_strategies_are_the_librarys),
        cmocka_unit_test(every_choice_of_every_menu_can_be_played),
        cmocka_unit_test(no_maze_has_a_pocket_or_a_dead_end_or_is_lopsided),
        cmocka_unit_test(dates_are_read_and_written),
        cmocka_unit_test(the_daily_games_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
