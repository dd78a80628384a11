// Writes the log's lines, so that nothing a client sends can pass for a line of its own.
#include "server/http/access_log.h"

#include "os/clock.h"

#include <stdio.h>
#include <time.h>

void access_log_keep(char *field, int size, const char *text) {
    int length = 0;
    for (; length < size - 1 && text[length] && text[length] != '?'; length++) {
        char letter = text[length];
        field[length] = letter > ' ' && letter <= '~' ? letter : '_';
    }
    field[length] = '\0';
}

static const char *outcome_of(const LogEntry *entry) {
    return entry->status ? problem_info(entry->problem)->code : "dropped";
}

void access_log_write(const LogEntry *entry) {
    time_t now = time(NULL);
    struct tm utc;
    char stamp[sizeof "2000-01-01T00:00:00Z"] = "";
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    fprintf(stderr, "%s %s %s %s %03u %s %dms\n", stamp, entry->client,
            entry->method[0] ? entry->method : "-", entry->path, entry->status, outcome_of(entry),
            (int)(clock_steady_ms() - entry->started_ms));
}
