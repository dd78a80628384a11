// A level as text and as a link, its stars and its id.
#include "levels/link.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define BOARD ">>@..\n.#.#.\n.....\n.....\n"
#define PIECES ">>@k1\n.#c#b\n1.+.*\n.....\n"

static const char CLEAN[] =
    "name: Two, too\nkind: puzzle\nwrap: on\ntwists: portals,crates,keys\nstars: 30 20\n\n" PIECES;

static Level level_of(const char *text) {
    Level level;
    OuroPlace place;
    assert_string_equal(ouro_error_name(level_read(&level, span_of(text), &place)), "ok");
    return level;
}

static void assert_level(Level level, const char *expected) {
    char bytes[LEVEL_TEXT_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    level_write(&level, &text);
    assert_string_equal(bytes, expected);
}

static void a_level_reads_the_same_however_it_was_typed_or_saved(void **state) {
    (void)state;
    const char *variants[] = {
        CLEAN,
        "\xEF\xBB\xBF# Two, too\r\nKIND : Puzzle \r\nWrap:yes\r\nauthor: me\r\n"
        "twists = Keys, portals crates\r\nstars: 20/30\r\n" PIECES "Sent from my phone",
        "Try this:\n> ```\n> title: Two, too\n> kind: puzzle\n> wrap: on\n> stars: 30, 20\n>\n"
        "> >>@k1\n>  XcXb\n> 1 + *\n>      \n> ```\n> twists: keys,portals,crates\n",
        "name,\"Two, too\",,,\nkind: puzzle,,,,\nwrap,TRUE,,,\n\"twists: "
        "keys,portals,crates\",,,,\n"
        "stars,30,20,,\n>,>,@,k,1\n,#,c,#,b\n1,,+,,*\n,,,,\n",
    };
    for (size_t index = 0; index < sizeof variants / sizeof *variants; index++) {
        assert_level(level_of(variants[index]), CLEAN);
    }
}

static void a_maze_is_a_level_whose_food_means_nothing(void **state) {
    (void)state;
    assert_level(level_of(">>@.\n.*..\n####\n.*..\n"), "kind: journey\n\n>>@.\n....\n####\n....\n");
    assert_level(level_of("interval: 90\nseed: 7\n>>@.\n.*..\n####\n....\n"),
                 "kind: journey\npace: steady\ninterval: 90\nseed: 7\n\n>>@.\n.*..\n####\n....\n");
}

static void assert_refused(const char *text, const char *expected) {
    Level level = {.name = "kept"};
    OuroPlace place;
    OuroError error = level_read(&level, span_of(text), &place);
    char error_span[OURO_ERROR_SPAN_SIZE];
    char found[128];
    ouro_board_error_span(error, place, text, strlen(text), error_span);
    snprintf(found, sizeof found, "%s %d:%d %s", ouro_error_name(error), place.line, place.column,
             error_span);
    assert_string_equal(found, expected);
    assert_string_equal(level.name, "kept");
}

static void a_bad_header_is_refused_with_its_place_and_word(void **state) {
    (void)state;
    assert_refused("kind: riddle\n" BOARD, "level_bad_kind 1:7 riddle");
    assert_refused("\ntwists: keys,kites\n" BOARD, "bad_twists 2:9 keys,kites");
    assert_refused("twist: keys\n" BOARD, "unknown_option 1:1 twist");
    assert_refused("gaol: 5\n" BOARD, "unknown_option 1:1 gaol");
    assert_refused("goal: 10000\n" BOARD, "bad_goal 1:7 10000");
    assert_refused("stars: 30\n" BOARD, "level_bad_stars 1:8 30");
    assert_refused("stars: 3 2 1\n" BOARD, "level_bad_stars 1:8 3 2 1");
    assert_refused("rounds: 3\n" BOARD, "option_not_in_mode 1:9 3");
    assert_refused("revision: 200\n" BOARD, "bad_revision 1:11 200");
    assert_refused("kind: puzzle\n" BOARD, "maze_no_food 2:3 ");
    assert_refused("twists: flip\n" PIECES, "board_needs_twist 2:4 k");
    assert_refused("kind: puzzle\n>>@k\n....\n..b.\n....", "board_needs_twist 2:4 k");
}

static void a_name_is_whole_characters_and_no_controls(void **state) {
    (void)state;
    Level level = level_of("name: <b>\x1B[2J\xFF\tЯ</b>\n" BOARD);
    assert_string_equal(level.name, "<b> [2J? Я</b>");
    char bytes[512];
    Text text = text_in(bytes, sizeof bytes);
    text_add(&text, "name: ");
    for (int count = 0; count < 100; count++) {
        text_add(&text, "Я");
    }
    text_add(&text, "\n" BOARD);
    level = level_of(bytes);
    assert_int_equal(strlen(level.name), LEVEL_NAME_SIZE - 2);

    // A cut between two words leaves no space at the end.
    memset(bytes + strlen("name: "), 'a', LEVEL_NAME_SIZE);
    bytes[strlen("name: ") + LEVEL_NAME_SIZE - 2] = ' ';
    level = level_of(bytes);
    assert_int_equal(strlen(level.name), LEVEL_NAME_SIZE - 2);
}

static void stars_are_for_time_or_for_a_puzzles_moves(void **state) {
    (void)state;
    Level timed = level_of("goal: 1\nstars: 20 10\n" BOARD);
    assert_int_equal(level_stars_for(&timed, 999, 10000), 3);
    assert_int_equal(level_stars_for(&timed, 1, 10001), 2);
    assert_int_equal(level_stars_for(&timed, 1, 20001), 1);
    Level puzzle = level_of("kind: puzzle\n>>@.\n...*\n....\n....");
    assert_int_equal(level_stars_for(&puzzle, 999, 0), 3);
    level_mark_puzzle(&puzzle, 2);
    const char *const tries[] = {"R", "DDRDLLLUURRR", "DDRU", "RD"};
    for (int stars = 0; stars <= LEVEL_MAX_STARS; stars++) {
        OuroGame game;
        ouro_game_start(&game, &puzzle.setup);
        play_moves(&game, tries[stars]);
        assert_int_equal(level_stars(&puzzle, &game), stars);
    }
}

static void only_a_level_without_a_seed_takes_one(void **state) {
    (void)state;
    Level open = level_of("goal: 5\n" BOARD);
    Level fixed = level_of("goal: 5\nseed: 7\n" BOARD);
    Level puzzle = level_of(CLEAN);
    OuroSetup setup = level_setup(&open, 9);
    assert_int_equal(setup.seed, 9);
    assert_int_equal(level_setup(&fixed, 9).seed, 7);
    assert_int_equal(level_setup(&puzzle, 9).seed, 0);
    assert_true(level_matches(&open, &setup) && !level_matches(&fixed, &setup));
    setup.maze.walls[3] = 1;
    assert_false(level_matches(&open, &setup));
}

static bool has_id(const char *text, const char *expected) {
    char bytes[LEVEL_ID_SIZE];
    Text id = text_in(bytes, sizeof bytes);
    Level level = level_of(text);
    level_own_id(&level, &id);
    return strcmp(bytes, expected) == 0;
}

static void an_id_follows_the_game_alone_and_never_changes(void **state) {
    (void)state;
    assert_true(has_id("goal: 5\n" BOARD, "own-4172782316"));
    assert_true(has_id("name: Mine\ngoal: 5\nstars: 9 8\nfoods: 1\n" BOARD, "own-4172782316"));
    assert_false(has_id("goal: 6\n" BOARD, "own-4172782316"));
}

static void a_link_opens_for_ever_with_words_after_it_but_not_when_damaged(void **state) {
    (void)state;
    char link[] = "AW5hbWU6IFR3bywgdG9vCmtpbmQ6IHB1enpsZQp3cmFwOiBvbgp0d2lzdHM6IHBvcnRhbHMsY3JhdGVz"
                  "LGtleXMKc3RhcnM6IDMwIDIwCgAFBPv2DXx9TI9bfMwrqwBgW2zM Sent from my phone";
    size_t length = strcspn(link, " ");
    Level level;
    assert_int_equal(level_link_read(&level, span_of(link)), OURO_OK);
    assert_level(level, CLEAN);
    for (size_t index = 0; index < length - 1; index++) {
        assert_int_equal(level_link_read(&level, (Span){link, index}), OURO_LEVEL_LINK_DAMAGED);
        char kept = link[index];
        link[index] = kept == 'A' ? 'B' : 'A';
        assert_int_equal(level_link_read(&level, span_of(link)), OURO_LEVEL_LINK_DAMAGED);
        link[index] = kept;
    }
}

static void the_largest_level_fits_its_text_and_its_link(void **state) {
    (void)state;
    Level level =
        level_of("kind: puzzle\nseed: 18446744073709551615\nstars: 99999 99999\nwrap: on\n"
                 "goal: 9999\nfoods: 10\ninterval: 1000\ntwists: " OURO_TWIST_NAMES "\n" PIECES);
    OuroMaze *maze = &level.setup.maze;
    memset(level.name, 'A', LEVEL_NAME_SIZE - 1);
    level.setup.rules.width = level.setup.rules.height = OURO_MAX_SIDE;
    memset(maze->walls, UINT8_MAX, sizeof maze->walls);
    maze->walls[0] = ~(uint64_t)7;
    maze->walls[1] = 0;
    for (maze->piece_count = 0; maze->piece_count < OURO_MAX_PIECES; maze->piece_count++) {
        maze->pieces[maze->piece_count] = (OuroPlacement){maze->piece_count, 1, OURO_TILE_FOOD, 1};
    }
    char text_bytes[LEVEL_TEXT_SIZE];
    char link_bytes[LEVEL_LINK_SIZE];
    Text text = text_in(text_bytes, sizeof text_bytes);
    Text link = text_in(link_bytes, sizeof link_bytes);
    level_write(&level, &text);
    level_link_write(&level, &link);
    assert_false(text.overflowed || link.overflowed);
    assert_int_equal(level_link_read(&level, text_span(&link)), OURO_OK);
    assert_level(level, text_bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_reads_the_same_however_it_was_typed_or_saved),
        cmocka_unit_test(a_maze_is_a_level_whose_food_means_nothing),
        cmocka_unit_test(a_bad_header_is_refused_with_its_place_and_word),
        cmocka_unit_test(a_name_is_whole_characters_and_no_controls),
        cmocka_unit_test(stars_are_for_time_or_for_a_puzzles_moves),
        cmocka_unit_test(only_a_level_without_a_seed_takes_one),
        cmocka_unit_test(an_id_follows_the_game_alone_and_never_changes),
        cmocka_unit_test(a_link_opens_for_ever_with_words_after_it_but_not_when_damaged),
        cmocka_unit_test(the_largest_level_fits_its_text_and_its_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
