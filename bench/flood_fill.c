// How often Melee's `hard` beats flood-fill bots on the standard board, and how long it thinks.
// Usage: flood_fill [GAMES [FIRST_SEED]]
#include "arena/statistics.h"
#include "os/clock.h"
#include "ouro/opponent.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    USUAL_GAMES = 100,
    USUAL_SEED = 700001, // far from any on which `hard` was tuned
    FAR = OURO_MAX_AREA,
};

typedef enum {
    PLAIN, // takes every body for a wall
    WARY,  // knows that tails move on, and that a rival may cut it off
} Kind;

typedef struct {
    int cells;
    int food_distance;
} Room;

static bool is_threatened(const OuroGame *game, int seat, OuroCell cell) {
    bool threatened = false;
    for (int rival = 0; rival < game->snake_count; rival++) {
        const OuroSnake *snake = &game->snakes[rival];
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            threatened |= rival != seat && snake->length >= game->snakes[seat].length &&
                          ouro_neighbour(game, snake->head, way) == cell;
        }
    }
    return threatened;
}

// The first move with which the bot expects that it could enter each cell.
static void find_openings(const OuroGame *game, int seat, Kind kind, int *openings) {
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        openings[cell] = ouro_cell_is(game, (OuroCell)cell, OURO_IS_SOLID) ? FAR : 0;
    }
    for (int each = 0; each < game->snake_count && kind == WARY; each++) {
        const OuroSnake *snake = &game->snakes[each];
        for (int moves = 1; moves <= snake->length; moves++) {
            openings[ouro_segments(game, each)[snake->length - moves].cell] = moves;
        }
        for (OuroDirection way = 0; way < OURO_DIRECTIONS && each != seat; way++) {
            OuroCell next = ouro_neighbour(game, snake->head, way);
            if (openings[next] < snake->length) {
                openings[next] = snake->length;
            }
        }
    }
}

static Room flood(const OuroGame *game, const int *openings, OuroCell from) {
    int16_t moves[OURO_MAX_CELLS] = {0};
    OuroCell queue[OURO_MAX_AREA];
    Room room = {.cells = 1, .food_distance = FAR};
    queue[0] = from;
    moves[from] = 1;
    for (int index = 0; index < room.cells; index++) {
        OuroCell cell = queue[index];
        if (game->tiles[cell] == OURO_TILE_FOOD && room.food_distance == FAR) {
            room.food_distance = moves[cell];
        }
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell next = ouro_neighbour(game, cell, way);
            if (!moves[next] && openings[next] <= moves[cell] + 1) {
                moves[next] = (int16_t)(moves[cell] + 1);
                queue[room.cells++] = next;
            }
        }
    }
    return room;
}

// Wants, in this order: room for its body, no losing meeting of heads, the most room, near food.
// The wary kind is content with room for twice its length, so it eats more.
static OuroDirection flood_fill_move(const OuroGame *game, int seat, Kind kind) {
    const OuroSnake *snake = &game->snakes[seat];
    int openings[OURO_MAX_CELLS];
    find_openings(game, seat, kind, openings);
    OuroDirection best = OURO_NO_INPUT;
    int most = -1;
    for (unsigned tried = 0; tried < OURO_DIRECTIONS && snake->length > 0; tried++) {
        OuroDirection way = (tried + game->steps + (unsigned)seat) % OURO_DIRECTIONS;
        if (ouro_move_is_safe(game, seat, way)) {
            OuroCell next = ouro_neighbour(game, snake->head, way);
            Room room = flood(game, openings, next);
            int enough = kind == WARY ? 2 * snake->length : FAR;
            int safety = 2 * (room.cells >= snake->length) + !is_threatened(game, seat, next);
            int space = room.cells < enough ? room.cells : enough;
            int value = (safety * 2 * FAR + space) * 2 * FAR - room.food_distance;
            if (value > most) {
                best = way;
                most = value;
            }
        }
    }
    return best;
}

typedef struct {
    Samples ms;
    double slowest_ms;
} Thinking;

static OuroDirection timed_move(const OuroGame *game, OuroDifficulty level, Thinking *thinking) {
    double start = clock_cpu_seconds();
    OuroDirection move = ouro_opponent_move(game, 0, level);
    double ms = (clock_cpu_seconds() - start) * MS_PER_SECOND;
    samples_add(&thinking->ms, ms);
    thinking->slowest_ms = fmax(thinking->slowest_ms, ms);
    return move;
}

// The seed deals the places, so one seat is as good as another. A draw is no win.
static void measure(OuroDifficulty level, int snakes, Kind kind, int games, uint64_t first_seed) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE)};
    setup.rules.snakes = (uint8_t)snakes;
    Thinking thinking = {0};
    int wins = 0;
    for (setup.seed = first_seed; setup.seed < first_seed + (uint64_t)games; setup.seed++) {
        OuroGame game;
        ouro_game_start(&game, &setup);
        while (game.status == OURO_PLAYING && game.snakes[0].length > 0) {
            OuroDirection inputs[OURO_SEAT_LIMIT] = {timed_move(&game, level, &thinking)};
            for (int seat = 1; seat < snakes; seat++) {
                inputs[seat] = flood_fill_move(&game, seat, kind);
            }
            ouro_game_step(&game, inputs);
        }
        wins += game.status == OURO_WON;
    }
    Estimate rate = estimate_rate(wins, games);
    printf(
        "%-6s against %d %-5s: won %d of %d, %.1f%% (%.1f-%.1f); %.2f ms a move, %.2f at worst\n",
        ouro_difficulty_name(level), snakes - 1, kind == WARY ? "wary" : "plain", wins, games,
        100 * rate.value, 100 * rate.low, 100 * rate.high, estimate_mean(&thinking.ms).value,
        thinking.slowest_ms);
}

// `medium` shows that the bots are no pushovers.
int main(int count, char **arguments) {
    int games = count > 1 ? (int)strtol(arguments[1], NULL, 10) : USUAL_GAMES;
    uint64_t first_seed = count > 2 ? strtoull(arguments[2], NULL, 10) : USUAL_SEED;
    for (OuroDifficulty level = OURO_DIFFICULTY_MEDIUM; level <= OURO_DIFFICULTY_HARD; level++) {
        for (Kind kind = PLAIN; kind <= WARY; kind++) {
            measure(level, 2, kind, games, first_seed);
            measure(level, 4, kind, games, first_seed);
        }
    }
    return 0;
}
