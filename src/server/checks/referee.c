// Decodes a replay, checks its rules and plays it.
#include "server/checks/referee.h"

#include "ouro/replay.h"

#include <stdlib.h>
#include <string.h>

enum {
    OFFICIAL_REVISION = 1,           // a rebalanced Challenge must not change what earns points
    MAX_CHALLENGE_BYTES = 12 * 1024, // far more than 45 seconds of turns can fill
};

// Too large for a thread's stack.
typedef struct {
    OuroReplay replay;
    uint8_t as_played[OURO_REPLAY_MAX_BYTES];
    uint8_t as_official[OURO_REPLAY_MAX_BYTES];
} Desk;

// Whatever can change a game is in its replay's bytes. So comparing those, not a list of fields,
// also refuses every option that is yet to be invented.
static bool is_official(Desk *desk) {
    OuroReplay *replay = &desk->replay;
    size_t length = ouro_replay_encode(replay, desk->as_played);
    replay->setup =
        (OuroSetup){.rules = ouro_default_rules(OURO_MODE_CHALLENGE), .seed = replay->setup.seed};
    replay->setup.rules.revision = OFFICIAL_REVISION;
    return ouro_replay_encode(replay, desk->as_official) == length &&
           memcmp(desk->as_played, desk->as_official, length) == 0;
}

static Problem judge(Desk *desk, const uint8_t *bytes, size_t length, JudgedGame *judged) {
    OuroReplay *replay = &desk->replay;
    if (ouro_replay_decode(replay, bytes, length) != OURO_OK) {
        return PROBLEM_BAD_REPLAY;
    }
    // The rules come first: they bound how long playing the replay can take.
    if (!is_official(desk)) {
        return PROBLEM_CHANGED_RULES;
    }
    if (replay->assisted) {
        return PROBLEM_ASSISTED;
    }
    OuroGame game;
    if (ouro_replay_verify(replay, &game) != OURO_OK) {
        return PROBLEM_BAD_REPLAY;
    }
    if (game.status == OURO_PLAYING) {
        return PROBLEM_UNFINISHED;
    }
    *judged = (JudgedGame){
        .seed = replay->setup.seed,
        .status = (OuroStatus)game.status,
        .elapsed_ms = game.elapsed_ms,
        .replay_hash = digest_of(bytes, length),
    };
    return PROBLEM_NONE;
}

Problem referee_judge(const char *replay_text, JudgedGame *judged) {
    uint8_t bytes[MAX_CHALLENGE_BYTES];
    size_t length = 0;
    if (sodium_base642bin(bytes, sizeof bytes, replay_text, strlen(replay_text), "= \r\n", &length,
                          NULL, sodium_base64_VARIANT_URLSAFE_NO_PADDING) != 0) {
        return PROBLEM_BAD_REPLAY;
    }
    Desk *desk = malloc(sizeof *desk);
    if (!desk) {
        return PROBLEM_BUSY;
    }
    Problem problem = judge(desk, bytes, length, judged);
    free(desk);
    return problem;
}
