// Who plays, who hosts and who may come in.
#include "room/match/computers.h"
#include "support/network.h"
#include "support/test.h"

#include <stdio.h>

static Network *network;
static Room *room;

static void open_with(const char *options, int guests) {
    network = network_open_with(options, guests);
    room = &network->room;
}

static const OuroRules *rules(void) {
    return &room->match.boards[0].runner.game.rules;
}

static void a_match_starts_when_all_are_ready_and_there_are_two(void **state) {
    (void)state;
    open_with("size=fit", 1);
    network_say(0, "ready on");
    assert_false(room->match.running);
    network_join(1);
    network_join(2);
    network_say(1, "ready on");
    assert_false(room->match.running);
    network_say(2, "ready on");
    assert_true(room->match.running);
    assert_int_equal(rules()->mode, OURO_MODE_MELEE);
    assert_int_equal(rules()->snakes, 3);
    assert_int_equal(rules()->width, ouro_melee_side(3));
}

static void a_link_chooses_the_game_but_never_the_seed(void **state) {
    (void)state;
    open_with("room=1&twists=portals&seed=7&size=12", 2);
    network_start(2);
    assert_int_equal(rules()->mode, OURO_MODE_CLASSIC);
    assert_int_equal(rules()->width, 12);
    assert_true(room->match.boards[1].runner.replay.setup.seed == network->latest_seed);

    Options options;
    assert_int_equal(choice_open(&options, span_of("mode=reverse")), OURO_BAD_MODE);
    assert_int_equal(choice_open(&options, span_of("size=99")), OURO_BAD_SIZE);
    assert_int_equal(choice_open(&options, span_of("mode=feast&twists=dark")),
                     OURO_OPTION_NOT_IN_MODE);
}

static void only_the_host_decides(void **state) {
    (void)state;
    open_with("", 2);
    static const char *const messages[] = {"choose mode=feast", "add hard", "lock on"};
    for (int guest = 1; guest >= 0; guest--) {
        network_say(1, "ready on");
        for (size_t index = 0; index < sizeof messages / sizeof *messages; index++) {
            network_say(guest, messages[index]);
        }
        bool host = guest == 0;
        assert_int_equal(room->options.mode == OURO_MODE_FEAST, host);
        assert_int_equal(members_count(&room->members, false), host);
        assert_int_equal(room->locked, host);
        assert_int_equal(network_member(1)->ready, !host);
    }
    network_say(1, "remove 0");
    assert_true(network->guests[0].connected);
    network_say(0, "choose mode=classic&size=1");
    assert_int_equal(room->error, OURO_BAD_SIZE);
    assert_int_equal(room->options.mode, OURO_MODE_FEAST);
}

static void medals_are_kept_only_while_the_host_compares_them(void **state) {
    (void)state;
    open_with("", 2);
    network_say(1, "compare on");
    network_say(1, "medals 20820 320");
    assert_string_equal(network_member(1)->medals, "");
    network_say(0, "compare on");
    network_say(1, "medals 20820 320");
    assert_string_equal(network_member(1)->medals, "320");
    assert_int_equal(network_member(1)->medals_date, 20820);
    network_say(0, "compare off");
    assert_string_equal(network_member(1)->medals, "");

    network_say(0, "compare on");
    network_say(0, "leave");
    network_say(1, "leave");
    assert_false(room->comparing);

    static const char *const bad[] = {"medals 1 32", "medals 1 3200", "medals 1 420", "medals 320"};
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        ClientMessage message;
        assert_false(client_message_read(&message, span_of(bad[index])));
    }
}

static void a_lock_keeps_out_strangers_and_a_removal_lasts(void **state) {
    (void)state;
    open_with("", 3);
    network_say(0, "remove 2");
    assert_int_equal(network->guests[2].close_reason, CLOSE_REMOVED);
    assert_int_equal(network_join(2), CLOSE_REMOVED);
    network_say(0, "lock on");
    network_drop(1);
    assert_int_equal(network_join(3), CLOSE_LOCKED);
    assert_int_equal(network_join(1), CLOSE_NONE);
    assert_int_equal(network_join(1), CLOSE_NONE);
    assert_int_equal(network->guests[1].close_reason, CLOSE_REPLACED);
}

static void the_lobby_waits_for_a_reload_but_not_for_a_closed_tab(void **state) {
    (void)state;
    open_with("", 3);
    network_drop(0);
    network_say(1, "ready on");
    network_say(2, "ready on");
    network_run(MEMBER_AWAY_MS - 1);
    assert_false(room->match.running);
    network_run(1);
    assert_true(room->match.running);
    assert_int_equal(room->match.seat_count, 2);
}

static void the_host_may_leave_and_the_room_keeps_score(void **state) {
    (void)state;
    open_with("mode=blockade&rounds=1", 2);
    for (int match = 1; match <= 2; match++) {
        network_start(2);
        network_say(0, "turn 1 up");
        network_run_to_the_end();
        assert_int_equal(room->match.winner, 1);
        assert_int_equal(network_member(1)->wins, match);
        assert_int_equal(network_member(0)->wins, 0);
    }
    network_say(0, "leave");
    network_say(1, "add easy");
    network_say(1, "ready on");
    assert_true(room->match.running);
}

static void those_who_have_waited_play_next(void **state) {
    (void)state;
    open_with("mode=feast&rounds=1", 5);
    network_say(0, "watch on");
    network_say(0, "add easy");
    static const int expected[][2] = {{1, 2}, {3, 4}, {1, 2}};
    for (size_t match = 0; match < sizeof expected / sizeof *expected; match++) {
        network_say(expected[match][0], "ready on");
        network_say(expected[match][1], "ready on");
        assert_true(room->match.running);
        assert_int_equal(network_member(expected[match][1])->seat, 1);
        network_say(expected[match][0], "turn 1 up");
        network_run_to_the_end();
    }
}

static void a_match_that_nobody_steers_is_called_off(void **state) {
    (void)state;
    open_with("mode=blockade", 0);
    network_start(2);
    network_run_to_the_end();
    assert_in_range(network->now_ms, MATCH_IDLE_MS, MATCH_IDLE_MS + 2 * MATCH_LEAD_IN_MS);
    assert_int_equal(room->match.winner, OURO_NOBODY);
}

static void computers_race_better_by_level_and_nobody_waits_for_them(void **state) {
    (void)state;
    open_with("mode=classic&wrap=on&pace=steady&interval=50", 1);
    network_say(0, "add easy");
    network_say(0, "add hard");
    network_say(0, "ready on");
    network_run(30 * 1000);
    const MatchBoard *boards = room->match.boards;
    assert_true(boards[1].runner.game.score > 0 &&
                boards[2].runner.game.score > boards[1].runner.game.score);
    assert_true(boards[2].runner.replay.assisted && !boards[0].runner.replay.assisted);
    room->match.boards[0].runner.game.status = OURO_DEAD;
    network_run(100);
    assert_false(room->match.running);
    assert_int_equal(room->match.winner, 2);
}

static void the_champion_races_as_hard_does(void **state) {
    (void)state;
    open_with("mode=classic&wrap=on&pace=steady&interval=50", 1);
    network_say(0, "add hard");
    network_say(0, "add champion");
    network_say(0, "ready on");
    network_run(10 * 1000);
    const MatchBoard *boards = room->match.boards;
    assert_true(boards[1].runner.game.score > 0);
    assert_int_equal(boards[2].runner.game.score, boards[1].runner.game.score);
}

static void a_racer_who_crashes_loses_a_tie(void **state) {
    (void)state;
    open_with("mode=classic&size=30x6", 2);
    network_start(2);
    network_say(0, "turn 1 up");
    network_run_to_the_end();
    assert_int_equal(room->match.boards[0].runner.game.score,
                     room->match.boards[1].runner.game.score);
    assert_int_equal(room->match.winner, 1);
}

static void two_twists_count_whatever_the_page_has_heard(void **state) {
    (void)state;
    open_with("mode=classic", 1);
    const OuroRules *chosen = &room->options.rules[OURO_MODE_CLASSIC];
    network_say(0, "toggle portals");
    network_say(0, "toggle dark");
    assert_int_equal(chosen->twists, 1U << OURO_TWIST_PORTALS | 1U << OURO_TWIST_DARK);
    network_say(0, "toggle portals");
    assert_int_equal(chosen->twists, 1U << OURO_TWIST_DARK);
    network_say(0, "toggle dark");
    assert_int_equal(chosen->twists, 0);
    assert_int_equal(room->error, OURO_OK);
    network_say(0, "choose mode=feast");
    network_say(0, "toggle dark");
    assert_int_equal(room->error, OURO_OPTION_NOT_IN_MODE);
}

static void no_two_have_the_same_name(void **state) {
    (void)state;
    open_with("", 3);
    network_say(1, "name Sam");
    network_say(0, "name sam");
    network_say(2, "name Sam");
    network_say(1, "name Sam");
    assert_string_equal(network_member(1)->name, "Sam");
    assert_string_equal(network_member(0)->name, "sam 2");
    assert_string_equal(network_member(2)->name, "Sam 3");
}

static void no_two_in_a_match_have_the_same_colour(void **state) {
    (void)state;
    open_with("", OURO_SEAT_LIMIT + 1);
    network_say(3, "watch on");
    RoomSeating seating = room_seating(room);
    static const int expected[] = {0, 1, 2, 4, 5, 6, 7, 3};
    assert_memory_equal(seating.colours, expected, sizeof expected);
}

static void a_computer_whose_move_is_late_keeps_out_of_trouble_and_thinks_less(void **state) {
    (void)state;
    open_with("mode=classic&size=10&twists=none&wrap=off&pace=steady&interval=100", 1);
    network_say(0, "add hard");
    network_say(0, "ready on");
    network->thinkers_stalled = true;
    static MoveRequest request;
    computers_ask(&room->match, &request);
    assert_int_equal(request.difficulty, OURO_DIFFICULTY_HARD);
    assert_false(computers_want_move(&room->match));

    static const char *const circle[] = {"up", "left", "down", "right"};
    network_run(MATCH_LEAD_IN_MS - 1);
    for (int step = 0; step < 12; step++) {
        char turn[32];
        snprintf(turn, sizeof turn, "turn %d %s", step + 1, circle[step % 4]);
        network_say(0, turn);
        network_run(100);
    }
    const Runner *computer = &room->match.boards[1].runner;
    assert_int_equal(computer->game.steps, 12); // straight on, the wall came sooner
    assert_int_equal(computer->game.status, OURO_PLAYING);

    computers_answer(&room->match, &request);
    assert_true(runner_awaits(computer, 0));
    computers_ask(&room->match, &request);
    assert_int_equal(request.difficulty, OURO_DIFFICULTY_MEDIUM);
}

static void a_text_that_is_no_message_is_refused(void **state) {
    (void)state;
    static const char *const texts[] = {"",          "dance",           "turn 1",    "turn -1 up",
                                        "turn 1 in", "ping 4294967296", "ready",     "add expert",
                                        "join abc",  "leave now",       "name a\nb", "remove x"};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++) {
        ClientMessage message;
        assert_false(client_message_read(&message, span_of(texts[index])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_starts_when_all_are_ready_and_there_are_two),
        cmocka_unit_test(a_link_chooses_the_game_but_never_the_seed),
        cmocka_unit_test(only_the_host_decides),
        cmocka_unit_test(medals_are_kept_only_while_the_host_compares_them),
        cmocka_unit_test(a_lock_keeps_out_strangers_and_a_removal_lasts),

        cmocka_unit_test(the_lobby_waits_for_a_reload_but_not_for_a_closed_tab),
        cmocka_unit_test(the_host_may_leave_and_the_room_keeps_score),
        cmocka_unit_test(those_who_have_waited_play_next),
        cmocka_unit_test(a_match_that_nobody_steers_is_called_off),
        cmocka_unit_test(computers_race_better_by_level_and_nobody_waits_for_them),
        cmocka_unit_test(the_champion_races_as_hard_does),
        cmocka_unit_test(a_racer_who_crashes_loses_a_tie),
        cmocka_unit_test(two_twists_count_whatever_the_page_has_heard),
        cmocka_unit_test(no_two_have_the_same_name),
        cmocka_unit_test(no_two_in_a_match_have_the_same_colour),
        cmocka_unit_test(a_computer_whose_move_is_late_keeps_out_of_trouble_and_thinks_less),
        cmocka_unit_test(a_text_that_is_no_message_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
