// The teacher's routes for a class as a whole: its settings, its grid and its grades.
#include "server/export/grades.h"
#include "server/routes/call.h"
#include "server/store/assignments.h"
#include "server/store/classes.h"
#include "server/store/progress.h"
#include "server/store/removals.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROOM_CODE_SIZE = sizeof "abcd23456"
};

static Problem route_add_class(ApiCall *call) {
    char name[LABEL_SIZE];
    call_label(call, "name", name, sizeof name);
    if (!name[0]) {
        call_refuse_field(call, "name");
    }
    int64_t class_id = 0;
    Problem problem = call_fields_problem(call);
    if (!problem) {
        problem = class_add(call->api->database, &call->account, name, &class_id);
    }
    json_object_set_new(call->reply, "id", json_integer(class_id));
    return problem;
}

static Problem route_class(ApiCall *call) {
    Database *database = call->api->database;
    Problem problem = class_describe(database, call->class_id, call->reply);
    if (!problem) {
        problem = removals_list(database, call->account.id, call->reply);
    }
    return problem ? problem : progress_earlier_work(database, call->class_id, call->reply);
}

static Problem route_change_class(ApiCall *call) {
    ClassChange change;
    call_label(call, "name", change.name, sizeof change.name);
    change.is_joinable = call_choice(call, "joinable", "no yes", UNCHANGED);
    change.has_board = call_choice(call, "board", "no yes", UNCHANGED);
    change.has_medals = call_choice(call, "medals", "no yes", UNCHANGED);
    change.new_code = call_choice(call, "new_code", "no yes", false);
    Problem problem = call_fields_problem(call);
    return problem ? problem
                   : class_change(call->api->database, &call->account, call->class_id, &change);
}

static Problem route_room(ApiCall *call) {
    char room[ROOM_CODE_SIZE] = "";
    if (call_choice(call, "open", "no yes", true)) {
        code_invent(room, sizeof room);
    }
    json_object_set_new(call->reply, "room", json_string(room));
    Problem problem = call_fields_problem(call);
    return problem ? problem : class_set_room(call->api->database, call->class_id, room);
}

static Problem route_grid(ApiCall *call) {
    char *json = NULL;
    Problem problem = progress_grid(call->api->database, call->class_id, &json);
    if (problem) {
        free(json);
    } else {
        respond_bytes(call->response, "application/json", json, strlen(json));
    }
    return problem;
}

static Problem send_grades(ApiCall *call, const GradesRequest *request) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        return PROBLEM_BUSY;
    }
    Problem problem = grades_print(call->api->database, request, out);
    bool is_whole = !ferror(out);
    if (fclose(out) != 0 || !is_whole || problem) {
        free(text);
        return problem ? problem : PROBLEM_BUSY;
    }
    respond_bytes(call->response, "text/csv; charset=utf-8", text, size);
    return PROBLEM_NONE;
}

static Problem route_export(ApiCall *call) {
    GradesRequest request = {
        .class_id = call->class_id,
        .format = (GradesFormat)call_choice(call, "format", GRADES_FORMAT_NAMES, GRADES_PLAIN),
        .assignment_id = call_number(call, "assignment", INT64_MAX, 0),
        .allows_blanks = call_choice(call, "blanks", "no yes", false)};
    Problem problem = call_fields_problem(call);
    if (!problem && request.assignment_id) {
        problem = assignment_check(call->api->database, call->class_id, request.assignment_id);
    }
    return problem ? problem : send_grades(call, &request);
}

// No other route reaches a class that is removed.
static Problem route_export_removed(ApiCall *call) {
    GradesRequest request = {.format = GRADES_ALL};
    int64_t removal_id = call_number(call, "removal", INT64_MAX, 0);
    Problem problem =
        removal_check(call->api->database, call->account.id, removal_id, &request.class_id);
    return problem ? problem : send_grades(call, &request);
}

const Route class_routes[] = {
    {"POST", "teach/add-class", route_add_class, FOR_TEACHERS, {"name"}},
    {"POST", "teach/class", route_class, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/change-class", route_change_class, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/room", route_room, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/grid", route_grid, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/export", route_export, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/export-removed", route_export_removed, FOR_TEACHERS, {"removal"}},
    {0},
};
