// Remembers which signal came, and raises it again once the job has put its things away.
#include "os/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

static atomic_int caught;

static void note_signal(int number) {
    caught = number;
}

void interrupt_catch(void) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESETHAND | SA_RESTART};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) { // as under nohup
            sigaction(signals[i], &action, NULL);
        }
    }
}

bool interrupt_has_come(void) {
    return caught != 0;
}

void interrupt_pass_on(void) {
    if (caught) {
        fflush(stdout);
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
