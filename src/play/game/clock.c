// Turns real time into steps. Time is added up and spent a step at a time, so the game runs at the
// same speed however often it is asked, and a change of interval neither drops nor doubles a step.
#include "play/game/play.h"

enum {
    // A frame this late is made up for. Beyond that, time is dropped rather than played unseen.
    CATCH_UP_MS = 250,
    // Later than this, the machine was away: the game pauses.
    STALL_MS = 1000,

    // What one call may do when a computer plays fast, so that the front end stays responsive.
    WORK_LIMIT = 64,
    WORK_OF_SEARCH = 20, // a duel's move, or the plan that follows a meal; any other step is 1
};

static double rate(const Play *play) {
    int speed = play_is_left_to_computers(play) ? PLAY_HURRIED_SPEED
                : play_is_steered(play)         ? PLAY_NORMAL_SPEED
                                                : play->speed;
    return (double)speed / PLAY_NORMAL_SPEED;
}

// Whether a person has to react in time.
static bool is_urgent(const Play *play) {
    return play_is_steered(play) && !play_is_left_to_computers(play) && !play_genre(play)->waits;
}

// A puzzle's clock only runs the glide into its latest step.
static bool waits_for_keys(const Play *play) {
    return play_genre(play)->waits && !play->watching;
}

static bool has_key(const Play *play) {
    return play->seats[0].steering.turn_count > 0;
}

int play_countdown(const Play *play) {
    return play->countdown_ms > 0 ? (int)((play->countdown_ms - 1) / PLAY_COUNT_MS) + 1 : 0;
}

double play_wait_ms(const Play *play) {
    if (play->state != PLAY_PLAYING) {
        return -1;
    }
    if (waits_for_keys(play)) {
        return has_key(play) ? 0 : -1;
    }
    if (play->countdown_ms > 0) {
        return play->countdown_ms - (play_countdown(play) - 1) * PLAY_COUNT_MS;
    }
    double wait_ms = (play->game.interval_ms - play->owed_ms) / rate(play);
    return wait_ms > 0 ? wait_ms : 0;
}

bool play_is_animating(const Play *play) {
    bool rests = waits_for_keys(play) && play->owed_ms >= play->game.interval_ms;
    return (play->state == PLAY_PLAYING && !rests) ||
           (play->state == PLAY_OVER && play->aftermath_ms < PLAY_AFTERMATH_MS);
}

static int work_of(const Play *play, unsigned events) {
    bool searched = events & OURO_EVENT_ATE || play_genre(play)->has_rival;
    if (is_urgent(play)) {
        return 0;
    }
    return searched && !play->watching ? WORK_OF_SEARCH : 1;
}

static unsigned play_keyed_steps(Play *play, double passed_ms) {
    unsigned events = 0;
    play->owed_ms += passed_ms;
    while (play->state == PLAY_PLAYING && has_key(play)) {
        play->owed_ms = 0;
        events |= play_step(play);
    }
    play->owed_ms = play->owed_ms < play->game.interval_ms ? play->owed_ms : play->game.interval_ms;
    return events;
}

static unsigned play_due_steps(Play *play) {
    unsigned events = 0;
    int work = 0;
    while (play->state == PLAY_PLAYING && play->countdown_ms <= 0 && work < WORK_LIMIT &&
           play->owed_ms >= play->game.interval_ms) {
        play->owed_ms -= play->game.interval_ms;
        unsigned step_events = play_step(play);
        work += work_of(play, step_events);
        events |= step_events;
    }
    // Time left unspent is dropped, and a new round sets off as its countdown ends.
    if (play->owed_ms > play->game.interval_ms ||
        (events & OURO_EVENT_NEW_ROUND && play->countdown_ms > 0)) {
        play->owed_ms = play->game.interval_ms;
    }
    if (play->ghost.present && play->state == PLAY_PLAYING) {
        ghost_follow(&play->ghost, play->game.elapsed_ms + (uint32_t)play->owed_ms);
    }
    return events;
}

// The real time since the last reading. None has passed for a game that has only just resumed.
static double read_clock(Play *play, double now_ms) {
    if (!play->clock_running) {
        play->clock_running = true;
        play->clock_ms = now_ms;
    }
    // A frame's timestamp can be a little older than that of an input handled before it.
    double passed_ms = now_ms > play->clock_ms ? now_ms - play->clock_ms : 0;
    play->clock_ms += passed_ms;
    return passed_ms;
}

unsigned play_advance(Play *play, double now_ms) {
    int count_before = play->clock_running ? play_countdown(play) : 0;
    double passed_ms = read_clock(play, now_ms);
    if (play->state != PLAY_PLAYING) {
        play->aftermath_ms += passed_ms;
        return 0;
    }
    if (waits_for_keys(play)) {
        return play_keyed_steps(play, passed_ms);
    }

    double late_ms = passed_ms - play_wait_ms(play);
    if (late_ms > STALL_MS && is_urgent(play)) {
        play_pause(play);
        return 0;
    }
    if (late_ms > CATCH_UP_MS) {
        passed_ms -= late_ms - CATCH_UP_MS;
    }

    double counted_ms = passed_ms < play->countdown_ms ? passed_ms : play->countdown_ms;
    play->countdown_ms -= counted_ms;
    play->owed_ms += (passed_ms - counted_ms) * rate(play);
    unsigned events = play_due_steps(play);
    int count = play_countdown(play);
    return count > 0 && count != count_before ? events | PLAY_EVENT_COUNTED : events;
}
