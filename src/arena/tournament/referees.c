// Each referee is a thread with its own copy of every bot, and takes the next game that is left.
#include "arena/tournament/referees.h"

#include "arena/report.h"
#include "arena/tournament/journal.h"
#include "os/clock.h"
#include "os/fail.h"
#include "os/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 30,
    LOGGED_PARTS = 10,
    SECONDS_PER_MINUTE = 60,
};

static const double REDRAW_SECONDS = 0.1;

typedef struct {
    Tournament *tournament;
    FILE *journal;
    double started;
    int done_before;

    pthread_mutex_t lock; // for the journal, the games and what follows
    int next;
    int done;
    int failure;
    double drawn;
} Desk;

int referees_games_left(const Tournament *tournament) {
    int left = 0;
    for (int index = 0; index < tournament->schedule.count; index++) {
        left += !tournament->games[index];
    }
    return left;
}

void referees_call_roll(Tournament *tournament) {
    OuroGame game;
    table_first_position(&tournament->terms, &game);
    for (Entrant *bot = tournament->bots; bot < tournament->bots + tournament->bot_count; bot++) {
        entrant_call_roll(bot, &game, 0);
        const Fault *fault = &bot->early_answer.fault;
        if (fault->reason) {
            fprintf(stderr, "%s is likely to forfeit: it %s.\n",
                    tournament->names[bot - tournament->bots], fault->detail);
        }
        entrant_close(bot);
        bot->program.silent = true; // from here on, many games would write at once
    }
}

// A terminal gets one line that is redrawn, and a log a line for each tenth.
static void show_progress(Desk *desk) {
    int total = desk->tournament->schedule.count;
    double now = clock_monotonic_seconds();
    if (!isatty(STDERR_FILENO)) {
        if (desk->done * LOGGED_PARTS / total > (desk->done - 1) * LOGGED_PARTS / total) {
            fprintf(stderr, "%d of %d games\n", desk->done, total);
        }
    } else if (now - desk->drawn >= REDRAW_SECONDS) {
        char bar[BAR_WIDTH + 1] = {0};
        memset(bar, '#', (size_t)(desk->done * BAR_WIDTH / total));
        fprintf(stderr, "\r[%-*s] %d of %d games", BAR_WIDTH, bar, desk->done, total);
        if (desk->done > desk->done_before) {
            double pace = (now - desk->started) / (desk->done - desk->done_before);
            long left = (long)(pace * (total - desk->done));
            fprintf(stderr, ", %ld:%02ld left", left / SECONDS_PER_MINUTE,
                    left % SECONDS_PER_MINUTE);
        }
        fputs("\033[K", stderr);
        desk->drawn = now;
    }
}

// -1 if there is none.
static int take_fixture(Desk *desk) {
    const Tournament *tournament = desk->tournament;
    pthread_mutex_lock(&desk->lock);
    while (desk->next < tournament->schedule.count && tournament->games[desk->next]) {
        desk->next++;
    }
    int index = desk->next < tournament->schedule.count && !desk->failure ? desk->next++ : -1;
    pthread_mutex_unlock(&desk->lock);
    return index;
}

static void hand_in(Desk *desk, int index, char *line) {
    pthread_mutex_lock(&desk->lock);
    desk->tournament->games[index] = line;
    desk->failure = desk->failure ? desk->failure : journal_add(desk->journal, line);
    desk->done++;
    show_progress(desk);
    pthread_mutex_unlock(&desk->lock);
}

static char *play_fixture(const Tournament *tournament, int index, Entrant *bots,
                          OuroReplay *replay) {
    const Fixture *fixture = &tournament->schedule.fixtures[index];
    Entrant *seats[OURO_SEAT_LIMIT] = {0};
    for (int seat = 0; seat < tournament_seats(tournament); seat++) {
        seats[seat] = &bots[fixture->bots[seat]];
    }
    Outcome outcome = table_play(&tournament->terms, fixture->round, seats, replay, NULL);
    // Starting a program takes time, but a large field cannot all be kept running.
    for (int seat = 0; seat < outcome.seat_count && tournament->bot_count > OURO_SEAT_LIMIT;
         seat++) {
        entrant_close(seats[seat]);
    }
    json_t *game = outcome_json(&outcome, index + 1, fixture->bots);
    json_object_set_new(game, "replay", journal_replay_json(replay));
    char *line = json_dumps(game, REPORT_JSON_FORMAT);
    json_decref(game);
    return line;
}

static void *referee(void *shared) {
    Desk *desk = shared;
    const Tournament *tournament = desk->tournament;
    OuroReplay *replay = allocate(1, sizeof *replay);
    Entrant *bots = allocate((size_t)tournament->bot_count, sizeof *bots);
    memcpy(bots, tournament->bots, (size_t)tournament->bot_count * sizeof *bots);
    for (int index = take_fixture(desk); index >= 0; index = take_fixture(desk)) {
        hand_in(desk, index, play_fixture(tournament, index, bots, replay));
    }
    for (int bot = 0; bot < tournament->bot_count; bot++) {
        entrant_close(&bots[bot]);
    }
    free(bots);
    free(replay);
    return NULL;
}

int referees_run(Tournament *tournament, FILE *journal, int jobs) {
    int done = tournament->schedule.count - referees_games_left(tournament);
    Desk desk = {.tournament = tournament,
                 .journal = journal,
                 .started = clock_monotonic_seconds(),
                 .done_before = done,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .done = done};
    bool draws = isatty(STDERR_FILENO);
    if (draws) {
        show_progress(&desk);
    }
    threads_run(jobs, referee, &desk);
    fputs(draws ? "\r\033[K" : "", stderr);
    return desk.failure;
}
