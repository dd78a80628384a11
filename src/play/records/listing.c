// A list of records, filtered and sorted.
#include "play/records/listing.h"

static bool passes(const Run *run, RunFilter filter) {
    switch (filter) {
    case RUN_FILTER_BESTS:
        return run->best;
    case RUN_FILTER_WINS:
        return run->status == OURO_WON;
    case RUN_FILTER_DAILY:
        return run_is_daily(run);
    case RUN_FILTER_TWISTS:
        return run_names(run, "twists") || run_names(run, "mix");
    case RUN_FILTER_LEVELS:
        return run_names(run, "level");
    case RUN_FILTER_REPLAYS:
        return run->replay_length > 0;
    default:
        return true;
    }
}

// The higher, the earlier in the list.
static int64_t rank_of(const Run *run, RunOrder order) {
    switch (order) {
    case RUN_ORDER_OLDEST:
        return -(int64_t)run->place;
    case RUN_ORDER_SCORE:
        return run_is_puzzle(run) ? -(int64_t)run->score : run->score; // moves are no points
    case RUN_ORDER_TIME:
        return run->status == OURO_WON ? INT64_MAX - run->elapsed_ms : run->elapsed_ms;
    default:
        return (int64_t)run->place;
    }
}

int run_list(const Profile *profile, RunQuery query, uint16_t *places) {
    int64_t ranks[PROFILE_MAX_RUNS];
    int count = 0;
    for (int index = profile->run_count - 1; index >= 0; index--) {
        const Run *run = &profile->runs[index];
        if (!passes(run, query.filter) ||
            (query.mode >= 0 && run_mode(run) != ouro_mode_info(query.mode))) {
            continue;
        }
        ranks[index] = rank_of(run, query.order);
        int place = count++;
        for (; place > 0 && ranks[places[place - 1]] < ranks[index]; place--) {
            places[place] = places[place - 1];
        }
        places[place] = (uint16_t)index;
    }
    return count;
}
