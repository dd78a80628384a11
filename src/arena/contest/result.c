// Writes one game's result as JSON, which both the arena and a tournament's log hold.
#include "arena/contest/result.h"

#include "arena/report.h"

#include <math.h>
#include <string.h>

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

static json_t *seat_json(const SeatResult *own, int bot) {
    bool forfeited = own->forfeit.fault.reason != NULL;
    const Fault *fault = forfeited ? &own->forfeit.fault : &own->first_miss.fault;
    return json_pack("{s:i, s:s, s:i, s:s?, s:i, s:I, s:b, s:i, s:s?, s:o?}", //
                     "bot", bot,                                              //
                     "result", RESULT_NAMES[own->result],                     //
                     "place", own->place,                                     //
                     "cause", own->cause,                                     //
                     "score", own->score,                                     //
                     "turns", (json_int_t)own->turns,                         //
                     "forfeit", forfeited,                                    //
                     "missed", own->missed,                                   //
                     "detail", fault->reason ? fault->detail : NULL,          //
                     "answer_ms", timing_json(own->timing));
}

// The game's result is its best seat's, and its cause that of the last seat to have one.
json_t *game_result_json(const GameResult *game, int number, const int *bots) {
    json_t *seats = json_array();
    int best = 0;
    const SeatResult *last = NULL;
    for (int seat = 0; seat < game->seat_count; seat++) {
        const SeatResult *own = &game->seats[seat];
        json_array_append_new(seats, seat_json(own, bots[seat]));
        if (own->result < game->seats[best].result) {
            best = seat;
        }
        if (own->cause && (!last || own->turns > last->turns)) {
            last = own;
        }
    }
    Result result = game->seats[best].result;
    const char *cause = result == RESULT_UNFINISHED ? game->seats[best].cause
                        : last                      ? last->cause
                                                    : NULL;
    return json_pack("{s:i, s:o, s:I, s:s, s:o?, s:s?, s:o}",                          //
                     "game", number,                                                   //
                     "seed", report_seed(game->seed),                                  //
                     "turns", (json_int_t)game->turns,                                 //
                     "result", RESULT_NAMES[result],                                   //
                     "winner", result == RESULT_WIN ? json_integer(bots[best]) : NULL, //
                     "cause", cause,                                                   //
                     "seats", seats);
}

bool seat_has_won(const json_t *seat) {
    const char *result = json_string_value(json_object_get(seat, "result"));
    return result && strcmp(result, RESULT_NAMES[RESULT_WIN]) == 0;
}

// Alone, the higher score is better, and then the quicker win.
double seat_merit(const json_t *game, int seat) {
    const json_t *seats = json_object_get(game, "seats");
    const json_t *own = json_array_get(seats, (size_t)seat);
    if (json_array_size(seats) > 1) {
        return -json_number_value(json_object_get(own, "place"));
    }
    if (json_is_true(json_object_get(own, "forfeit"))) {
        return -1;
    }
    double quickness = 1 / (2 + json_number_value(json_object_get(own, "turns")));
    return json_number_value(json_object_get(own, "score")) + (seat_has_won(own) ? quickness : 0);
}
