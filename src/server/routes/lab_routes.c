// The routes behind the lab's course: a student's drafts and model answers, and a teacher's lesson
// plans, confirming and tournaments. The server runs no code. A teacher's browser does, and
// reports.
#include "base/embedded.h"
#include "server/grading/exercises.h"
#include "server/routes/call.h"
#include "server/store/drafts.h"
#include "server/store/entrants.h"
#include "server/store/progress.h"

#define LAST_REVISION (INT64_C(1) << 52) // JavaScript counts exactly beyond this

static Problem route_drafts(ApiCall *call) {
    return drafts_list(call->api->database, call->account.id, call->reply);
}

static Problem route_save_draft(ApiCall *call) {
    LabDraft draft = {.name = call_text(call, "name", MAX_DRAFT_NAME_BYTES),
                      .text = call_text(call, "text", MAX_SOURCE_BYTES),
                      .browser = call_text(call, "browser", MAX_DRAFT_NAME_BYTES),
                      .base = call_number(call, "revision", LAST_REVISION, 0)};
    Problem problem = call_fields_problem(call);
    return problem ? problem
                   : draft_save(call->api->database, call->account.id, &draft, call->reply);
}

static Problem route_models(ApiCall *call) {
    Problem problem = call_identify(call);
    if (problem && problem != PROBLEM_SIGNED_OUT) {
        return problem;
    }
    json_t *steps = exercise_names(true);
    json_t *open = json_array();
    problem = progress_open_models(call->api->database, &call->account, steps, open);
    json_object_set_new(call->reply, "models", exercise_answers(open));
    json_decref(steps);
    json_decref(open);
    return problem;
}

static Problem route_plans(ApiCall *call) {
    json_t *plans = json_object();
    for (size_t i = 0; i < teaching_files.count; i++) {
        const EmbeddedFile *file = &teaching_files.files[i];
        Span name = span_of(file->path);
        if (span_is(span_split(&name, '/'), "plans")) {
            Span stem = span_split(&name, '.');
            json_object_setn_new(plans, stem.start, stem.length, json_loads(file->bytes, 0, NULL));
        }
    }
    json_t *names = exercise_names(false);
    json_object_set_new(call->reply, "plans", plans);
    json_object_set_new(call->reply, "answers", exercise_answers(names));
    json_decref(names);
    return PROBLEM_NONE;
}

static Problem route_unconfirmed(ApiCall *call) {
    return progress_unconfirmed(call->api->database, call->class_id, call->reply);
}

static Problem route_confirm(ApiCall *call) {
    int64_t number = call_number(call, "attempt", INT64_MAX, 0);
    int64_t score = call_number(call, "score", INT32_MAX, -1);
    if (score < 0) {
        call_refuse_field(call, "score");
    }
    Problem problem = call_fields_problem(call);
    MarkKey key = {call->student_id, call->assignment_id};
    return problem ? problem : mark_confirm(call->api->database, key, number, score);
}

static Problem route_keep_tournament(ApiCall *call) {
    uint64_t seed = 0;
    if (!span_number(span_of(call_field(call, "seed")), UINT64_MAX, &seed)) {
        call_refuse_field(call, "seed");
    }
    json_t *standings = json_loads(call_field(call, "standings"), 0, NULL);
    if (json_array_size(standings) == 0) {
        call_refuse_field(call, "standings");
    }
    Problem problem = call_fields_problem(call);
    if (!problem) {
        problem = entrants_keep(call->api->database, call->assignment_id, call_field(call, "seed"),
                                standings);
    }
    json_decref(standings);
    return problem;
}

const Route lab_routes[] = {
    {"POST", "drafts", route_drafts, FOR_STUDENTS, {NULL}},
    {"POST", "save-draft", route_save_draft, FOR_STUDENTS, {"name", "text", "browser"}},
    {"GET", "models", route_models, FOR_ANYONE, {NULL}},
    {"POST", "teach/plans", route_plans, FOR_TEACHERS, {NULL}},
    {"POST", "teach/unconfirmed", route_unconfirmed, FOR_CLASS_TEACHER, {"class"}},
    {"POST", "teach/confirm", route_confirm, FOR_CLASS_TEACHER, {"class", "student", "assignment"}},
    {"POST",
     "teach/keep-tournament",
     route_keep_tournament,
     FOR_CLASS_TEACHER,
     {"class", "assignment"}},
    {0},
};
