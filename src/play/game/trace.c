// What a game's latest steps did, found by comparing the positions on either side of each.
#include "play/game/trace.h"

#include <string.h>

static void note(Trace *trace, const OuroGame *game, int seat, TraceKind kind, OuroCell cell,
                 unsigned detail) {
    trace->latest[seat][kind] = (TraceEntry){cell, (uint16_t)detail, game->elapsed_ms};
}

void trace_open(Trace *trace, const OuroGame *game) {
    memset(trace->latest, 0, sizeof trace->latest);
    trace->events = 0;
    ouro_game_copy(&trace->before, game);
    for (int seat = 0; seat < game->snake_count; seat++) {
        note(trace, game, seat, TRACE_BIRTH, game->snakes[seat].head, 0);
    }
}

void trace_before_step(Trace *trace, const OuroGame *game) {
    ouro_game_copy(&trace->before, game);
}

static void note_move(Trace *trace, const OuroGame *game, int seat) {
    const OuroGame *before = &trace->before;
    const OuroSnake *was = &before->snakes[seat];
    const OuroSnake *snake = &game->snakes[seat];
    OuroCell ahead = ouro_neighbour(before, was->head, was->heading);
    if (snake->head != ouro_neighbour(game, was->head, snake->heading)) {
        if (trace->events & (OURO_EVENT_JUMPED | OURO_EVENT_FLIPPED)) {
            note(trace, game, seat, TRACE_JUMP, snake->head, 0);
        }
    } else if (snake->heading != was->heading && ouro_cell_is(game, ahead, OURO_IS_SOLID)) {
        note(trace, game, seat, TRACE_NEAR_MISS, was->head, was->heading);
    }
}

void trace_after_step(Trace *trace, const OuroGame *game, unsigned events) {
    if (events & OURO_EVENT_NEW_ROUND) {
        trace_open(trace, game);
        return;
    }
    trace->events = events;
    for (int seat = 0; seat < game->snake_count; seat++) {
        const OuroSnake *was = &trace->before.snakes[seat];
        const OuroSnake *snake = &game->snakes[seat];
        if (was->length > 0 && snake->length > 0) {
            note_move(trace, game, seat);
        } else if (snake->length > 0) {
            note(trace, game, seat, TRACE_BIRTH, snake->head, 0);
        } else if (was->length > 0) {
            note(trace, game, seat, TRACE_EXIT, was->head, 0);
        }
        if (events & ouro_event_ate(seat)) {
            bool twisted = game->rules.twists;
            note(trace, game, seat, TRACE_MEAL, twisted ? game->lists.meal_cell : snake->head,
                 twisted ? game->score - trace->before.score : 1);
        }
    }
}
