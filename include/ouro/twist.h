// Twists, each of which changes one rule of Classic, and the state that only such games need.
// docs/play/twists.md has their rules.
#ifndef OURO_TWIST_H
#define OURO_TWIST_H

#include "ouro/melee.h"
#include "ouro/rules.h"

// Twists act in this order. Their numbers are stored in replays: add at the end, never reorder.
typedef enum {
    OURO_TWIST_GAPS,
    OURO_TWIST_PORTALS,
    OURO_TWIST_FLIP,
    OURO_TWIST_RING,
    OURO_TWIST_FLYING,
    OURO_TWIST_MAGNET,
    OURO_TWIST_CRATES,
    OURO_TWIST_KEYS,
    OURO_TWIST_POISON,
    OURO_TWIST_MIRROR,
    OURO_TWIST_RUBBLE,
    OURO_TWIST_HUNTERS,
    OURO_TWIST_DARK,
    OURO_TWIST_PEACEFUL,
    OURO_TWIST_COUNT
} OuroTwistId;

#define OURO_TWIST_NAMES                                                                           \
    "gaps portals flip ring flying magnet crates keys poison mirror rubble hunters dark peaceful"

enum {
    OURO_MAX_SEGMENTS = OURO_MAX_SIDE * OURO_MAX_SIDE, // of all snakes together
    OURO_LIGHT_PER_CELL = 8,
    OURO_MAGNET_REACH = 3,  // steps
    OURO_SHORTEST_RING = 8, // that has room for a food
    OURO_RING_POINTS = 3,
};

// One cell of a listed body. It need not lie beside the next, nor have its cell to itself.
typedef struct {
    uint16_t cell; // an OuroCell
    uint8_t way;   // the OuroDirection in which the head left it; for a head, in which it came
    bool gap;      // once the head has left it, a head may cross it
} OuroSegment;

// A food, a key, a crate or the like. Its tile is on the board too, unless a body lies over it.
typedef struct {
    uint16_t cell; // an OuroCell
    uint8_t tile;  // an OuroTile
    uint8_t group; // shared by what was served together: two portals, a box and its key
    int8_t dx;     // how it drifts
    int8_t dy;
} OuroPiece;

// What tiles alone cannot hold. It is in use only if the game is `listed`.
typedef struct {
    uint32_t meals;
    uint16_t meal_cell; // where the latest food lay, or 0
    uint16_t growing;   // for so many more steps the tails stay
    uint8_t owed_servings;
    uint8_t earned_servings; // those of them that the player has worked for already
    uint16_t owed_rubble;
    uint16_t confusion; // for so many more steps each input means its opposite
    uint16_t light; // how far a head sees, in OURO_LIGHT_PER_CELL parts of a cell; 0 for no limit
    bool puzzle;
    bool lingers;   // the next step takes twice as long
    bool ringed;    // the latest step closed a ring, or kept one closed
    bool unsettled; // pieces or walls have changed, and may have cut something off
    uint16_t piece_count;
    uint16_t segment_count;
    OuroFighter fighters[OURO_SEAT_LIMIT]; // Melee's, whose food is in the tiles alone
    OuroPiece pieces[OURO_MAX_PIECES];
    // Seat after seat, each head first. A tail may be stacked three high.
    OuroSegment segments[OURO_MAX_SEGMENTS + 2 * OURO_SEAT_LIMIT];
} OuroLists;

static inline bool ouro_has_twist(const OuroRules *rules, OuroTwistId twist) {
    return rules->twists >> twist & 1U;
}

#endif
