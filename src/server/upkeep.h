// What a server with a course does by itself as time passes: backups, and erasing.
#ifndef SERVER_UPKEEP_H
#define SERVER_UPKEEP_H

#include "server/store/database.h"

typedef struct {
    Database *database;
    int daily_backups; // how many to keep; with 0, none is made

    int64_t minute_ms;  // when the jobs of every minute are next due, on the steady clock
    int64_t erasing_ms; // not before this, after a failure
    int backup_day;     // the day of the year, from 1, that has its backup
    bool backup_has_failed;
} Upkeep;

// Call this about once a second. What fails is logged, and tried again later.
void upkeep_run(Upkeep *upkeep);

#endif
