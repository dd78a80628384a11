// One game as it is played or watched: its players, its pauses and its recording.
#include "play/game/play.h"

#include "play/options/options.h"

const OuroModeInfo *play_mode(const Play *play) {
    return ouro_mode_info(play->game.rules.mode);
}

const char *play_state_name(PlayState state) {
    static const char *const names[] = {"ready", "playing", "paused", "over"};
    return names[state];
}

static bool is_person(const Play *play, int seat) {
    return !play->watching && seat < play_mode(play)->seats &&
           play->seats[seat].source == SEAT_PERSON;
}

bool play_is_steered(const Play *play) {
    return is_person(play, 0) || is_person(play, 1);
}

bool play_is_coached(const Play *play) {
    return play->coached && is_person(play, 0) && play->state != PLAY_OVER &&
           mode_has_one_snake(play_mode(play));
}

static void consult_coach(Play *play) {
    if (play_is_coached(play)) {
        play->advice = ouro_coach_advise(&play->game);
        play->replay.assisted |= play->state != PLAY_READY;
    }
}

static void note_tails(Play *play) {
    for (int seat = 0; seat < OURO_MAX_SEATS; seat++) {
        play->seats[seat].tail_before = play->game.snakes[seat].tail;
    }
}

void play_start(Play *play, const OuroSetup *setup) {
    ouro_game_start(&play->game, setup);
    ouro_replay_begin(&play->replay, setup);
    play->state = PLAY_READY;
    play->seats[0] = play->seats[1] = (Seat){.source = SEAT_PERSON, .level = OURO_LEVEL_HARD};
    note_tails(play);
    play->last_events = 0;
    play->clock_running = false;
    play->owed_ms = play->game.interval_ms; // so that the first key moves the snake at once
    play->countdown_ms = 0;
    play->aftermath_ms = 0;
    play->speed = PLAY_NORMAL_SPEED;
    play->coached = false;
    play->watching = false;
    play->ghost.present = false;
}

void play_press(Play *play, int seat, OuroDirection way) {
    if (play->state == PLAY_OVER || !is_person(play, seat)) {
        return;
    }
    Steering *steering = &play->seats[seat].steering;
    if (play->state != PLAY_PLAYING || play->countdown_ms > 0) {
        // While the snake stands still, only the latest key says where it should go.
        steering->turn_count = 0;
        play_resume(play);
        // Someone playing alone has shown that they are ready; a duel counts down for both.
        if (play_mode(play)->seats == 1) {
            play->countdown_ms = 0;
        }
    }
    steering_press(steering, &play->game, seat, way);
}

void play_pause(Play *play) {
    if (play->state == PLAY_PLAYING) {
        play->state = PLAY_PAUSED;
        play->countdown_ms = 0;
        // A key may be let go while the window is away, and then no release arrives.
        play->seats[0].steering.held_count = 0;
    }
}

static void count_down(Play *play) {
    play->countdown_ms = play_is_steered(play) ? PLAY_COUNTS * PLAY_COUNT_MS : 0;
}

void play_resume(Play *play) {
    if (play->state == PLAY_READY || play->state == PLAY_PAUSED) {
        play->state = PLAY_PLAYING;
        play->clock_running = false;
        count_down(play);
    }
}

void play_set_strategy(Play *play, OuroStrategy strategy) {
    if (play->strategy != strategy) {
        play->strategy = strategy;
        ouro_pilot_reset(&play->pilot, strategy);
    }
}

void play_set_source(Play *play, int seat, SeatSource source) {
    play->seats[seat].source = source;
    play->seats[seat].steering = (Steering){0};
    ouro_pilot_reset(&play->pilot, play->strategy);
    if (play->state == PLAY_PLAYING) {
        count_down(play);
    }
    consult_coach(play);
}

void play_set_coach(Play *play, bool coached) {
    play->coached = coached;
    consult_coach(play);
}

static OuroDirection input_of(Play *play, int seat) {
    const OuroModeInfo *mode = play_mode(play);
    if (seat >= mode->seats || play->game.match.between_rounds) {
        return OURO_NO_INPUT;
    }
    if (is_person(play, seat)) {
        return steering_take(&play->seats[seat].steering, &play->game);
    }
    // Seat 1 is the opponent's by right; a computer in seat 0 plays for the player.
    play->replay.assisted |= seat == 0;
    if (mode->seats > 1) {
        return ouro_opponent_move(&play->game, seat, play->seats[seat].level);
    }
    return mode->walks ? ouro_apple_move(&play->game) : ouro_pilot_move(&play->pilot, &play->game);
}

static void note_events(Play *play, unsigned events) {
    play->last_events = events;
    for (int index = 0; index < OURO_MAX_SEATS; index++) {
        Seat *seat = &play->seats[index];
        if (events & (unsigned)OURO_EVENT_ATE << index) {
            seat->meal = play->game.snakes[index].head;
            seat->meal_at_ms = play->game.elapsed_ms;
        }
        if (events & OURO_EVENT_NEW_ROUND) {
            seat->meal = 0;
            seat->steering = (Steering){0};
        }
    }
    if (events & OURO_EVENT_NEW_ROUND) {
        count_down(play);
    }
    if (events & OURO_EVENT_GAME_OVER) {
        play->state = PLAY_OVER;
        play->aftermath_ms = 0;
    }
}

unsigned play_step(Play *play) {
    if (play->state == PLAY_OVER) {
        return 0;
    }
    OuroDirection inputs[OURO_MAX_SEATS];
    if (!play->watching) {
        inputs[0] = input_of(play, 0);
        inputs[1] = input_of(play, 1);
    } else if (!ouro_replay_next(&play->tape, &play->tape_cursor, &play->game, inputs)) {
        play_pause(play); // the tape is of a game that was given up
        return 0;
    }

    note_tails(play);
    play->replay.assisted |= play_is_coached(play);
    unsigned events = ouro_replay_record(&play->replay, &play->game, inputs);
    note_events(play, events);
    consult_coach(play);
    if (events & OURO_EVENT_ATE && play->ghost.present &&
        ghost_note_split(&play->ghost, &play->game)) {
        events |= PLAY_EVENT_SPLIT;
    }
    return events;
}
