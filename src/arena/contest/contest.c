// Each worker is a thread with its own copy of every bot, and takes the next game that is left. A
// game that ends early waits for those before it, so the results do not depend on the threads.
#include "arena/contest/contest.h"

#include "os/clock.h"
#include "os/fail.h"
#include "os/interrupt.h"
#include "os/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Contest *contest;
    GameHandler *handler;
    void *context;

    pthread_mutex_t lock; // for the handler, and for what follows
    int next_to_play;
    int next_to_hand_over;
    PlayedGame **waiting; // by index
    bool has_ended;
} WorkQueue;

int contest_human(const Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        if (contest->bots[bot].kind == BOT_HUMAN) {
            return bot;
        }
    }
    return OURO_NOBODY;
}

bool contest_rotates(const Contest *contest) {
    return contest_seats(contest) > 1 && contest_human(contest) == OURO_NOBODY &&
           !contest->settings.start;
}

// A person keeps the first seat, so as to know their snake, and so does the bot that is tried on a
// position. Every game then has a new seed.
static void keep_seats(Contest *contest, int first_bot) {
    for (int index = 0; index < contest->game_count; index++) {
        contest->pairings[index].round = index;
        for (int seat = 0; seat < contest_seats(contest); seat++) {
            contest->pairings[index].bots[seat] = (first_bot + seat) % contest->bot_count;
        }
    }
}

bool contest_plan(Contest *contest, int meetings, int most_games) {
    // Memory that is never touched costs nothing.
    Schedule *schedule = allocate(1, sizeof *schedule);
    contest->pairings = allocate((size_t)most_games, sizeof *contest->pairings);
    contest->is_played = allocate((size_t)most_games, sizeof *contest->is_played);
    schedule_start(schedule, contest->bot_count, contest_seats(contest), meetings);
    while (contest->game_count < most_games &&
           schedule_next(schedule, &contest->pairings[contest->game_count])) {
        contest->game_count++;
    }
    bool fits = !schedule_next(schedule, &(Pairing){0});
    free(schedule);
    if (contest_seats(contest) > 1 && !contest_rotates(contest)) {
        keep_seats(contest, contest->settings.start ? 0 : contest_human(contest));
    }
    return fits;
}

// Starting a program takes time, but a large field cannot all be kept running.
static bool is_crowded(const Contest *contest) {
    return contest->bot_count > OURO_SEAT_LIMIT;
}

void contest_check_bots(Contest *contest) {
    OuroGame game;
    bot_game_first_position(&contest->settings, &game);
    for (int place = 0; place < contest->bot_count; place++) {
        int bot = (contest->pairings[0].bots[0] + place) % contest->bot_count;
        Bot *checked = &contest->bots[bot];
        bot_check(checked, &game, place % contest_seats(contest));
        if (is_crowded(contest)) {
            bot_close(checked);
        }
    }
}

void contest_silence_bots(Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        bot_close(&contest->bots[bot]);
        contest->bots[bot].program.silent = true;
    }
}

int contest_games_left(const Contest *contest) {
    int left = 0;
    for (int index = 0; index < contest->game_count; index++) {
        left += !contest->is_played[index];
    }
    return left;
}

static int first_unplayed(const Contest *contest, int index) {
    while (index < contest->game_count && contest->is_played[index]) {
        index++;
    }
    return index;
}

// Returns false if there is no game to take.
static bool take_game(WorkQueue *queue, int *index) {
    pthread_mutex_lock(&queue->lock);
    *index = first_unplayed(queue->contest, queue->next_to_play);
    queue->next_to_play = *index + 1;
    bool is_taken =
        *index < queue->contest->game_count && !queue->has_ended && !interrupt_has_come();
    pthread_mutex_unlock(&queue->lock);
    return is_taken;
}

static void free_game(PlayedGame *game) {
    if (game) {
        free(game->replay);
        free(game);
    }
}

static void hand_over(WorkQueue *queue, PlayedGame *played) {
    Contest *contest = queue->contest;
    pthread_mutex_lock(&queue->lock);
    queue->waiting[played->index] = played;
    while (!queue->has_ended && queue->waiting[queue->next_to_hand_over]) {
        PlayedGame *game = queue->waiting[queue->next_to_hand_over];
        queue->waiting[game->index] = NULL;
        contest->is_played[game->index] = game->result.finished;
        bool goes_on = game->result.finished && queue->handler(queue->context, game);
        queue->has_ended = !goes_on || game->result.abandoned;
        contest->lost_server = game->lost_server;
        queue->next_to_hand_over = first_unplayed(contest, game->index);
        free_game(game);
    }
    pthread_mutex_unlock(&queue->lock);
}

// Waits for each server that was away during the game, and returns whether there was any.
static bool wait_for_servers(const Contest *contest, Bot *const *seats, PlayedGame *game) {
    bool was_any_away = false;
    for (int seat = 0; seat < contest_seats(contest); seat++) {
        Bot *bot = seats[seat];
        if (!bot->remote.was_away) {
            continue;
        }
        bot->remote.was_away = false;
        was_any_away = true;
        if (!contest->spectator) {
            fprintf(stderr, "%s has stopped answering. Waiting up to %g s for it.\n", bot->name,
                    (double)bot->startup_ms / MS_PER_SECOND);
        }
        if (!remote_wait(&bot->remote, bot->startup_ms + bot->timeout_ms)) {
            game->lost_server = bot->name;
        }
    }
    return was_any_away;
}

static PlayedGame *play_game(const Contest *contest, int index, Bot *bots, Runner *runner) {
    PlayedGame *game = allocate(1, sizeof *game);
    game->index = index;
    game->pairing = &contest->pairings[index];
    Bot *seats[OURO_SEAT_LIMIT] = {0};
    for (int seat = 0; seat < contest_seats(contest); seat++) {
        seats[seat] = &bots[game->pairing->bots[seat]];
    }
    // A game is played again for a server that was away. Only once, as that game may be the cause.
    for (int tries = 0; tries < 2 && !game->lost_server; tries++) {
        game->result = bot_game_play(&contest->settings, game->pairing->round, seats, runner,
                                     contest->spectator);
        if (!wait_for_servers(contest, seats, game)) {
            break;
        }
    }
    game->result.finished &= !game->lost_server && !interrupt_has_come();
    if (contest->keeps_replays) {
        game->replay = allocate(OURO_REPLAY_MAX_BYTES, 1);
        game->replay_length = ouro_replay_encode(&runner->replay, game->replay);
    }
    return game;
}

static void close_bots(Bot *bots, int count) {
    for (int bot = 0; bot < count; bot++) {
        bot_close(&bots[bot]);
    }
}

static void *work(void *shared) {
    WorkQueue *queue = shared;
    const Contest *contest = queue->contest;
    Runner *runner = allocate(1, sizeof *runner);
    Bot *copies = allocate((size_t)contest->bot_count, sizeof *copies);
    memcpy(copies, contest->bots, (size_t)contest->bot_count * sizeof *copies);
    // A single worker goes on with the programs that the check has started.
    Bot *bots = contest->jobs > 1 ? copies : contest->bots;
    for (int index = 0; take_game(queue, &index);) {
        hand_over(queue, play_game(contest, index, bots, runner));
        if (is_crowded(contest)) {
            close_bots(bots, contest->bot_count);
        }
    }
    close_bots(bots, contest->bot_count);
    free(copies);
    free(runner);
    return NULL;
}

void contest_run(Contest *contest, GameHandler *handler, void *context) {
    WorkQueue queue = {.contest = contest,
                       .handler = handler,
                       .context = context,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .next_to_hand_over = first_unplayed(contest, 0),
                       .waiting = allocate((size_t)contest->game_count + 1, sizeof(PlayedGame *))};
    if (contest->jobs > 1) {
        close_bots(contest->bots, contest->bot_count);
    }
    threads_run(contest->jobs, work, &queue);
    for (int index = 0; index < contest->game_count; index++) {
        free_game(queue.waiting[index]);
    }
    free((void *)queue.waiting);
}
