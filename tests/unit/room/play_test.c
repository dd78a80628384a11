// Whole matches over a simulated network: what players see, what it costs, and recovery.
#include "ouro/coach.h"
#include "support/network.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    GLANCE_MS = 23, // a player looks up this often, and so at any moment of a step
    MOST_TURNS = 4000,
};

// A turn as its player saw it.
typedef struct {
    int seat;
    Turn turn;
    OuroCell cell;
} Seen;

typedef struct {
    int made;
    int landed;
} Tally;

static Network *network;
static Seen seen[MOST_TURNS];
static int seen_count;

static Client *look(int guest) {
    Client *client = &network->guests[guest].client;
    client_advance(client, network_clock(guest));
    return client;
}

static const OuroGame *truth(int board) {
    return &network->room.match.boards[board].runner.game;
}

// Turns at any moment, the last of a step included.
static void steer(int guest, bool hungry) {
    Client *client = look(guest);
    const OuroGame *game = &client->shown.game;
    if (!client->has_board || client->seat == OURO_NOBODY || client->countdown ||
        client->shown.turns.count > 0 || game->match.between_rounds ||
        game->snakes[client->seat].length == 0) {
        return;
    }
    OuroDirection way = hungry ? ouro_coach_advise(&client->known.game).suggestion
                               : (OuroDirection)test_random(&network->random, OURO_DIRECTIONS);
    bool keen = hungry || !ouro_move_is_safe(game, client->seat, OURO_NO_INPUT) ||
                test_random(&network->random, 6) == 0;
    if (keen && way != OURO_NO_INPUT && (hungry || ouro_move_is_safe(game, client->seat, way))) {
        client_turn(client, way);
    }
    if (client->shown.turns.count > 0 && seen_count < MOST_TURNS) {
        assert_int_equal(client_aim(client), way); // which the very next frame draws
        seen[seen_count++] = (Seen){network_member(guest)->seat, client->shown.turns.waiting[0],
                                    game->snakes[client->seat].head};
    }
}

static void play_for(int guests, int ms, bool hungry) {
    for (int passed = 0; passed < ms && network->room.match.running; passed += GLANCE_MS) {
        network_run(GLANCE_MS);
        for (int guest = 0; guest < guests; guest++) {
            steer(guest, hungry);
        }
    }
}

// By the replay. A turn whose snake was already dead on the server is no turn at all.
static void judge_turns(int board, Tally *tally) {
    static OuroGame game;
    static OuroGame before;
    const Match *match = &network->room.match;
    const OuroReplay *replay = &match->boards[board].runner.replay;
    OuroReplayCursor cursor;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    assert_int_equal(ouro_replay_rewind(replay, &cursor, &game), OURO_OK);
    while (ouro_replay_inputs(replay, &cursor, &game, inputs)) {
        ouro_game_copy(&before, &game);
        ouro_game_step(&game, inputs);
        for (const Seen *turn = seen; turn < seen + seen_count; turn++) {
            int seat = turn->seat - board;
            if (turn->turn.step == game.steps && match_board_of(match, turn->seat) == board &&
                before.snakes[seat].length > 0 && !before.match.between_rounds) {
                tally->made++;
                tally->landed += before.snakes[seat].head == turn->cell &&
                                 game.snakes[seat].heading == turn->turn.way;
            }
        }
    }
    assert_int_equal(ouro_game_checksum(&game), ouro_game_checksum(truth(board)));
}

static Tally count_turns(int guests, int wanted) {
    Tally tally = {0};
    while (tally.made < wanted) {
        seen_count = 0;
        network_start(guests);
        play_for(guests, 60 * 1000, false);
        while (network->room.match.running) {
            network_run(1000);
        }
        network_run(1000);
        for (int board = 0; board < network->room.match.board_count; board++) {
            judge_turns(board, &tally);
        }
    }
    return tally;
}

static void turns_land_where_they_were_seen(void **state) {
    (void)state;
    static const struct {
        const char *options;
        int guests;
    } kinds[] = {{"respawn=on", 4}, {"mode=feast", 2}, {"mode=classic&pace=steady&interval=70", 3}};
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
        network = network_open(kinds[kind].options, 75, 30);
        Tally tally = count_turns(kinds[kind].guests, 1000);
        const Guest *guest = &network->guests[0];
        print_message("%s: %d of %d turns; %.1f bytes a step\n", kinds[kind].options, tally.landed,
                      tally.made, (double)guest->bytes_heard / guest->steps_heard);
        assert_true(tally.landed * 100 >= tally.made * 99);
        assert_true(guest->bytes_heard < 100 * (size_t)guest->steps_heard);
        // A racer who is out is sent another board. Nobody else needs more than one a match.
        assert_true(match_is_race(&network->room.match) ||
                    guest->boards_heard == network->room.matches);
    }
}

// So the count above can fail, and what it costs to be late is one step and no more.
static void a_late_turn_is_made_on_the_next_step(void **state) {
    (void)state;
    network = network_open("mode=blockade&interval=100", 20, 0);
    network_start(2);
    network_run(MATCH_LEAD_IN_MS + 40);
    Client *client = look(0);
    network->delay_ms = 110;
    client_turn(client, OURO_UP);
    uint32_t step = client->shown.turns.waiting[0].step;
    while (truth(0)->snakes[0].heading != OURO_UP) {
        network_run(1);
    }
    assert_int_equal(truth(0)->steps, step + 1);
    network_run(120);
    assert_int_equal(look(0)->known.turns.count, 0);
    assert_int_equal(network->guests[0].boards_heard, 1);
}

static void check_race(const char *twists) {
    char options[256];
    snprintf(options, sizeof options, "mode=classic&size=10&pace=steady&interval=60&twists=%s",
             twists);
    network = network_open(options, 0, 0);
    network_start(2);
    play_for(1, 10 * 1000, true);
    network_run(1);
    const Guest *guest = &network->guests[0];
    assert_int_equal(guest->boards_heard, 1); // so no checksum failed
    assert_int_equal(ouro_game_checksum(&guest->client.known.game), ouro_game_checksum(truth(0)));
    assert_true(guest->client.known.game.random == 0 && guest->steps_heard > 3);
    assert_true(guest->bytes_heard < 100 * (size_t)guest->steps_heard + 2000);
}

static void a_client_follows_every_twist_without_the_seed(void **state) {
    (void)state;
    char twists[sizeof OURO_TWIST_NAMES + sizeof ",peaceful"];
    for (int twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        Span name = word_at(OURO_TWIST_NAMES, twist);
        snprintf(twists, sizeof twists, "%.*s,peaceful", (int)name.length, name.start);
        check_race(twists);
    }
    check_race(OURO_TWIST_NAMES);
}

static void no_food_is_shown_that_the_server_does_not_have(void **state) {
    (void)state;
    network = network_open("respawn=on&size=11", 75, 30);
    network_start(4);
    static bool ever_food[OURO_MAX_CELLS];
    int ahead = 0;
    for (int glance = 0; glance < 1500; glance++) {
        play_for(4, GLANCE_MS, false);
        const Client *client = look(0);
        ahead += client->shown.game.steps > client->known.game.steps;
        for (int cell = 0; client->has_board && cell < ouro_cell_count(truth(0)); cell++) {
            ever_food[cell] |= truth(0)->tiles[cell] == OURO_TILE_FOOD;
            assert_true(client->shown.game.tiles[cell] != OURO_TILE_FOOD || ever_food[cell]);
        }
    }
    assert_true(ahead > 1000);
}

static void a_royale_is_shown_to_shrink_only_where_it_does(void **state) {
    (void)state;
    network = network_open("ruleset=royale&shrink_every=4&respawn=on", 75, 30);
    network_start(2);
    network_run(MATCH_LEAD_IN_MS);
    for (int glance = 0; glance < 400; glance++) {
        play_for(2, GLANCE_MS, false);
        for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
            assert_true(look(0)->shown.game.hazards.lost[side] <= truth(0)->hazards.lost[side]);
        }
    }
    assert_memory_not_equal(look(0)->shown.game.hazards.lost, (uint8_t[OURO_DIRECTIONS]){0},
                            OURO_DIRECTIONS);
    assert_int_equal(network->guests[0].boards_heard, 1);
}

static void a_client_that_has_drifted_recovers(void **state) {
    (void)state;
    network = network_open("respawn=on", 75, 30);
    network_start(2);
    network_run(MATCH_LEAD_IN_MS + 500);
    Client *client = look(0);
    client->known.game.tiles[ouro_cell_at(truth(0), 0, 0)] ^= OURO_TILE_FOOD;
    network_run(700);
    assert_int_equal(network->guests[0].boards_heard, 2);
    assert_int_equal(network->guests[1].boards_heard, 1);
    assert_false(client->drifted);
    assert_in_range(truth(0)->steps - client->known.game.steps, 0, 1);
}

static void a_stalled_client_holds_up_nobody_and_catches_up(void **state) {
    (void)state;
    network = network_open("respawn=on&interval=100", 10, 0);
    network_start(2);
    network_run(MATCH_LEAD_IN_MS);
    network->guests[1].stalled = true;
    network_run(5050);
    assert_int_equal(look(0)->known.game.steps, 51);
    assert_in_range(look(1)->shown.game.steps, 1, 1 + FORECAST_LONGEST_MS / 100);
    network->guests[1].stalled = false;
    network_run(100);
    assert_in_range(look(1)->shown.game.steps, 52, 54);
    assert_int_equal(network->guests[1].boards_heard, 1);
}

static void a_reversal_is_ignored_whatever_a_client_sends(void **state) {
    (void)state;
    network = network_open("", 0, 0);
    network_start(2);
    network_run(MATCH_LEAD_IN_MS + 1);
    OuroDirection heading = truth(0)->snakes[0].heading;
    char message[32];
    snprintf(message, sizeof message, "turn 2 %s", ouro_direction_name(ouro_opposite(heading)));
    network_say(0, message);
    network_run(truth(0)->interval_ms);
    assert_int_equal(truth(0)->steps, 2);
    assert_true(truth(0)->snakes[0].length > 0 && truth(0)->snakes[0].heading == heading);
    assert_false(look(0)->drifted);
}

static void in_a_countdown_the_latest_key_counts(void **state) {
    (void)state;
    network = network_open("mode=classic", 75, 0);
    network_start(2);
    network_run(1500);
    assert_int_equal(look(0)->countdown, 2);
    client_turn(look(0), OURO_UP);
    client_turn(look(0), OURO_DOWN);
    client_turn(look(1), OURO_UP);
    client_turn(look(1), OURO_RIGHT);
    network_run(MATCH_LEAD_IN_MS - 1500 + 200);
    assert_int_equal(truth(0)->snakes[0].heading, OURO_DOWN);
    assert_int_equal(truth(1)->snakes[0].heading, OURO_RIGHT);
}

static void a_server_that_slept_counts_down_again(void **state) {
    (void)state;
    network = network_open("mode=feast", 10, 0);
    network_start(2);
    network_run(MATCH_LEAD_IN_MS + 1);
    network->now_ms += 10 * 1000;
    network_run(100);
    assert_int_equal(truth(0)->steps, 1);
    assert_int_equal(look(0)->countdown, PACE_COUNTS);
}

static void a_racer_who_is_out_watches_the_best(void **state) {
    (void)state;
    network = network_open("mode=classic&wrap=on", 10, 0);
    network_start(3);
    network->room.match.boards[0].runner.game.status = OURO_DEAD;
    network->room.match.boards[2].runner.game.score = 5;
    network_run(MATCH_LEAD_IN_MS + 2000);
    assert_int_equal(look(0)->racer, 2);
    assert_int_equal(look(0)->seat, OURO_NOBODY);
    assert_true(look(0)->scores.out[0] && !look(0)->scores.out[1]);
    assert_int_equal(look(0)->shown.game.steps, look(0)->known.game.steps);
}

static void computers_hurry_once_the_people_are_out(void **state) {
    (void)state;
    network = network_open("rounds=2&interval=120", 10, 0);
    network_join(0);
    for (int computer = 0; computer < 3; computer++) {
        network_say(0, "add medium");
    }
    network_say(0, "ready on");
    while (truth(0)->snakes[0].length > 0) {
        network_run(1);
    }
    uint32_t steps = truth(0)->steps;
    network_run(2 * 120);
    assert_int_equal(truth(0)->steps - steps, 2 * PACE_SPEED_UP);
    assert_int_equal(look(0)->shown.game.steps, look(0)->known.game.steps);
    while (truth(0)->snakes[0].length == 0 && network->room.match.running) {
        network_run(1);
    }
    network_run(100);
    assert_int_equal(look(0)->known.due_ms, network->room.match.boards[0].due_ms);
    assert_int_equal(look(0)->countdown, PACE_COUNTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_land_where_they_were_seen),
        cmocka_unit_test(a_late_turn_is_made_on_the_next_step),
        cmocka_unit_test(a_client_follows_every_twist_without_the_seed),
        cmocka_unit_test(no_food_is_shown_that_the_server_does_not_have),
        cmocka_unit_test(a_royale_is_shown_to_shrink_only_where_it_does),
        cmocka_unit_test(a_client_that_has_drifted_recovers),
        cmocka_unit_test(a_stalled_client_holds_up_nobody_and_catches_up),
        cmocka_unit_test(a_reversal_is_ignored_whatever_a_client_sends),
        cmocka_unit_test(in_a_countdown_the_latest_key_counts),
        cmocka_unit_test(a_server_that_slept_counts_down_again),
        cmocka_unit_test(a_racer_who_is_out_watches_the_best),
        cmocka_unit_test(computers_hurry_once_the_people_are_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
