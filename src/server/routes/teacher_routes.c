// The routes that let teachers in, and those that look after the whole server.
#include "server/routes/cookies.h"
#include "server/store/classes.h"
#include "server/store/removals.h"
#include "server/store/signup.h"
#include "server/store/slips.h"
#include "server/store/teachers.h"

static Problem route_first_teacher(ApiCall *call) {
    Database *database = call->api->database;
    const char *invitation = call_field(call, "invitation");
    Name name;
    PasswordHash password;
    Token token;
    Problem problem = teachers_check_invitation(database, invitation);
    if (!problem && !name_read(&name, call_field(call, "name"))) {
        problem = PROBLEM_BAD_NAME;
    }
    if (!problem) {
        problem = password_hash(&password, call_field(call, "password"));
    }
    if (!problem) {
        problem =
            teacher_create_first(database, invitation, &name, &password, &call->account, &token);
    }
    if (!problem) {
        cookie_sign_in(call, &token);
    }
    return problem;
}

static Problem route_home(ApiCall *call) {
    Signup signup;
    Problem problem = signup_load(call->api->database, &signup);
    json_object_set_new(call->reply, "signup", json_string(signup_mode_name(signup.mode)));
    json_object_set_new(call->reply, "backup_has_failed",
                        json_boolean(call->api->backup_has_failed));
    json_object_set_new(call->reply, "code",
                        json_string(call->account.role == ROLE_HOST ? signup.code : ""));
    if (!problem) {
        problem = removals_list(call->api->database, call->account.id, call->reply);
    }
    return problem ? problem : classes_describe(call->api->database, &call->account, call->reply);
}

static Problem route_add_teacher(ApiCall *call) {
    Name name;
    if (!name_read(&name, call_field(call, "name"))) {
        return PROBLEM_BAD_NAME;
    }
    // The host's own name would sign them out, with the new password on a page that is closing.
    Namesakes found;
    bool may_recover = call_choice(call, "recover", "no yes", false);
    if (!accounts_named(call->api->database, &name, &found) &&
        (!may_recover || found.accounts[0].id == call->account.id)) {
        return PROBLEM_NAME_TAKEN;
    }
    Account teacher = {0};
    char password[PASSWORD_INVENTED_SIZE];
    bool is_new = false;
    Problem problem =
        teacher_add_or_recover(call->api->database, &name, &teacher, password, &is_new);
    json_object_set_new(call->reply, "slips",
                        json_pack("[{s:s, s:s, s:s}]", "name", teacher.name, "sign_in",
                                  teacher.name, "password", password));
    return problem;
}

// For a student whom no one teacher may give a new password.
static Problem route_reset_student(ApiCall *call) {
    Name name;
    Namesakes found;
    if (!name_read(&name, call_field(call, "name"))) {
        return PROBLEM_BAD_NAME;
    }
    Problem problem = accounts_named(call->api->database, &name, &found);
    if (!problem &&
        (found.accounts[0].role != ROLE_STUDENT || (found.count > 1 && !found.first_is_exact))) {
        problem = PROBLEM_NO_STUDENT;
    }
    return problem ? problem
                   : slip_for_account(call->api->database, &found.accounts[0], call->reply);
}

static Problem route_set_signup(ApiCall *call) {
    Signup signup = {0};
    if (!signup_mode_read(&signup.mode, call_field(call, "signup"))) {
        call_refuse_field(call, "signup");
    }
    if (signup.mode == SIGNUP_CODE) {
        call_label(call, "code", signup.code, sizeof signup.code);
    }
    Problem problem = call_fields_problem(call);
    return problem ? problem : signup_save(call->api->database, &signup);
}

// The first sets the cookie, and so lies directly under /api/.
const Route teacher_routes[] = {
    {"POST", "first-teacher", route_first_teacher, FOR_ANYONE, {"invitation", "name", "password"}},
    {"POST", "teach/home", route_home, FOR_TEACHERS, {NULL}},
    {"POST", "teach/add-teacher", route_add_teacher, FOR_HOST, {"name"}},
    {"POST", "teach/reset-student", route_reset_student, FOR_HOST, {"name"}},
    {"POST", "teach/signup", route_set_signup, FOR_HOST, {"signup"}},
    {0},
};
