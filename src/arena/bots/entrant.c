// Passes questions on to each kind of bot.
#include "arena/bots/entrant.h"

#include "arena/bots/missing.h"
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

bool entrant_is_url(const char *text) {
    return strncasecmp(text, "http://", strlen("http://")) == 0 ||
           strncasecmp(text, "https://", strlen("https://")) == 0;
}

Entrant entrant_of(const char *text, const OuroRules *rules, int timeout_ms) {
    Entrant entrant = {.name = text, .program.command = text, .remote.url = text};
    if (text[strspn(text, " \t")] == '\0') {
        fail_with("a bot's command is empty");
    }
    if (entrant_is_url(text)) {
        if (rules->mode != OURO_MODE_MELEE || rules->respawn) {
            fail_with("%s: a Battlesnake server plays only --mode melee, without --respawn", text);
        }
        entrant.kind = ENTRANT_REMOTE;
    } else if (strcasecmp(text, "human") == 0) {
        entrant.kind = ENTRANT_HUMAN;
    } else if (!builtin_choose(&entrant.builtin, text, ouro_mode_info(rules->mode))) {
        entrant.kind = ENTRANT_PROGRAM;
    }
    int usual_ms = entrant.kind == ENTRANT_REMOTE ? REMOTE_TIMEOUT_MS : PROGRAM_TIMEOUT_MS;
    entrant.timeout_ms = timeout_ms ? timeout_ms : usual_ms;
    return entrant;
}

static Fault try_program(Entrant *entrant, const OuroGame *game, int seat) {
    Program *program = &entrant->program;
    Fault fault = missing_before_start(program->command);
    if (fault.reason) {
        return fault;
    }
    entrant->early_answer = program_ask(program, game, seat, entrant->timeout_ms);
    entrant->answered_early = true;
    return missing_after_exit(program->command, program->exit_status);
}

void entrant_call_roll(Entrant *entrant, const OuroGame *game, int seat) {
    if (entrant->kind == ENTRANT_REMOTE) {
        Fault fault = remote_greet(&entrant->remote, entrant->timeout_ms);
        if (fault.reason) {
            fail_with("no Battlesnake at %s: it %s", entrant->remote.url, fault.detail);
        }
    } else if (entrant->kind == ENTRANT_PROGRAM) {
        Fault fault = try_program(entrant, game, seat);
        if (fault.reason) {
            fail_with("the bot '%s': %s", entrant->program.command, fault.detail);
        }
    }
}

static void *ask(void *context) {
    Question *question = context;
    Entrant *entrant = question->entrant;
    if (entrant->answered_early) {
        entrant->answered_early = false;
        question->answer = entrant->early_answer;
    } else if (entrant->kind == ENTRANT_REMOTE) {
        question->answer = remote_ask(&entrant->remote, question->call, question->game,
                                      question->seat, question->briefing, entrant->timeout_ms);
    } else if (entrant->kind == ENTRANT_PROGRAM) {
        question->answer =
            program_ask(&entrant->program, question->game, question->seat, entrant->timeout_ms);
    } else {
        double start = clock_monotonic_seconds();
        question->answer =
            (Answer){.move = builtin_move(&entrant->builtin, question->game, question->seat)};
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
void entrants_ask(Question *questions, int count) {
    assert(count <= OURO_SEAT_LIMIT);
    pthread_t threads[OURO_SEAT_LIMIT];
    bool aside[OURO_SEAT_LIMIT] = {0};
    bool taken = false;
    for (int index = 0; index < count; index++) {
        if (questions[index].entrant->kind != ENTRANT_BUILTIN) {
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

void entrant_close(Entrant *entrant) {
    process_stop(&entrant->program.process);
    remote_close(&entrant->remote);
    builtin_free(&entrant->builtin);
    entrant->answered_early = false;
}
