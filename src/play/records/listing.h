// A list of records, filtered and sorted.
#ifndef PLAY_RECORDS_LISTING_H
#define PLAY_RECORDS_LISTING_H

#include "play/records/profile.h"

// Their labels are the catalogue's "filter.<name>" and "order.<name>".
#define RUN_FILTER_NAMES "all bests wins daily twists levels replays"
#define RUN_ORDER_NAMES "newest oldest score time"

typedef enum {
    RUN_FILTER_ALL,
    RUN_FILTER_BESTS,
    RUN_FILTER_WINS,
    RUN_FILTER_DAILY,
    RUN_FILTER_TWISTS,
    RUN_FILTER_LEVELS,
    RUN_FILTER_REPLAYS, // whose replay is still kept
    RUN_FILTER_COUNT
} RunFilter;

typedef enum {
    RUN_ORDER_NEWEST,
    RUN_ORDER_OLDEST,
    RUN_ORDER_SCORE, // the highest first
    RUN_ORDER_TIME,  // the quickest win first, and then the longest of the other games
    RUN_ORDER_COUNT
} RunOrder;

typedef struct {
    int mode; // an OuroModeId, or -1 for all
    RunFilter filter;
    RunOrder order;
} RunQuery;

// Writes at most PROFILE_MAX_RUNS indexes of `profile->runs`, and returns their number. Of runs
// that are level, the newest comes first.
int run_list(const Profile *profile, RunQuery query, uint16_t *places);

#endif
