// Learns what happened in a game by playing its replay through the engine.
#ifndef SERVER_GRADING_REFEREE_H
#define SERVER_GRADING_REFEREE_H

#include "ouro/game.h"
#include "server/common/digest.h"
#include "server/common/problem.h"
#include "server/grading/task.h"

enum {
    MAX_JUDGED_BYTES = 12 * 1024, // about 10,000 turns
    MAX_SOURCE_BYTES = 32 * 1024,
};

// What a student hands in for a bot or an exercise. The source is only ever kept, never compiled.
typedef struct {
    const char *source;
    const char *replays; // a bot's, with a space between them
} CodeEntry;

typedef struct {
    uint64_t seed;
    OuroStatus status;
    OuroEnding ending;
    uint32_t score;
    uint32_t elapsed_ms;
    bool passed;
    bool is_puzzle;
    bool is_official; // the Challenge that earns the reward, whether or not it was assigned
    Digest replay_hash;
    char replay[MAX_JUDGED_BYTES / 3 * 4 + 1];
    const CodeEntry *code; // or NULL
} JudgedGame;

// Reads a replay's seed without playing it.
Problem referee_read_seed(const char *replay_text, uint64_t *seed);

// Takes a replay as unpadded base64url. Accepts only a finished, unassisted game of the task, or
// with no task, of the official Challenge.
Problem referee_judge(const char *replay_text, const GameTask *task, JudgedGame *judged);

// Accepts the task's number of games, on FIRST_BOT_SEED and those that follow it. They need not be
// finished, since a bot may circle for ever. They are judged as one, with their average score.
Problem referee_judge_bot(const CodeEntry *bot, const GameTask *task, JudgedGame *judged);

// An exercise has no replay, so its score is the student's word until a teacher confirms it.
Problem referee_take_exercise(const CodeEntry *code, uint32_t score, const GameTask *task,
                              JudgedGame *judged);

#endif
