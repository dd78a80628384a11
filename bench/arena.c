// Times a turn of the arena with bots on lines, beside bare pipes that carry the same line to the
// same bots. The bot is this program, which reads a line and answers without looking at it.
#include "arena/contest/contest.h"
#include "arena/protocol.h"
#include "arena/statistics.h"
#include "os/clock.h"
#include "os/fail.h"

#include <limits.h>
#include <unistd.h>

enum {
    TURNS = 80, // a game; a circling snake starves in 100
    GAMES = 50,
    ROUNDS = 9,
    TIMEOUT_MS = 60 * 1000,
};

static int answer_in_circles(void) {
    static const char *const moves[] = {"up\n", "left\n", "down\n", "right\n"};
    static char line[PROTOCOL_MAX_LINE];
    for (int turn = 0; fgets(line, sizeof line, stdin); turn++) {
        fputs(moves[turn % 4], stdout);
        fflush(stdout);
    }
    return 0;
}

// Both give microseconds a turn.
static double time_pipes(const Bot *bots, int count, const char *line, size_t length) {
    double start = clock_monotonic_seconds();
    for (int turn = 0; turn < GAMES * TURNS; turn++) {
        char answer[PROGRAM_MAX_ANSWER];
        bool is_sound = true;
        for (int bot = 0; bot < count; bot++) {
            is_sound &= write(bots[bot].program.process.input, line, length) == (ssize_t)length;
        }
        for (int bot = 0; bot < count; bot++) {
            is_sound &= read(bots[bot].program.process.output, answer, sizeof answer) > 0;
        }
        if (!is_sound) {
            fail_with("a pipe has failed");
        }
    }
    return (clock_monotonic_seconds() - start) * 1e6 / (GAMES * TURNS);
}

static double time_arena(const GameSettings *settings, Bot *const *seats) {
    static Runner runner;
    double start = clock_monotonic_seconds();
    for (int game = 0; game < GAMES; game++) {
        if (bot_game_play(settings, 0, seats, &runner, NULL).turns != TURNS) {
            fail_with("a game ended early, so the figure would be wrong");
        }
    }
    return (clock_monotonic_seconds() - start) * 1e6 / (GAMES * TURNS);
}

static void compare(const char *command, OuroModeId mode, int snakes) {
    GameSettings settings = {.setup = {.rules = ouro_default_rules(mode), .seed = 1},
                             .max_turns = TURNS};
    if (ouro_rules_have(&settings.setup.rules, OURO_TRAIT_ANY_SEATS)) {
        settings.setup.rules.snakes = (uint8_t)snakes;
    }
    Bot bots[OURO_SEAT_LIMIT];
    Bot *seats[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < snakes; seat++) {
        bots[seat] = bot_of(command, &settings.setup.rules, TIMEOUT_MS);
        seats[seat] = &bots[seat];
    }
    time_arena(&settings, seats); // which starts the bots
    double arena[ROUNDS];
    double pipes[ROUNDS];
    double ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        arena[round] = time_arena(&settings, seats);
        pipes[round] = time_pipes(bots, snakes, bots->program.line, bots->program.line_length);
        ratios[round] = arena[round] / pipes[round];
    }
    printf("%-8s %4d %9.1f %9.1f %8.2f\n", ouro_mode_info(mode)->name, snakes,
           quantile(arena, ROUNDS, 0.5), quantile(pipes, ROUNDS, 0.5),
           quantile(ratios, ROUNDS, 0.5));
    for (int seat = 0; seat < snakes; seat++) {
        bot_close(&bots[seat]);
    }
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return answer_in_circles();
    }
    char command[PATH_MAX + sizeof "exec '' bot"];
    snprintf(command, sizeof command, "exec '%s' bot", argv[0]);
    puts("Microseconds a turn, as medians\n\nmode     bots     arena     pipes    ratio");
    compare(command, OURO_MODE_CLASSIC, 1);
    compare(command, OURO_MODE_MELEE, 2);
    compare(command, OURO_MODE_MELEE, 4);
    return 0;
}
