// Has the champion find the move by which each loser lost a game.
//
// It walks back from a snake's last move, and weighs all four moves at each turn. The losing move
// is the latest that threw away half or more of a fair chance, which never came back, or that
// crashed while there was any chance at all. The search sees only so far, so a move is also worth
// no more than the position that it really led to.
#ifndef PLAY_STUDY_ANALYSIS_H
#define PLAY_STUDY_ANALYSIS_H

#include "ouro/champion.h"
#include "ouro/replay.h"

enum {
    ANALYSIS_USUAL_POSITIONS = 30 * 1000, // for a turn; a suspect move gets ten times as many
};

typedef enum {
    FINDING_PROVED,  // with the rivals' best replies, and no new food or hazard, it cannot survive
    FINDING_JUDGED,  // the champion only estimates it
    FINDING_GRADUAL, // no single move lost; the snake's chance is judged to have slid after `step`
} FindingKind;

typedef struct {
    int seat;
    FindingKind kind;
    uint32_t step; // the position before the move
    int chance;    // there, with the best move

    // The move. For FINDING_GRADUAL it is the one that passed up the last way out, if any did.
    uint32_t move_step;
    OuroDirection played; // or OURO_NO_INPUT if the record does not show it
    OuroDirection better; // or OURO_NO_INPUT if there is no such move
    int played_chance;
    int better_chance;
} LossFinding;

typedef struct {
    int count;
    LossFinding findings[OURO_SEAT_LIMIT]; // in the order of the seats
} LossFindings;

// The position to show: the one before the finding's move, if it has one.
static inline uint32_t finding_step_to_show(const LossFinding *finding) {
    return finding->better == OURO_NO_INPUT ? finding->step : finding->move_step;
}

// "proved", "judged" or "gradual".
const char *finding_kind_name(FindingKind kind);

// The work so far. It is done a turn at a time, so that a front end can go on reading keys.
typedef struct {
    const OuroReplay *replay;
    uint32_t positions;
    LossFindings found;

    // Where the last round starts.
    OuroGame early;
    OuroReplayCursor early_cursor;

    unsigned seats;                 // a bit for each that is still to do; the lowest is under way
    uint32_t ends[OURO_SEAT_LIMIT]; // the step in which each went out
    uint32_t step;                  // to be weighed next
    int later_chance;               // at the step after it
    bool looks_closer;              // at a suspect move
    LossFinding slide;              // what to say if no single move lost
} Analysis;

// A bit for each seat that another has outlived, in the round that `game` is in or has just ended.
// It is 0 unless the champion plays such games, and they are lost by dying.
unsigned analysis_losers(const OuroGame *game);

// The replay must be sound, and stay as it is. Of `seats`, only the losers are analysed.
void analysis_start(Analysis *analysis, const OuroReplay *replay, unsigned seats,
                    uint32_t positions);

// Weighs one more turn. False once `found` is complete.
bool analysis_continue(Analysis *analysis, OuroChampion *champion);

#endif
