// Finds a call's route, and makes the checks that every call passes on its way there.
#include "server/routes/api.h"

#include "base/text.h"
#include "os/clock.h"
#include "server/routes/cookies.h"
#include "server/routes/guesses.h"
#include "server/store/assignments.h"
#include "server/store/classes.h"
#include "server/store/members.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_BODY_BYTES = 16 * 1024,
    MAX_LARGE_BODY_BYTES = 512 * 1024,
    MAX_RECORDS_BODY_BYTES = 2100 * 1024, // saved data, with the ends of its lines escaped
    COSTLY_BURST = 30,
    COSTLY_INTERVAL_SECONDS = 5,
};

const Route *const api_tables[] = {
    account_routes,    game_routes,    work_routes,   teacher_routes, class_routes, member_routes,
    assignment_routes, removal_routes, backup_routes, lab_routes,     NULL};

void api_init(Api *api, Database *database, const Reach *reach, bool framed) {
    api->database = database;
    api->framed = framed;
    api->reach = reach;
    guesses_init(api);
    throttle_init(&api->costly_games, COSTLY_BURST, COSTLY_INTERVAL_SECONDS * MS_PER_SECOND);
}

size_t api_body_limit(const char *path) {
    if (strcmp(path, API_PREFIX "keep-records") == 0) {
        return MAX_RECORDS_BODY_BYTES;
    }
    bool is_large = strstr(path, API_PREFIX "teach/") == path ||
                    word_index(API_PREFIX "bot-attempts " API_PREFIX "exercise-attempts " API_PREFIX
                                          "save-draft",
                               span_of(path)) >= 0;
    return is_large ? MAX_LARGE_BODY_BYTES : MAX_BODY_BYTES;
}

static const Route *find_route(const char *name) {
    for (size_t i = 0; api_tables[i]; i++) {
        for (const Route *route = api_tables[i]; route->name; route++) {
            if (strcmp(name, route->name) == 0) {
                return route;
            }
        }
    }
    return NULL;
}

// A second guard against other sites: no form can send this type, and no script of another site
// without our leave.
static bool is_json(const Request *request) {
    static const char type[] = "application/json";
    const char *given = request_header(request, "Content-Type");
    return strcspn(given, "; ") == strlen(type) && strncasecmp(given, type, strlen(type)) == 0;
}

static json_t *parse_body(const Request *request) {
    Span body = span_without_mark((Span){request->body, request->body_size});
    return request->body_size == 0
               ? json_object()
               : json_loadb(body.start, body.length, JSON_REJECT_DUPLICATES, NULL);
}

static Problem read_fields(ApiCall *call, const Route *route) {
    if (request_is_cross_site(call->request)) {
        return PROBLEM_CROSS_SITE;
    }
    if (!is_json(call->request)) {
        return PROBLEM_NOT_JSON;
    }
    call->fields = parse_body(call->request);
    if (!json_is_object(call->fields)) {
        return PROBLEM_BAD_JSON;
    }
    for (int i = 0; i < MAX_REQUIRED_FIELDS && route->required_fields[i]; i++) {
        if (!json_is_string(json_object_get(call->fields, route->required_fields[i]))) {
            return PROBLEM_MISSING_FIELD;
        }
    }
    return PROBLEM_NONE;
}

// What can be told before the request's body is read: whether a teacher's route has a teacher.
static Problem check_role(ApiCall *call, const Route *route) {
    if (route->access == FOR_ANYONE || route->access == FOR_STUDENTS) {
        return PROBLEM_NONE;
    }
    Problem problem = call_identify(call);
    if (problem) {
        return problem;
    }
    if (call->account.role == ROLE_STUDENT) {
        return PROBLEM_NOT_TEACHER;
    }
    bool lacks_rank = route->access == FOR_HOST && call->account.role != ROLE_HOST;
    return lacks_rank ? PROBLEM_NOT_HOST : PROBLEM_NONE;
}

static bool needs(const Route *route, const char *field) {
    for (int i = 0; i < MAX_REQUIRED_FIELDS && route->required_fields[i]; i++) {
        if (strcmp(route->required_fields[i], field) == 0) {
            return true;
        }
    }
    return false;
}

static Problem check_class(ApiCall *call, const Route *route) {
    Database *database = call->api->database;
    call->class_id = call_number(call, "class", INT64_MAX, 0);
    Problem problem = class_check_teacher(database, &call->account, call->class_id);
    if (!problem && needs(route, "student")) {
        call->student_id = call_number(call, "student", INT64_MAX, 0);
        problem = member_check(database, (ClassMember){call->class_id, call->student_id});
    }
    if (!problem && needs(route, "assignment")) {
        call->assignment_id = call_number(call, "assignment", INT64_MAX, 0);
        problem = assignment_check(database, call->class_id, call->assignment_id);
    }
    return problem ? problem : call_fields_problem(call);
}

// The rest: whose account the call is meant for, and whose class it is about.
static Problem check_ownership(ApiCall *call, const Route *route) {
    Problem problem = route->access == FOR_ANYONE ? PROBLEM_NONE : call_identify(call);
    return problem || route->access != FOR_CLASS_TEACHER ? problem : check_class(call, route);
}

static bool is_one_of(const Route *route, const char *names) {
    return word_index(names, span_of(route->name)) >= 0;
}

static Problem handle(ApiCall *call, const Route *route) {
    Database *database = call->api->database;
    // The browser keeps a game that is refused for this, and sends it again.
    if (database_is_short_of_room(database) &&
        is_one_of(route,
                  "signup seeds starts games attempts bot-attempts exercise-attempts save-draft")) {
        return PROBLEM_DISK_FULL;
    }
    // The teacher's page keeps asking for news, and says when no one is using it.
    if (call->account.role != ROLE_STUDENT && route->access != FOR_STUDENTS &&
        strcmp(call_field(call, "idle"), "yes") != 0) {
        session_extend(database, call->session, TEACHER_IDLE_SECONDS);
    }
    return route->handler(call);
}

static Problem dispatch(ApiCall *call) {
    const Request *request = call->request;
    const Route *route = find_route(request->path + strlen(API_PREFIX));
    if (!route) {
        return PROBLEM_NOT_FOUND;
    }
    if (reach_allows_secrets(call->api->reach, request)) {
        call->session = cookie_session(call);
    } else if (!is_one_of(route, "me signout models")) {
        return PROBLEM_NEEDS_TLS;
    }
    // First of all, so that no one else learns even what a teacher's route takes.
    Problem problem = check_role(call, route);
    if (problem) {
        return problem;
    }
    if (!request_is(request, route->method)) {
        respond_header(call->response, "Allow", "%s", route->method);
        return PROBLEM_WRONG_METHOD;
    }
    problem = request_is(request, "POST") ? read_fields(call, route) : PROBLEM_NONE;
    if (!problem) {
        problem = check_ownership(call, route);
    }
    return problem ? problem : handle(call, route);
}

static json_t *describe_account(const Account *account) {
    if (!account->id) {
        return json_null();
    }
    json_t *described = json_pack(
        "{s:o, s:s, s:i, s:b}", "id", json_sprintf("%" PRId64, account->public_id), "name",
        account->name, "points", account->points, "reward_open", account->points == 0);
    if (account->role != ROLE_STUDENT) {
        json_object_set_new(described, "teacher",
                            json_string(account->role == ROLE_HOST ? "host" : "colleague"));
    }
    if (account->is_in_class) {
        json_object_set_new(described, "is_in_class", json_true());
    }
    return described;
}

void api_respond(Api *api, const Request *request, Response *response) {
    ApiCall call = {.api = api,
                    .request = request,
                    .session = "",
                    .response = response,
                    .reply = json_object(),
                    .details = json_object()};
    Problem problem = dispatch(&call);
    if (problem) {
        respond_problem_in_detail(response, problem, call.details);
    } else if (!response->body && !response->file) {
        json_object_set_new(call.reply, "account", describe_account(&call.account));
        respond_json(response, json_incref(call.reply));
    }
    json_decref(call.fields);
    json_decref(call.reply);
    json_decref(call.details);
}
