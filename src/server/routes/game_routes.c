// The routes that hand out a seed and take in the game played from it.
#include "server/routes/call.h"
#include "server/store/points.h"

#include <inttypes.h>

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

const Route game_routes[] = {
    {"POST", "seeds", route_new_seed, FOR_STUDENTS, {NULL}},
    {"POST", "games", route_submit_game, FOR_STUDENTS, {"replay"}},
    {0},
};
