// A replay raced beside a live game, in step with its clock.
#include "play/game/ghost.h"

static unsigned step_ghost(Ghost *ghost) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ghost->finished = !ouro_replay_inputs(&ghost->replay, &ghost->cursor, &ghost->game, inputs);
    unsigned events = ghost->finished ? 0 : ouro_game_step(&ghost->game, inputs);
    ghost->finished |= ghost->game.status != OURO_PLAYING;
    return events;
}

void ghost_start(Ghost *ghost) {
    ghost->present = true;
    ouro_replay_rewind(&ghost->replay, &ghost->cursor, &ghost->game);
    trace_open(&ghost->trace, &ghost->game);
    ghost->finished = false;
}

void ghost_follow(Ghost *ghost, uint32_t time_ms) {
    while (!ghost->finished && ghost->game.elapsed_ms + ghost->game.interval_ms <= time_ms) {
        trace_before_step(&ghost->trace, &ghost->game);
        trace_after_step(&ghost->trace, &ghost->game, step_ghost(ghost));
    }
}
