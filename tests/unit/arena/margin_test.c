// A server's time to think, against an engine that is a given lag away.
#include "arena/battlesnake/margin.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    TIMEOUT_MS = 500,
};

static Margins margins;

// Thinks for a share of the time that it is allowed, and returns the latency that the engine sees.
static int play_turn(int game, int turn, int latency_ms, double share, int lag_ms) {
    static SnakeRequest request;
    char text[200];
    snprintf(text, sizeof text,
             "{\"game\": {\"id\": \"g%d\", \"timeout\": %d}, \"turn\": %d,"
             " \"you\": {\"id\": \"me\", \"latency\": \"%d\"}}",
             game, TIMEOUT_MS, turn, latency_ms);
    assert_null(ouro_request_read(&request, text, strlen(text)));
    double thought_ms = share * margins_allow_ms(&margins, &request);
    margins_note(&margins, &request, thought_ms);
    return (int)fmin(thought_ms + lag_ms, TIMEOUT_MS);
}

static void near_and_far_games_each_use_their_time_and_are_never_late(void **state) {
    (void)state;
    static const int lags_ms[] = {1, 80, 300};
    int latencies_ms[3] = {0};
    for (int turn = 0; turn < MARGIN_SNAKES; turn++) {
        play_turn(100 + turn, 0, 0, 1, 0); // these fill the table, and must push out no other
        for (int game = 0; game < 3; game++) {
            bool is_forced = turn % 5 == 3;
            int lag_ms = lags_ms[game] + turn % 7;
            latencies_ms[game] = play_turn(game, turn, latencies_ms[game], !is_forced, lag_ms);
            assert_in_range(latencies_ms[game], turn == 0 || is_forced ? 0 : 280, TIMEOUT_MS - 1);
        }
    }
    assert_in_range(latencies_ms[0], 420, 450);
}

static void a_sudden_lag_costs_one_move_and_is_forgotten_once_it_has_passed(void **state) {
    (void)state;
    int latency_ms = 0;
    int late = 0;
    for (int turn = 0; turn < 150; turn++) {
        latency_ms = play_turn(9, turn, latency_ms, 1, turn >= 10 && turn < 30 ? 250 : 5);
        late += latency_ms == TIMEOUT_MS;
    }
    assert_int_equal(late, 1);
    assert_in_range(latency_ms, 420, 450);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_and_far_games_each_use_their_time_and_are_never_late),
        cmocka_unit_test(a_sudden_lag_costs_one_move_and_is_forgotten_once_it_has_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
