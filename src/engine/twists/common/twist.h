// A twist changes one rule of Classic. It is one file in engine/twists/, which ends with its row:
// an OuroTwist that holds its traits, its preview, and a function (a "hook") for each moment of a
// step that it cares about. A twist never names another. They meet only through the flags of tiles
// and these hooks, so any of them combine. docs/develop/extending.md walks through writing one.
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

// What other code may assume of a twist. Leaving one out is safe: at worst a search is slower.
enum {
    OURO_KEEPS_MOVES = 1 << 0, // a snake that never crashes plays just as it would without it
    OURO_KEEPS_FOOD = 1 << 1,  // a food stays where it is until a head enters its cell
    OURO_KEEPS_CAP = 1 << 2,   // each point is one more cell of one unbroken body, and no more

    // These must be given wherever they are true.
    OURO_MOVES_HEAD = 1 << 3,  // a meal may put the head somewhere else
    OURO_READS_STEPS = 1 << 4, // it depends on game->steps, and not only on the position
    OURO_PAIRS_FOOD = 1 << 5,  // food is served two at a time
    OURO_SPARES = 1 << 6,      // nothing kills: a snake that is blocked waits

    // The signs that the picture of its game shows.
    OURO_SHOWS_TWO_HEADS = 1 << 7,
    OURO_SHOWS_TAIL_AS_TARGET = 1 << 8,
    OURO_SHOWS_REACH = 1 << 9, // a halo of OURO_MAGNET_REACH around the head
    OURO_SHOWS_WINGS = 1 << 10,
};

// A few seconds of play for its card in the gallery. Leave it out, and a snake just looks for food.
typedef struct {
    const char *keys;  // U, R, D, L or a dot for each step. After the last, the snake feeds itself
    const char *board; // as text, 8 by 6
    void (*prepare)(OuroGame *game); // may add what a text cannot hold
} OuroPreview;

// Any hook may be NULL. They are listed in the order in which a step calls them.
typedef struct {
    unsigned traits;
    OuroPreview preview;

    // The snake is on the board. It may be moved unless it was `placed` by a maze or a text.
    void (*start)(OuroGame *game, bool placed);

    // May change the inputs, one for each snake, before anything moves.
    void (*steer)(const OuroGame *game, OuroDirection *inputs);

    // A snake was blocked and has waited, as it may only with OURO_SPARES.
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

// The rows, by OuroTwistId.
extern const OuroTwist *const ouro_twists[OURO_TWIST_COUNT];

// Takes the first twist out of a set of bits. NULL when none is left.
static inline const OuroTwist *ouro_twists_next(uint32_t *bits) {
    if (*bits == 0) {
        return NULL;
    }
    int first = __builtin_ctz(*bits); // the number of the lowest bit that is set
    *bits &= ~(1U << first);
    return ouro_twists[first];
}

// Repeats the next statement for each twist of the rules, in their order.
#define FOR_EACH_TWIST(twist, rules)                                                               \
    for (uint32_t bits = (rules)->twists; ((twist) = ouro_twists_next(&bits));)

// Whether any twist of the rules has the trait, and whether all have. With no twist, all have.
bool ouro_any_twist(const OuroRules *rules, unsigned trait);
bool ouro_every_twist(const OuroRules *rules, unsigned trait);

static inline int ouro_twists_foods_a_serving(const OuroRules *rules) {
    return ouro_any_twist(rules, OURO_PAIRS_FOOD) ? 2 : 1;
}

#endif
