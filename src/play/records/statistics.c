// Figures that are read off a profile's runs.
#include "play/records/statistics.h"

#include "base/query.h"

#include <string.h>

bool statistics_include(const Run *run) {
    return !run->assisted && run_outcome(run) <= OUTCOME_WON && !run_is_puzzle(run);
}

void statistics_count_outcomes(const Profile *profile, const OuroModeInfo *mode, int *counts) {
    memset(counts, 0, STATISTICS_OUTCOMES * sizeof *counts);
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        if (run_mode(run) == mode && statistics_include(run)) {
            counts[run_outcome(run)]++;
        }
    }
}

// Days were once counted in UTC, so a player's own date can be one ahead of the last of those with
// no day missed. That one day neither counts nor ends the streak.
int statistics_streak(const Profile *profile, uint32_t today) {
    enum {
        MISSED,
        KEPT,
        KEPT_IN_UTC
    };
    // By how long before tomorrow, since a day that was counted in UTC can be tomorrow here.
    uint8_t days[PROFILE_MAX_RUNS + 4] = {MISSED};
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        uint32_t age = today + 1 - daily_date_of(run->day);
        if (age <= PROFILE_MAX_RUNS && run_counts_for_streak(run) && days[age] != KEPT_IN_UTC) {
            days[age] = run->timing == TIMING_UNSAID ? KEPT_IN_UTC : KEPT;
        }
    }
    int streak = (days[0] != MISSED) + (days[1] != MISSED);
    for (int age = 2;
         days[age] != MISSED || (days[age + 1] == KEPT_IN_UTC && days[age - 1] != KEPT_IN_UTC);
         age++) {
        streak += days[age] != MISSED;
    }
    return streak;
}

DailyResult statistics_of_day(const Profile *profile, uint32_t day) {
    DailyResult result = {0};
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        if (run->day == day && run->best) {
            result.best = run;
            result.medal = run_medal(run);
        }
        result.keeps_streak |= run->day == day && run_counts_for_streak(run);
    }
    return result;
}

static bool differ_in_size_alone(Span a, Span b) {
    bool alike = true;
    while (alike && (a.length > 0 || b.length > 0)) {
        Span first = span_split(&a, '&');
        Span second = span_split(&b, '&');
        Span size;
        alike = span_equal(first, second) ||
                (query_find(first, "size", &size) && query_find(second, "size", &size));
    }
    return alike;
}

const Run *statistics_best_at_any_size(const Profile *profile, const char *key) {
    const Run *best = NULL;
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        if (run->best && differ_in_size_alone(span_of(run->key), span_of(key)) &&
            run_beats(run, best)) {
            best = run;
        }
    }
    return best;
}
