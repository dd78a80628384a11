// The runner's seats and its step. Its clock is in clock.c.
#include "play/game/runner.h"

#include "replay/given.h"

// With nobody at the keys a duel is drawn again and again, so it pauses.
enum {
    MOST_IDLE_DRAWS = 2
};

const OuroModeInfo *runner_mode(const Runner *runner) {
    return ouro_mode_info(runner->game.rules.mode);
}

const Genre *runner_genre(const Runner *runner) {
    return genre_of_setup(&runner->replay.setup);
}

const char *play_state_name(PlayState state) {
    static const char *const names[] = {"ready", "playing", "paused", "over"};
    return names[state];
}

static int seat_count(const Runner *runner) {
    return ouro_rules_seats(&runner->game.rules);
}

// A bit for each seat that has this source.
static unsigned seats_of(const Runner *runner, SeatSource source) {
    unsigned seats = 0;
    for (int seat = 0; seat < seat_count(runner); seat++) {
        if (runner->seats[seat].source == source) {
            seats |= 1U << seat;
        }
    }
    return seats;
}

unsigned runner_people(const Runner *runner) {
    return seats_of(runner, SEAT_PERSON);
}

bool runner_is_steered(const Runner *runner) {
    return runner_people(runner) != 0;
}

bool runner_is_left_to_computers(const Runner *runner) {
    unsigned people = seats_of(runner, SEAT_PERSON) | seats_of(runner, SEAT_REMOTE);
    return people != 0 && pace_is_sped_up(&runner->game, people);
}

// Everything but the position, its splits and its replay begins afresh.
static void begin(Runner *runner, PlayState state, SeatSource source) {
    runner->state = state;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        runner->seats[seat] = (Seat){.source = source};
    }
    runner->idle_draws = 0;
    runner->clock_running = false;
    runner->owed_ms = runner->game.interval_ms; // so that the first key moves the snake at once
    runner->countdown_ms = 0;
    runner->aftermath_ms = 0;
    runner->speed = PLAY_NORMAL_SPEED;
    runner->watching = source == SEAT_REPLAY;
    trace_open(&runner->trace, &runner->game);
}

OuroError runner_start(Runner *runner, const OuroSetup *setup) {
    OuroError error = ouro_game_start(&runner->game, setup);
    if (error) {
        return error;
    }
    ouro_replay_begin(&runner->replay, setup);
    runner->splits = (Splits){0};
    begin(runner, PLAY_READY, SEAT_PERSON);
    return OURO_OK;
}

void runner_start_at(Runner *runner, uint64_t seed, const OuroGame *start) {
    ouro_replay_begin_at(&runner->replay, seed, start);
    ouro_replay_rewind(&runner->replay, &runner->cursor, &runner->game);
    runner->splits = (Splits){0};
    begin(runner, PLAY_READY, SEAT_PERSON);
}

void runner_take_over(Runner *runner, const OuroReplay *replay, uint32_t steps) {
    OuroGame *game = &runner->game;
    OuroReplayCursor cursor;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ouro_replay_rewind(replay, &cursor, game);
    runner->splits = (Splits){0};
    while (game->steps < steps && ouro_replay_inputs(replay, &cursor, game, inputs)) {
        ouro_replay_step(replay, &cursor, game, inputs);
        splits_note(&runner->splits, game);
    }
    runner->replay = *replay;
    ouro_replay_cut(&runner->replay, &cursor, game);
    begin(runner, PLAY_PAUSED, SEAT_PERSON);
}

void runner_watch_from(Runner *runner, const OuroGame *game, OuroReplayCursor cursor) {
    ouro_game_copy(&runner->game, game);
    runner->cursor = cursor;
    runner->splits = (Splits){0};
    begin(runner, PLAY_PAUSED, SEAT_REPLAY);
    for (int seat = 0; seat < seat_count(runner); seat++) {
        if (runner->replay.names[seat][0]) {
            runner->seats[seat].name = runner->replay.names[seat];
        }
    }
}

void runner_follow(Runner *runner, const OuroGame *game, int own_seat) {
    ouro_game_copy(&runner->game, game);
    runner->replay.setup = (OuroSetup){.rules = game->rules};
    begin(runner, game->status == OURO_PLAYING ? PLAY_PLAYING : PLAY_OVER, SEAT_REMOTE);
    for (int seat = 0; seat < seat_count(runner); seat++) {
        runner->seats[seat] = (Seat){seat == own_seat ? SEAT_PERSON : SEAT_REMOTE, .name = ""};
    }
}

void runner_press(Runner *runner, int seat, OuroDirection way) {
    if (runner->state == PLAY_OVER || !(runner_people(runner) & 1U << seat)) {
        return;
    }
    Steering *steering = &runner->seats[seat].steering;
    if (runner->state != PLAY_PLAYING || runner->countdown_ms > 0) {
        // While the snake stands still, only the latest key says where it should go.
        steering->turn_count = 0;
        runner_resume(runner);
        // Someone playing alone has shown that they are ready; a duel counts down for both.
        if (!runner_genre(runner)->has_rival) {
            runner->countdown_ms = 0;
        }
    }
    runner->idle_draws = 0;
    runner_genre(runner)->press(steering, &runner->game, seat, way);
}

void runner_give(Runner *runner, int seat, OuroDirection input) {
    // Turning back into one's own neck kills in Melee. A bot may mean it, but a person never does.
    SeatSource source = runner->seats[seat].source;
    if ((source == SEAT_PERSON || source == SEAT_REMOTE) && runner_genre(runner)->has_rival &&
        ouro_input_reverses(&runner->game, seat, input)) {
        input = OURO_NO_INPUT;
    }
    runner->seats[seat].input = input;
    runner->seats[seat].answered = true;
}

bool runner_awaits(const Runner *runner, int seat) {
    const OuroGame *game = &runner->game;
    return runner->state != PLAY_OVER && !runner->seats[seat].answered &&
           !game->match.between_rounds && game->snakes[seat].length > 0;
}

// Asks the seats that have no keys to read. False if any of them says "not yet".
static bool ask_seats(Runner *runner) {
    bool complete = true;
    for (int number = 0; number < seat_count(runner); number++) {
        const Seat *seat = &runner->seats[number];
        if (seat->source == SEAT_PERSON || !runner_awaits(runner, number)) {
            continue;
        }
        int input = seat->ask ? seat->ask(seat, &runner->game, number) : SEAT_NOT_YET;
        if (input == SEAT_NOT_YET) {
            complete = false;
        } else {
            runner_give(runner, number, (OuroDirection)input);
        }
    }
    return complete;
}

// Keys are read last, so that one pressed while a slow seat was thinking still counts.
static bool gather_inputs(Runner *runner, OuroDirection *inputs) {
    if (!ask_seats(runner)) {
        return false;
    }
    for (int number = 0; number < seat_count(runner); number++) {
        Seat *seat = &runner->seats[number];
        if (runner_awaits(runner, number)) {
            runner_give(runner, number, steering_take(&seat->steering, &runner->game));
        }
        inputs[number] = seat->answered ? seat->input : OURO_NO_INPUT;
        seat->answered = false;
    }
    return true;
}

// A turn that waits was meant for the place where the head was. If it has left, the turn is void.
static void drop_stale_turns(Runner *runner, unsigned events) {
    bool elsewhere = events & (OURO_EVENT_NEW_ROUND | OURO_EVENT_FLIPPED | OURO_EVENT_JUMPED);
    for (int seat = 0; seat < runner->game.snake_count; seat++) {
        if (elsewhere || runner->trace.before.snakes[seat].length == 0) {
            runner->seats[seat].steering = (Steering){0};
        }
    }
}

static void follow_rounds(Runner *runner, unsigned events) {
    if (events & OURO_EVENT_ROUND_OVER && runner->game.match.round_winner == OURO_NOBODY) {
        runner->idle_draws++;
    }
    if (events & OURO_EVENT_NEW_ROUND) {
        runner_count_down(runner);
        if (runner->idle_draws >= MOST_IDLE_DRAWS && runner_is_steered(runner)) {
            runner->idle_draws = 0;
            runner_pause(runner);
        }
    }
    if (events & OURO_EVENT_GAME_OVER) {
        runner->state = PLAY_OVER;
        runner->aftermath_ms = 0;
    }
}

unsigned runner_step(Runner *runner) {
    OuroGame *game = &runner->game;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    if (runner->state == PLAY_OVER || (!runner->watching && !gather_inputs(runner, inputs))) {
        return 0;
    }
    if (runner->watching && !ouro_replay_inputs(&runner->replay, &runner->cursor, game, inputs)) {
        runner_pause(runner); // the replay is of an unfinished game
        return 0;
    }

    trace_before_step(&runner->trace, game);
    unsigned events = runner->watching
                          ? ouro_replay_step(&runner->replay, &runner->cursor, game, inputs)
                          : ouro_replay_record(&runner->replay, game, inputs);
    trace_after_step(&runner->trace, game, events);
    splits_note(&runner->splits, game);
    drop_stale_turns(runner, events);
    follow_rounds(runner, events);
    return events | PLAY_EVENT_STEPPED;
}
