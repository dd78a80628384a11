// Melee on the standard board: how often `hard` beats flood-fill bots, and how fast turns are.
#include "arena/statistics.h"
#include "os/clock.h"
#include "ouro/opponent.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_GAMES = 100,
    FIRST_SEED = 10001, // past those that `hard` was tried on while it was written
    FAR = OURO_MAX_AREA,
    TIMED_GAMES = 50,
    TIMED_STEPS = 1000, // of each, at most
    TIMED_REPEATS = 200,
};

typedef struct {
    int cells;
    int food_distance;
} Room;

static Room flood(const OuroGame *game, OuroCell from) {
    int16_t steps[OURO_MAX_CELLS] = {0};
    OuroCell queue[OURO_MAX_AREA];
    Room room = {.cells = 1, .food_distance = FAR};
    queue[0] = from;
    steps[from] = 1;
    for (int index = 0; index < room.cells; index++) {
        OuroCell cell = queue[index];
        if (game->tiles[cell] == OURO_TILE_FOOD && room.food_distance == FAR) {
            room.food_distance = steps[cell];
        }
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell next = ouro_neighbour(game, cell, way);
            if (!steps[next] && !ouro_cell_is(game, next, OURO_IS_SOLID)) {
                steps[next] = (int16_t)(steps[cell] + 1);
                queue[room.cells++] = next;
            }
        }
    }
    return room;
}

static bool is_threatened(const OuroGame *game, int seat, OuroCell cell) {
    bool threatened = false;
    for (int rival = 0; rival < game->snake_count; rival++) {
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            threatened |= rival != seat &&
                          game->snakes[rival].length >= game->snakes[seat].length &&
                          ouro_neighbour(game, game->snakes[rival].head, way) == cell;
        }
    }
    return threatened;
}

// Wants, in this order: room for its body, no losing meeting of heads, the most room, near food.
static OuroDirection flood_fill_move(const OuroGame *game, int seat) {
    const OuroSnake *snake = &game->snakes[seat];
    OuroDirection best = OURO_NO_INPUT;
    int most = INT_MIN;
    for (unsigned tried = 0; tried < OURO_DIRECTIONS && snake->length > 0; tried++) {
        OuroDirection way = (tried + game->steps + (unsigned)seat) % OURO_DIRECTIONS;
        if (ouro_move_is_safe(game, seat, way)) {
            OuroCell next = ouro_neighbour(game, snake->head, way);
            Room room = flood(game, next);
            int safety = 2 * (room.cells >= snake->length) + !is_threatened(game, seat, next);
            int value = (safety * 2 * FAR + room.cells) * 2 * FAR - room.food_distance;
            best = value > most ? way : best;
            most = value > most ? value : most;
        }
    }
    return best;
}

static OuroSetup standard_setup(int snakes, int game) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE),
                       .seed = FIRST_SEED + (uint64_t)game};
    setup.rules.snakes = (uint8_t)snakes;
    return setup;
}

static void measure_wins(int snakes, int games) {
    int wins = 0;
    for (int number = 0; number < games; number++) {
        OuroSetup setup = standard_setup(snakes, number);
        OuroGame game;
        ouro_game_start(&game, &setup);
        while (game.status == OURO_PLAYING && game.snakes[0].length > 0) {
            OuroDirection inputs[OURO_SEAT_LIMIT] = {ouro_opponent_move(&game, 0, OURO_LEVEL_HARD)};
            for (int seat = 1; seat < snakes; seat++) {
                inputs[seat] = flood_fill_move(&game, seat);
            }
            ouro_game_step(&game, inputs);
        }
        wins += game.status == OURO_WON;
    }
    Estimate rate = estimate_rate(wins, games);
    printf("hard against %d flood-fill: won %d of %d, %.1f%% (%.1f-%.1f)\n", snakes - 1, wins,
           games, 100 * rate.value, 100 * rate.low, 100 * rate.high);
}

// Plays games of four flood-fill bots again from their moves, starts included.
static void measure_turns(void) {
    static OuroDirection inputs[TIMED_STEPS][OURO_SEAT_LIMIT];
    double seconds = 0;
    double turns = 0;
    for (int number = 0; number < TIMED_GAMES; number++) {
        OuroSetup setup = standard_setup(4, number);
        OuroGame game;
        ouro_game_start(&game, &setup);
        while (game.status == OURO_PLAYING && game.steps < TIMED_STEPS) {
            for (int seat = 0; seat < game.snake_count; seat++) {
                inputs[game.steps][seat] = flood_fill_move(&game, seat);
            }
            ouro_game_step(&game, inputs[game.steps]);
        }
        uint32_t steps = game.steps;
        double start = clock_cpu_seconds();
        for (int repeat = 0; repeat < TIMED_REPEATS; repeat++) {
            ouro_game_start(&game, &setup);
            while (game.steps < steps) {
                ouro_game_step(&game, inputs[game.steps]);
            }
        }
        seconds += clock_cpu_seconds() - start;
        turns += (double)steps * TIMED_REPEATS;
    }
    printf("four snakes: %.1f million turns a second\n", turns / seconds / 1e6);
}

int main(int count, char **arguments) {
    int games = count > 1 ? (int)strtol(arguments[1], NULL, 10) : DEFAULT_GAMES;
    measure_turns();
    measure_wins(2, games);
    measure_wins(4, games);
    return 0;
}
