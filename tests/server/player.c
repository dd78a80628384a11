// Plays Challenge games for the server's tests. For each line "SEED STYLE" on standard input it
// prints the replay as base64url, the game's length in milliseconds, and its moves as letters.
#include "ouro/coach.h"
#include "ouro/replay.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static OuroReplay replay;
static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
static char text[2 * OURO_REPLAY_MAX_BYTES];
static char moves[OURO_REPLAY_MAX_BYTES];

static int distance_to_food(const OuroGame *game, OuroCell from) {
    const uint8_t *tile = memchr(game->tiles, OURO_TILE_FOOD, (size_t)ouro_cell_count(game));
    OuroCell food = (OuroCell)(tile - game->tiles);
    return abs(ouro_cell_x(game, food) - ouro_cell_x(game, from)) +
           abs(ouro_cell_y(game, food) - ouro_cell_y(game, from));
}

// The safe move that leads farthest from the food.
static OuroDirection flee(const OuroGame *game) {
    const OuroSnake *snake = &game->snakes[0];
    OuroDirection best = snake->heading;
    int farthest = -1;
    for (OuroDirection way = OURO_UP; way < OURO_NO_INPUT; way++) {
        if (way == ouro_opposite(snake->heading) || !ouro_move_is_safe(game, 0, way)) {
            continue;
        }
        int distance = distance_to_food(game, ouro_neighbour(game, snake->head, way));
        if (distance > farthest) {
            best = way;
            farthest = distance;
        }
    }
    return best;
}

// Heading straight for the food is not enough to win: now and then that curls into a dead end.
static OuroDirection steer(const OuroGame *game, bool hungry) {
    return hungry ? ouro_coach_advise(game).suggestion : flee(game);
}

static OuroSetup setup_for(uint64_t seed, const char *style) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CHALLENGE), .seed = seed};
    if (strcmp(style, "slower") == 0) {
        setup.rules.move_every++;
    } else if (strcmp(style, "smaller") == 0) {
        setup.rules.width--;
    } else if (strcmp(style, "classic") == 0) {
        setup.rules = ouro_default_rules(OURO_MODE_CLASSIC);
    }
    return setup;
}

// The other styles are win, draw, lose, unfinished and assisted.
static void play(uint64_t seed, const char *style) {
    OuroSetup setup = setup_for(seed, style);
    OuroGame game;
    ouro_game_start(&game, &setup);
    ouro_replay_begin(&replay, &setup);
    replay.assisted = strcmp(style, "assisted") == 0;
    bool reckless = strcmp(style, "lose") == 0 || strcmp(style, "classic") == 0;
    uint32_t max_steps = strcmp(style, "unfinished") == 0 ? 3 : sizeof moves - 1;

    while (game.status == OURO_PLAYING && game.steps < max_steps) {
        OuroDirection inputs[OURO_SEAT_LIMIT] = {
            reckless ? OURO_UP : steer(&game, strcmp(style, "draw") != 0), OURO_NO_INPUT};
        moves[game.steps] = "URDL"[inputs[0]];
        ouro_replay_record(&replay, &game, inputs);
    }
    sodium_bin2base64(text, sizeof text, bytes, ouro_replay_encode(&replay, bytes),
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    printf("%s %" PRIu32 " %.*s\n", text, game.elapsed_ms, (int)game.steps, moves);
}

int main(void) {
    uint64_t seed = 0;
    char style[16];
    while (scanf("%" SCNu64 " %15s", &seed, style) == 2) {
        play(seed, style);
    }
    return 0;
}
