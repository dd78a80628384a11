// A replay raced beside a live game, in step with its clock.
#include "play/game/ghost.h"

static const uint32_t split_scores[GHOST_SPLITS] = {10, 25, 50, 100};

static void rewind_ghost(Ghost *ghost) {
    ouro_replay_rewind(&ghost->replay, &ghost->cursor, &ghost->game);
    trace_open(&ghost->trace, &ghost->game);
    ghost->finished = false;
}

static unsigned step_ghost(Ghost *ghost) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ghost->finished = !ouro_replay_inputs(&ghost->replay, &ghost->cursor, &ghost->game, inputs);
    unsigned events = ghost->finished ? 0 : ouro_game_step(&ghost->game, inputs);
    ghost->finished |= ghost->game.status != OURO_PLAYING;
    return events;
}

// -1 for a score that is no split.
static int split_at(uint32_t score) {
    int split = GHOST_SPLITS - 1;
    while (split >= 0 && split_scores[split] != score) {
        split--;
    }
    return split;
}

void ghost_start(Ghost *ghost) {
    ghost->present = true;
    ghost->split_score = 0;
    for (int split = 0; split < GHOST_SPLITS; split++) {
        ghost->split_ms[split] = 0;
    }

    // The splits come from a run to the end, as the player may reach one before the ghost does.
    for (rewind_ghost(ghost); !ghost->finished;) {
        int split = step_ghost(ghost) & OURO_EVENT_ATE ? split_at(ghost->game.score) : -1;
        if (split >= 0) {
            ghost->split_ms[split] = ghost->game.elapsed_ms;
        }
    }
    ghost->final_score = ghost->game.score;
    rewind_ghost(ghost);
}

void ghost_follow(Ghost *ghost, uint32_t time_ms) {
    while (!ghost->finished && ghost->game.elapsed_ms + ghost->game.interval_ms <= time_ms) {
        trace_before_step(&ghost->trace, &ghost->game);
        trace_after_step(&ghost->trace, &ghost->game, step_ghost(ghost));
    }
}

bool ghost_note_split(Ghost *ghost, const OuroGame *player) {
    int split = split_at(player->score);
    if (split < 0 || ghost->split_ms[split] == 0) {
        return false;
    }
    ghost->split_score = player->score;
    ghost->lead_ms = (int32_t)ghost->split_ms[split] - (int32_t)player->elapsed_ms;
    return true;
}
