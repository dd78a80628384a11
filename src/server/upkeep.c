// Each job runs when it is due, on the main thread, which has nothing else to do.
#include "server/upkeep.h"

#include "os/clock.h"
#include "server/store/backups.h"
#include "server/store/erasures.h"
#include "server/store/medals.h"
#include "server/store/removals.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum {
    MINUTE_MS = 60 * MS_PER_SECOND
};

static void back_up_once_a_day(Upkeep *upkeep) {
    time_t now = time(NULL);
    struct tm local;
    int today = localtime_r(&now, &local)->tm_yday + 1;
    if (upkeep->backup_day == 0 && database_is_new(upkeep->database)) {
        upkeep->backup_day = today; // it is empty
    }
    if (upkeep->daily_backups == 0 || upkeep->backup_day == today) {
        return;
    }
    Failure failure;
    const char *course = database_path(upkeep->database);
    unlink(backups_path(course, UPLOADED_BACKUP).text); // one that was given up half way
    upkeep->backup_has_failed = backups_keep_daily(course, upkeep->daily_backups, &failure);
    if (upkeep->backup_has_failed) {
        fprintf(stderr, "ouro: today's backup has failed: %s\n", failure.text);
    } else {
        upkeep->backup_day = today;
    }
}

void upkeep_run(Upkeep *upkeep) {
    int64_t now_ms = clock_steady_ms();
    database_patrol(upkeep->database);
    if (now_ms >= upkeep->minute_ms) {
        upkeep->minute_ms = now_ms + MINUTE_MS;
        removals_expire(upkeep->database);
        medals_expire(upkeep->database);
        back_up_once_a_day(upkeep);
    }
    Failure failure;
    if (now_ms >= upkeep->erasing_ms && backups_repeat_erasures(upkeep->database, &failure)) {
        upkeep->erasing_ms = now_ms + MINUTE_MS;
        fprintf(stderr, "ouro: erased data is still in a backup: %s\n", failure.text);
    }
}
