// Watching a replay: the same play, with its inputs taken from a tape.
#include "play/game/viewer.h"

#include "play/options/options.h"

enum {
    REVIEW_MS = 2000,
    REVIEW_SPEED = 25,
    WAY_OUT_STEPS = 1024, // how far before a crash the last way out is looked for
};

// A moment of a tape, cheap to copy.
typedef struct {
    OuroGame game;
    OuroReplayCursor cursor;
} Moment;

static void run_to(Moment *moment, const OuroReplay *tape, uint32_t step) {
    OuroDirection inputs[OURO_MAX_SEATS];
    while (moment->game.steps < step &&
           ouro_replay_next(tape, &moment->cursor, &moment->game, inputs)) {
        ouro_game_step(&moment->game, inputs);
    }
}

static int32_t find_way_out(const OuroReplay *replay, OuroAdvice *advice) {
    // A game only runs forward, so each earlier position is played again from a fixed one.
    uint32_t first = replay->steps > WAY_OUT_STEPS ? replay->steps - WAY_OUT_STEPS : 0;
    Moment start;
    ouro_replay_rewind(replay, &start.cursor, &start.game);
    run_to(&start, replay, first);
    Moment moment = start;
    run_to(&moment, replay, replay->steps);
    if (moment.game.status != OURO_DEAD ||
        !mode_has_one_snake(ouro_mode_info(start.game.rules.mode))) {
        return -1;
    }
    for (uint32_t step = replay->steps; step-- > first;) {
        moment = start;
        run_to(&moment, replay, step);
        *advice = ouro_coach_advise(&moment.game);
        if (advice->suggestion != OURO_NO_INPUT) {
            return (int32_t)step;
        }
    }
    return -1;
}

static void rewind_tape(Play *play) {
    play_start(play, &play->tape.setup);
    ouro_replay_rewind(&play->tape, &play->tape_cursor, &play->game);
    play->replay.assisted = play->tape.assisted;
    play->watching = true;
    play->state = PLAY_PAUSED;
}

void viewer_open(Play *play) {
    play->way_out_step = find_way_out(&play->tape, &play->advice);
    rewind_tape(play);
}

void viewer_seek(Play *play, uint32_t step) {
    bool running = play->state == PLAY_PLAYING;
    int speed = play->speed;
    if (step < play->game.steps) {
        rewind_tape(play);
    }
    while (play->game.steps < step && play->game.steps < play->tape.steps &&
           play->state != PLAY_OVER) {
        play_step(play);
    }
    play->speed = speed;
    play->owed_ms = play->game.interval_ms;
    play->aftermath_ms = PLAY_AFTERMATH_MS;
    if (running) {
        play_resume(play);
    }
}

void viewer_review(Play *play) {
    viewer_seek(play, play->tape.steps);
    uint32_t end_ms = play->game.elapsed_ms;
    rewind_tape(play);
    while (play->game.elapsed_ms + REVIEW_MS < end_ms) {
        play_step(play);
    }
    play->owed_ms = play->game.interval_ms;
    play->speed = REVIEW_SPEED;
    play_resume(play);
}

bool viewer_shows_way_out(const Play *play) {
    return play->watching && play->state != PLAY_OVER &&
           (int32_t)play->game.steps == play->way_out_step;
}

void viewer_take_over(Play *play) {
    play_pause(play);
    play->watching = false;
    play->speed = PLAY_NORMAL_SPEED;
}
