// The runner's clock, which turns real time into steps.
//
// Time that passes is added to `owed_ms`, and each step spends its interval from that. So the game
// runs at the same speed however often it is asked, and a change of interval neither drops nor
// doubles a step.
#include "play/game/runner.h"

enum {
    // A frame this late is made up for. Beyond that, time is dropped rather than played unseen.
    CATCH_UP_MS = 250,
    // Later than this, the machine was away: the game pauses.
    STALL_MS = 1000,

    // What one call may do when a computer plays fast, so that the front end stays responsive.
    WORK_LIMIT = 64,
    WORK_OF_SEARCH = 20, // a duel's move, or the plan that follows a meal; any other step is 1
};

// In percent. At 6400 the autopilot fills the default board in about ten seconds.
static const int SPEEDS[] = {25, 50, 100, 200, 400, 800, 1600, 6400, 25600};

int runner_next_speed(const Runner *runner, int by) {
    int last = sizeof SPEEDS / sizeof *SPEEDS - 1;
    int index = 0;
    while (index < last && SPEEDS[index] < runner->speed) {
        index++;
    }
    return index + by >= 0 && index + by <= last ? SPEEDS[index + by] : runner->speed;
}

void runner_pause(Runner *runner) {
    if (runner->state == PLAY_PLAYING) {
        runner->state = PLAY_PAUSED;
        runner->countdown_ms = 0;
        // A key may be let go while the window is away, and then no release arrives.
        runner->seats[0].steering.held_count = 0;
    }
}

void runner_count_down(Runner *runner) {
    bool needed = runner_is_steered(runner) && !runner_genre(runner)->waits;
    runner->countdown_ms = needed ? PACE_COUNTDOWN_MS : 0;
}

void runner_resume(Runner *runner) {
    if (runner->state == PLAY_READY || runner->state == PLAY_PAUSED) {
        runner->state = PLAY_PLAYING;
        runner->clock_running = false;
        runner_count_down(runner);
    }
}

// How many milliseconds of game time pass in one of real time.
static double rate(const Runner *runner) {
    if (runner_is_left_to_computers(runner)) {
        return PACE_SPEED_UP;
    }
    return runner_is_steered(runner) ? 1 : (double)runner->speed / PLAY_NORMAL_SPEED;
}

// Whether a person has to react in time.
static bool is_urgent(const Runner *runner) {
    return runner_is_steered(runner) && !runner_is_left_to_computers(runner) &&
           !runner_genre(runner)->waits;
}

// A puzzle's clock only runs the glide into its latest step.
static bool waits_for_keys(const Runner *runner) {
    return runner_genre(runner)->waits && !runner->watching;
}

static bool has_key(const Runner *runner) {
    return runner->seats[0].steering.turn_count > 0;
}

int runner_countdown(const Runner *runner) {
    return runner->countdown_ms > 0 ? (int)((runner->countdown_ms - 1) / PACE_COUNT_MS) + 1 : 0;
}

double runner_wait_ms(const Runner *runner) {
    if (runner->state != PLAY_PLAYING) {
        return -1;
    }
    if (waits_for_keys(runner)) {
        return has_key(runner) ? 0 : -1;
    }
    if (runner->countdown_ms > 0) {
        return runner->countdown_ms - (runner_countdown(runner) - 1) * PACE_COUNT_MS;
    }
    double wait_ms = (runner->game.interval_ms - runner->owed_ms) / rate(runner);
    return wait_ms > 0 ? wait_ms : 0;
}

bool runner_is_animating(const Runner *runner) {
    bool rests = waits_for_keys(runner) && runner->owed_ms >= runner->game.interval_ms;
    return (runner->state == PLAY_PLAYING && !rests) ||
           (runner->state == PLAY_OVER && runner->aftermath_ms < PLAY_AFTERMATH_MS);
}

static bool has_champion(const Runner *runner) {
    bool has = false;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        has |= runner->seats[seat].difficulty == OURO_DIFFICULTY_CHAMPION;
    }
    return has;
}

// What a step counts toward WORK_LIMIT. While a person steers, every step that is due is played.
static int work_of(const Runner *runner, unsigned events) {
    bool searched = events & OURO_EVENT_ATE || runner_genre(runner)->has_rival;
    if (is_urgent(runner)) {
        return 0;
    }
    if (has_champion(runner)) {
        return WORK_LIMIT; // one of its moves takes as long as a frame
    }
    return searched && !runner->watching ? WORK_OF_SEARCH : 1;
}

// A puzzle makes a step for each key that waits, however little time has passed.
static unsigned play_keyed_steps(Runner *runner, double passed_ms) {
    unsigned events = 0;
    runner->owed_ms += passed_ms;
    while (runner->state == PLAY_PLAYING && has_key(runner)) {
        runner->owed_ms = 0;
        events |= runner_step(runner);
    }
    if (runner->owed_ms > runner->game.interval_ms) {
        runner->owed_ms = runner->game.interval_ms;
    }
    return events;
}

static unsigned play_due_steps(Runner *runner) {
    unsigned events = 0;
    int work = 0;
    while (runner->state == PLAY_PLAYING && runner->countdown_ms <= 0 && work < WORK_LIMIT &&
           runner->owed_ms >= runner->game.interval_ms) {
        int interval_ms = runner->game.interval_ms;
        unsigned step_events = runner_step(runner);
        if (!step_events) {
            break; // a seat has said "not yet", so the step stays due
        }
        runner->owed_ms -= interval_ms;
        work += work_of(runner, step_events);
        events |= step_events;
    }
    // Time left unspent is dropped, and a new round sets off as its countdown ends.
    if (runner->owed_ms > runner->game.interval_ms ||
        (events & OURO_EVENT_NEW_ROUND && runner->countdown_ms > 0)) {
        runner->owed_ms = runner->game.interval_ms;
    }
    return events;
}

// The real time since the last reading. None has passed for a game that has only just resumed.
static double read_clock(Runner *runner, double now_ms) {
    if (!runner->clock_running) {
        runner->clock_running = true;
        runner->clock_ms = now_ms;
    }
    // A frame's timestamp can be a little older than that of an input handled before it.
    double passed_ms = now_ms > runner->clock_ms ? now_ms - runner->clock_ms : 0;
    runner->clock_ms += passed_ms;
    return passed_ms;
}

unsigned runner_advance(Runner *runner, double now_ms) {
    int count_before = runner->clock_running ? runner_countdown(runner) : 0;
    double passed_ms = read_clock(runner, now_ms);
    if (runner->state != PLAY_PLAYING) {
        runner->aftermath_ms += passed_ms;
        return 0;
    }
    if (waits_for_keys(runner)) {
        return play_keyed_steps(runner, passed_ms);
    }

    double late_ms = passed_ms - runner_wait_ms(runner);
    if (late_ms > STALL_MS && is_urgent(runner)) {
        runner_pause(runner);
        return 0;
    }
    if (late_ms > CATCH_UP_MS) {
        passed_ms -= late_ms - CATCH_UP_MS;
    }

    // A countdown takes its share of the time first, and the rest is owed to the game.
    double counted_ms = passed_ms < runner->countdown_ms ? passed_ms : runner->countdown_ms;
    runner->countdown_ms -= counted_ms;
    runner->owed_ms += (passed_ms - counted_ms) * rate(runner);
    unsigned events = play_due_steps(runner);
    int count = runner_countdown(runner);
    return count > 0 && count != count_before ? events | PLAY_EVENT_COUNTED : events;
}
