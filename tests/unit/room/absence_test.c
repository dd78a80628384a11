// People who are away for a while, who leave, and who come back.
#include "support/network.h"
#include "support/test.h"

enum {
    MINUTE_MS = 60 * 1000
};

static Network *network;
static Room *room;

static void open_with(const char *options, int guests) {
    network = network_open_with(options, guests);
    room = &network->room;
}

static void a_host_who_goes_to_send_the_link_finds_the_room_as_it_was(void **state) {
    (void)state;
    open_with("mode=feast", 1);
    network_say(0, "name Ada");
    network_drop(0);
    network_run(MINUTE_MS);
    network_join(1);
    network_say(1, "choose mode=melee");
    assert_int_equal(room->options.mode, OURO_MODE_FEAST);
    network_join(0);
    assert_int_equal(members_host(&room->members), network->guests[0].member);
    assert_string_equal(network_member(0)->name, "Ada");
}

static void an_empty_room_is_kept_for_a_quarter_of_an_hour(void **state) {
    (void)state;
    open_with("", 1);
    network_run(MINUTE_MS);
    network_drop(0);
    network_run(15 * MINUTE_MS - 1);
    assert_false(room->closed);
    network_run(1);
    assert_true(room->closed);
}

static void another_stands_in_for_a_host_who_is_long_away(void **state) {
    (void)state;
    open_with("", 2);
    network_drop(0);
    network_run(MEMBER_LONG_AWAY_MS);
    network_say(1, "lock on");
    network_say(1, "remove 0");
    assert_true(room->locked);
    assert_int_equal(network_join(0), CLOSE_NONE);
    assert_int_equal(members_host(&room->members), 0);
}

static void a_minute_away_at_any_stage_costs_no_seat_and_no_role(void **state) {
    (void)state;
    static const int stages_ms[] = {-1, 100, MATCH_LEAD_IN_MS + 1000, 95 * 1000};
    for (size_t stage = 0; stage < sizeof stages_ms / sizeof *stages_ms; stage++) {
        open_with("respawn=on", 3);
        network_say(0, "lock on");
        if (stages_ms[stage] >= 0) {
            network_start(3);
            network_run(stages_ms[stage]);
        }
        bool was_playing = room->match.running;
        network_drop(0);
        network_drop(2);
        for (int half = 0; half < 2; half++) {
            network_say(1, "turn 1 up"); // or the match would be called off
            network_run(MINUTE_MS / 2);
        }
        assert_int_equal(network_join(2), CLOSE_NONE);
        assert_int_equal(network_join(0), CLOSE_NONE);
        network_run(1);
        assert_int_equal(members_host(&room->members), 0);
        assert_int_equal(room_seating(room).count, 3);
        assert_int_equal(room->match.running, was_playing);
        assert_true(!was_playing || network->guests[2].client.seat == 2);
    }
}

static void a_lock_never_keeps_out_a_member_or_outlasts_them_all(void **state) {
    (void)state;
    open_with("", 2);
    network_say(0, "lock on");
    network_drop(1);
    network_run(MEMBER_KEPT_MS);
    assert_int_equal(members_count(&room->members, true), 1);
    assert_int_equal(network_join(1), CLOSE_NONE);
    network_say(0, "leave");
    assert_int_equal(network_join(2), CLOSE_LOCKED);
    network_say(1, "leave");
    assert_int_equal(network_join(2), CLOSE_NONE);
}

static void closed_tabs_do_not_fill_a_room(void **state) {
    (void)state;
    open_with("", 1);
    network_drop(0);
    char key[ROOM_TOKEN_LENGTH] = "";
    for (int tab = 1; tab < 2 * ROOM_MAX_MEMBERS; tab++) {
        int number = OURO_NOBODY;
        key[0] = (char)tab;
        assert_int_equal(room_join(room, (Span){key, sizeof key}, key, network->now_ms, &number),
                         CLOSE_NONE);
        room_lose(room, number, network->now_ms);
        network_run(500);
    }
    assert_int_equal(network_join(0), CLOSE_NONE);
    assert_int_equal(members_host(&room->members), 0);
    assert_int_equal(network->guests[0].member, 0);
}

static void the_snake_of_one_who_leaves_goes_and_their_name_stays(void **state) {
    (void)state;
    open_with("respawn=on", 3);
    network_say(1, "name Sam");
    network_start(3);
    network_run(MATCH_LEAD_IN_MS + 200);
    network_say(1, "leave");
    network_run(200);
    network_join(3);
    const OuroGame *game = match_game(&room->match, 0);
    Client *client = &network->guests[0].client;
    uint32_t score = ouro_seat_score(game, 1);
    for (int glance = 0; glance < 500; glance++) {
        network_run(20);
        client_advance(client, network_clock(0));
        assert_int_equal(game->snakes[1].length + client->shown.game.snakes[1].length, 0);
    }
    assert_true(room->match.running);
    assert_int_equal(ouro_seat_score(game, 1), score);
    assert_int_equal(network->guests[0].boards_heard, 1);
    assert_string_equal(room->members.all[room->players.members[1]].name, "Sam");

    network_join(1);
    network_run(1);
    assert_int_equal(network->guests[1].client.seat, OURO_NOBODY);
}

static void a_match_ends_when_there_is_nobody_left_to_play_against(void **state) {
    (void)state;
    static const char *const games[] = {"respawn=on", "rounds=3", "mode=feast",
                                        "mode=classic&twists=peaceful&wrap=on"};
    for (size_t game = 0; game < sizeof games / sizeof *games; game++) {
        open_with(games[game], 0);
        network_start(2);
        network_run(MATCH_LEAD_IN_MS + 1);
        network_say(0, "leave");
        assert_false(room->match.running);
        assert_int_equal(room->matches, 1);
        assert_int_equal(network_member(1)->wins, 1);
    }
}

static void leaving_and_rejoining_jumps_no_queue_and_shifts_no_colour(void **state) {
    (void)state;
    open_with("mode=feast&rounds=1", 4);
    network_start(2);
    network_say(0, "turn 1 up");
    network_run_to_the_end();
    network_say(0, "leave");
    network_join(0);
    network_join(4);
    RoomSeating seating = room_seating(room);
    assert_true(seating.members[0] == 2 && seating.members[1] == 3);
    assert_int_equal(members_host(&room->members), 1);

    open_with("", 3);
    network_say(0, "leave");
    seating = room_seating(room);
    assert_true(seating.colours[0] == 1 && seating.colours[1] == 2);
    network_join(3);
    network_join(0);
    assert_memory_equal(room_seating(room).colours, ((int[]){0, 1, 2, 3}), 4 * sizeof(int));
}

static void after_a_restart_the_copy_of_the_host_prevails(void **state) {
    (void)state;
    open_with("", 2);
    static RoomMembers stale;
    static RoomMembers fresh;
    stale = room->members;
    network_say(0, "add hard");
    fresh = room->members;
    for (int number = 0; number < 2; number++) {
        stale.all[number].connection = fresh.all[number].connection = NULL;
    }
    Span host = {fresh.all[0].key, ROOM_TOKEN_LENGTH};
    Span guest = {fresh.all[1].key, ROOM_TOKEN_LENGTH};

    open_with("", 0);
    assert_false(room_awaits_copy(room, host));
    assert_int_equal(room_restore(room, span_of("mode=feast"), false, &stale, 0), OURO_OK);
    network_join(1);
    assert_int_equal(members_host(&room->members), 0);
    assert_true(room_awaits_copy(room, host) && !room_awaits_copy(room, guest));
    assert_int_equal(room_restore(room, span_of("mode=melee"), true, &fresh, 0), OURO_OK);
    network_join(0);
    assert_false(room_awaits_copy(room, host));
    assert_int_equal(network_join(2), CLOSE_LOCKED);
    network_start(2);
    assert_int_equal(room->match.seat_count, 3);
    assert_false(room->restored);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_who_goes_to_send_the_link_finds_the_room_as_it_was),
        cmocka_unit_test(an_empty_room_is_kept_for_a_quarter_of_an_hour),
        cmocka_unit_test(another_stands_in_for_a_host_who_is_long_away),
        cmocka_unit_test(a_minute_away_at_any_stage_costs_no_seat_and_no_role),
        cmocka_unit_test(a_lock_never_keeps_out_a_member_or_outlasts_them_all),
        cmocka_unit_test(closed_tabs_do_not_fill_a_room),
        cmocka_unit_test(the_snake_of_one_who_leaves_goes_and_their_name_stays),
        cmocka_unit_test(a_match_ends_when_there_is_nobody_left_to_play_against),
        cmocka_unit_test(leaving_and_rejoining_jumps_no_queue_and_shifts_no_colour),
        cmocka_unit_test(after_a_restart_the_copy_of_the_host_prevails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
