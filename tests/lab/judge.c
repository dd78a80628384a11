// Marks an exercise natively, with the lab's own runner. It is linked with the student's file.
//     judge EXERCISE         prints the failure in a changed game and the checks passed, or "pass"
//     judge BOARD PLAYERS    prints a bot's scores on seeds 1 to 20
#include "lab/runner/checks.h"
#include "lab/runner/table.h"

#include <stdio.h>

static int ask_bot(const BotView *view, size_t size) {
    (void)size;
    return view_ask_bot(view);
}

int main(int count, char **words) {
    if (count == 2) {
        Finding finding = check_exercise(span_of(words[1]));
        if (finding.failure) {
            printf("%s %d\n", finding.failure, finding.passed);
        } else {
            puts("pass");
        }
        return 0;
    }
    OuroSetup setup;
    if (table_read_board(span_of(words[1]), &setup)) {
        return 1;
    }
    for (setup.seed = 1; setup.seed <= 20; setup.seed++) {
        table_open(&setup, span_of(words[2]), ask_bot);
        while (table_game()->runner.state != PLAY_OVER && !table_is_halted()) {
            table_step();
        }
        printf("%u\n", table_game()->runner.game.score);
    }
    return 0;
}
