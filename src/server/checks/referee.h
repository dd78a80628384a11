// Learns what happened in a game by playing its replay through the engine.
#ifndef SERVER_CHECKS_REFEREE_H
#define SERVER_CHECKS_REFEREE_H

#include "ouro/game.h"
#include "server/common/digest.h"
#include "server/common/problem.h"

typedef struct {
    uint64_t seed;
    OuroStatus status;
    uint32_t elapsed_ms;
    Digest replay_hash;
} JudgedGame;

// Takes a replay as unpadded base64url. Accepts only a finished, unassisted, official Challenge.
Problem referee_judge(const char *replay_text, JudgedGame *judged);

#endif
