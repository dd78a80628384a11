// The teacher's routes for the students of a class.
#include "server/routes/call.h"
#include "server/store/classes.h"
#include "server/store/enrolment.h"
#include "server/store/slips.h"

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
    return problem ? problem : member_enter(call->api->database, member, ENTRY_BY_TEACHER);
}

static Problem route_slips(ApiCall *call) {
    SlipsWanted wanted = SLIPS_NEW_FOR_UNUSED;
    if (call_choice(call, "again", "no yes", false)) {
        wanted = SLIPS_AGAIN;
    } else if (call_choice(call, "all", "no yes", false)) {
        wanted = SLIPS_NEW_FOR_ALL;
    }
    Problem problem = call_fields_problem(call);
    return problem ? problem
                   : slips_make(call->api->database, member_of(call), wanted, call->reply);
}

static Problem route_reset_password(ApiCall *call) {
    return slips_make(call->api->database, member_of(call), SLIPS_NEW_FOR_ONE, call->reply);
}

// The store's only bad field is an ID that a classmate has.
static Problem explain_taken_id(ApiCall *call, Problem problem) {
    if (problem == PROBLEM_BAD_FIELD) {
        call_refuse_field(call, "student_id");
        json_object_set_new(call->details, "cause", json_string("id_taken"));
    }
    return problem;
}

static Problem change_student(ApiCall *call, MemberChange change) {
    char name[LABEL_SIZE];
    char sign_in[NAME_SIZE] = "";
    call_label(call, "name", name, sizeof name);
    if (call_fields_problem(call)) {
        return PROBLEM_BAD_FIELD;
    }
    change.name = json_object_get(call->fields, "name") ? name : NULL;
    Problem problem = member_change(call->api->database, member_of(call), &change, sign_in);
    json_object_set_new(call->reply, "sign_in", json_string(sign_in));
    return explain_taken_id(call, problem);
}

static Problem route_rename_student(ApiCall *call) {
    return change_student(call, (MemberChange){0});
}

static Problem route_change_student(ApiCall *call) {
    char student_id[LABEL_SIZE];
    char email[LABEL_SIZE];
    call_label(call, "student_id", student_id, sizeof student_id);
    call_label(call, "email", email, sizeof email);
    return change_student(call, (MemberChange){.student_id = student_id, .email = email});
}

static Problem route_move_student(ApiCall *call) {
    Database *database = call->api->database;
    int64_t to = call_number(call, "to", INT64_MAX, 0);
    Problem problem = call_fields_problem(call);
    if (!problem) {
        problem = class_check_teacher(database, &call->account, to);
    }
    return problem ? problem : explain_taken_id(call, member_move(database, member_of(call), to));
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
    {0},
};
