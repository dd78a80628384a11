// A summary is a profile like any other, so the usual code writes it and merges it.
#include "play/records/summary.h"

static void summarise(Profile *summary, const Profile *profile, bool with_levels,
                      uint64_t since_ms) {
    profile_clear(summary);
    summary->stars = profile->stars;
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        bool wanted = run->best && (with_levels || !run_names(run, "level"));
        if (run_is_daily(run)) {
            wanted = run->started_at >= since_ms && (run->best || run_counts_for_streak(run));
        }
        if (wanted) {
            profile_add_run(summary, run, span_of(""));
        }
    }
}

void summary_make(Profile *summary, const Profile *profile) {
    summarise(summary, profile, true, 0);
}

void summary_make_brief(Profile *summary, const Profile *profile, uint64_t since_ms) {
    summarise(summary, profile, false, since_ms);
}
