// Shows on standard error how far a long job has come, if that is a terminal.
#ifndef OS_PROGRESS_BAR_H
#define OS_PROGRESS_BAR_H

// For one thread at a time.
typedef struct {
    int total;
    int done_before; // by an earlier run, which says nothing of the time left
    double started;
    double drawn;
} ProgressBar;

ProgressBar progress_bar_start(int total, int done);

// Call it as often as you like: it draws ten times a second at most. `note` follows the bar.
void progress_bar_show(ProgressBar *bar, int done, const char *note);

void progress_bar_erase(void);

#endif
