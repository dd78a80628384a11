// The routes that sign a student up, in and out, and that change or delete the account.
#include "os/clock.h"
#include "server/routes/call.h"
#include "server/store/points.h"
#include "server/store/signup.h"

#include <stdio.h>
#include <strings.h>

// The cookie names no Path, so the browser keeps it to the API's own folder, wherever a proxy has
// put that. A client that forges the proxy's header changes no cookie but its own.
static void set_session_cookie(Call *call, const char *token, int seconds) {
    bool over_tls = strncasecmp(call->request->forwarded_proto, "https", sizeof "https" - 1) == 0;
    // Browsers let a frame on another site have a cookie only over TLS, and for that site alone.
    const char *reach = !over_tls           ? "SameSite=Strict"
                        : call->api->framed ? "SameSite=None; Partitioned; Secure"
                                            : "SameSite=Strict; Secure";
    respond_header(call->response, "Set-Cookie", "%s=%s; Max-Age=%d; HttpOnly; %s",
                   api_cookie(call->api), token, seconds, reach);
}

static void forget_session(Call *call) {
    call->account = (Account){0};
    set_session_cookie(call, "", 0);
}

// Guesses count against the name together with its stored hash, so a teacher's reset also lifts
// the wait.
static Problem check_password(Call *call, const char *name) {
    const PasswordHash *hash = &call->account.password;
    char subject[NAME_KEY_SIZE + sizeof hash->text];
    snprintf(subject, sizeof subject, "%s%s", name, hash->text);
    Throttle *guesses = &call->api->password_guesses;
    if (!throttle_try(guesses, subject, clock_steady_ms())) {
        return PROBLEM_TOO_MANY_TRIES;
    }
    Problem problem = password_verify(hash, call_field(call, "password"));
    if (problem != PROBLEM_WRONG_PASSWORD) {
        throttle_refund(guesses, subject);
    }
    return problem;
}

static Problem check_admission(Call *call) {
    Signup signup;
    Problem problem = signup_load(call->api->database, &signup);
    if (problem || signup.mode == SIGNUP_OPEN) {
        return problem;
    }
    if (signup.mode == SIGNUP_CLOSED) {
        return PROBLEM_SIGNUP_CLOSED;
    }
    Throttle *guesses = &call->api->code_guesses;
    if (!throttle_try(guesses, call->request->client, clock_steady_ms())) {
        return PROBLEM_TOO_MANY_TRIES;
    }
    if (!signup_code_matches(&signup, call_field(call, "code"))) {
        return PROBLEM_WRONG_CODE;
    }
    throttle_refund(guesses, call->request->client);
    return PROBLEM_NONE;
}

static Problem route_me(Call *call) {
    Problem problem = call_identify(call);
    if (problem && problem != PROBLEM_SIGNED_OUT) {
        return problem;
    }
    Signup signup;
    problem = signup_load(call->api->database, &signup);
    json_object_set_new(call->reply, "signup", json_string(signup_mode_name(signup.mode)));
    json_object_set_new(call->reply, "reward", json_integer(REWARD_POINTS));
    return problem;
}

static Problem route_sign_up(Call *call) {
    Name name;
    PasswordHash password;
    Token token;
    Problem problem = check_admission(call);
    if (!problem && !name_read(&name, call_field(call, "name"))) {
        problem = PROBLEM_BAD_NAME;
    }
    if (!problem) {
        problem = password_hash(&password, call_field(call, "password"));
    }
    if (!problem) {
        problem = account_create(call->api->database, &name, &password, &call->account, &token);
    }
    if (!problem) {
        set_session_cookie(call, token.text, SESSION_SECONDS);
    }
    return problem;
}

// The password tells namesakes apart. A name that no one has is checked like any other.
static Problem find_by_password(Call *call, const Name *name) {
    Namesakes found;
    Problem problem = accounts_named(call->api->database, name, &found);
    if (problem) {
        return problem == PROBLEM_NO_STUDENT ? check_password(call, name->plain) : problem;
    }
    problem = PROBLEM_WRONG_PASSWORD;
    for (int i = 0; i < found.count && problem == PROBLEM_WRONG_PASSWORD; i++) {
        call->account = found.accounts[i];
        problem = check_password(call, call->account.name);
    }
    return problem;
}

static Problem route_sign_in(Call *call) {
    Name name;
    if (!name_read(&name, call_field(call, "name"))) {
        return PROBLEM_WRONG_PASSWORD;
    }
    Token token;
    Problem problem = find_by_password(call, &name);
    if (!problem) {
        problem = session_open(call->api->database, &call->account, &token);
    }
    if (!problem) {
        set_session_cookie(call, token.text, SESSION_SECONDS);
    }
    return problem;
}

static Problem route_sign_out(Call *call) {
    if (call_identify(call) == PROBLEM_OTHER_ACCOUNT) {
        return PROBLEM_OTHER_ACCOUNT;
    }
    // Even if the database fails, the browser of a shared computer must drop its cookie.
    forget_session(call);
    return session_close(call->api->database, call->request->session);
}

static Problem route_change_password(Call *call) {
    PasswordHash password;
    Problem problem = check_password(call, call->account.name);
    if (!problem) {
        problem = password_hash(&password, call_field(call, "new_password"));
    }
    if (!problem) {
        problem = account_set_password(call->api->database, &call->account, &password,
                                       call->request->session);
    }
    return problem;
}

static Problem route_delete_account(Call *call) {
    Problem problem = check_password(call, call->account.name);
    if (!problem) {
        problem = account_delete(call->api->database, &call->account);
    }
    if (!problem) {
        forget_session(call);
    }
    return problem;
}

// Those that set the cookie lie directly under /api/, since it reaches no higher than they do.
const Route account_routes[] = {
    {"GET", "me", route_me, FOR_ANYONE, {NULL}},
    {"POST", "signup", route_sign_up, FOR_ANYONE, {"name", "password"}},
    {"POST", "signin", route_sign_in, FOR_ANYONE, {"name", "password"}},
    {"POST", "signout", route_sign_out, FOR_ANYONE, {NULL}},
    {"POST", "password", route_change_password, FOR_STUDENTS, {"password", "new_password"}},
    {"POST", "delete-account", route_delete_account, FOR_STUDENTS, {"password"}},
    {0},
};
