// The solver, against a search that is too plain to be wrong.
#include "levels/level.h"
#include "levels/solver.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    DEPTH = 9 // of the plain search
};

static max_align_t memory[SOLVER_LEAST_BYTES / sizeof(max_align_t)];
static Solution solution;

static OuroError start(const char *twists, const char *rest, OuroGame *game) {
    char text[LEVEL_TEXT_SIZE];
    snprintf(text, sizeof text, "kind: puzzle\ntwists: %s\n%s", twists, rest);
    Level level;
    OuroError error = level_read(&level, span_of(text), NULL);
    return error ? error : ouro_game_start(game, &level.setup);
}

static SolverVerdict solve(const OuroGame *game) {
    memset(memory, 0xA5, sizeof memory);
    solver_solve(game, memory, sizeof memory, &solution);
    return solution.verdict;
}

static bool wins_within(const OuroGame *game, int moves) {
    for (OuroDirection move = 0; moves > 0 && game->status == OURO_PLAYING && move < OURO_NO_INPUT;
         move++) {
        OuroGame next;
        ouro_game_copy(&next, game);
        ouro_game_step(&next, &move);
        if (puzzle_is_move(game, move) && wins_within(&next, moves - 1)) {
            return true;
        }
    }
    return game->status == OURO_WON;
}

static void it_agrees_with_trying_every_sequence_of_moves(void **state) {
    (void)state;
    static const char *const kinds[][2] = {
        {"none", "***##"},         {"keys", "kb*k#"},  {"crates", "c+#"},    {"crates", "c++"},
        {"portals", "11*###"},     {"flip", "***##"},  {"gaps", "***#"},     {"poison", "**!!#"},
        {"magnet", "***##"},       {"flying", "**##"}, {"ring", "**#"},      {"rubble", "***%"},
        {"flip,keys", "kb*##"},    {"mirror", "**"},   {"hunters", "**###"}, {"dark", "**###"},
        {"portals,flip", "1122#"},
    };
    uint64_t random = 1;
    int solved = 0;
    int unsolved = 0;
    for (size_t round = 0; round < 12 * sizeof kinds / sizeof *kinds; round++) {
        const char *const *kind = kinds[round / 12];
        char board[] = ".....\n>>@..\n.....\n.....\nwrap: 0";
        board[sizeof board - 2] = round % 4 ? '0' : '1';
        for (const char *piece = kind[1]; *piece;) {
            char *cell = &board[test_random(&random, 24)];
            *cell = (char)(*cell == '.' ? *piece++ : *cell);
        }
        OuroGame game;
        assert_int_equal(start(kind[0], board, &game), OURO_OK);
        int steps = solve(&game) == SOLVER_SOLVED ? (int)solution.steps : DEPTH + 1;
        assert_false(wins_within(&game, steps <= DEPTH ? steps - 1 : DEPTH));
        solved += steps <= DEPTH + 1 && solution.verdict == SOLVER_SOLVED;
        unsolved += solution.verdict == SOLVER_NO_SOLUTION;
        for (int step = 0; solution.verdict == SOLVER_SOLVED && step < steps; step++) {
            assert_true(puzzle_is_move(&game, solution.moves[step]));
            ouro_game_step(&game, &(OuroDirection){solution.moves[step]});
        }
        assert_int_equal(game.status == OURO_WON, solution.verdict == SOLVER_SOLVED);
    }
    assert_true(solved > 80 && unsolved > 10);
}

// A goal that cannot be met changes no move, but with one the bound allows for any shortcut.
static void the_bound_allows_for_flips_magnets_and_rings(void **state) {
    (void)state;
    static max_align_t room[SOLVER_HINT_BYTES / sizeof(max_align_t)];
    static const char *const kinds[][2] = {
        {"flip", "***##"},       {"flip,gaps", "***#"}, {"magnet", "***###"},
        {"magnet,keys", "kb*#"}, {"ring", "***###"},    {"ring,keys", "kb*#"},
    };
    enum {
        ROUNDS = 6
    };
    uint64_t random = 1;
    uint32_t positions[2] = {0};
    for (size_t round = 0; round < ROUNDS * sizeof kinds / sizeof *kinds; round++) {
        const char *const *kind = kinds[round / ROUNDS];
        char board[] = ".........\n>>@......\n.........\n.........\n";
        for (const char *piece = kind[1]; *piece;) {
            char *cell = &board[test_random(&random, sizeof board - 1)];
            *cell = (char)(*cell == '.' ? *piece++ : *cell);
        }
        OuroGame game;
        assert_int_equal(start(kind[0], board, &game), OURO_OK);
        game.lists.growing = 4; // so that it is soon long enough for a ring
        solver_solve(&game, room, sizeof room, &solution);
        Solution blind;
        game.rules.goal = 9999;
        solver_solve(&game, room, sizeof room, &blind);
        assert_int_equal(solution.verdict, blind.verdict);
        assert_int_equal(solution.steps, blind.steps);
        positions[0] += solution.positions;
        positions[1] += blind.positions;
    }
    assert_true(3 * positions[0] < 2 * positions[1]);
}

static void a_ring_that_is_nearly_closed_is_a_shortcut(void **state) {
    (void)state;
    OuroGame game;
    start("ring", "*....\n>>@..\n...*.\n.....\n", &game);
    game.lists.growing = 5;
    play_moves(&game, "RRDDLLU");
    assert_int_equal(solve(&game), SOLVER_SOLVED);
    assert_int_equal(solution.steps, 4);
}

static const char NOOK[] = "##*##\n....*\n.#*#.\n..@<<\n";

static void hints_lead_to_a_win_from_wherever_one_stands(void **state) {
    (void)state;
    OuroGame game;
    start("none", NOOK, &game);
    play_moves(&game, "L");
    solve(&game);
    for (uint32_t left = solution.steps; left > 0; left--) {
        assert_int_equal(solve(&game), SOLVER_SOLVED);
        assert_int_equal(solution.steps, left);
        ouro_game_step(&game, &(OuroDirection){solution.moves[0]});
    }
    assert_int_equal(game.status, OURO_WON);
    assert_int_equal(solve(&game), SOLVER_SOLVED);
    assert_int_equal(solution.steps, 0);
}

static void a_lost_position_has_no_solution(void **state) {
    (void)state;
    OuroGame game;
    start("none", NOOK, &game);
    play_moves(&game, "UUU"); // into the nook, with food left
    assert_int_equal(solve(&game), SOLVER_NO_SOLUTION);
    play_moves(&game, "U");
    assert_int_equal(solve(&game), SOLVER_NO_SOLUTION);
    start("none", ">>@*\n....\n###.\n.*#.\n", &game);
    assert_int_equal(solve(&game), SOLVER_NO_SOLUTION);
}

static void out_of_memory_it_gives_up_rather_than_say_that_there_is_none(void **state) {
    (void)state;
    OuroGame game;
    start("none", "#*####*#\n........\n.>>@..*.\n.*......\n....*...\n.*....*.\n...*....\n", &game);
    assert_int_equal(solve(&game), SOLVER_GAVE_UP);
    assert_true(solution.steps > 20 && solution.positions > 1000);
}

static void a_ring_costs_nothing_until_the_snake_can_close_one(void **state) {
    (void)state;
    OuroGame game;
    const char *board = ">>@......*\n..........\n..........\n*........*\n";
    start("none", board, &game);
    solve(&game);
    uint32_t positions = solution.positions;
    start("ring", board, &game);
    assert_int_equal(solve(&game), SOLVER_SOLVED);
    assert_int_equal(solution.positions, positions);
}

static void a_reversal_is_no_move_and_poison_turns_that_round(void **state) {
    (void)state;
    OuroGame game;
    start("poison", ">>@!.\n.....\n.....\n*....\n", &game);
    assert_false(puzzle_is_move(&game, OURO_LEFT) || puzzle_is_move(&game, OURO_NO_INPUT));
    assert_true(puzzle_is_move(&game, OURO_RIGHT) && puzzle_is_move(&game, OURO_UP));
    play_moves(&game, "R");
    assert_true(puzzle_is_move(&game, OURO_LEFT) && !puzzle_is_move(&game, OURO_RIGHT));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_trying_every_sequence_of_moves),
        cmocka_unit_test(the_bound_allows_for_flips_magnets_and_rings),
        cmocka_unit_test(a_ring_that_is_nearly_closed_is_a_shortcut),
        cmocka_unit_test(hints_lead_to_a_win_from_wherever_one_stands),
        cmocka_unit_test(a_lost_position_has_no_solution),
        cmocka_unit_test(out_of_memory_it_gives_up_rather_than_say_that_there_is_none),
        cmocka_unit_test(a_ring_costs_nothing_until_the_snake_can_close_one),
        cmocka_unit_test(a_reversal_is_no_move_and_poison_turns_that_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
