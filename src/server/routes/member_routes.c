// The teacher's routes for the students of a class.
#include "server/routes/call.h"
#include "server/store/classes.h"
#include "server/store/enrolment.h"
#include "server/store/members.h"

static ClassMember member_of(const ApiCall *call) {
    return (ClassMember){call->class_id, call->student_id};
}

static Problem route_import(ApiCall *call) {
    bool preview = call_choice(call, "preview", "no yes", false);
    if (call_fields_problem(call)) {
        return PROBLEM_BAD_FIELD;
    }
    Roster roster;
    roster_read(&roster, span_of(call_field(call, "roster")),
                (RosterChoices){call_field(call, "columns"), call_field(call, "rows")});
    Database *database = call->api->database;
    Problem problem = preview ? enrolment_preview(database, call->class_id, &roster, call->reply)
                              : enrolment_apply(database, call->class_id, &roster, call->reply);
    if (preview) {
        json_object_set_new(call->reply, "table", roster_describe_table(&roster));
    }
    // The teacher needs the table and the plan most when something in them is to be mended.
    if (problem == PROBLEM_BAD_ROSTER || problem == PROBLEM_CLASS_FULL) {
        json_object_update(call->details, call->reply);
        json_object_set_new(call->details, "faults", roster_describe_faults(&roster));
    }
    roster_free(&roster);
    return problem;
}

static Problem route_place(ApiCall *call) {
    ClassMember member = {call->class_id, call_number(call, "unplaced", INT64_MAX, 0)};
    Problem problem = call_fields_problem(call);
    return problem ? problem : member_place(call->api->database, member);
}

static Problem route_slips(ApiCall *call) {
    SlipsFor whom = call_choice(call, "all", "no yes", false) ? SLIPS_FOR_ALL : SLIPS_FOR_UNUSED;
    Problem problem = call_fields_problem(call);
    return problem ? problem
                   : members_renew_slips(call->api->database, member_of(call), whom, call->reply);
}

static Problem route_reset_password(ApiCall *call) {
    return members_renew_slips(call->api->database, member_of(call), SLIPS_FOR_ONE, call->reply);
}

static Problem route_rename_student(ApiCall *call) {
    char name[LABEL_SIZE];
    call_label(call, "name", name, sizeof name);
    Name sign_in = {0};
    Problem problem = call_fields_problem(call);
    problem =
        problem ? problem : member_rename(call->api->database, call->student_id, name, &sign_in);
    json_object_set_new(call->reply, "sign_in", json_string(sign_in.shown));
    return problem;
}

static Problem route_change_student(ApiCall *call) {
    char student_id[LABEL_SIZE];
    char email[LABEL_SIZE];
    call_label(call, "student_id", student_id, sizeof student_id);
    call_label(call, "email", email, sizeof email);
    Problem problem = call_fields_problem(call);
    problem = problem ? problem
                      : member_set_details(call->api->database, member_of(call), student_id, email);
    if (problem == PROBLEM_BAD_FIELD) {
        call_refuse_field(call,
                          "student_id"); // a classmate has it, unless a field was refused first
    }
    return problem;
}

static Problem route_move_student(ApiCall *call) {
    Database *database = call->api->database;
    int64_t to = call_number(call, "to", INT64_MAX, 0);
    Problem problem = call_fields_problem(call);
    problem = problem ? problem : class_check_teacher(database, &call->account, to);
    return problem ? problem : member_move(database, member_of(call), to);
}

static Problem route_remove_student(ApiCall *call) {
    return member_remove(call->api->database, member_of(call));
}

const Route member_routes[] = {
    {"POST", "teach/import", route_import, FOR_CLASS_TEACHER, {"class", "roster"}},
    {"POST", "teach/place", route_place, FOR_CLASS_TEACHER, {"class", "unplaced"}},
    {"POST", "teach/slips", route_slips, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/reset-password", route_reset_password, FOR_CLASS_TEACHER, {"class", "student"}},
    {"POST",
     "teach/rename-student",
     route_rename_student,
     FOR_CLASS_TEACHER,
     {"class", "student", "name"}},
    {"POST", "teach/change-student", route_change_student, FOR_CLASS_TEACHER, {"class", "student"}},
    {"POST",
     "teach/move-student",
     route_move_student,
     FOR_CLASS_TEACHER,
     {"class", "student", "to"}},
    {"POST", "teach/remove-student", route_remove_student, FOR_CLASS_TEACHER, {"class", "student"}},
    {0},
};
