// Keeps a player's aids in step with the runner.
#include "play/game/play.h"

bool play_shows_split(const Play *play, int split) {
    const Runner *runner = &play->runner;
    return (split > SPLIT_EARLY || play->has_ghost) && runner->splits.at_ms[split] > 0 &&
           !runner->watching && runner_genre(runner)->has_coach && !runner_mode(runner)->goal;
}

bool play_is_coached(const Play *play) {
    const Runner *runner = &play->runner;
    return play->coached && runner->seats[0].source == SEAT_PERSON && runner->state != PLAY_OVER &&
           runner_genre(runner)->has_coach;
}

// Other seats are the opponents' by right; a computer in seat 0 plays for the player.
bool play_is_helped(const Play *play) {
    return play->runner.seats[0].source == SEAT_COMPUTER || play_is_coached(play);
}

static void consult_coach(Play *play) {
    if (play_is_coached(play)) {
        play->advice = ouro_coach_advise(&play->runner.game);
    }
}

static void turn_aids_off(Play *play) {
    play->rival_splits = (Splits){0};
    play->hint = PLAY_NO_HINT;
    play->coached = false;
    play->has_ghost = false;
}

OuroError play_start(Play *play, const OuroSetup *setup) {
    turn_aids_off(play);
    return runner_start(&play->runner, setup);
}

void play_take_over(Play *play, const OuroReplay *replay, uint32_t steps) {
    turn_aids_off(play);
    runner_take_over(&play->runner, replay, steps);
}

void play_watch_from(Play *play, const OuroGame *game, OuroReplayCursor cursor) {
    turn_aids_off(play);
    runner_watch_from(&play->runner, game, cursor);
}

void play_set_strategy(Play *play, OuroStrategy strategy) {
    if (play->strategy != strategy) {
        play->strategy = strategy;
        ouro_pilot_reset(&play->pilot, strategy);
    }
}

void play_set_source(Play *play, int seat, SeatSource source) {
    Runner *runner = &play->runner;
    runner->seats[seat] = source == SEAT_COMPUTER
                              ? seat_of_computer(OURO_DIFFICULTY_HARD, &play->pilot)
                              : (Seat){.source = source};
    ouro_pilot_reset(&play->pilot, play->strategy);
    if (runner->state == PLAY_PLAYING) {
        runner_count_down(runner);
    }
    consult_coach(play);
}

void play_set_coach(Play *play, bool coached) {
    play->coached = coached;
    consult_coach(play);
}

// Plays the ghost's steps up to a game time, or to the end of its replay.
static void move_ghost(Runner *ghost, uint32_t time_ms) {
    bool moves = true;
    while (moves && ghost->game.elapsed_ms + ghost->game.interval_ms <= time_ms) {
        moves = runner_step(ghost) != 0;
    }
}

void play_start_ghost(Play *play) {
    OuroGame start;
    OuroReplayCursor cursor;
    ouro_replay_rewind(&play->ghost.replay, &cursor, &start);
    runner_watch_from(&play->ghost, &start, cursor);
    move_ghost(&play->ghost, play->runner.game.elapsed_ms);
    play->has_ghost = true;
}

// Takes the events of the latest steps, and what held before them. Returns the events in full.
static unsigned follow_steps(Play *play, unsigned events, bool was_helped, uint32_t was_at_ms) {
    if (!(events & PLAY_EVENT_STEPPED)) {
        return events;
    }
    play->runner.replay.assisted |= was_helped;
    play->hint = PLAY_NO_HINT;
    consult_coach(play);
    for (int split = 0; split < SPLIT_COUNT; split++) {
        if (play->runner.splits.at_ms[split] > was_at_ms && play_shows_split(play, split)) {
            events |= PLAY_EVENT_SPLIT;
        }
    }
    return events;
}

unsigned play_step(Play *play) {
    bool helped = play_is_helped(play);
    uint32_t at_ms = play->runner.game.elapsed_ms;
    return follow_steps(play, runner_step(&play->runner), helped, at_ms);
}

unsigned play_advance(Play *play, double now_ms) {
    Runner *runner = &play->runner;
    bool helped = play_is_helped(play);
    uint32_t at_ms = runner->game.elapsed_ms;
    unsigned events = runner_advance(runner, now_ms);
    if (play->has_ghost && runner->state == PLAY_PLAYING) {
        move_ghost(&play->ghost, runner->game.elapsed_ms + (uint32_t)runner->owed_ms);
    }
    return follow_steps(play, events, helped, at_ms);
}
