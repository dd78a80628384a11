// The routes that hand out a seed and take in the game played from it, and that keep a player's
// records.
#include "play/records/save.h"
#include "server/routes/call.h"
#include "server/store/kept_records.h"
#include "server/store/points.h"

#include <inttypes.h>
#include <string.h>

static Problem route_new_seed(ApiCall *call) {
    uint64_t seed = 0;
    Problem problem = seed_issue(call->api->database, &call->account, &seed);
    // As text, because JavaScript would round a number this large.
    json_object_set_new(call->reply, "seed", json_sprintf("%" PRIu64, seed));
    return problem;
}

static Problem route_submit_game(ApiCall *call) {
    JudgedGame game;
    Problem problem = referee_judge(call_field(call, "replay"), NULL, &game);
    if (problem) {
        return problem;
    }
    Receipt receipt;
    problem = points_record_game(call->api->database, &call->account, &game, &receipt);
    json_object_set_new(call->reply, "result", json_string(ouro_status_name(game.status)));
    json_object_set_new(call->reply, "awarded", json_integer(receipt.awarded));
    json_object_set_new(call->reply, "repeat", json_boolean(receipt.repeat));
    json_object_set_new(call->reply, "practice", json_boolean(receipt.practice));
    return problem;
}

static Problem route_start_records(ApiCall *call) {
    return kept_records_start(call->api->database, call->account.id);
}

static Problem route_records(ApiCall *call) {
    return kept_records_load(call->api->database, call->account.id, call->reply);
}

static Problem route_keep_records(ApiCall *call) {
    const char *text = call_field(call, "text");
    int64_t version = call_number(call, "version", INT64_MAX, 0);
    if (strlen(text) > SAVE_MAX_BYTES) {
        return PROBLEM_TOO_LARGE;
    }
    if (database_is_short_of_room(call->api->database)) {
        return PROBLEM_DISK_FULL;
    }
    bool stored = false;
    Problem problem = call_fields_problem(call);
    if (!problem) {
        problem =
            kept_records_replace(call->api->database, call->account.id, &version, text, &stored);
    }
    json_object_set_new(call->reply, "is_stored", json_boolean(stored));
    if (version) {
        json_object_set_new(call->reply, "version", json_sprintf("%" PRId64, version));
    }
    return problem;
}

static Problem route_drop_records(ApiCall *call) {
    return kept_records_drop(call->api->database, call->account.id);
}

const Route game_routes[] = {
    {"POST", "seeds", route_new_seed, FOR_STUDENTS, {NULL}},
    {"POST", "games", route_submit_game, FOR_STUDENTS, {"replay"}},
    {"POST", "start-records", route_start_records, FOR_STUDENTS, {NULL}},
    {"POST", "records", route_records, FOR_STUDENTS, {NULL}},
    {"POST", "keep-records", route_keep_records, FOR_STUDENTS, {"version", "text"}},
    {"POST", "drop-records", route_drop_records, FOR_STUDENTS, {NULL}},
    {0},
};
