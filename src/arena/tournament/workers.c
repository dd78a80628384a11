// Each worker is a thread with its own copy of every bot, and takes the next game that is left.
#include "arena/tournament/workers.h"

#include "arena/report.h"
#include "arena/tournament/game_log.h"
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
    FILE *log;
    double started;
    int done_before;

    pthread_mutex_t lock; // for the log, the games and what follows
    int next;
    int done;
    int failure;
    double drawn;
} WorkQueue;

int workers_games_left(const Tournament *tournament) {
    int left = 0;
    for (int index = 0; index < tournament->schedule.count; index++) {
        left += !tournament->games[index];
    }
    return left;
}

void workers_check_bots(Tournament *tournament) {
    OuroGame game;
    table_first_position(&tournament->settings, &game);
    for (Bot *bot = tournament->bots; bot < tournament->bots + tournament->bot_count; bot++) {
        bot_check(bot, &game, 0);
        const Fault *fault = &bot->early_answer.fault;
        if (fault->reason) {
            fprintf(stderr, "%s is likely to forfeit: it %s.\n",
                    tournament->names[bot - tournament->bots], fault->detail);
        }
        bot_close(bot);
        bot->program.silent = true; // from here on, many games would write at once
    }
}

// A terminal gets one line that is redrawn, and a log a line for each tenth.
static void show_progress(WorkQueue *queue) {
    int total = queue->tournament->schedule.count;
    double now = clock_monotonic_seconds();
    if (!isatty(STDERR_FILENO)) {
        if (queue->done * LOGGED_PARTS / total > (queue->done - 1) * LOGGED_PARTS / total) {
            fprintf(stderr, "%d of %d games\n", queue->done, total);
        }
    } else if (now - queue->drawn >= REDRAW_SECONDS) {
        char bar[BAR_WIDTH + 1] = {0};
        memset(bar, '#', (size_t)(queue->done * BAR_WIDTH / total));
        fprintf(stderr, "\r[%-*s] %d of %d games", BAR_WIDTH, bar, queue->done, total);
        if (queue->done > queue->done_before) {
            double pace = (now - queue->started) / (queue->done - queue->done_before);
            long left = (long)(pace * (total - queue->done));
            fprintf(stderr, ", %ld:%02ld left", left / SECONDS_PER_MINUTE,
                    left % SECONDS_PER_MINUTE);
        }
        fputs("\033[K", stderr);
        queue->drawn = now;
    }
}

// -1 if there is none.
static int take_pairing(WorkQueue *queue) {
    const Tournament *tournament = queue->tournament;
    pthread_mutex_lock(&queue->lock);
    while (queue->next < tournament->schedule.count && tournament->games[queue->next]) {
        queue->next++;
    }
    int index = queue->next < tournament->schedule.count && !queue->failure ? queue->next++ : -1;
    pthread_mutex_unlock(&queue->lock);
    return index;
}

static void hand_in(WorkQueue *queue, int index, char *line) {
    pthread_mutex_lock(&queue->lock);
    queue->tournament->games[index] = line;
    queue->failure = queue->failure ? queue->failure : game_log_add(queue->log, line);
    queue->done++;
    show_progress(queue);
    pthread_mutex_unlock(&queue->lock);
}

static char *play_pairing(const Tournament *tournament, int index, Bot *bots, OuroReplay *replay) {
    const Pairing *pairing = &tournament->schedule.pairings[index];
    Bot *seats[OURO_SEAT_LIMIT] = {0};
    for (int seat = 0; seat < tournament_seats(tournament); seat++) {
        seats[seat] = &bots[pairing->bots[seat]];
    }
    GameResult outcome = table_play(&tournament->settings, pairing->round, seats, replay, NULL);
    // Starting a program takes time, but a large field cannot all be kept running.
    for (int seat = 0; seat < outcome.seat_count && tournament->bot_count > OURO_SEAT_LIMIT;
         seat++) {
        bot_close(seats[seat]);
    }
    json_t *game = game_result_json(&outcome, index + 1, pairing->bots);
    json_object_set_new(game, "replay", game_log_replay_json(replay));
    char *line = json_dumps(game, REPORT_JSON_FORMAT);
    json_decref(game);
    return line;
}

static void *worker(void *shared) {
    WorkQueue *queue = shared;
    const Tournament *tournament = queue->tournament;
    OuroReplay *replay = allocate(1, sizeof *replay);
    Bot *bots = allocate((size_t)tournament->bot_count, sizeof *bots);
    memcpy(bots, tournament->bots, (size_t)tournament->bot_count * sizeof *bots);
    for (int index = take_pairing(queue); index >= 0; index = take_pairing(queue)) {
        hand_in(queue, index, play_pairing(tournament, index, bots, replay));
    }
    for (int bot = 0; bot < tournament->bot_count; bot++) {
        bot_close(&bots[bot]);
    }
    free(bots);
    free(replay);
    return NULL;
}

int workers_run(Tournament *tournament, FILE *log, int jobs) {
    int done = tournament->schedule.count - workers_games_left(tournament);
    WorkQueue queue = {.tournament = tournament,
                       .log = log,
                       .started = clock_monotonic_seconds(),
                       .done_before = done,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .done = done};
    bool draws = isatty(STDERR_FILENO);
    if (draws) {
        show_progress(&queue);
    }
    threads_run(jobs, worker, &queue);
    fputs(draws ? "\r\033[K" : "", stderr);
    return queue.failure;
}
