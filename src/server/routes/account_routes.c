// The routes that sign a student up, in and out, and that change or delete the account.
#include "server/routes/cookies.h"
#include "server/routes/guesses.h"
#include "server/store/classes.h"
#include "server/store/kept_records.h"
#include "server/store/members.h"
#include "server/store/points.h"
#include "server/store/signup.h"

#include <inttypes.h>
#include <string.h>

// A class's code admits as the course's does, and also gives the class to join.
static Problem check_admission(ApiCall *call, int64_t *class_id) {
    const char *code = call_field(call, "code");
    Signup signup;
    bool any_class = false;
    Problem problem = signup_load(call->api->database, &signup);
    if (!problem) {
        problem = class_of_code(call->api->database, code, class_id, &any_class);
    }
    if (problem || (signup.mode == SIGNUP_OPEN && !(code[0] && any_class))) {
        return problem;
    }
    if (signup.mode == SIGNUP_CLOSED) {
        return PROBLEM_SIGNUP_CLOSED;
    }
    return guess_code(call, *class_id || signup_code_matches(&signup, code), *class_id);
}

// Over plain HTTP this says where to sign in, and over TLS where the page may have been a guest.
static void describe_addresses(ApiCall *call) {
    Addresses addresses = addresses_for(call->api->reach, call->request);
    if (!reach_allows_secrets(call->api->reach, call->request)) {
        bool is_secure = strstr(addresses.sign_in, "https:") == addresses.sign_in;
        json_object_set_new(call->reply, "secure",
                            json_pack("{s:s?, s:b}", "address",
                                      is_secure ? addresses.sign_in : NULL, "is_self_made",
                                      addresses.fingerprint != NULL));
    } else if (call->request->is_tls && addresses.fingerprint) {
        json_object_set_new(call->reply, "guest_address", json_string(addresses.guests));
    }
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
    if (!problem) {
        problem = class_of_code(call->api->database, "", &class_id, &any_class);
    }
    int64_t version = 0;
    if (!problem && call->account.id) {
        problem = kept_records_version(call->api->database, call->account.id, &version);
    }
    if (version) {
        json_object_set_new(call->reply, "records_version", json_sprintf("%" PRId64, version));
    }
    if (any_class) {
        json_object_set_new(call->reply, "has_classes", json_true());
    }
    describe_addresses(call);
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
        problem = count_sign_up(call, class_id);
    }
    if (problem) {
        return problem;
    }
    problem = password_hash(&password, call_field(call, "password"));
    if (!problem) {
        problem = account_create(call->api->database, &name, &password, &call->account, &token);
    }
    if (problem) {
        uncount_sign_up(call, class_id);
    } else {
        cookie_sign_in(call, &token);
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
        return problem == PROBLEM_NO_STUDENT ? guess_password(call, name->plain, "") : problem;
    }
    problem = PROBLEM_WRONG_PASSWORD;
    for (int i = 0; i < found.count && problem == PROBLEM_WRONG_PASSWORD; i++) {
        call->account = found.accounts[i];
        problem = guess_password(call, call->account.name, "");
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
        cookie_sign_in(call, &token);
    }
    return problem;
}

static Problem route_sign_out(ApiCall *call) {
    if (call_identify(call) == PROBLEM_OTHER_ACCOUNT) {
        return PROBLEM_OTHER_ACCOUNT;
    }
    // Even if the database fails, the browser of a shared computer must drop its cookie.
    cookie_sign_out(call);
    return session_close(call->api->database, call->session);
}

static Problem route_change_password(ApiCall *call) {
    PasswordHash password;
    Problem problem = guess_password(call, call->account.name, call->session);
    if (!problem) {
        problem = password_hash(&password, call_field(call, "new_password"));
    }
    if (!problem) {
        problem =
            account_set_password(call->api->database, &call->account, &password, call->session);
    }
    if (!problem) {
        cookie_mark_browser(call, &password);
    }
    return problem;
}

static Problem route_delete_account(ApiCall *call) {
    if (call->account.is_in_class || call->account.role != ROLE_STUDENT) {
        return PROBLEM_IN_CLASS;
    }
    Problem problem = guess_password(call, call->account.name, call->session);
    if (!problem) {
        problem = account_delete(call->api->database, &call->account);
    }
    if (!problem) {
        cookie_sign_out(call);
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
