// One game as it is played or watched: its players, its pauses and its recording.
#include "play/game/play.h"

// With nobody at the keys a duel is drawn again and again, so it pauses.
enum {
    MOST_IDLE_DRAWS = 2
};

const OuroModeInfo *play_mode(const Play *play) {
    return ouro_mode_info(play->game.rules.mode);
}

const Genre *play_genre(const Play *play) {
    return genre_of_setup(&play->replay.setup);
}

const char *play_state_name(PlayState state) {
    static const char *const names[] = {"ready", "playing", "paused", "over"};
    return names[state];
}

static bool is_person(const Play *play, int seat) {
    return !play->watching && seat < ouro_rules_seats(&play->game.rules) &&
           play->seats[seat].source == SEAT_PERSON;
}

unsigned play_people(const Play *play) {
    unsigned people = 0;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        people |= (unsigned)is_person(play, seat) << seat;
    }
    return people;
}

bool play_is_steered(const Play *play) {
    return play_people(play) != 0;
}

bool play_is_left_to_computers(const Play *play) {
    const OuroGame *game = &play->game;
    bool out = play_is_steered(play) && play->state != PLAY_OVER && !game->rules.respawn &&
               !game->match.between_rounds;
    for (int seat = 0; seat < game->snake_count; seat++) {
        out &= !is_person(play, seat) || game->snakes[seat].length == 0;
    }
    return out;
}

bool play_shows_split(const Play *play, int split) {
    return split >= (play->ghost.present ? SPLIT_EARLY : SPLIT_EARLY + 1) &&
           play->splits.at_ms[split] > 0 && !play->watching && play_genre(play)->has_coach &&
           !play_mode(play)->goal;
}

bool play_is_coached(const Play *play) {
    return play->coached && is_person(play, 0) && play->state != PLAY_OVER &&
           play_genre(play)->has_coach;
}

// Other seats are the opponents' by right; a computer in seat 0 plays for the player.
bool play_is_helped(const Play *play) {
    return play->seats[0].source == SEAT_COMPUTER || play_is_coached(play);
}

static void consult_coach(Play *play) {
    if (play_is_coached(play)) {
        play->advice = ouro_coach_advise(&play->game);
    }
}

// Everything but the position and its replay begins afresh.
static void seat_people(Play *play, PlayState state) {
    play->state = state;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        play->seats[seat] = (Seat){.source = SEAT_PERSON, .level = OURO_LEVEL_HARD};
    }
    play->splits = play->rival_splits = (Splits){0};
    play->hint = PLAY_NO_HINT;
    trace_open(&play->trace, &play->game);
    play->idle_draws = 0;
    play->clock_running = false;
    play->owed_ms = play->game.interval_ms; // so that the first key moves the snake at once
    play->countdown_ms = 0;
    play->aftermath_ms = 0;
    play->speed = PLAY_NORMAL_SPEED;
    play->coached = false;
    play->watching = false;
    play->ghost.present = false;
}

void play_start(Play *play, const OuroSetup *setup) {
    ouro_game_start(&play->game, setup);
    ouro_replay_begin(&play->replay, setup);
    seat_people(play, PLAY_READY);
}

void play_take_over(Play *play, const OuroReplay *replay, uint32_t steps) {
    Splits splits = {0};
    OuroReplayCursor cursor;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ouro_replay_rewind(replay, &cursor, &play->game);
    ouro_replay_begin(&play->replay, &replay->setup);
    while (play->game.steps < steps && ouro_replay_inputs(replay, &cursor, &play->game, inputs)) {
        ouro_replay_record(&play->replay, &play->game, inputs);
        splits_note(&splits, &play->game);
    }
    play->replay.assisted = replay->assisted;
    seat_people(play, PLAY_PAUSED);
    play->splits = splits;
}

void play_watch_from(Play *play, const OuroGame *game, OuroReplayCursor cursor) {
    ouro_game_copy(&play->game, game);
    seat_people(play, PLAY_PAUSED);
    play->watching = true;
    play->cursor = cursor;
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
        if (!play_genre(play)->has_rival) {
            play->countdown_ms = 0;
        }
    }
    play->idle_draws = 0;
    play_genre(play)->press(steering, &play->game, seat, way);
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
    bool needed = play_is_steered(play) && !play_genre(play)->waits;
    play->countdown_ms = needed ? PLAY_COUNTS * PLAY_COUNT_MS : 0;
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
    const OuroGame *game = &play->game;
    if (game->match.between_rounds || game->snakes[seat].length == 0) {
        return OURO_NO_INPUT;
    }
    if (is_person(play, seat)) {
        OuroDirection input = steering_take(&play->seats[seat].steering, game);
        bool fatal = play_genre(play)->has_rival && ouro_input_reverses(game, seat, input);
        return fatal ? OURO_NO_INPUT : input;
    }
    if (play->seats[seat].program) {
        return play->seats[seat].program(game, seat);
    }
    return play_genre(play)->computer(game, seat, play->seats[seat].level, &play->pilot);
}

static void note_events(Play *play, unsigned events) {
    trace_after_step(&play->trace, &play->game, events);
    // A waiting turn was meant for the place where the head was.
    bool elsewhere = events & (OURO_EVENT_NEW_ROUND | OURO_EVENT_FLIPPED | OURO_EVENT_JUMPED);
    for (int seat = 0; seat < play->game.snake_count; seat++) {
        if (elsewhere || play->trace.before.snakes[seat].length == 0) {
            play->seats[seat].steering = (Steering){0};
        }
    }
    play->hint = PLAY_NO_HINT;
    play->idle_draws += events & OURO_EVENT_ROUND_OVER && play->game.match.round_winner < 0;
    if (events & OURO_EVENT_NEW_ROUND) {
        count_down(play);
        if (play->idle_draws >= MOST_IDLE_DRAWS && play_is_steered(play)) {
            play->idle_draws = 0;
            play_pause(play);
        }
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
    OuroDirection inputs[OURO_SEAT_LIMIT];
    if (!play->watching) {
        play->replay.assisted |= play_is_helped(play);
        for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
            bool seated = seat < ouro_rules_seats(&play->game.rules);
            inputs[seat] = seated ? input_of(play, seat) : OURO_NO_INPUT;
        }
    } else if (!ouro_replay_inputs(&play->replay, &play->cursor, &play->game, inputs)) {
        play_pause(play); // the replay is of an unfinished game
        return 0;
    }

    trace_before_step(&play->trace, &play->game);
    unsigned events = play->watching ? ouro_game_step(&play->game, inputs)
                                     : ouro_replay_record(&play->replay, &play->game, inputs);
    note_events(play, events);
    consult_coach(play);
    int split = splits_note(&play->splits, &play->game);
    return play_shows_split(play, split) ? events | PLAY_EVENT_SPLIT : events;
}
