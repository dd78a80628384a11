// The rules of Reverse: each one alone, and then as properties of many seeded games.
#include "ouro/game.h"
#include "support/test.h"

#include <string.h>

enum {
    APPLE_STEPS = 4,
    GREEN_STEPS = 6,
    WARNING_STEPS = 36,
    STEPS_PER_POINT = 8,
};

static OuroGame started(int width, int height, uint64_t seed) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_REVERSE), .seed = seed};
    setup.rules.width = (uint8_t)width;
    setup.rules.height = (uint8_t)height;
    OuroGame game;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    return game;
}

// A 20x20 board to which no hunter comes by itself.
static OuroGame quiet(int apple_x, int apple_y) {
    OuroGame game = started(20, 20, 1);
    memset(game.chase.spawn_wait, UINT8_MAX, sizeof game.chase.spawn_wait);
    game.snakes[0].head = game.snakes[0].tail = ouro_cell_at(&game, apple_x, apple_y);
    return game;
}

// A straight hunter of length 4 that moves in the next step.
static OuroHunter *place(OuroGame *game, OuroHunterKind kind, int x, int y, OuroDirection heading,
                         int moves) {
    OuroHunter *hunter = &game->chase.hunters[game->chase.hunter_count++];
    *hunter =
        (OuroHunter){heading * 0x55555555U, {(int8_t)x, (int8_t)y}, kind, heading, 4, 1, moves};
    return hunter;
}

static unsigned step(OuroGame *game, OuroDirection input) {
    return ouro_game_step(game, &input);
}

// Plays on even past the apple's death, to see what the hunters do late in a run.
static unsigned haunt(OuroGame *game, OuroDirection input) {
    game->status = OURO_PLAYING;
    return step(game, input);
}

static void await_move(OuroGame *game, const OuroHunter *hunter) {
    for (int moves = hunter->moves; hunter->moves == moves;) {
        haunt(game, OURO_NO_INPUT);
    }
}

static void assert_apple_at(const OuroGame *game, int x, int y) {
    assert_int_equal(game->snakes[0].head, ouro_cell_at(game, x, y));
}

static void the_apple_answers_at_once_and_then_keeps_its_pace(void **state) {
    (void)state;
    OuroGame game = quiet(10, 10);
    assert_int_equal(step(&game, OURO_NO_INPUT), 0);
    assert_int_equal(step(&game, OURO_LEFT), OURO_EVENT_MOVED);
    assert_apple_at(&game, 9, 10);
    for (int i = 1; i < APPLE_STEPS; i++) {
        assert_int_equal(step(&game, OURO_RIGHT), 0);
    }
    step(&game, OURO_RIGHT);
    assert_apple_at(&game, 10, 10);
    assert_int_equal(game.elapsed_ms, 150);
}

static void the_apple_cannot_leave_and_loses_no_time_trying(void **state) {
    (void)state;
    OuroGame game = quiet(0, 19);
    assert_int_equal(step(&game, OURO_LEFT) | step(&game, OURO_DOWN), 0);
    step(&game, OURO_UP);
    assert_apple_at(&game, 0, 18);
}

static void the_score_rises_five_points_a_second(void **state) {
    (void)state;
    OuroGame game = quiet(10, 10);
    while (game.elapsed_ms < 3000) {
        step(&game, OURO_NO_INPUT);
    }
    assert_int_equal(game.score, 15);
}

static void each_kind_ends_the_run_under_its_own_name(void **state) {
    (void)state;
    const char *names[] = {"green", "yellow", "red"};
    for (OuroHunterKind kind = 0; kind < OURO_HUNTER_KINDS; kind++) {
        OuroGame game = quiet(10, 10);
        place(&game, kind, 9, 10, OURO_RIGHT, 5);
        assert_int_equal(step(&game, OURO_NO_INPUT), OURO_EVENT_CRASHED | OURO_EVENT_GAME_OVER);
        assert_int_equal(game.status, OURO_DEAD);
        assert_string_equal(ouro_ending_name(game.snakes[0].ending), names[kind]);
    }
}

static void swapping_cells_with_a_head_ends_the_run(void **state) {
    (void)state;
    OuroGame game = quiet(10, 10);
    place(&game, OURO_HUNTER_GREEN, 9, 10, OURO_RIGHT, 5);
    step(&game, OURO_LEFT);
    assert_int_equal(game.status, OURO_DEAD);
}

static void a_tail_is_deadly_unless_it_leaves_in_that_step(void **state) {
    (void)state;
    for (int wait = 1; wait <= 2; wait++) {
        OuroGame game = quiet(6, 11);
        place(&game, OURO_HUNTER_GREEN, 9, 10, OURO_RIGHT, 5)->wait = (uint8_t)wait;
        step(&game, OURO_UP);
        assert_int_equal(game.status, wait == 1 ? OURO_PLAYING : OURO_DEAD);
    }
}

static void a_yellow_turns_toward_the_apple_after_every_tenth_move(void **state) {
    (void)state;
    for (int apple_y = 2; apple_y <= 18; apple_y += 16) {
        OuroGame game = quiet(1, apple_y);
        const OuroHunter *yellow = place(&game, OURO_HUNTER_YELLOW, 0, 10, OURO_RIGHT, 1);
        while (yellow->moves < 10) {
            await_move(&game, yellow);
            assert_int_equal(yellow->heading, OURO_RIGHT);
        }
        await_move(&game, yellow);
        assert_int_equal(yellow->heading, apple_y < 10 ? OURO_UP : OURO_DOWN);
    }
}

static void a_red_hunts_for_thirty_moves_and_then_takes_the_nearest_edge(void **state) {
    (void)state;
    OuroGame game = quiet(12, 18);
    const OuroHunter *red = place(&game, OURO_HUNTER_RED, 10, 3, OURO_RIGHT, 29);
    await_move(&game, red);
    assert_int_equal(red->heading, OURO_DOWN);
    await_move(&game, red);
    assert_int_equal(red->heading, OURO_LEFT); // half a U-turn, away from the apple
    await_move(&game, red);
    assert_int_equal(red->heading, OURO_UP);
}

static void at_250_points_a_green_comes_every_18_moves(void **state) {
    (void)state;
    OuroGame game = quiet(10, 10);
    game.steps = 250 * STEPS_PER_POINT;
    game.chase.spawn_wait[OURO_HUNTER_GREEN] = 0;
    assert_true(haunt(&game, OURO_NO_INPUT) & OURO_EVENT_WARNED);
    int steps = 1;
    while (!(haunt(&game, OURO_NO_INPUT) & OURO_EVENT_WARNED)) {
        steps++;
    }
    assert_int_equal(steps, 18 * GREEN_STEPS);
}

static void the_kinds_come_in_their_order(void **state) {
    (void)state;
    OuroGame game = started(20, 20, 7);
    uint32_t first_seen[OURO_HUNTER_KINDS] = {0};
    while (first_seen[OURO_HUNTER_RED] == 0 && game.score < 1000) {
        haunt(&game, OURO_NO_INPUT);
        for (int i = 0; i < game.chase.hunter_count; i++) {
            const OuroHunter *hunter = &game.chase.hunters[i];
            if (hunter->moves > 0 && first_seen[hunter->kind] == 0) {
                first_seen[hunter->kind] = game.score;
            }
        }
    }
    assert_in_range(first_seen[OURO_HUNTER_GREEN], 1, 5);
    assert_in_range(first_seen[OURO_HUNTER_YELLOW], 51, 120);
    assert_in_range(first_seen[OURO_HUNTER_RED], 121, 250);
}

static void only_the_growing_option_lengthens_new_snakes(void **state) {
    (void)state;
    const int cases[][3] = {{false, 600, 5}, {true, 0, 5}, {true, 120, 7}, {true, 9000, 16}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        OuroGame game = started(20, 20, 1);
        game.rules.growing = cases[i][0];
        game.steps = (uint32_t)cases[i][1] * STEPS_PER_POINT;
        step(&game, OURO_NO_INPUT);
        assert_int_equal(game.chase.hunters[0].length, cases[i][2]);
    }
}

static void an_erratic_yellow_turns_at_any_move(void **state) {
    (void)state;
    int turns = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        OuroGame game = quiet(1, 1);
        game.rules.erratic = true;
        game.random = seed;
        const OuroHunter *yellow = place(&game, OURO_HUNTER_YELLOW, 5, 10, OURO_RIGHT, 3);
        await_move(&game, yellow);
        turns += yellow->heading == OURO_UP;
    }
    assert_in_range(turns, 70, 130);
}

static bool is_on_board(const OuroGame *game, OuroPoint at) {
    return at.x >= 0 && at.y >= 0 && at.x < game->rules.width && at.y < game->rules.height;
}

static bool shows(const OuroGame *game, const OuroHunter *hunter) {
    OuroPoint points[OURO_MAX_HUNTER_LENGTH];
    ouro_hunter_points(hunter, points);
    bool seen = false;
    for (int i = 0; i < hunter->length; i++) {
        seen |= is_on_board(game, points[i]);
    }
    return seen;
}

static OuroPoint ahead_of(const OuroHunter *hunter) {
    return (OuroPoint){(int8_t)(hunter->head.x + ouro_dx(hunter->heading)),
                       (int8_t)(hunter->head.y + ouro_dy(hunter->heading))};
}

// Whether `now` is what one step can make of `before`.
static bool follows(const OuroGame *game, const OuroHunter *before, const OuroHunter *now) {
    if (before->wait > 1) {
        OuroHunter waited = *before;
        waited.wait--;
        return memcmp(&waited, now, sizeof waited) == 0;
    }
    OuroHunter turned = *before;
    turned.heading = now->heading;
    bool may_turn = now->kind != OURO_HUNTER_GREEN && is_on_board(game, before->head);
    return now->kind == before->kind && now->length == before->length &&
           now->moves == before->moves + 1 && now->head.x == ahead_of(&turned).x &&
           now->head.y == ahead_of(&turned).y && now->heading != ouro_opposite(before->heading) &&
           (may_turn || now->heading == before->heading);
}

// Every hunter is either one from the step before, or new: outside, with its whole warning ahead.
static void check_comings_and_goings(const OuroChase *before, const OuroGame *game, unsigned events,
                                     int *greens) {
    const OuroHunter *now = game->chase.hunters;
    const OuroHunter *end = now + game->chase.hunter_count;
    for (int i = 0; i < before->hunter_count; i++) {
        OuroHunter old = before->hunters[i];
        if (now < end && follows(game, &old, now)) {
            now++;
            continue;
        }
        old.length--; // it vanished, so all but its tail had left already
        assert_true(old.moves > 0 && old.wait == 1 && !shows(game, &old));
    }
    assert_int_equal(now < end, (events & OURO_EVENT_WARNED) != 0);
    for (; now < end; now++) {
        assert_true(now->moves == 0 && now->wait == WARNING_STEPS && !shows(game, now));
        assert_true(is_on_board(game, ahead_of(now)));
        if (now->kind == OURO_HUNTER_GREEN) {
            assert_int_equal(ouro_dx(now->heading) != 0, ++*greens % 2);
        }
    }
}

static void check_limits(const OuroGame *game, int *most) {
    int counts[OURO_HUNTER_KINDS] = {0};
    for (int i = 0; i < game->chase.hunter_count; i++) {
        const OuroHunter *hunter = &game->chase.hunters[i];
        if (++counts[hunter->kind] > most[hunter->kind]) {
            most[hunter->kind] = counts[hunter->kind];
        }
        int side = game->rules.width > game->rules.height ? game->rules.width : game->rules.height;
        assert_in_range(hunter->moves, 0, 51 + side + hunter->length);
        assert_true(hunter->moves == 0 || shows(game, hunter));
    }
}

static void hunters_keep_the_rules_on_any_board(void **state) {
    (void)state;
    uint64_t dice = 1;
    int most[OURO_HUNTER_KINDS] = {0};
    for (int round = 0; round < 48; round++) {
        int side = 20 + 2 * (round % 3);
        OuroGame game = round < 24 ? started(side, side, dice)
                                   : started(4 + (int)test_random(&dice, 61),
                                             4 + (int)test_random(&dice, round % 2 ? 61 : 2), dice);
        game.rules.growing = round & 1;
        game.rules.erratic = round & 2;
        int greens = 0;
        OuroDirection held = OURO_NO_INPUT;
        while (game.score < 1600) {
            if (round % 8 < 6 && test_random(&dice, 16) == 0) {
                held = (OuroDirection)test_random(&dice, OURO_NO_INPUT + 1);
            }
            OuroChase before = game.chase;
            unsigned events = haunt(&game, held);
            check_comings_and_goings(&before, &game, events, &greens);
            check_limits(&game, most);
            assert_int_equal(ouro_tile(&game, game.snakes[0].head), OURO_TILE_FREE);
        }
    }
    assert_memory_equal(most, ((int[]){6, 5, 3}), sizeof most);
}

static void an_input_while_the_apple_waits_changes_nothing(void **state) {
    (void)state;
    uint64_t dice = 2;
    OuroGame game = started(20, 20, 3);
    OuroGame twin = game;
    for (int i = 0; i < 4000; i++) {
        OuroDirection input = (OuroDirection)test_random(&dice, OURO_NO_INPUT + 1);
        OuroDirection kept = twin.chase.apple_wait > 0 ? OURO_NO_INPUT : input;
        assert_int_equal(haunt(&game, input), haunt(&twin, kept));
        assert_memory_equal(&game, &twin, ouro_game_size(&game));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_apple_answers_at_once_and_then_keeps_its_pace),
        cmocka_unit_test(the_apple_cannot_leave_and_loses_no_time_trying),
        cmocka_unit_test(the_score_rises_five_points_a_second),
        cmocka_unit_test(each_kind_ends_the_run_under_its_own_name),
        cmocka_unit_test(swapping_cells_with_a_head_ends_the_run),
        cmocka_unit_test(a_tail_is_deadly_unless_it_leaves_in_that_step),
        cmocka_unit_test(a_yellow_turns_toward_the_apple_after_every_tenth_move),
        cmocka_unit_test(a_red_hunts_for_thirty_moves_and_then_takes_the_nearest_edge),
        cmocka_unit_test(at_250_points_a_green_comes_every_18_moves),
        cmocka_unit_test(the_kinds_come_in_their_order),
        cmocka_unit_test(only_the_growing_option_lengthens_new_snakes),
        cmocka_unit_test(an_erratic_yellow_turns_at_any_move),
        cmocka_unit_test(hunters_keep_the_rules_on_any_board),
        cmocka_unit_test(an_input_while_the_apple_waits_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
