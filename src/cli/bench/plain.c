// The baseline: Classic as a first attempt would write it. It is only timed, and never played.
#include "cli/bench/workload.h"
#include "engine/board/random.h"
#include "os/fail.h"

#include <string.h>

enum {
    AREA = BENCH_SIDE * BENCH_SIDE,
    REACH = OURO_WINDOW_SIDE / 2,
};

typedef struct {
    OuroPoint body[AREA]; // head first
    OuroPoint food;
    int length;
    OuroDirection heading;
    uint64_t random;
} PlainGame;

typedef struct {
    PlainGame games[BENCH_GAMES];
    PlainGame copy;
    float rewards[BENCH_GAMES];
    uint8_t sights[BENCH_GAMES * AREA];
} Plain;

static bool is_outside(int x, int y) {
    return x < 0 || y < 0 || x >= BENCH_SIDE || y >= BENCH_SIDE;
}

static bool is_body(const PlainGame *game, int length, int x, int y) {
    for (int i = 0; i < length; i++) {
        if (game->body[i].x == x && game->body[i].y == y) {
            return true;
        }
    }
    return false;
}

static void drop_food(PlainGame *game) {
    do {
        int cell = ouro_random_below(&game->random, AREA);
        game->food = (OuroPoint){(int8_t)(cell % BENCH_SIDE), (int8_t)(cell / BENCH_SIDE)};
    } while (game->length < AREA && is_body(game, game->length, game->food.x, game->food.y));
}

static void start(PlainGame *game) {
    game->length = OURO_START_LENGTH;
    game->heading = OURO_RIGHT;
    for (int i = 0; i < game->length; i++) {
        game->body[i] = (OuroPoint){(int8_t)(BENCH_SIDE / 2 - i), BENCH_SIDE / 2};
    }
    drop_food(game);
}

static float step(PlainGame *game, OuroDirection move) {
    if (move != ouro_opposite(game->heading)) {
        game->heading = move;
    }
    int x = game->body[0].x + ouro_dx(game->heading);
    int y = game->body[0].y + ouro_dy(game->heading);
    if (is_outside(x, y) || is_body(game, game->length - 1, x, y)) {
        start(game);
        return -1;
    }
    bool eats = x == game->food.x && y == game->food.y;
    game->length += eats;
    memmove(game->body + 1, game->body, (size_t)(game->length - 1) * sizeof game->body[0]);
    game->body[0] = (OuroPoint){(int8_t)x, (int8_t)y};
    if (eats) {
        drop_food(game);
    }
    return eats;
}

static uint8_t sight(const PlainGame *game, int x, int y) {
    if (is_outside(x, y)) {
        return OURO_SEE_OUTSIDE;
    }
    if (is_body(game, game->length, x, y)) {
        return OURO_SEE_OWN_BODY;
    }
    return x == game->food.x && y == game->food.y ? OURO_SEE_FOOD : OURO_SEE_FREE;
}

static void observe(const PlainGame *game, int left, int top, int side, uint8_t *sights) {
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            sights[y * side + x] = sight(game, left + x, top + y);
        }
    }
}

static size_t run(void *state, BenchTask task, size_t first, size_t count, const uint8_t *moves) {
    Plain *plain = state;
    for (size_t i = first; i < first + count; i++) {
        PlainGame *game = &plain->games[i];
        if (task == TASK_COPY) {
            plain->copy = *game;
            game = &plain->copy;
        }
        plain->rewards[i] = step(game, moves[i]);
        if (task == TASK_WINDOW) {
            observe(game, game->body[0].x - REACH, game->body[0].y - REACH, OURO_WINDOW_SIDE,
                    plain->sights + i * OURO_WINDOW_AREA);
        } else if (task == TASK_BOARD) {
            observe(game, 0, 0, BENCH_SIDE, plain->sights + i * AREA);
        }
    }
    return count;
}

Workload plain_workload(void) {
    Plain *plain = allocate(1, sizeof *plain);
    for (int i = 0; i < BENCH_GAMES; i++) {
        plain->games[i].random = (uint64_t)i;
        start(&plain->games[i]);
    }
    return (Workload){plain, run};
}
