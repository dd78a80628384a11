// Makes tables until every two bots have met. Trying every table would take too long: thirty bots
// make 27,405 tables of four, where about a hundred let all of them meet.
#include "arena/tournament/schedule.h"

#include "os/fail.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    Schedule schedule; // with room for `limit`
    int limit;
    int bot_count;
    int seats;
    int *tables; // that each two bots have shared; a bot's own entry counts all of its tables
} Planner;

static int *shared(const Planner *planner, int a, int b) {
    return &planner->tables[(size_t)a * (size_t)planner->bot_count + (size_t)b];
}

// The bot that has met those at the table least, and among equals has played least.
static int best_stranger(const Planner *planner, const int *table, int seated) {
    int best = 0;
    int64_t least = INT64_MAX;
    for (int bot = 0; bot < planner->bot_count; bot++) {
        int64_t familiarity = *shared(planner, bot, bot);
        bool is_seated = false;
        for (int seat = 0; seat < seated; seat++) {
            familiarity += (int64_t)*shared(planner, bot, table[seat]) * INT_MAX;
            is_seated |= table[seat] == bot;
        }
        if (!is_seated && familiarity < least) {
            least = familiarity;
            best = bot;
        }
    }
    return best;
}

// False if there is no room for it.
static bool add_table(Planner *planner, int round, int first, int second) {
    int seats = planner->seats;
    if (planner->schedule.count + seats > planner->limit) {
        return false;
    }
    int table[OURO_SEAT_LIMIT] = {first, second};
    for (int seat = 2; seat < seats; seat++) {
        table[seat] = best_stranger(planner, table, seat);
    }
    for (int shift = 0; shift < seats; shift++) {
        Pairing *pairing = &planner->schedule.pairings[planner->schedule.count++];
        pairing->round = round;
        for (int seat = 0; seat < seats; seat++) {
            pairing->bots[seat] = table[(seat + shift) % seats];
            ++*shared(planner, table[shift], table[seat]);
        }
    }
    return true;
}

static bool add_round(Planner *planner, int round) {
    bool fits = true;
    for (int first = 0; fits && first < planner->bot_count; first++) {
        if (planner->seats == 1) {
            fits = add_table(planner, round, first, 0);
            continue;
        }
        for (int second = first + 1; fits && second < planner->bot_count; second++) {
            fits =
                *shared(planner, first, second) > round || add_table(planner, round, first, second);
        }
    }
    return fits;
}

Schedule schedule_make(int bot_count, int seats, int meetings, int limit) {
    // Memory that is never touched costs nothing.
    Planner planner = {.schedule.pairings = allocate((size_t)limit, sizeof(Pairing)),
                       .limit = limit,
                       .bot_count = bot_count,
                       .seats = seats,
                       .tables = allocate((size_t)bot_count * (size_t)bot_count, sizeof(int))};
    bool fits = true;
    for (int round = 0; fits && round * seats < meetings; round++) {
        fits = add_round(&planner, round);
    }
    free(planner.tables);
    planner.schedule.count = fits ? planner.schedule.count : 0;
    return planner.schedule;
}
