// One game's outcome as JSON.
#include "arena/contest/outcome.h"

#include "arena/report.h"

#include <math.h>

static const char *const RESULT_NAMES[RESULT_COUNT] = {"win", "draw", "unfinished", "loss"};

void timing_add(Timing *timing, Timing more) {
    timing->count += more.count;
    timing->total_ms += more.total_ms;
    timing->slowest_ms = fmax(timing->slowest_ms, more.slowest_ms);
}

static double to_microseconds(double ms) {
    return round(ms * 1000) / 1000;
}

static json_t *timing_json(Timing timing) {
    return timing.count == 0 ? NULL
                             : json_pack("{s:i, s:f, s:f}", "count", timing.count, "mean",
                                         to_microseconds(timing.total_ms / timing.count), "max",
                                         to_microseconds(timing.slowest_ms));
}

static json_t *showing_json(const Showing *showing, int bot) {
    bool forfeited = showing->forfeit.fault.reason != NULL;
    const Fault *fault = forfeited ? &showing->forfeit.fault : &showing->first_miss.fault;
    return json_pack("{s:i, s:s, s:i, s:s?, s:i, s:I, s:b, s:i, s:s?, s:o?}", //
                     "bot", bot,                                              //
                     "result", RESULT_NAMES[showing->result],                 //
                     "place", showing->place,                                 //
                     "cause", showing->cause,                                 //
                     "score", showing->score,                                 //
                     "turns", (json_int_t)showing->turns,                     //
                     "forfeit", forfeited,                                    //
                     "missed", showing->missed,                               //
                     "detail", fault->reason ? fault->detail : NULL,          //
                     "answer_ms", timing_json(showing->timing));
}

// The game's result is its best seat's, and its cause that of the last seat to have one.
json_t *outcome_json(const Outcome *outcome, int number, const int *bots) {
    json_t *seats = json_array();
    int best = 0;
    const Showing *last = NULL;
    for (int seat = 0; seat < outcome->seat_count; seat++) {
        const Showing *showing = &outcome->seats[seat];
        json_array_append_new(seats, showing_json(showing, bots[seat]));
        if (showing->result < outcome->seats[best].result) {
            best = seat;
        }
        if (showing->cause && (!last || showing->turns > last->turns)) {
            last = showing;
        }
    }
    Result result = outcome->seats[best].result;
    const char *cause = result == RESULT_UNFINISHED ? outcome->seats[best].cause
                        : last                      ? last->cause
                                                    : NULL;
    return json_pack("{s:i, s:o, s:I, s:s, s:o?, s:s?, s:o}",                          //
                     "game", number,                                                   //
                     "seed", report_seed(outcome->seed),                               //
                     "turns", (json_int_t)outcome->turns,                              //
                     "result", RESULT_NAMES[result],                                   //
                     "winner", result == RESULT_WIN ? json_integer(bots[best]) : NULL, //
                     "cause", cause,                                                   //
                     "seats", seats);
}
