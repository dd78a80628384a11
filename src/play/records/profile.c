// The runs in a profile: how two records of a game merge, and what goes when room runs out.
//
// Runs are kept in the order of their starts, so a game's records lie side by side and a binary
// search finds them. Their replays differ greatly in length, and so share one block of bytes.
#include "play/records/profile.h"

#include "base/query.h"

#include <assert.h>
#include <string.h>

void profile_clear(Profile *profile) {
    profile->run_count = profile->setting_count = profile->unknown.count = 0;
    profile->stars.count = profile->level_store.count = 0;
    profile->replay_bytes = profile->level_store.used = 0;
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

Span profile_replay_with_notes(const Profile *profile, const Run *run) {
    return (Span){profile->replays + run->replay_offset, run->replay_length};
}

Span profile_replay(const Profile *profile, const Run *run) {
    Span text = profile_replay_with_notes(profile, run);
    return span_split(&text, ' ');
}

// How many runs started before that moment.
static int count_before(const Profile *profile, uint64_t unix_ms) {
    int low = 0;
    for (int high = profile->run_count; low < high;) {
        int middle = (low + high) / 2;
        if (profile->runs[middle].started_at < unix_ms) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// The first record of that game at `index` or after it, or -1.
static int next_record(const Profile *profile, const Run *game, int index) {
    int first = count_before(profile, game->started_at);
    if (index < first) {
        index = first;
    }
    for (; index < profile->run_count && profile->runs[index].started_at == game->started_at;
         index++) {
        if (strcmp(profile->runs[index].key, game->key) == 0) {
            return index;
        }
    }
    return -1;
}

const Run *profile_furthest(const Profile *profile, const Run *game) {
    const Run *furthest = NULL;
    for (int index = 0; (index = next_record(profile, game, index)) >= 0; index++) {
        const Run *run = &profile->runs[index];
        if (!furthest || run_is_further(run, furthest)) {
            furthest = run;
        }
    }
    return furthest;
}

static void free_replay(Profile *profile, Run *run) {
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

// A game cannot be continued without its replay.
static void drop_replay(Profile *profile, Run *run) {
    free_replay(profile, run);
    run->parked = false;
    run->given_up = true;
    profile->dropped_replays++;
}

static void remove_run(Profile *profile, int index) {
    free_replay(profile, &profile->runs[index]);
    profile->run_count--;
    memmove(&profile->runs[index], &profile->runs[index + 1],
            (size_t)(profile->run_count - index) * sizeof(Run));
}

// The order in which things go.
typedef enum {
    WORTH_ORDINARY,
    WORTH_PARKED,
    WORTH_A_DAY, // a daily game's best
    WORTH_BEST,
} Worth;

static Worth worth_of(const Run *run) {
    if (run->best) {
        return run_is_daily(run) ? WORTH_A_DAY : WORTH_BEST;
    }
    return run->parked ? WORTH_PARKED : WORTH_ORDINARY;
}

// The longest replay among those that are worth least, or NULL if none is kept.
static Run *least_worthy_replay(Profile *profile) {
    Run *victim = NULL;
    Worth least = WORTH_BEST;
    for (Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        if (run->replay_length == 0) {
            continue;
        }
        Worth its = worth_of(run);
        if (!victim || its < least ||
            (its == least && run->replay_length > victim->replay_length)) {
            victim = run;
            least = its;
        }
    }
    return victim;
}

// Whether dropping the replays worth no more than `worth` can make that much room. A best's never
// goes for another's.
static bool can_make_room(const Profile *profile, Worth worth, size_t room) {
    size_t spare = PROFILE_REPLAY_SPACE - profile->replay_bytes;
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        Worth its = run->replay_length > 0 ? worth_of(run) : WORTH_BEST;
        spare += its <= worth && its != WORTH_BEST ? run->replay_length : 0;
    }
    return spare >= room;
}

static void store_replay(Profile *profile, Run *run, Span replay) {
    free_replay(profile, run);
    while (replay.length > PROFILE_REPLAY_SPACE - profile->replay_bytes) {
        if (!can_make_room(profile, worth_of(run), replay.length)) {
            drop_replay(profile, run);
            return;
        }
        drop_replay(profile, least_worthy_replay(profile));
    }
    run->replay_offset = profile->replay_bytes;
    run->replay_length = (uint32_t)replay.length;
    profile->replay_bytes += run->replay_length;
    memcpy(profile->replays + run->replay_offset, replay.start, replay.length);
    // Notes that came joined to the replay as in a link are kept as saved data has them.
    replace_characters(profile->replays + run->replay_offset, profile_replay(profile, run).length,
                       '&', ' ');

    Span account;
    if (query_find(replay, "account", &account)) {
        span_number(account, UINT64_MAX, &run->account);
    }
}

// One run is enough to keep a day in the streak: the day's best if that counts, or else its last.
static bool holds_streak(const Profile *profile, int index) {
    const Run *run = &profile->runs[index];
    if (!run_counts_for_streak(run)) {
        return false;
    }
    int end = count_before(profile, run->started_at + DAILY_DAY_MS);
    int start =
        run->started_at > DAILY_DAY_MS ? count_before(profile, run->started_at - DAILY_DAY_MS) : 0;
    for (int other = start; other < end; other++) {
        if ((other > index || profile->runs[other].best) &&
            daily_date_of(profile->runs[other].day) == daily_date_of(run->day) &&
            run_counts_for_streak(&profile->runs[other])) {
            return false;
        }
    }
    return true;
}

// The lowest place among the `count` runs played last, found by halving the range of places.
static uint64_t place_of_latest(const Profile *profile, int count) {
    uint64_t low = 0;
    for (uint64_t high = RUN_LATEST_MS; low < high && profile->run_count > count;) {
        uint64_t middle = (low + high + 1) / 2;
        int since = 0;
        for (int index = 0; index < profile->run_count; index++) {
            since += profile->runs[index].place >= middle;
        }
        if (since >= count) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

uint64_t profile_latest_place(const Profile *profile) {
    uint64_t latest = 0;
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        if (run->place > latest) {
            latest = run->place;
        }
    }
    return latest;
}

static bool is_spare(const Profile *profile, int index) {
    const Run *run = &profile->runs[index];
    return !run->best && !run->parked && !holds_streak(profile, index);
}

// The oldest ordinary run that is not among the latest, or -1.
static int spare_index(const Profile *profile) {
    int oldest = -1;
    int later = 0; // how many were played after it
    for (int index = 0; index < profile->run_count; index++) {
        if ((oldest < 0 || profile->runs[index].place < profile->runs[oldest].place) &&
            is_spare(profile, index)) {
            oldest = index;
        }
    }
    for (int index = 0; oldest >= 0 && index < profile->run_count; index++) {
        later += profile->runs[index].place > profile->runs[oldest].place;
    }
    return later >= PROFILE_RECENT_REPLAYS ? oldest : -1;
}

// Years of daily games lead here. An ordinary run goes, or else the oldest that is no mode's best.
static void make_room(Profile *profile) {
    int index = spare_index(profile);
    if (index < 0) {
        index = 0;
        while (index < profile->run_count - 1 && worth_of(&profile->runs[index]) == WORTH_BEST) {
            index++;
        }
    }
    remove_run(profile, index);
    profile->dropped_runs++;
}

void profile_shed(Profile *profile) {
    assert(profile->run_count > 0);
    Run *victim = spare_index(profile) < 0 ? least_worthy_replay(profile) : NULL;
    if (victim) {
        drop_replay(profile, victim);
    } else {
        make_room(profile);
    }
}

void profile_prune(Profile *profile) {
    level_store_prune(&profile->level_store);
    uint64_t history_from = place_of_latest(profile, PROFILE_HISTORY);
    uint64_t replays_from = place_of_latest(profile, PROFILE_RECENT_REPLAYS);
    for (int index = profile->run_count - 1; index >= 0; index--) {
        Run *run = &profile->runs[index];
        if (run->place < history_from && is_spare(profile, index)) {
            remove_run(profile, index);
            profile->dropped_runs++;
        } else if (run->place < replays_from && !run->best && !run->parked &&
                   run->replay_length > 0) {
            drop_replay(profile, run);
        }
    }
}

static bool has_same_result(const Run *a, const Run *b) {
    return a->assisted == b->assisted && a->status == b->status && a->score == b->score &&
           a->elapsed_ms == b->elapsed_ms;
}

// Whether `earlier` says nothing that `run` does not. A finished run is never an earlier one.
static bool follows(const Run *run, const Run *earlier) {
    return !run_is_finished(earlier) && run->assisted == earlier->assisted &&
           run->elapsed_ms >= earlier->elapsed_ms && run->score >= earlier->score;
}

static Run *insert_run(Profile *profile, const Run *run) {
    if (profile->run_count == PROFILE_MAX_RUNS) {
        make_room(profile);
    }
    int old_best = best_index(profile, run->key);
    bool best = run_beats(run, old_best >= 0 ? &profile->runs[old_best] : NULL);
    if (best && old_best >= 0) {
        profile->runs[old_best].best = false;
    }
    int index = count_before(profile, run->started_at + 1);
    Run *added = &profile->runs[index];
    memmove(added + 1, added, (size_t)(profile->run_count++ - index) * sizeof(Run));
    *added = *run;
    added->best = best;
    added->day = daily_of_key(run->key);
    added->replay_offset = added->replay_length = 0;
    return added;
}

// Takes what holds for a game as a whole from another record of it.
static void take_from(Run *run, const Run *other) {
    if (other->place > run->place) {
        run->place = other->place;
    }
    if (other->timing < run->timing) {
        run->timing = other->timing;
    }
    if (other->puzzle_medal > run->puzzle_medal) {
        run->puzzle_medal = other->puzzle_medal;
    }
    if (strlen(other->unknown_fields) > strlen(run->unknown_fields)) {
        memcpy(run->unknown_fields, other->unknown_fields, sizeof run->unknown_fields);
    }
}

// A game stays parked only until it is given up, or played further, in any window.
static void settle_parking(Run *run) {
    run->parked &= !run->given_up && !run->overtaken && !run_is_finished(run);
}

// Two records with the same result: each may know something that the other does not.
static void merge_equal(Profile *profile, Run *known, const Run *run, Span replay) {
    known->parked |= run->parked;
    known->given_up |= run->given_up;
    settle_parking(known);
    take_from(known, run);
    if (replay.length > known->replay_length) {
        store_replay(profile, known, replay);
    }
}

bool profile_add_run(Profile *profile, const Run *run, Span replay) {
    assert(run_mode(run));
    for (int index = 0; (index = next_record(profile, run, index)) >= 0; index++) {
        Run *known = &profile->runs[index];
        bool same = has_same_result(known, run);
        if (same) {
            merge_equal(profile, known, run, replay);
        }
        if (same || follows(known, run)) {
            return false;
        }
    }
    Run latest = *run;
    if (latest.place < run->started_at) {
        latest.place = run->started_at;
    }
    for (int index = 0; (index = next_record(profile, run, index)) >= 0; index++) {
        if (follows(run, &profile->runs[index])) {
            take_from(&latest, &profile->runs[index]);
            remove_run(profile, index--);
        }
    }

    Run *added = insert_run(profile, &latest);
    const Run *furthest = profile_furthest(profile, run);
    for (int index = 0; (index = next_record(profile, run, index)) >= 0; index++) {
        Run *record = &profile->runs[index];
        record->overtaken = record != furthest;
        settle_parking(record);
    }
    if (replay.length > 0) {
        store_replay(profile, added, replay);
    }
    return true;
}
