// Tells the kinds of bot apart by what the user typed, and asks each kind in its own way.
#include "arena/bots/bot.h"

#include "os/clock.h"
#include "os/fail.h"
#include "os/interrupt.h"

#include <assert.h>
#include <math.h>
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
    } else if (!builtin_choose(&bot.builtin, text, rules)) {
        bot.kind = BOT_PROGRAM;
    }
    int usual_ms = bot.kind == BOT_REMOTE ? REMOTE_TIMEOUT_MS : PROGRAM_TIMEOUT_MS;
    bot.timeout_ms = timeout_ms ? timeout_ms : usual_ms;
    return bot;
}

void bot_check(Bot *bot, const OuroGame *game, int seat) {
    if (bot->kind == BOT_REMOTE) {
        Fault fault = remote_greet(&bot->remote, bot->timeout_ms + bot->startup_ms);
        if (fault.reason && !interrupt_has_come()) {
            fail_with("no Battlesnake at %s: it %s", bot->text, fault.detail);
        }
    } else if (bot->kind == BOT_PROGRAM) {
        Question question = {.bot = bot, .game = game, .seat = seat};
        bots_ask(&question, 1);
        bot->early_answer = question.answer;
        bot->answered_early = true;
        Fault fault = question.answer.fault;
        if (!fault.reason || interrupt_has_come()) {
            return;
        }
        if (strcmp(fault.reason, "crash") == 0) {
            fail_with("the bot '%s' %s; any words above are its own", bot->text, fault.detail);
        }
        if (strcmp(fault.reason, "timeout") == 0) {
            fail_with("the bot '%s' %s; --startup gives it longer to load", bot->text,
                      fault.detail);
        }
    }
}

static void *ask_server(void *context) {
    Question *question = context;
    question->answer = remote_ask(&question->bot->remote, question->endpoint, question->game,
                                  question->seat, question->details, question->bot->timeout_ms);
    return NULL;
}

static void ask_builtin(Question *question) {
    double start = clock_monotonic_seconds();
    OuroDirection move = builtin_move(&question->bot->builtin, question->game, question->seat);
    question->answer =
        (Answer){.move = move, .ms = (clock_monotonic_seconds() - start) * MS_PER_SECOND};
}

// Signals stay with the calling thread, which may be drawing the game.
static void start_asking_server(Question *question, pthread_t *thread) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(thread, NULL, ask_server, question) != 0) {
        fail_with("cannot start a thread");
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

// Each server is asked by a thread of its own. The programs are asked last, or the time that a
// built-in bot takes would count as theirs.
void bots_ask(Question *questions, int count) {
    assert(count <= OURO_SEAT_LIMIT);
    pthread_t threads[OURO_SEAT_LIMIT];
    int thread_count = 0;
    Question *for_programs[OURO_SEAT_LIMIT];
    Program *programs[OURO_SEAT_LIMIT] = {0};
    int program_count = 0;
    for (Question *question = questions; question < questions + count; question++) {
        Bot *bot = question->bot;
        if (interrupt_has_come()) {
            question->answer = (Answer){.fault.reason = "timeout", .forfeits = true, .ms = NAN};
        } else if (bot->answered_early) {
            bot->answered_early = false;
            question->answer = bot->early_answer;
        } else if (bot->kind == BOT_REMOTE) {
            start_asking_server(question, &threads[thread_count++]);
        } else if (bot->kind == BOT_PROGRAM) {
            for_programs[program_count++] = question;
        } else {
            ask_builtin(question);
        }
    }
    for (int i = 0; i < program_count; i++) {
        Question *question = for_programs[i];
        programs[i] = &question->bot->program;
        program_ask(programs[i], question->game, question->seat, question->bot->timeout_ms,
                    question->bot->startup_ms, &question->answer);
    }
    programs_wait(programs, program_count);
    while (thread_count > 0) {
        pthread_join(threads[--thread_count], NULL);
    }
}

void bot_close(Bot *bot) {
    program_stop(&bot->program);
    remote_close(&bot->remote);
    builtin_free(&bot->builtin);
    bot->answered_early = false;
}
