// The editor's warnings.
#include "levels/level.h"
#include "levels/survey.h"
#include "support/test.h"

#include <string.h>

static Survey survey;

static OuroSetup look_at(const char *text) {
    Level level;
    assert_int_equal(level_read(&level, span_of(text), NULL), OURO_OK);
    survey_of(&level.setup, &survey);
    return level.setup;
}

// S is sealed, E a dead end and D a door.
static void assert_warnings(const char *text, const char *expected) {
    OuroSetup setup = look_at(text);
    char bytes[OURO_BOARD_TEXT_SIZE];
    Text found = text_in(bytes, sizeof bytes);
    for (int y = 0; y < setup.rules.height; y++) {
        for (int x = 0; x < setup.rules.width; x++) {
            text_add_char(&found,
                          (char)(setup.maze.walls[y] >> x & 1U ? '#' : ".SED"[survey.cells[y][x]]));
        }
        text_add_char(&found, '\n');
    }
    assert_string_equal(bytes, expected);
}

static void it_marks_sealed_cells_dead_ends_and_doors(void **state) {
    (void)state;
    assert_warnings(">>@#..\n......\n.#####\n.#..#.\n", "...#..\n..DDD.\nE#####\nE#SS#S\n");
    assert_int_equal(survey.full_score, 13);
    assert_int_equal(survey.score_cap, 10);
    assert_warnings(">>@.\n###.\n....\n####\n", "EEEE\n###E\nEEEE\n####\n");
    assert_warnings("wrap: on\n####\n>>@.\n####\n####\n", "####\n....\n####\n####\n");
}

static void an_open_board_has_no_cap_but_its_size(void **state) {
    (void)state;
    static char text[OURO_BOARD_TEXT_SIZE];
    for (int index = 0; index < OURO_BOARD_TEXT_SIZE - 1; index++) {
        text[index] = index % (OURO_MAX_SIDE + 1) == OURO_MAX_SIDE ? '\n' : '.';
    }
    look_at(text);
    assert_int_equal(survey.score_cap, OURO_MAX_AREA - OURO_START_LENGTH);
    assert_int_equal(survey.counts[SURVEY_FINE], OURO_MAX_AREA);
    assert_false(survey.hopeless);
}

static void a_goal_above_the_cap_is_hopeless_unless_a_twist_lifts_it(void **state) {
    (void)state;
#define FORK "\n>>@..\n##.##\n##.##\n#####\n"
    look_at("goal: 2" FORK);
    assert_true(survey.score_cap == 2 && !survey.hopeless);
    look_at("goal: 3" FORK);
    assert_true(survey.hopeless);
    look_at("goal: 3\ntwists: portals" FORK);
    assert_true(survey.score_cap == -1 && !survey.hopeless);
}

static int longest_path(OuroGame *game, OuroCell cell) {
    uint8_t tile = game->tiles[cell];
    if (tile == OURO_TILE_WALL || tile == OURO_TILE_EDGE || tile == OURO_TILE_SEALED) {
        return 0;
    }
    int longest = 0;
    game->tiles[cell] = OURO_TILE_WALL;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        int length = longest_path(game, ouro_neighbour(game, cell, way));
        if (length > longest) {
            longest = length;
        }
    }
    game->tiles[cell] = tile;
    return 1 + longest;
}

static void no_body_is_longer_than_the_cap_allows_and_most_reach_it(void **state) {
    (void)state;
    uint64_t random = 1;
    int exact = 0;
    for (int round = 0; round < 200; round++) {
        char text[] = "wrap: 0\n.....\n>>@..\n.....\n.....\n";
        text[strlen("wrap: ")] = round % 4 ? '0' : '1';
        for (char *cell = text; *cell; cell++) {
            *cell = (char)(*cell == '.' && cell[-1] != '@' && test_random(&random, 3) == 0 ? '#'
                                                                                           : *cell);
        }
        OuroSetup setup = look_at(text);
        OuroGame game;
        ouro_game_start(&game, &setup);
        int longest = 0;
        for (int cell = 0; cell < ouro_cell_count(&game); cell++) {
            int length = longest_path(&game, (OuroCell)cell);
            if (length > longest) {
                longest = length;
            }
        }
        assert_in_range(survey.score_cap, longest - OURO_START_LENGTH, survey.full_score);
        exact += survey.score_cap == longest - OURO_START_LENGTH;
    }
    assert_true(exact > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_marks_sealed_cells_dead_ends_and_doors),
        cmocka_unit_test(an_open_board_has_no_cap_but_its_size),
        cmocka_unit_test(a_goal_above_the_cap_is_hopeless_unless_a_twist_lifts_it),
        cmocka_unit_test(no_body_is_longer_than_the_cap_allows_and_most_reach_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
