// Reverse: the player is the apple, and snakes cross the board to eat it.
#include "engine/board/hunters.h"
#include "engine/mode.h"

typedef struct {
    uint8_t step_ms;
    uint8_t steps_per_point;
    uint8_t apple_steps_per_move;
} ReverseNumbers;

static const ReverseNumbers revisions[] = {
    {.step_ms = 25, .steps_per_point = 8, .apple_steps_per_move = 4}};

static const ReverseNumbers *numbers_of(const OuroGame *game) {
    return &revisions[game->rules.revision - 1];
}

static bool input_counts(const OuroGame *game, int seat, OuroDirection input) {
    (void)seat;
    return input < OURO_NO_INPUT && game->chase.apple_wait == 0;
}

// Where the apple is after this input. It stops at the edge.
static OuroCell cell_after(const OuroGame *game, OuroDirection input) {
    OuroCell cell = game->snakes[0].head;
    OuroCell next = input_counts(game, 0, input) ? ouro_neighbour(game, cell, input) : cell;
    return game->tiles[next] == OURO_TILE_EDGE ? cell : next;
}

static bool move_is_safe(const OuroGame *game, int seat, OuroDirection input) {
    (void)seat;
    return !ouro_hunters_ending_at(game, cell_after(game, input));
}

static unsigned move_apple(OuroGame *game, OuroDirection input) {
    OuroSnake *apple = &game->snakes[0];
    OuroCell next = cell_after(game, input);
    if (next == apple->head) {
        game->chase.apple_wait -= game->chase.apple_wait > 0;
        return 0;
    }
    apple->head = apple->tail = next;
    apple->heading = (uint8_t)input;
    game->chase.apple_wait = numbers_of(game)->apple_steps_per_move - 1;
    return OURO_EVENT_MOVED;
}

static OuroError start(OuroGame *game, const OuroMaze *maze) {
    (void)maze;
    OuroCell middle = ouro_cell_at(game, game->rules.width / 2, game->rules.height / 2);
    game->snakes[0] = (OuroSnake){.head = middle, .tail = middle, .length = 1};
    return OURO_OK;
}

static unsigned step(OuroGame *game, const OuroDirection *inputs) {
    // Hunters steer by where the apple was, as the apple does by where they were.
    ouro_hunters_move(game);
    unsigned events = move_apple(game, inputs[0]);
    game->score = game->steps / numbers_of(game)->steps_per_point;

    // An apple that swaps cells with a head lands on the neck, so this one test covers that too.
    OuroSnake *apple = &game->snakes[0];
    apple->ending = (uint8_t)ouro_hunters_ending_at(game, apple->head);
    if (apple->ending) {
        game->status = OURO_DEAD;
        return events | OURO_EVENT_CRASHED;
    }
    return events | ouro_hunters_send(game, game->score);
}

static int interval_ms(const OuroGame *game) {
    return numbers_of(game)->step_ms;
}

const OuroMode ouro_reverse = {
    .info =
        {
            .name = "reverse",
            .defaults = {.mode = OURO_MODE_REVERSE, .revision = 1, .width = 20, .height = 20},
            .ranking = OURO_RANK_BY_SCORE,
            .seats = 1,
            .walks = true,
            .fits_screen = true,
        },
    .start = start,
    .step = step,
    .interval_ms = interval_ms,
    .input_counts = input_counts,
    .move_is_safe = move_is_safe,
};
