// Figures that are read off a profile's runs.
#include "play/records/statistics.h"

#include "base/query.h"
#include "play/records/daily.h"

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

int statistics_streak(const Profile *profile, uint32_t today) {
    int streak = 0;
    uint32_t wanted = today;
    for (int index = profile->run_count - 1; index >= 0; index--) {
        const Run *run = &profile->runs[index];
        if (wanted == today && daily_day(run->started_at) < today) {
            wanted--;
        }
        if (daily_day(run->started_at) == wanted && run_counts_for_streak(run)) {
            streak++;
            wanted--;
        }
    }
    return streak;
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
