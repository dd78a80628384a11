// How large replays are, and how fast they are verified.
#include "os/clock.h"
#include "os/fail.h"
#include "ouro/replay.h"
#include "pilot/state.h"

#include <stdio.h>

enum {
    GAMES = 100,
    POINTS = 50,
    FULL_BOARD = 397
};

static OuroReplay replay;
static uint8_t bytes[OURO_REPLAY_MAX_BYTES];

// Returns the size of the replay.
static size_t record(OuroStrategy strategy, uint64_t seed, uint32_t points) {
    static OuroPilot pilot;
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = seed};
    OuroGame game;
    ouro_game_start(&game, &setup);
    ouro_replay_begin(&replay, &setup);
    ouro_pilot_reset(&pilot, strategy);
    while (game.status == OURO_PLAYING && game.score < points) {
        OuroDirection input = ouro_pilot_move(&pilot, &game);
        ouro_replay_record(&replay, &game, &input);
    }
    return ouro_replay_encode(&replay, bytes);
}

static void measure_size(OuroStrategy strategy) {
    size_t total = 0;
    size_t largest = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        size_t size = record(strategy, (uint64_t)seed, POINTS);
        total += size;
        if (size > largest) {
            largest = size;
        }
    }
    printf("%d points by %-6s %zu bytes on average, %zu at most\n", POINTS,
           ouro_strategy_name(strategy), total / GAMES, largest);
}

static void measure_verification(uint32_t points) {
    size_t length = record(OURO_STRATEGY_LANES, 0, points);
    double start = clock_cpu_seconds();
    double steps = 0;
    while (clock_cpu_seconds() - start < 1) {
        for (int round = 0; round < GAMES; round++) {
            OuroGame game;
            if (ouro_replay_decode(&replay, bytes, length) || ouro_replay_verify(&replay, &game)) {
                fail_with("a replay that was just recorded does not verify");
            }
            steps += game.steps;
        }
    }
    printf("decoding and verifying %u points (%u steps, %zu bytes): %.1f million steps a second\n",
           points, replay.steps, length, steps / (clock_cpu_seconds() - start) / 1e6);
}

int main(void) {
    measure_size(OURO_STRATEGY_TAIL);
    measure_size(OURO_STRATEGY_LANES);
    measure_verification(POINTS);
    measure_verification(FULL_BOARD);
    return 0;
}
