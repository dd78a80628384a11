// The routes by which a student joins a class, sees its assignments and hands in attempts.
#include "os/clock.h"
#include "play/records/daily.h"
#include "server/routes/guesses.h"
#include "server/store/assignments.h"
#include "server/store/classes.h"
#include "server/store/medals.h"
#include "server/store/members.h"
#include "server/store/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static Problem route_join(ApiCall *call) {
    Database *database = call->api->database;
    int64_t class_id = 0;
    bool any = false;
    Problem problem = class_of_code(database, call_field(call, "code"), &class_id, &any);
    if (!problem) {
        problem = guess_code(call, class_id != 0, class_id);
    }
    if (problem) {
        return problem;
    }
    call->account.is_in_class = true;
    return member_enter(database, (ClassMember){class_id, call->account.id}, ENTRY_BY_CODE);
}

static Problem route_work(ApiCall *call) {
    Database *database = call->api->database;
    Problem problem = progress_work(database, &call->account, call->reply);
    json_t *classes = json_object_get(call->reply, "classes");
    return problem ? problem : medals_list(database, call->account.id, classes);
}

static Problem route_medals(ApiCall *call) {
    ClassMember member = {call_number(call, "class", INT64_MAX, 0), call->account.id};
    int64_t date = call_number(call, "date", INT64_MAX, 0);
    const char *medals = call_field(call, "medals");
    if (!medals_date_is_current(date)) {
        call_refuse_field(call, "date");
    }
    if (!daily_are_medals(span_of(medals))) {
        call_refuse_field(call, "medals");
    }
    Problem problem = call_fields_problem(call);
    return problem ? problem : medals_keep(call->api->database, member, date, medals);
}

static Problem route_start(ApiCall *call) {
    MarkKey key = {call->account.id, call_number(call, "assignment", INT64_MAX, 0)};
    Problem problem = call_fields_problem(call);
    return problem ? problem : mark_note_start(call->api->database, key);
}

// Replaying a match against the computer can take most of a second, so whatever is cheap to check
// comes first, and no account may keep the referee busy. Any other game is replayed about as
// quickly as its seed is looked up.
static Problem check_before_judging(ApiCall *call, const GameTask *task, bool is_code) {
    if (!task_is_costly(task)) {
        return PROBLEM_NONE;
    }
    if (!is_code) {
        uint64_t seed = 0;
        Problem problem = referee_read_seed(call_field(call, "replay"), &seed);
        if (!problem) {
            problem = seed_check_dealt(call->api->database, &call->account, seed);
        }
        if (problem) {
            return problem;
        }
    }
    char account[sizeof "9223372036854775807"];
    snprintf(account, sizeof account, "%" PRId64, call->account.id);
    return throttle_try(&call->api->costly_games, account, clock_steady_ms()) ? PROBLEM_NONE
                                                                              : PROBLEM_BUSY;
}

// With no code, the attempt is the field `replay`. Code with no replays is an exercise's.
static Problem judge_attempt(ApiCall *call, const CodeEntry *code, const GameTask *task,
                             JudgedGame *game) {
    if (!code) {
        return referee_judge(call_field(call, "replay"), task, game);
    }
    if (code->replays[0]) {
        return referee_judge_bot(code, task, game);
    }
    int64_t score = call_number(call, "score", EXERCISE_GOAL, 0);
    Problem problem = call_fields_problem(call);
    return problem ? problem : referee_take_exercise(code, (uint32_t)score, task, game);
}

static Problem take_attempt(ApiCall *call, const CodeEntry *code) {
    Database *database = call->api->database;
    int64_t assignment_id = call_number(call, "assignment", INT64_MAX, 0);
    GameTask task;
    JudgedGame game;
    Problem problem = call_fields_problem(call);
    if (!problem) {
        problem = assignment_task(database, &call->account, assignment_id, &task);
    }
    if (!problem) {
        problem = check_before_judging(call, &task, code);
    }
    if (!problem) {
        problem = judge_attempt(call, code, &task, &game);
    }
    if (problem) {
        return problem;
    }
    AttemptReceipt receipt;
    problem = mark_record_attempt(database, &call->account, assignment_id, &game, &receipt);
    json_object_update_new(call->reply,
                           json_pack("{s:b, s:I, s:i, s:b, s:b}", "passed", game.passed, "score",
                                     (json_int_t)game.score, "awarded", receipt.awarded, "repeat",
                                     receipt.repeat, "late", receipt.late));
    return problem;
}

static Problem route_attempt(ApiCall *call) {
    return take_attempt(call, NULL);
}

static Problem route_code_attempt(ApiCall *call) {
    CodeEntry code = {call_field(call, "source"), call_field(call, "replays")};
    if (!code.source[0] || strlen(code.source) > MAX_SOURCE_BYTES) {
        call_refuse_field(call, "source");
    }
    return take_attempt(call, &code);
}

const Route work_routes[] = {
    {"POST", "join", route_join, FOR_STUDENTS, {"code"}},
    {"POST", "work", route_work, FOR_STUDENTS, {NULL}},
    {"POST", "medals", route_medals, FOR_STUDENTS, {"class", "date", "medals"}},
    {"POST", "starts", route_start, FOR_STUDENTS, {"assignment"}},
    {"POST", "attempts", route_attempt, FOR_STUDENTS, {"assignment", "replay"}},
    {"POST", "bot-attempts", route_code_attempt, FOR_STUDENTS, {"assignment", "source", "replays"}},
    {"POST",
     "exercise-attempts",
     route_code_attempt,
     FOR_STUDENTS,
     {"assignment", "source", "score"}},
    {0},
};
