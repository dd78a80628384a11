// The teacher's routes that remove a student, an assignment or a class, undo that, or erase it.
#include "server/routes/call.h"
#include "server/store/removals.h"

// Which of the three it is follows from the fields that the route requires.
static Problem route_remove(ApiCall *call) {
    RemovalTarget target = {call->class_id, call->student_id, call->assignment_id};
    int64_t removal_id = 0;
    Problem problem = removal_add(call->api->database, target, &removal_id);
    json_object_set_new(call->reply, "removal", json_integer(removal_id));
    return problem;
}

static Problem act_on_removal(ApiCall *call, Problem (*act)(Database *, int64_t removal_id)) {
    int64_t removal_id = call_number(call, "removal", INT64_MAX, 0);
    int64_t class_id = 0;
    Problem problem = removal_check(call->api->database, call->account.id, removal_id, &class_id);
    return problem ? problem : act(call->api->database, removal_id);
}

static Problem route_undo(ApiCall *call) {
    return act_on_removal(call, removal_undo);
}

static Problem route_erase(ApiCall *call) {
    return act_on_removal(call, removal_erase);
}

const Route removal_routes[] = {
    {"POST", "teach/remove-class", route_remove, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/remove-student", route_remove, FOR_CLASS_TEACHER, {"class", "student"}},
    {"POST", "teach/remove-assignment", route_remove, FOR_CLASS_TEACHER, {"class", "assignment"}},
    {"POST", "teach/undo", route_undo, FOR_TEACHERS, {"removal"}},
    {"POST", "teach/erase", route_erase, FOR_TEACHERS, {"removal"}},
    {0},
};
