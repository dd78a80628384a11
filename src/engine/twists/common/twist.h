// What a twist gives the engine. Each is a file in engine/twists/, and names no other: they meet
// through the flags of tiles, and through these hooks. docs/develop/extending.md walks through one.
#ifndef ENGINE_TWISTS_COMMON_TWIST_H
#define ENGINE_TWISTS_COMMON_TWIST_H

#include "ouro/game.h"

enum {
    OURO_MAX_TWINS = 2 // the snakes that one player steers
};

// A step in the making.
typedef struct {
    OuroGame *game;
    unsigned events;
    bool unsettled;                   // pieces or walls have changed since the last look at them
    OuroSegment left[OURO_MAX_TWINS]; // what each tail has just left; its cell is 0 if it stayed
} OuroTurn;

// Food on its way to the board, with whatever comes with it.
typedef struct {
    int group;
    int count;     // of foods; a twist that serves something else in their place makes it 0
    OuroTile tile; // of each
    bool earned;   // the player has worked for it already
} OuroServing;

// Any hook may be NULL. They are listed in the order in which a step calls them.
typedef struct {
    bool keeps_moves; // a snake that never crashes plays just as it would without this twist
    bool pairs_food;

    // The snake is on the board. It may be moved unless it was `placed` by a maze or a text.
    void (*start)(OuroGame *game, bool placed);

    // May change the inputs, one for each snake, before anything moves.
    void (*steer)(const OuroGame *game, OuroDirection *inputs);

    // With this hook nothing kills. It is called for a snake that has waited instead.
    void (*wait)(OuroTurn *turn, int seat);

    // A head has entered a cell, and the tail has followed. A piece there is still in the list.
    void (*enter)(OuroTurn *turn, int seat);

    // A food of `group` is scored and gone, and the snakes have grown. The rest of it goes next.
    void (*eat)(OuroTurn *turn, int seat, int group);

    // Once a step, when the snakes have moved.
    void (*after)(OuroTurn *turn);

    // May change a serving, and put pieces of its own on the board.
    void (*serve)(OuroGame *game, OuroServing *serving);
} OuroTwist;

extern const OuroTwist ouro_twist_portals;
extern const OuroTwist ouro_twist_gaps;
extern const OuroTwist ouro_twist_flip;
extern const OuroTwist ouro_twist_ring;
extern const OuroTwist ouro_twist_flying;
extern const OuroTwist ouro_twist_magnet;
extern const OuroTwist ouro_twist_crates;
extern const OuroTwist ouro_twist_keys;
extern const OuroTwist ouro_twist_poison;
extern const OuroTwist ouro_twist_mirror;
extern const OuroTwist ouro_twist_rubble;
extern const OuroTwist ouro_twist_hunters;
extern const OuroTwist ouro_twist_dark;
extern const OuroTwist ouro_twist_peaceful;

// Takes the first twist out of a set of bits. NULL when none is left.
const OuroTwist *ouro_twists_next(unsigned *bits);

// Repeats the next statement for each twist of the rules, in their order.
#define FOR_EACH_TWIST(twist, rules)                                                               \
    for (unsigned bits = (rules)->twists; ((twist) = ouro_twists_next(&bits));)

bool ouro_twists_keep_moves(const OuroRules *rules);
bool ouro_twists_spare(const OuroRules *rules); // nothing kills
int ouro_twists_foods_a_serving(const OuroRules *rules);

#endif
