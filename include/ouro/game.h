// A game in progress and the step that advances it.
//
// The board is one byte a cell inside a frame of edge cells, so that a step needs no bounds check.
// Each body cell points at the next one toward the head: the board itself is the snake's queue,
// and a step touches only its two ends. Where a body may jump, cross itself or stack, that is not
// enough, and the game also lists its bodies and pieces: see OuroLists.
#ifndef OURO_GAME_H
#define OURO_GAME_H

#include "ouro/reverse.h"
#include "ouro/rules.h"
#include "ouro/tile.h"
#include "ouro/twist.h"

#include <stddef.h>

typedef enum {
    OURO_UP,
    OURO_RIGHT,
    OURO_DOWN,
    OURO_LEFT,
    OURO_DIRECTIONS,
    OURO_NO_INPUT = OURO_DIRECTIONS, // a snake goes straight on; the apple stands still
    // An input for a player who has left a game with OURO_TRAIT_KNOCKOUTS. Their snake starves at
    // once, and does not respawn while this is its input. Other games take it for no input.
    OURO_ABSENT = 64,
} OuroDirection;

// An index into OuroGame.tiles. See ouro_cell_at().
typedef uint16_t OuroCell;

enum {
    OURO_MAX_AREA = OURO_MAX_SIDE * OURO_MAX_SIDE,
    OURO_MAX_CELLS = (OURO_MAX_SIDE + 2) * (OURO_MAX_SIDE + 2), // the frame included
    OURO_NOBODY = -1,                                           // in place of a seat
};

// With several seats, won and dead are as seat 0 sees the match.
typedef enum {
    OURO_PLAYING,
    OURO_DEAD,
    OURO_WON,
    OURO_DRAW,
} OuroStatus;

// What ended a player's game, or round.
typedef enum {
    OURO_ENDING_NONE,
    OURO_ENDING_EDGE,
    OURO_ENDING_WALL,
    OURO_ENDING_SELF,
    OURO_ENDING_RIVAL,
    OURO_ENDING_HEAD_ON,
    OURO_ENDING_GREEN,
    OURO_ENDING_YELLOW,
    OURO_ENDING_RED,
    OURO_ENDING_TIME_UP,
    OURO_ENDING_FULL_BOARD,
    OURO_ENDING_GOAL,
    OURO_ENDING_BOX,
    OURO_ENDING_CRATE,
    OURO_ENDING_TWIN,         // the player's two snakes ran into each other
    OURO_ENDING_TWIN_CRASHED, // the second of them hit something, as its own ending tells
    OURO_ENDING_SOLVED,
    OURO_ENDING_STARVED,
    OURO_ENDING_HAZARD,
    OURO_ENDING_COUNT
} OuroEnding;

typedef struct {
    const char *name;
    bool crash; // this very snake hit something, or was caught
} OuroEndingInfo;

// What a step did, as bits.
enum {
    OURO_EVENT_MOVED = 1 << 0, // the players changed cell
    OURO_EVENT_ATE = 1 << 1,   // seat 0; for any seat, see ouro_event_ate()
    OURO_EVENT_RIVAL_ATE = 1 << 2,
    OURO_EVENT_CRASHED = 1 << 3,
    OURO_EVENT_WARNED = 1 << 4, // a hunter's entry was marked
    OURO_EVENT_ROUND_OVER = 1 << 5,
    OURO_EVENT_NEW_ROUND = 1 << 6,
    OURO_EVENT_GAME_OVER = 1 << 7,
    // Bits 8 to 17 are free for a program's own events, and 18 to 23 are the other seats' meals.
    OURO_EVENT_ANY_ATE = OURO_EVENT_ATE | OURO_EVENT_RIVAL_ATE | 0x3F << 18,
    OURO_EVENT_JUMPED = 1 << 24, // a head is somewhere else than a step would have taken it
    OURO_EVENT_FLIPPED = 1 << 25,
    OURO_EVENT_PUSHED = 1 << 26,
    OURO_EVENT_UNLOCKED = 1 << 27, // a key or a crate has brought out food
    OURO_EVENT_POISONED = 1 << 28,
    OURO_EVENT_RINGED = 1 << 29,
    OURO_EVENT_RESPAWNED = 1 << 30,
};

static inline unsigned ouro_event_ate(int seat) {
    return seat < 2 ? (unsigned)OURO_EVENT_ATE << seat : 1U << (16 + seat);
}

// One player. The apple of Reverse has length 1 and marks no tile. A snake that is out of Melee has
// length 0, and `head` is the last cell on which it lived.
typedef struct {
    OuroCell head;
    OuroCell tail;
    uint16_t length;
    uint8_t heading; // an OuroDirection; after a crash, toward what was hit
    uint8_t ending;  // an OuroEnding
} OuroSnake;

typedef struct {
    uint8_t wins[OURO_SEAT_LIMIT];
    int8_t round_winner; // of the round just ended: a seat, or OURO_NOBODY for a draw
    bool between_rounds; // the next step ignores its inputs and lays out a new round
} OuroMatch;

// Read these through ouro/hazard.h.
typedef struct {
    uint8_t lost[OURO_DIRECTIONS]; // the rows or columns that a royale has taken from each side
    uint16_t shrink_wait;          // steps until it takes another, or 0 if this is no royale
    bool mapped;                   // a map follows the board in `tiles`, a byte for each cell
    uint8_t unused; // 0. With no padding here, games in the same state hold the same bytes
} OuroHazards;

// Holds no pointers: assignment copies a game. Read the fields freely, and leave writing them to
// the engine. Only the first ouro_game_size() bytes are in use. What a plain step needs comes
// first, where it shares a cache line.
typedef struct {
    uint32_t steps;
    uint32_t elapsed_ms;  // game time: the sum of the steps' intervals
    uint16_t interval_ms; // how long the next step takes
    uint8_t status;       // an OuroStatus
    uint8_t stride;       // cells a row, the frame included
    int8_t offsets[OURO_DIRECTIONS];
    OuroRules rules;
    OuroSnake snakes[OURO_SEAT_LIMIT];
    bool listed;         // `lists` is in use
    uint8_t snake_count; // a snake for each seat, and any twin after them
    uint16_t free_cells; // how many tiles are OURO_TILE_FREE
    uint16_t food_cells;
    OuroMatch match;
    uint32_t score;  // seat 0's
    uint64_t random; // decides food and hunters: a fair player never reads it
    OuroHazards hazards;
    OuroChase chase;
    uint8_t tiles[OURO_MAX_CELLS];
    OuroLists lists;
} OuroGame;

OURO_API OuroError ouro_game_start(OuroGame *game, const OuroSetup *setup);

// Plays one step with an input for each of ouro_rules_seats(), and returns its OURO_EVENT_ bits.
// A game that is over stays as it is.
OURO_API unsigned ouro_game_step(OuroGame *game, const OuroDirection *inputs);

// Whether this input would make the next step differ from one with no input.
OURO_API bool ouro_input_counts(const OuroGame *game, int seat, OuroDirection input);

// Whether moving that way now would not crash, nor die in a hazard, should no other snake move. A
// reversal is judged as the straight move that it really makes, except in Melee, where it is made
// as given.
OURO_API bool ouro_move_is_safe(const OuroGame *game, int seat, OuroDirection input);

// Whether the input points back into the snake's own neck. That kills in Melee, so drop such an
// input if a person gave it. A snake that is still stacked on one cell has no neck.
OURO_API bool ouro_input_reverses(const OuroGame *game, int seat, OuroDirection input);

// The way that a seat's snake would go on this input, which a twist may change.
OURO_API OuroDirection ouro_input_way(const OuroGame *game, int seat, OuroDirection input);

// Whether the game has one snake, which moves and eats as in Classic with no twist. Only then can
// a program work out moves for itself; otherwise it must step a copy of the game.
OURO_API bool ouro_moves_are_plain(const OuroGame *game);

// Whether the players can see what lies on a cell.
OURO_API bool ouro_cell_is_lit(const OuroGame *game, OuroCell cell);

// The `length` segments of a snake in a listed game, head first.
OURO_API const OuroSegment *ouro_segments(const OuroGame *game, int seat);

// Writes the cells of a seat's snake, head first, and returns their number.
OURO_API int ouro_snake_cells(const OuroGame *game, int seat, OuroCell *cells);

// The score of a game for one, the points of a match with `respawn`, and otherwise rounds won.
OURO_API uint32_t ouro_seat_score(const OuroGame *game, int seat);

// Whether a seat's snake is off the board for the rest of this round. One that is only waiting to
// respawn is not out, though its length is 0 too.
OURO_API bool ouro_seat_is_out(const OuroGame *game, int seat);

// A seat's place, from 1: by score, and then by who has lasted longer in this round, unless the
// dead come back. Seats that are tied share a place.
OURO_API int ouro_seat_place(const OuroGame *game, int seat);

// A sum of all that the players can see or work out, and so not of `random`. It is the same
// natively and in WebAssembly, but may change from one release to the next.
OURO_API uint32_t ouro_game_checksum(const OuroGame *game);

OURO_API size_t ouro_game_size(const OuroGame *game);

// Like assignment, but copies only the bytes in use.
OURO_API void ouro_game_copy(OuroGame *to, const OuroGame *from);

// Stable lower-case names: "up", "dead", "head_on".
OURO_API const char *ouro_direction_name(OuroDirection direction);
OURO_API const char *ouro_status_name(OuroStatus status);
OURO_API const char *ouro_ending_name(OuroEnding ending);

// NULL for a number that is no ending.
OURO_API const OuroEndingInfo *ouro_ending_info(int ending);

// The ending of being caught by a hunter. Its name is also that of the kind.
OURO_API OuroEnding ouro_hunter_ending(OuroHunterKind kind);

static inline OuroDirection ouro_opposite(OuroDirection direction) {
    return (OuroDirection)(direction ^ 2U);
}

static inline int ouro_dx(OuroDirection direction) {
    return (direction == OURO_RIGHT) - (direction == OURO_LEFT);
}

static inline int ouro_dy(OuroDirection direction) {
    return (direction == OURO_DOWN) - (direction == OURO_UP);
}

// x and y may lie one cell outside the board, on the frame.
static inline OuroCell ouro_cell_at(const OuroGame *game, int x, int y) {
    return (OuroCell)((y + 1) * game->stride + x + 1);
}

static inline int ouro_cell_x(const OuroGame *game, OuroCell cell) {
    return cell % game->stride - 1;
}

static inline int ouro_cell_y(const OuroGame *game, OuroCell cell) {
    return cell / game->stride - 1;
}

// Cells run from 0 to one less than this, the frame included.
static inline int ouro_cell_count(const OuroGame *game) {
    return game->stride * (game->rules.height + 2);
}

// How many of `tiles` are in use.
static inline int ouro_tile_count(const OuroGame *game) {
    return ouro_cell_count(game) * (game->hazards.mapped ? 2 : 1);
}

// The basic tile: a crate counts as a wall, and a key as free. game->tiles tells them apart.
static inline OuroTile ouro_tile(const OuroGame *game, OuroCell cell) {
    return (OuroTile)(game->tiles[cell] & OURO_TILE_MASK);
}

// Whether a cell's tile has any of these OURO_IS_ flags.
static inline bool ouro_cell_is(const OuroGame *game, OuroCell cell, unsigned flags) {
    return ouro_tiles[game->tiles[cell]].flags & flags;
}

// For a body cell, the way to the next cell toward the head; for a head, the way that it came.
static inline OuroDirection ouro_body_direction(const OuroGame *game, OuroCell cell) {
    return (OuroDirection)(game->tiles[cell] >> OURO_TILE_BITS);
}

// The cell next to one on the board. Past the edge that is the far side with wrap, else the frame.
static inline OuroCell ouro_neighbour(const OuroGame *game, OuroCell cell, OuroDirection way) {
    int next = cell + game->offsets[way];
    if (game->rules.wrap && game->tiles[next] == OURO_TILE_EDGE) {
        next -= game->offsets[way] * (ouro_dx(way) ? game->rules.width : game->rules.height);
    }
    return (OuroCell)next;
}

#endif
