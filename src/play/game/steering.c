// Decides which key presses join the queue, and hands them out one a step.
#include "play/game/steering.h"

#include "levels/solver.h"

// A key down for less than this is a tap, and moves the apple one cell only.
enum {
    HOLD_MS = 170
};

OuroDirection steering_aim(const Steering *steering, const OuroGame *game, int seat) {
    return steering->turn_count > 0 ? steering->turns[steering->turn_count - 1]
                                    : game->snakes[seat].heading;
}

static void queue_turn(Steering *steering, OuroDirection way) {
    if (steering->turn_count < STEERING_MAX_TURNS) {
        steering->turns[steering->turn_count++] = way;
    }
}

// Takes a key off the list of those that are down. False if it was not on it.
static bool forget_held_key(Steering *steering, OuroDirection way) {
    int before = steering->held_count;
    steering->held_count = 0;
    for (int index = 0; index < before; index++) {
        if (steering->held[index] != way) {
            steering->held[steering->held_count++] = steering->held[index];
        }
    }
    return steering->held_count < before;
}

void steering_turn(Steering *steering, const OuroGame *game, int seat, OuroDirection way) {
    OuroDirection aim = steering_aim(steering, game, seat);
    // Going straight on needs no turn, and going back is impossible. What counts as back depends on
    // the turn before, or with none waiting on the snake itself, which may not have a neck yet.
    bool back =
        steering->turn_count > 0 ? way == ouro_opposite(aim) : ouro_input_reverses(game, seat, way);
    if (way != aim && !back) {
        queue_turn(steering, way);
    }
}

void steering_step(Steering *steering, const OuroGame *game, int seat, OuroDirection way) {
    if (steering->turn_count == 0 ? puzzle_is_move(game, way)
                                  : way != ouro_opposite(steering_aim(steering, game, seat))) {
        queue_turn(steering, way);
    }
}

void steering_hold(Steering *steering, const OuroGame *game, int seat, OuroDirection way) {
    OuroDirection aim = steering_aim(steering, game, seat);
    // A keyboard's own repeats must not pile up, or the apple would run on after the key is let go.
    bool repeat = forget_held_key(steering, way) || (steering->turn_count > 0 && way == aim);
    steering->held[steering->held_count++] = way;
    if (!repeat) {
        queue_turn(steering, way);
    }
}

void steering_release(Steering *steering, OuroDirection way) {
    forget_held_key(steering, way);
}

OuroDirection steering_take(Steering *steering, const OuroGame *game) {
    if (game->chase.apple_wait > 0) { // the apple rests between moves, and its keys wait
        return OURO_NO_INPUT;
    }
    if (steering->turn_count > 0) {
        OuroDirection turn = steering->turns[0];
        steering->turns[0] = steering->turns[1];
        steering->turn_count--;
        steering->repeat_at_ms = game->elapsed_ms + HOLD_MS;
        return turn;
    }
    bool holding = steering->held_count > 0 && game->elapsed_ms >= steering->repeat_at_ms;
    return holding ? steering->held[steering->held_count - 1] : OURO_NO_INPUT;
}
