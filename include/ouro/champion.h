// The strongest computer player, for Melee and the duels. It thinks for as long as it is let.
// ouro_opponent_move() gives it a small, fixed count of positions; this lets a program choose.
#ifndef OURO_CHAMPION_H
#define OURO_CHAMPION_H

#include "ouro/game.h"

enum {
    OURO_CERTAIN = 1000, // chances are in thousandths
};

// Working memory of ouro_champion_size() bytes, which the caller allocates, one for each thread.
// It needs no setting up, and nothing in it outlasts a call.
typedef struct OuroChampion OuroChampion;

// When to stop. With neither limit, it takes the count that ouro_opponent_move() would.
typedef struct {
    uint32_t positions; // the most to visit, or 0. With this alone, a move is the same everywhere
    bool (*is_late)(void *context); // asked every few dozen microseconds, unless it is NULL
    void *context;
    bool every_move; // find the chance of each move, and not only of the best
    // Expect the hazards of Battlesnake's map of this name. Each tail leaves a stack behind it,
    // and every stack loses a layer a turn.
    bool snail_mode;
} OuroThinking;

typedef struct {
    OuroDirection move;
    // Of winning after each move, if the rivals make their best replies. It is 0 or OURO_CERTAIN
    // only when that is proved, as far as it can be without knowing where food will fall.
    int chances[OURO_DIRECTIONS];
    int depth; // how many turns ahead it looked, on its main lines
    uint32_t positions;
} OuroAppraisal;

OURO_API size_t ouro_champion_size(void);

OURO_API OuroAppraisal ouro_champion_think(OuroChampion *champion, const OuroGame *game, int seat,
                                           OuroThinking thinking);

#endif
