// One game's outcome as JSON.
#include "arena/contest/result.h"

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

static json_t *seat_json(const SeatResult *seat_result, int bot) {
    bool forfeited = seat_result->forfeit.fault.reason != NULL;
    const Fault *fault = forfeited ? &seat_result->forfeit.fault : &seat_result->first_miss.fault;
    return json_pack("{s:i, s:s, s:i, s:s?, s:i, s:I, s:b, s:i, s:s?, s:o?}", //
                     "bot", bot,                                              //
                     "result", RESULT_NAMES[seat_result->result],             //
                     "place", seat_result->place,                             //
                     "cause", seat_result->cause,                             //
                     "score", seat_result->score,                             //
                     "turns", (json_int_t)seat_result->turns,                 //
                     "forfeit", forfeited,                                    //
                     "missed", seat_result->missed,                           //
                     "detail", fault->reason ? fault->detail : NULL,          //
                     "answer_ms", timing_json(seat_result->timing));
}

// The game's result is its best seat's, and its cause that of the last seat to have one.
json_t *game_result_json(const GameResult *outcome, int number, const int *bots) {
    json_t *seats = json_array();
    int best = 0;
    const SeatResult *last = NULL;
    for (int seat = 0; seat < outcome->seat_count; seat++) {
        const SeatResult *seat_result = &outcome->seats[seat];
        json_array_append_new(seats, seat_json(seat_result, bots[seat]));
        if (seat_result->result < outcome->seats[best].result) {
            best = seat;
        }
        if (seat_result->cause && (!last || seat_result->turns > last->turns)) {
            last = seat_result;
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
