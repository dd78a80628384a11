// The runner by itself, with each kind of seat, and the HUD that is read from it.
#include "play/game/runner.h"
#include "support/test.h"
#include "view/hud/hud.h"

#include <string.h>

static Runner runner;

static void start(OuroModeId mode) {
    OuroSetup setup = {.rules = ouro_default_rules(mode), .seed = 1};
    assert_int_equal(runner_start(&runner, &setup), OURO_OK);
}

static int count_and_go_up(const Seat *seat, const OuroGame *game, int number) {
    (void)game, (void)number;
    ++*(int *)seat->context;
    return OURO_UP;
}

static void a_step_waits_for_every_seat_and_asks_each_once(void **state) {
    (void)state;
    int asked = 0;
    start(OURO_MODE_BLOCKADE);
    runner.seats[0] = (Seat){SEAT_COMPUTER, .ask = count_and_go_up, .context = &asked};
    runner.seats[1] = (Seat){.source = SEAT_REMOTE};
    assert_int_equal(runner_step(&runner), 0);
    assert_int_equal(runner_step(&runner), 0);
    assert_true(!runner_awaits(&runner, 0) && runner_awaits(&runner, 1));
    assert_int_equal(runner.replay.steps, 0);

    runner_give(&runner, 1, OURO_DOWN);
    assert_true(runner_step(&runner) & PLAY_EVENT_STEPPED);
    assert_int_equal(asked, 1);
    assert_int_equal(runner.game.snakes[0].heading, OURO_UP);
    assert_int_equal(runner.game.snakes[1].heading, OURO_DOWN);
    assert_int_equal(runner_step(&runner), 0); // an input serves one step
}

static void a_late_answer_is_played_at_once_with_the_keys_pressed_meanwhile(void **state) {
    (void)state;
    start(OURO_MODE_BLOCKADE);
    runner.seats[1] = (Seat){.source = SEAT_COMPUTER};
    runner_resume(&runner);
    int now_ms = 0;
    for (; now_ms < 3 * PACE_COUNTDOWN_MS; now_ms += 10) {
        runner_advance(&runner, now_ms);
    }
    assert_int_equal(runner.game.steps, 0);
    runner_press(&runner, 0, OURO_UP);
    runner_give(&runner, 1, OURO_NO_INPUT);
    runner_advance(&runner, now_ms);
    assert_int_equal(runner.game.snakes[0].heading, OURO_UP);

    // The time spent waiting is not made up for.
    runner_give(&runner, 1, OURO_NO_INPUT);
    runner_advance(&runner, now_ms + 1);
    assert_int_equal(runner.game.steps, 1);
}

static void only_a_computer_can_turn_into_its_own_neck(void **state) {
    (void)state;
    start(OURO_MODE_MELEE);
    for (int seat = 0; seat < runner.game.snake_count; seat++) {
        runner.seats[seat] = seat_of_computer(OURO_DIFFICULTY_MEDIUM, NULL);
    }
    runner_step(&runner);
    runner_step(&runner);
    runner.seats[1] = (Seat){.source = SEAT_REMOTE};
    for (int seat = 0; seat < 2; seat++) {
        runner_give(&runner, seat, ouro_opposite(runner.game.snakes[seat].heading));
    }
    runner_step(&runner);
    assert_int_equal(runner.game.snakes[0].ending, OURO_ENDING_SELF);
    assert_int_not_equal(runner.game.snakes[1].ending, OURO_ENDING_SELF);
}

static void named_seats_have_standings_and_a_named_winner(void **state) {
    (void)state;
    char name[4 * MESSAGE_TEXT_SIZE + 1] = {0};
    for (size_t at = 0; at < sizeof name - 1; at += strlen("é")) {
        memcpy(name + at, "é", sizeof "é");
    }
    start(OURO_MODE_BLOCKADE);
    runner.seats[0] = (Seat){SEAT_COMPUTER, .name = "straight"};
    runner.seats[1] = seat_of_computer(OURO_DIFFICULTY_MEDIUM, NULL);
    runner.seats[1].name = name;
    runner_resume(&runner);
    while (!runner.game.match.between_rounds) {
        runner_give(&runner, 0, OURO_UP);
        runner_step(&runner);
    }
    Hud hud = {0};
    hud_add_runner(&hud, &runner);
    assert_int_equal(hud.standing_count, 2);
    assert_string_equal(hud.standings[0].name.values[0].text, "straight");
    assert_int_equal(hud.standings[1].score, 1);
    assert_int_equal(hud.standings[1].health, HUD_NO_HEALTH);
    assert_int_equal(hud.winner, 1);
    assert_string_equal(hud.headline.key, "round.named");
    // A long name is cut between two characters, which here have two bytes each.
    assert_int_equal(strlen(hud.headline.values[0].text), MESSAGE_TEXT_SIZE - 2);
}

static void a_followed_match_says_you_of_any_seat(void **state) {
    (void)state;
    OuroGame game;
    ouro_game_start(&game, &(OuroSetup){.rules = ouro_default_rules(OURO_MODE_MELEE), .seed = 1});
    game.lists.fighters[1].health = HUD_HUNGRY_HEALTH;
    runner_follow(&runner, &game, 1);
    Hud hud = {0};
    hud_add_runner(&hud, &runner);
    assert_true(hud.standings[1].mine && !hud.standings[0].mine);
    assert_int_equal(hud.badge_count, 1);
    assert_string_equal(hud.badges[0].key, "badge.hungry");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_waits_for_every_seat_and_asks_each_once),
        cmocka_unit_test(a_late_answer_is_played_at_once_with_the_keys_pressed_meanwhile),
        cmocka_unit_test(only_a_computer_can_turn_into_its_own_neck),
        cmocka_unit_test(named_seats_have_standings_and_a_named_winner),
        cmocka_unit_test(a_followed_match_says_you_of_any_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
