// Checks who is calling, and that what they name is theirs.
#include "server/routes/access.h"

#include "server/store/assignments.h"
#include "server/store/classes.h"
#include "server/store/members.h"

#include <string.h>

Problem access_check_role(ApiCall *call, const Route *route) {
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

Problem access_check_fields(ApiCall *call, const Route *route) {
    Problem problem = route->access == FOR_ANYONE ? PROBLEM_NONE : call_identify(call);
    return problem || route->access != FOR_CLASS_TEACHER ? problem : check_class(call, route);
}
