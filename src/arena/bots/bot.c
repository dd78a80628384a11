// Passes questions on to each kind of bot.
#include "arena/bots/bot.h"

#include "os/clock.h"
#include "os/fail.h"

#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <strings.h>

enum {
    PROGRAM_TIMEOUT_MS = 1000,
    REMOTE_TIMEOUT_MS = 500,
};

bool bot_is_url(const char *text) {
    return strncasecmp(text, "http://", strlen("http://")) == 0 ||
           strncasecmp(text, "https://", strlen("https://")) == 0;
}

Bot bot_of(const char *text, const OuroRules *rules, int timeout_ms) {
    Bot bot = {.name = text, .text = text, .program.command = text, .remote.url = text};
    if (text[strspn(text, " \t")] == '\0') {
        fail_with("a bot's command is empty");
    }
    if (bot_is_url(text)) {
        if (!ouro_rules_have(rules, OURO_TRAIT_HEALTH) || rules->respawn) {
            fail_with("%s: a Battlesnake server plays only --mode melee, without --respawn", text);
        }
        bot.kind = BOT_REMOTE;
    } else if (strcasecmp(text, "human") == 0) {
        bot.kind = BOT_HUMAN;
    } else if (!builtin_choose(&bot.builtin, text, ouro_mode_info(rules->mode))) {
        bot.kind = BOT_PROGRAM;
    }
    int usual_ms = bot.kind == BOT_REMOTE ? REMOTE_TIMEOUT_MS : PROGRAM_TIMEOUT_MS;
    bot.timeout_ms = timeout_ms ? timeout_ms : usual_ms;
    return bot;
}

void bot_check(Bot *bot, const OuroGame *game, int seat) {
    if (bot->kind == BOT_REMOTE) {
        Fault fault = remote_greet(&bot->remote, bot->timeout_ms);
        if (fault.reason) {
            fail_with("no Battlesnake at %s: it %s", bot->remote.url, fault.detail);
        }
    } else if (bot->kind == BOT_PROGRAM) {
        bot->early_answer = program_ask(&bot->program, game, seat, bot->timeout_ms);
        bot->answered_early = true;
        const Fault *fault = &bot->early_answer.fault;
        if (fault->reason && strcmp(fault->reason, "crash") == 0) {
            fail_with("the bot '%s' %s; any words above are its own", bot->text, fault->detail);
        }
    }
}

static void *ask(void *context) {
    Question *question = context;
    Bot *bot = question->bot;
    if (bot->answered_early) {
        bot->answered_early = false;
        question->answer = bot->early_answer;
    } else if (bot->kind == BOT_REMOTE) {
        question->answer = remote_ask(&bot->remote, question->endpoint, question->game,
                                      question->seat, question->details, bot->timeout_ms);
    } else if (bot->kind == BOT_PROGRAM) {
        question->answer =
            program_ask(&bot->program, question->game, question->seat, bot->timeout_ms);
    } else {
        double start = clock_monotonic_seconds();
        question->answer =
            (Answer){.move = builtin_move(&bot->builtin, question->game, question->seat)};
        question->answer.ms = (clock_monotonic_seconds() - start) * MS_PER_SECOND;
    }
    return NULL;
}

// Signals stay with the calling thread, which knows what to do about them.
static bool ask_aside(Question *question, pthread_t *thread) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, NULL, ask, question) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

// A thread costs as much as a quick bot's answer, so this one asks the built-in bots and one other.
void bots_ask(Question *questions, int count) {
    assert(count <= OURO_SEAT_LIMIT);
    pthread_t threads[OURO_SEAT_LIMIT];
    bool aside[OURO_SEAT_LIMIT] = {0};
    bool taken = false;
    for (int index = 0; index < count; index++) {
        if (questions[index].bot->kind != BOT_BUILTIN) {
            aside[index] = taken && ask_aside(&questions[index], &threads[index]);
            taken = true;
        }
    }
    for (int index = 0; index < count; index++) {
        if (!aside[index]) {
            ask(&questions[index]);
        }
    }
    for (int index = 0; index < count; index++) {
        if (aside[index]) {
            pthread_join(threads[index], NULL);
        }
    }
}

void bot_close(Bot *bot) {
    process_stop(&bot->program.process);
    remote_close(&bot->remote);
    builtin_free(&bot->builtin);
    bot->answered_early = false;
}
