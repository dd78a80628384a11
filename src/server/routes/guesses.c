// Chooses whom each try is counted against.
#include "server/routes/guesses.h"

#include "os/clock.h"
#include "server/auth/known_browser.h"
#include "server/http/client_address.h"
#include "server/routes/cookies.h"
#include "server/store/classes.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum {
    PASSWORD_BURST = 5,
    GUESSERS_OF_ACCOUNT = 10, // as many addresses may guess at once before all must wait
    CODE_BURST = 120,         // a whole class may mistype it
    CODE_INTERVAL_MS = 2 * MS_PER_SECOND,
    CODE_WAIT_MS = 40 * MS_PER_SECOND,
    SIGN_UP_BURST = 300,
    SIGN_UP_INTERVAL_MS = 30 * MS_PER_SECOND,
    NAP_NS = 50 * NS_PER_MS,
    SUBJECT_SIZE = sizeof(Token) + sizeof(PasswordHash) + NAME_KEY_SIZE,
};

void guesses_init(Api *api) {
    int interval_ms = problem_info(PROBLEM_TOO_MANY_TRIES)->retry_seconds * MS_PER_SECOND;
    throttle_init(&api->password_guesses, PASSWORD_BURST, interval_ms);
    throttle_init(&api->account_guesses, PASSWORD_BURST * GUESSERS_OF_ACCOUNT,
                  interval_ms / GUESSERS_OF_ACCOUNT);
    throttle_init(&api->code_guesses, CODE_BURST, CODE_INTERVAL_MS);
    throttle_init(&api->sign_ups, SIGN_UP_BURST, SIGN_UP_INTERVAL_MS);
}

// A session and a known browser each have tries of their own, which no one else can use up.
// Strangers share those of their address, and all of them together those of the account. The stored
// hash is part of each subject, so a teacher's reset also lifts the wait.
Problem guess_password(ApiCall *call, const char *name, const char *session) {
    Api *api = call->api;
    const PasswordHash *hash = &call->account.password;
    const char *known = session[0] ? session : browser_find_mark(cookie_marks(call), hash);
    Network network = network_of(call->request->client);
    char account[SUBJECT_SIZE];
    char guesser[2 * SUBJECT_SIZE];
    snprintf(account, sizeof account, "%s%s", name, hash->text);
    snprintf(guesser, sizeof guesser, "%.*s %s", BROWSER_MARK_LENGTH, known ? known : network.text,
             account);

    if (!throttle_try(&api->password_guesses, guesser, clock_steady_ms()) ||
        (!known && !throttle_try(&api->account_guesses, account, clock_steady_ms()))) {
        return PROBLEM_TOO_MANY_TRIES;
    }
    Problem problem = password_verify(hash, call_field(call, "password"));
    if (problem != PROBLEM_WRONG_PASSWORD) {
        throttle_refund(&api->password_guesses, guesser);
    }
    if (problem != PROBLEM_WRONG_PASSWORD && !known) {
        throttle_refund(&api->account_guesses, account);
    }
    return problem;
}

// Classes that were made before schema 3 have shorter codes.
static bool has_full_length(const char *code) {
    char plain[NAME_KEY_SIZE] = "";
    name_make_plain(plain, code);
    int length = 0;
    for (const char *letter = plain; *letter; letter++) {
        length += *letter != ' ' && *letter != '-';
    }
    return length == CLASS_CODE_SIZE - 1;
}

// A class's own code is too long to guess at any speed, so a right one never waits. For the others,
// an address that is out of tries has its guesses answered in turn. That is as slow for a guesser
// as refusing them would be, but a classmate's turn does come.
Problem guess_code(ApiCall *call, bool is_right, int64_t class_id) {
    if (class_id && has_full_length(call_field(call, "code"))) {
        return PROBLEM_NONE;
    }
    Throttle *guesses = &call->api->code_guesses;
    Network network = network_of(call->request->client);
    int64_t turn_ms = throttle_book(guesses, network.text, clock_steady_ms(), CODE_WAIT_MS);
    if (turn_ms < 0) {
        return PROBLEM_TOO_MANY_TRIES;
    }
    while (clock_steady_ms() < turn_ms) {
        if (call->api->is_stopping) {
            return PROBLEM_BUSY;
        }
        nanosleep(&(struct timespec){.tv_nsec = NAP_NS}, NULL);
    }
    if (!is_right) {
        return PROBLEM_WRONG_CODE;
    }
    throttle_refund(guesses, network.text);
    return PROBLEM_NONE;
}

// Each class has its own count, so a pest without its code uses up nothing of it.
static const char *sign_up_subject(const ApiCall *call, int64_t class_id, char text[SUBJECT_SIZE]) {
    snprintf(text, SUBJECT_SIZE, "%s %" PRId64, network_of(call->request->client).text, class_id);
    return text;
}

Problem count_sign_up(ApiCall *call, int64_t class_id) {
    char text[SUBJECT_SIZE];
    bool allowed = throttle_try(&call->api->sign_ups, sign_up_subject(call, class_id, text),
                                clock_steady_ms());
    return allowed ? PROBLEM_NONE : PROBLEM_TOO_MANY_ACCOUNTS;
}

void uncount_sign_up(ApiCall *call, int64_t class_id) {
    char text[SUBJECT_SIZE];
    throttle_refund(&call->api->sign_ups, sign_up_subject(call, class_id, text));
}
