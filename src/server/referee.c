// Decodes a replay, checks its rules and plays it.
#include "server/referee.h"

#include "ouro/replay.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CHALLENGE_BYTES = 12 * 1024
}; // far more than 45 seconds of turns can fill

static Problem judge(OuroReplay *replay, const uint8_t *bytes, size_t length, JudgedGame *judged) {
    if (ouro_replay_decode(replay, bytes, length) != OURO_OK) {
        return PROBLEM_BAD_REPLAY;
    }
    // The rules come first: they bound how long playing the replay can take.
    OuroRules official = ouro_default_rules(OURO_MODE_CHALLENGE);
    if (!ouro_rules_equal(&replay->setup.rules, &official) || replay->setup.maze.present) {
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
    OuroReplay *replay = malloc(sizeof *replay);
    if (!replay) {
        return PROBLEM_BUSY;
    }
    Problem problem = judge(replay, bytes, length, judged);
    free(replay);
    return problem;
}
