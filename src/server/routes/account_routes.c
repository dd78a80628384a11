// The routes that sign a student up, in and out, and that change or delete the account.
#include "os/clock.h"
#include "server/routes/call.h"
#include "server/store/classes.h"
#include "server/store/members.h"
#include "server/store/points.h"
#include "server/store/signup.h"

#include <stdio.h>

static void forget_session(ApiCall *call) {
    call->account = (Account){0};
    call_set_cookie(call, "", 0);
}

// Guesses count against the name together with its stored hash, so a teacher's reset also lifts
// the wait.
static Problem check_password(ApiCall *call, const char *name) {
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

// A class's code admits as the course's does, and also gives the class to join.
static Problem check_admission(ApiCall *call, int64_t *class_id) {
    const char *code = call_field(call, "code");
    Signup signup;
    bool any_class = false;
    Problem problem = signup_load(call->api->database, &signup);
    problem = problem ? problem : class_of_code(call->api->database, code, class_id, &any_class);
    if (problem || (signup.mode == SIGNUP_OPEN && !(code[0] && any_class))) {
        return problem;
    }
    problem = signup.mode == SIGNUP_CLOSED ? PROBLEM_SIGNUP_CLOSED : call_count_guess(call);
    if (problem) {
        return problem;
    }
    if (!*class_id && !signup_code_matches(&signup, code)) {
        return PROBLEM_WRONG_CODE;
    }
    call_forgive_guess(call);
    return PROBLEM_NONE;
}

static Problem route_me(ApiCall *call) {
    Problem problem = call_identify(call);
    if (problem && problem != PROBLEM_SIGNED_OUT) {
        return problem;
    }
    Signup signup;
    int64_t class_id = 0;
    bool any_class = false;
    problem = signup_load(call->api->database, &signup);
    problem = problem ? problem : class_of_code(call->api->database, "", &class_id, &any_class);
    if (any_class) {
        json_object_set_new(call->reply, "has_classes", json_true());
    }
    json_object_set_new(call->reply, "signup", json_string(signup_mode_name(signup.mode)));
    json_object_set_new(call->reply, "reward", json_integer(REWARD_POINTS));
    return problem;
}

static Problem route_sign_up(ApiCall *call) {
    Name name;
    PasswordHash password;
    Token token;
    int64_t class_id = 0;
    Problem problem = check_admission(call, &class_id);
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
        call_set_cookie(call, token.text, SESSION_SECONDS);
        // The account stands even if this fails, and can join later.
        call->account.is_in_class =
            class_id && !member_enter(call->api->database,
                                      (ClassMember){class_id, call->account.id}, ENTRY_BY_SIGN_UP);
    }
    return problem;
}

// The password tells namesakes apart. A name that no one has is checked like any other.
static Problem find_by_password(ApiCall *call, const Name *name) {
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

static Problem route_sign_in(ApiCall *call) {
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
        call_set_cookie(call, token.text, SESSION_SECONDS);
    }
    return problem;
}

static Problem route_sign_out(ApiCall *call) {
    if (call_identify(call) == PROBLEM_OTHER_ACCOUNT) {
        return PROBLEM_OTHER_ACCOUNT;
    }
    // Even if the database fails, the browser of a shared computer must drop its cookie.
    forget_session(call);
    return session_close(call->api->database, call_session(call));
}

static Problem route_change_password(ApiCall *call) {
    PasswordHash password;
    Problem problem = check_password(call, call->account.name);
    if (!problem) {
        problem = password_hash(&password, call_field(call, "new_password"));
    }
    if (!problem) {
        problem = account_set_password(call->api->database, &call->account, &password,
                                       call_session(call));
    }
    return problem;
}

static Problem route_delete_account(ApiCall *call) {
    if (call->account.is_in_class || call->account.role != ROLE_STUDENT) {
        return PROBLEM_IN_CLASS;
    }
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
