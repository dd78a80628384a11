// Redraws one line of the terminal, as in "[#####     ] 1:05 left, 50 of 100 games".
#include "os/progress_bar.h"

#include "os/clock.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 20,
    SECONDS_PER_MINUTE = 60,
};

static const double REDRAW_SECONDS = 0.1;

ProgressBar progress_bar_start(int total, int done) {
    return (ProgressBar){.total = total, .done_before = done, .started = clock_monotonic_seconds()};
}

void progress_bar_show(ProgressBar *bar, int done, const char *note) {
    double now = clock_monotonic_seconds();
    if (now - bar->drawn < REDRAW_SECONDS || done == bar->done_before || !isatty(STDERR_FILENO)) {
        return;
    }
    bar->drawn = now;
    char filled[BAR_WIDTH + 1] = {0};
    memset(filled, '#', (size_t)done * BAR_WIDTH / (size_t)bar->total);
    long left = (long)((now - bar->started) / (done - bar->done_before) * (bar->total - done));
    fprintf(stderr, "\r[%-*s] %ld:%02ld left%s%s\033[K", BAR_WIDTH, filled,
            left / SECONDS_PER_MINUTE, left % SECONDS_PER_MINUTE, *note ? ", " : "", note);
}

void progress_bar_erase(void) {
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
}
