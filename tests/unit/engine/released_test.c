// What a program that was written for the first release relies on.
#include "ouro/ouro.h"
#include "support/games.h"
#include "support/test.h"

// Every enumerator of that release, but for the counts of modes, endings and errors.
static const int numbers[][2] = {
    {OURO_WINDOW_SIDE, 11},
    {OURO_WINDOW_AREA, 121},
    {OURO_BATCH_ALIGNMENT, 64},
    {OURO_SEE_FREE, 0},
    {OURO_SEE_FOOD, 1},
    {OURO_SEE_WALL, 2},
    {OURO_SEE_OWN_BODY, 3},
    {OURO_SEE_OTHER_BODY, 4},
    {OURO_SEE_SEALED, 5},
    {OURO_SEE_OUTSIDE, 6},
    {OURO_SEE_WARNING, 7},
    {OURO_SEE_OWN_HEAD, 8},
    {OURO_SEE_OTHER_HEAD, 12},
    {OURO_SEE_COUNT, 24},
    {OURO_SEATS_ALL, 0},
    {OURO_SEATS_FIRST, 1},
    {OURO_SEATS_SECOND, 2},
    {OURO_BOARD_MAX_BYTES, 65536},
    {OURO_BOARD_TEXT_SIZE, 4161},
    {OURO_VERDICT_OPEN, 0},
    {OURO_VERDICT_TRAP, 1},
    {OURO_VERDICT_CRASH, 2},
    {OURO_VERDICT_REVERSAL, 3},
    {OURO_OK, 0},
    {OURO_BAD_MODE, 1},
    {OURO_BAD_REVISION, 2},
    {OURO_BAD_SIZE, 3},
    {OURO_BAD_PACE, 4},
    {OURO_BAD_INTERVAL, 5},
    {OURO_BAD_FOODS, 6},
    {OURO_BAD_MOVE_EVERY, 7},
    {OURO_BAD_ROUNDS, 8},
    {OURO_BAD_SEED, 9},
    {OURO_BAD_VALUE, 10},
    {OURO_UNKNOWN_OPTION, 11},
    {OURO_OPTION_NOT_IN_MODE, 12},
    {OURO_TEXT_IS_UTF16, 13},
    {OURO_BOARD_TOO_LARGE, 14},
    {OURO_BOARD_EMPTY, 15},
    {OURO_BOARD_BAD_CHARACTER, 16},
    {OURO_BOARD_RAGGED, 17},
    {OURO_BOARD_NO_HEAD, 18},
    {OURO_BOARD_EXTRA_HEAD, 19},
    {OURO_BOARD_FORKED_BODY, 20},
    {OURO_BOARD_LOOSE_BODY, 21},
    {OURO_BOARD_SHORT_SNAKE, 22},
    {OURO_BOARD_SEALED_FOOD, 23},
    {OURO_MAZE_UNKNOWN, 24},
    {OURO_MAZE_BAD_SNAKE, 25},
    {OURO_MAZE_START_BLOCKED, 26},
    {OURO_MAZE_NO_ROOM, 27},
    {OURO_REPLAY_NOT_A_REPLAY, 28},
    {OURO_REPLAY_NEWER, 29},
    {OURO_REPLAY_TOO_LARGE, 30},
    {OURO_REPLAY_TOO_LONG, 31},
    {OURO_REPLAY_TRUNCATED, 32},
    {OURO_REPLAY_DAMAGED, 33},
    {OURO_REPLAY_PAST_THE_END, 34},
    {OURO_SAVE_NOT_A_SAVE, 35},
    {OURO_SAVE_NEWER, 36},
    {OURO_SAVE_TOO_LARGE, 37},
    {OURO_SAVE_DAMAGED, 38},
    {OURO_UP, 0},
    {OURO_RIGHT, 1},
    {OURO_DOWN, 2},
    {OURO_LEFT, 3},
    {OURO_DIRECTIONS, 4},
    {OURO_NO_INPUT, 4},
    {OURO_MAX_AREA, 4096},
    {OURO_MAX_CELLS, 4356},
    {OURO_TILE_FREE, 0},
    {OURO_TILE_FOOD, 1},
    {OURO_TILE_WALL, 2},
    {OURO_TILE_SNAKE, 3},
    {OURO_TILE_RIVAL, 4},
    {OURO_TILE_SEALED, 5},
    {OURO_TILE_EDGE, 6},
    {OURO_TILE_BITS, 3},
    {OURO_TILE_MASK, 7},
    {OURO_PLAYING, 0},
    {OURO_DEAD, 1},
    {OURO_WON, 2},
    {OURO_DRAW, 3},
    {OURO_ENDING_NONE, 0},
    {OURO_ENDING_EDGE, 1},
    {OURO_ENDING_WALL, 2},
    {OURO_ENDING_SELF, 3},
    {OURO_ENDING_RIVAL, 4},
    {OURO_ENDING_HEAD_ON, 5},
    {OURO_ENDING_GREEN, 6},
    {OURO_ENDING_YELLOW, 7},
    {OURO_ENDING_RED, 8},
    {OURO_ENDING_TIME_UP, 9},
    {OURO_ENDING_FULL_BOARD, 10},
    {OURO_ENDING_GOAL, 11},
    {OURO_EVENT_MOVED, 1},
    {OURO_EVENT_ATE, 2},
    {OURO_EVENT_RIVAL_ATE, 4},
    {OURO_EVENT_CRASHED, 8},
    {OURO_EVENT_WARNED, 16},
    {OURO_EVENT_ROUND_OVER, 32},
    {OURO_EVENT_NEW_ROUND, 64},
    {OURO_EVENT_GAME_OVER, 128},
    {OURO_LEVEL_EASY, 0},
    {OURO_LEVEL_MEDIUM, 1},
    {OURO_LEVEL_HARD, 2},
    {OURO_LEVEL_COUNT, 3},
    {OURO_APPLE_TURN_STEPS, 4},
    {OURO_STRATEGY_LANES, 0},
    {OURO_STRATEGY_CYCLE, 1},
    {OURO_STRATEGY_SHORTCUT, 2},
    {OURO_STRATEGY_TAIL, 3},
    {OURO_STRATEGY_COUNT, 4},
    {OURO_REPLAY_MAX_BYTES, 262144},
    {OURO_REPLAY_MAX_STEPS, 10000000},
    {OURO_REPLAY_MAX_INPUT_BYTES, 261120},
    {OURO_MAX_HUNTERS, 14},
    {OURO_MAX_HUNTER_LENGTH, 16},
    {OURO_HUNTER_GREEN, 0},
    {OURO_HUNTER_YELLOW, 1},
    {OURO_HUNTER_RED, 2},
    {OURO_HUNTER_KINDS, 3},
    {OURO_MIN_SIDE, 4},
    {OURO_MAX_SIDE, 64},
    {OURO_START_LENGTH, 3},
    {OURO_MAX_SEATS, 2},
    {OURO_MAX_FOODS, 5},
    {OURO_MIN_INTERVAL_MS, 30},
    {OURO_MAX_INTERVAL_MS, 1000},
    {OURO_MAX_MOVE_EVERY, 60},
    {OURO_MAX_ROUNDS, 9},
    {OURO_MODE_CLASSIC, 0},
    {OURO_MODE_REVERSE, 1},
    {OURO_MODE_CHALLENGE, 2},
    {OURO_MODE_BLOCKADE, 3},
    {OURO_MODE_FEAST, 4},
    {OURO_PACE_CLASSIC, 0},
    {OURO_PACE_SPRINT, 1},
    {OURO_PACE_STEADY, 2},
    {OURO_PACE_SLOW, 3},
    {OURO_PACE_COUNT, 4},
    {OURO_ALLOWS_WRAP, 1},
    {OURO_ALLOWS_PACE, 2},
    {OURO_ALLOWS_INTERVAL, 4},
    {OURO_ALLOWS_FOODS, 8},
    {OURO_ALLOWS_MAZE, 16},
    {OURO_ALLOWS_MOVE_EVERY, 32},
    {OURO_ALLOWS_ROUNDS, 64},
    {OURO_ALLOWS_GROWING, 128},
    {OURO_ALLOWS_ERRATIC, 256},
    {OURO_RANK_BY_SCORE, 0},
    {OURO_RANK_BY_TIME, 1},
    {OURO_RANK_NONE, 2},
};

static void public_numbers_stay(void **state) {
    (void)state;
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
        assert_int_equal(numbers[index][0], numbers[index][1]);
    }
}

// AddressSanitizer would stop at a third input that was read or written.
static void an_array_of_two_inputs_is_enough_for_every_mode(void **state) {
    (void)state;
    static OuroReplay replay;
    uint64_t random = 1;
    for (int mode = 0; mode < OURO_MODE_COUNT; mode++) {
        OuroSetup setup = usual_setup((OuroModeId)mode);
        OuroGame played;
        record_random_game(&random, &setup, 50, &replay, &played);
        OuroGame game;
        OuroReplayCursor cursor;
        ouro_replay_rewind(&replay, &cursor, &game);
        OuroDirection inputs[2] = {OURO_UP, OURO_UP};
        while (ouro_replay_next(&replay, &cursor, &game, inputs)) {
            assert_true(ouro_mode_info(mode)->seats == 2 || inputs[1] == OURO_NO_INPUT);
            ouro_game_step(&game, inputs);
        }
        assert_same_game(&game, &played);
    }
}

static void a_modes_bits_agree_with_the_table_of_options(void **state) {
    (void)state;
    const unsigned bits[] = {OURO_ALLOWS_WRAP,    OURO_ALLOWS_PACE,       OURO_ALLOWS_INTERVAL,
                             OURO_ALLOWS_FOODS,   OURO_ALLOWS_MOVE_EVERY, OURO_ALLOWS_ROUNDS,
                             OURO_ALLOWS_GROWING, OURO_ALLOWS_ERRATIC};
    for (int mode = 0; mode < OURO_MODE_COUNT; mode++) {
        for (int row = 0; row < (int)(sizeof bits / sizeof *bits); row++) {
            assert_int_equal(ouro_option_applies(ouro_option(row), mode),
                             (ouro_mode_info(mode)->allows & bits[row]) != 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(public_numbers_stay),
        cmocka_unit_test(an_array_of_two_inputs_is_enough_for_every_mode),
        cmocka_unit_test(a_modes_bits_agree_with_the_table_of_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
