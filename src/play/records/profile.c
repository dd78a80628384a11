// What is kept of a player: settings and finished runs.
#include "play/records/profile.h"

#include "base/query.h"

#include <string.h>

const OuroModeInfo *run_mode(const Run *run) {
    Span name = {0};
    query_find(span_of(run->key), "mode", &name);
    for (int mode = 0; mode < OURO_MODE_COUNT; mode++) {
        if (span_is(name, ouro_mode_info(mode)->name)) {
            return ouro_mode_info(mode);
        }
    }
    return NULL;
}

// Of equal runs the earlier stays the best, so the order of merging makes no difference.
static bool beats(const Run *run, const Run *best) {
    const OuroModeInfo *mode = run_mode(run);
    OuroRanking ranking = mode ? mode->ranking : OURO_RANK_BY_SCORE;
    bool by_time = ranking == OURO_RANK_BY_TIME;
    bool counts = by_time ? run->status == OURO_WON : run->score > 0;
    if (!counts || run->assisted || ranking == OURO_RANK_NONE) {
        return false;
    }
    if (!best) {
        return true;
    }
    int64_t lead =
        by_time ? (int64_t)best->elapsed_ms - run->elapsed_ms : (int64_t)run->score - best->score;
    return lead > 0 || (lead == 0 && run->started_at < best->started_at);
}

// -1 if there is none.
static int best_index(const Profile *profile, const char *key) {
    int index = profile->run_count - 1;
    while (index >= 0 &&
           !(profile->runs[index].best && strcmp(profile->runs[index].key, key) == 0)) {
        index--;
    }
    return index;
}

const Run *profile_best(const Profile *profile, const char *key) {
    int index = best_index(profile, key);
    return index >= 0 ? &profile->runs[index] : NULL;
}

Span profile_replay(const Profile *profile, const Run *run) {
    return (Span){profile->replays + run->replay_offset, run->replay_length};
}

static void drop_replay(Profile *profile, Run *run) {
    uint32_t length = run->replay_length;
    if (length == 0) {
        return;
    }
    uint32_t end = run->replay_offset + length;
    memmove(profile->replays + run->replay_offset, profile->replays + end,
            profile->replay_bytes - end);
    profile->replay_bytes -= length;
    run->replay_offset = run->replay_length = 0;
    for (int index = 0; index < profile->run_count; index++) {
        if (profile->runs[index].replay_offset >= end) {
            profile->runs[index].replay_offset -= length;
        }
    }
}

static void drop_run(Profile *profile, int index) {
    drop_replay(profile, &profile->runs[index]);
    profile->run_count--;
    memmove(&profile->runs[index], &profile->runs[index + 1],
            (size_t)(profile->run_count - index) * sizeof(Run));
}

// The longest replay of a run that is, or is not, a best. NULL if there is none.
static Run *longest_replay(Profile *profile, bool best) {
    Run *longest = NULL;
    for (int index = 0; index < profile->run_count; index++) {
        Run *run = &profile->runs[index];
        if (run->best == best && run->replay_length > (longest ? longest->replay_length : 0)) {
            longest = run;
        }
    }
    return longest;
}

// When space runs out the longest replays go first, and a best's only for another best's.
static void store_replay(Profile *profile, Run *run, Span replay) {
    while (replay.length > PROFILE_REPLAY_SPACE - profile->replay_bytes) {
        Run *victim = longest_replay(profile, false);
        victim = !victim && run->best ? longest_replay(profile, true) : victim;
        if (!victim || replay.length > PROFILE_REPLAY_SPACE) {
            return;
        }
        drop_replay(profile, victim);
    }
    if (replay.length > 0) {
        memcpy(profile->replays + profile->replay_bytes, replay.start, replay.length);
        run->replay_offset = profile->replay_bytes;
        run->replay_length = (uint32_t)replay.length;
        profile->replay_bytes += run->replay_length;
    }
}

// Always leaves room for one more run.
static void prune(Profile *profile) {
    for (int index = profile->run_count - 1, newer = 0; index >= 0; index--, newer++) {
        Run *run = &profile->runs[index];
        if (!run->best && newer >= PROFILE_HISTORY) {
            drop_run(profile, index);
        } else if (!run->best && newer >= PROFILE_RECENT_REPLAYS) {
            drop_replay(profile, run);
        }
    }
    if (profile->run_count == PROFILE_MAX_RUNS) {
        // Years of daily games lead here. The oldest of those goes, and no other best.
        int index = 0;
        Span date;
        while (index < PROFILE_MAX_RUNS - 1 && profile->runs[index].best &&
               !query_find(span_of(profile->runs[index].key), "daily", &date)) {
            index++;
        }
        drop_run(profile, index);
    }
}

static bool is_same_game(const Run *a, const Run *b) {
    return a->started_at == b->started_at && a->assisted == b->assisted &&
           strcmp(a->key, b->key) == 0;
}

bool profile_add_run(Profile *profile, const Run *run, Span replay) {
    // A game that was given up may have been resumed: the longer version replaces the shorter.
    for (int index = profile->run_count - 1; index >= 0; index--) {
        if (is_same_game(&profile->runs[index], run)) {
            const Run *known = &profile->runs[index];
            if (known->elapsed_ms >= run->elapsed_ms || known->score > run->score) {
                return known->best;
            }
            drop_run(profile, index);
        }
    }

    int old_best = best_index(profile, run->key);
    bool best = beats(run, old_best >= 0 ? &profile->runs[old_best] : NULL);
    if (best && old_best >= 0) {
        profile->runs[old_best].best = false;
    }

    int place = profile->run_count++;
    for (; place > 0 && profile->runs[place - 1].started_at > run->started_at; place--) {
        profile->runs[place] = profile->runs[place - 1];
    }
    Run *added = &profile->runs[place];
    *added = *run;
    added->best = best;
    added->replay_offset = added->replay_length = 0;
    store_replay(profile, added, replay);
    prune(profile);
    return best;
}

void profile_count_endings(const Profile *profile, const OuroModeInfo *mode, int *counts) {
    memset(counts, 0, OURO_ENDING_COUNT * sizeof *counts);
    for (int index = 0; index < profile->run_count; index++) {
        const Run *run = &profile->runs[index];
        counts[run->ending] += !run->assisted && (!mode || run_mode(run) == mode);
    }
}
