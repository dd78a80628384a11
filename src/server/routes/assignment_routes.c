// The teacher's routes for assignments and their marks.
#include "levels/pack.h"
#include "play/options/options.h"
#include "server/routes/call.h"
#include "server/store/assignments.h"
#include "server/store/progress.h"

#define LATEST_MS INT64_C(253402300799999) // the end of the year 9999

// ---- What can be assigned

// The menu for the options that `game` has so far, less what is the student's own to choose.
static json_t *describe_options(const Options *options) {
    OptionRow rows[OPTION_MAX_ROWS];
    int count = options_menu(options, rows);
    while (count > 0 && option_named(span_of(rows[count - 1].name)) > OPTION_OPPONENT) {
        count--;
    }
    return json_loads(options_json(rows, count).text, 0, NULL);
}

static json_t *describe_levels(void) {
    json_t *levels = json_array();
    PackEntry entry;
    for (Span rest = shipped_pack(); pack_next(&rest, &entry);) {
        Level level;
        if (level_read(&level, entry.text, NULL) == OURO_OK) {
            json_array_append_new(levels, json_pack("{s:s%, s:s}", "id", entry.id.start,
                                                    entry.id.length, "kind", level_kind(&level)));
        }
    }
    return levels;
}

static Problem route_games(ApiCall *call) {
    Options options;
    Span culprit;
    options_init_for_people(&options);
    if (options_apply(&options, span_of(call_field(call, "game")), &culprit) != OURO_OK) {
        call_refuse_field(call, "game");
    }
    char names[OPTION_CHOICES_SIZE];
    Text modes = text_in(names, sizeof names);
    option_choices(OPTION_MODE, &modes);
    bool needs_goal = ouro_mode_info(options.mode)->ranking == OURO_RANK_BY_SCORE;
    json_object_update_new(call->reply, json_pack("{s:s, s:o, s:b, s:o}", "modes", names, "options",
                                                  describe_options(&options), "needs_goal",
                                                  needs_goal, "levels", describe_levels()));
    return call_fields_problem(call);
}

static Problem read_task(ApiCall *call, GameTask *task) {
    TaskChoice choice = {.link = span_of(call_field(call, "game")),
                         .level = span_of(call_field(call, "level")),
                         .exercise = call_field(call, "exercise"),
                         .goal = (uint32_t)call_number(call, "goal", OURO_MAX_GOAL, 0),
                         .bot_games = (uint32_t)call_number(call, "bot_games", MAX_BOT_GAMES, 0)};
    TaskReport report;
    if (call_fields_problem(call)) {
        return PROBLEM_BAD_FIELD;
    }
    if (!task_make(task, &choice, &report)) {
        json_object_update_new(call->details,
                               json_pack("{s:s, s:i, s:i}", "cause", report.cause, "line",
                                         report.place.line, "column", report.place.column));
        return PROBLEM_BAD_GAME;
    }
    json_object_update_new(call->reply,
                           json_pack("{s:s, s:s, s:i, s:s}", "game", task->game, "link", task->link,
                                     "goal", (int)task->goal, "name", report.name));
    return PROBLEM_NONE;
}

static Problem route_try_game(ApiCall *call) {
    GameTask task;
    return read_task(call, &task);
}

// ---- Assignments

static Problem read_settings(ApiCall *call, AssignmentSettings *settings) {
    call_label(call, "title", settings->title, sizeof settings->title);
    settings->points = call_number(call, "points", MAX_POINTS, -1);
    settings->due_ms = call_number(call, "due_ms", LATEST_MS, 0);
    settings->instructions = call_text(call, "instructions", MAX_INSTRUCTIONS_BYTES);
    settings->starter = call_text(call, "starter", MAX_SOURCE_BYTES);
    if (!settings->title[0] || settings->points < 0) {
        call_refuse_field(call, settings->title[0] ? "points" : "title");
    }
    return call_fields_problem(call);
}

static Problem route_add(ApiCall *call) {
    AssignmentSettings settings;
    GameTask task;
    int64_t id = 0;
    Problem problem = read_settings(call, &settings);
    if (!problem) {
        problem = read_task(call, &task);
    }
    if (!problem) {
        problem = assignment_add(call->api->database, call->class_id, &settings, &task, &id);
    }
    json_object_set_new(call->reply, "id", json_integer(id));
    return problem;
}

static Problem route_change(ApiCall *call) {
    AssignmentSettings settings;
    Problem problem = read_settings(call, &settings);
    return problem ? problem
                   : assignment_change(call->api->database, call->class_id, call->assignment_id,
                                       &settings);
}

// ---- Marks

static MarkKey key_of(const ApiCall *call) {
    return (MarkKey){call->student_id, call->assignment_id};
}

static Problem route_attempts(ApiCall *call) {
    return progress_attempts(call->api->database, key_of(call), call->reply);
}

static Problem route_bots(ApiCall *call) {
    return progress_bots(call->api->database, call->assignment_id, call->reply);
}

// Reads a number such as 7, 7.5 or 7.25.
static int64_t read_hundredths(ApiCall *call, const char *name) {
    char text[LABEL_SIZE];
    call_label(call, name, text, sizeof text);
    if (!text[0]) {
        return NO_OVERRIDE;
    }
    Span decimals = span_of(text);
    uint64_t whole = 0;
    uint64_t part = 0;
    if (!span_number(span_split(&decimals, '.'), MAX_POINTS, &whole) || decimals.length > 2 ||
        (decimals.length > 0 && !span_number(decimals, 99, &part))) {
        call_refuse_field(call, name);
    }
    return (int64_t)(whole * 100 + (decimals.length == 1 ? part * 10 : part));
}

static Problem route_override(ApiCall *call) {
    Override override = {.hundredths = read_hundredths(call, "points"),
                         .may_exceed = call_choice(call, "extra", "no yes", false),
                         .sends_back = call_choice(call, "send_back", "no yes", false)};
    call_label(call, "note", override.note, sizeof override.note);
    Problem problem = call_fields_problem(call);
    return problem ? problem : mark_override(call->api->database, key_of(call), &override);
}

const Route assignment_routes[] = {
    {"POST", "teach/games", route_games, FOR_TEACHERS, {NULL}},
    {"POST", "teach/try-game", route_try_game, FOR_TEACHERS, {NULL}},
    {"POST", "teach/add-assignment", route_add, FOR_CLASS_TEACHER, {"class", "title", "points"}},
    {"POST", "teach/change-assignment", route_change, FOR_CLASS_TEACHER, {"class", "assignment"}},
    {"POST",
     "teach/attempts",
     route_attempts,
     FOR_CLASS_TEACHER,
     {"class", "student", "assignment"}},
    {"POST", "teach/bots", route_bots, FOR_CLASS_TEACHER, {"class", "assignment"}},
    {"POST",
     "teach/override",
     route_override,
     FOR_CLASS_TEACHER,
     {"class", "student", "assignment"}},
    {0},
};
