// Everything that is chosen before a game starts: the mode, its options, a maze or map, and a seed.
#ifndef OURO_RULES_H
#define OURO_RULES_H

#include "ouro/error.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    OURO_MIN_SIDE = 4,
    OURO_MAX_SIDE = 64,
    OURO_START_LENGTH = 3,
    OURO_SEAT_LIMIT = 8, // of any game
    OURO_FOOD_LIMIT = 10,
    OURO_DUEL_SEATS = 2,
    OURO_MAX_PIECES = 64,
    OURO_MAX_GOAL = 9999,
    OURO_MIN_INTERVAL_MS = 30,
    OURO_MAX_INTERVAL_MS = 1000,
    OURO_MAX_MOVE_EVERY = 60,
    OURO_MAX_ROUNDS = 9,
    OURO_MAX_MAP_SIDE = 25, // Battlesnake's largest board
};

// The numbers of the three enums below are stored in replays: add at the end, never reorder.
typedef enum {
    OURO_MODE_CLASSIC,
    OURO_MODE_REVERSE,
    OURO_MODE_CHALLENGE,
    OURO_MODE_BLOCKADE,
    OURO_MODE_FEAST,
    OURO_MODE_MELEE,
    OURO_MODE_COUNT
} OuroModeId;

typedef enum {
    OURO_PACE_CLASSIC, // faster with every fifth food
    OURO_PACE_SPRINT,  // faster with every food
    OURO_PACE_STEADY,  // always `interval_ms`
    OURO_PACE_SLOW,    // always slow
    OURO_PACE_COUNT
} OuroPace;

// Battlesnake's games, as Melee plays them. Each combines with `wrap`.
typedef enum {
    OURO_RULESET_STANDARD,
    OURO_RULESET_ROYALE,      // hazards close in from the edges
    OURO_RULESET_CONSTRICTOR, // no food and no hunger, and tails never move
    OURO_RULESET_SOLO,        // one snake, whose score is the turns that it lasts
    OURO_RULESET_WRAPPED,     // only a name: ouro_option_set() makes it standard, with `wrap`
    OURO_RULESET_COUNT
} OuroRuleset;

// Start from ouro_default_rules() and change only the fields that the mode allows. From
// `interval_ms` on, each field has a row in the table of ouro/option.h.
typedef struct {
    uint8_t mode;     // an OuroModeId
    uint8_t revision; // which of the mode's tables of numbers applies, from 1
    uint8_t width;
    uint8_t height;
    uint16_t interval_ms; // the step time of the steady pace and of duels
    uint8_t pace;         // an OuroPace
    uint8_t foods;        // how many lie on the board at once
    uint8_t move_every;   // Challenge: ticks from one move to the next
    uint8_t rounds;       // Duel and Melee: the rounds that a player must win
    bool wrap;
    bool growing;    // Reverse: new snakes are longer as the score rises
    bool erratic;    // Reverse: yellow snakes turn at random moments
    uint8_t snakes;  // Melee: how many play
    bool respawn;    // Melee: one timed round, to which the dead come back
    uint8_t ruleset; // Melee: an OuroRuleset
    uint32_t twists; // a bit for each OuroTwistId
    uint32_t goal;   // the score that wins, or 0

    // Melee's settings, which mean what Battlesnake's do.
    uint8_t food_chance;  // of a new food each turn: one less than this, in 100
    uint8_t minimum_food; // what is missing of it falls after each turn
    int8_t hazard_damage; // of each layer, a turn. Below 0, hazards heal
    uint8_t shrink_every; // the turns from one shrinking of a royale to the next
} OuroRules;

// The ways in which games differ, as bits. A program asks ouro_rules_have() for the trait that it
// cares about, and not for the mode, so that it treats a new mode or option rightly too.
enum {
    OURO_TRAIT_MAZES = 1 << 0,      // it can be played in a maze
    OURO_TRAIT_PACES = 1 << 1,      // `pace` sets its speed, and `interval_ms` only the steady one
    OURO_TRAIT_KEEPS_TAIL = 1 << 2, // a snake never drops its tail
    OURO_TRAIT_ANY_SEATS = 1 << 3,  // `snakes` says how many play
    OURO_TRAIT_HEALTH = 1 << 4,     // a snake that does not eat starves, and hazards can hurt it
    OURO_TRAIT_KNOCKOUTS = 1 << 5,  // a snake that crashes leaves the board, and the rest play on
    OURO_TRAIT_STACKS = 1 << 6,     // a body starts on one cell, and grows by doubling its tail
    OURO_TRAIT_RANDOM_START = 1 << 7,   // the seed deals out the starting places
    OURO_TRAIT_REVERSAL_KILLS = 1 << 8, // a move into the neck is made; elsewhere it is ignored
    OURO_TRAIT_LONGER_WINS = 1 << 9,    // of two heads that meet, the longer snake's survives
};

typedef enum {
    OURO_RANK_BY_SCORE, // the higher the better
    OURO_RANK_BY_TIME,  // wins only, the sooner the better
    OURO_RANK_NONE,
} OuroRanking;

// What the rest of a program needs to know of a mode, so that it never asks which mode it is.
typedef struct {
    const char *name;
    OuroRules defaults; // with the newest revision
    unsigned traits;    // OURO_TRAIT_ bits; see ouro_rules_have()
    OuroRanking ranking;
    int seats;              // players at once, by default: see ouro_rules_seats()
    bool walks;             // the player is the apple: it moves only while given a direction
    bool fits_screen;       // the board's size follows the screen
    uint32_t goal;          // the score that wins, or 0
    uint32_t time_limit_ms; // or 0
} OuroModeInfo;

// Something that lies on the board from the start.
typedef struct {
    uint8_t x;
    uint8_t y;
    uint8_t tile;  // an OuroTile
    uint8_t group; // see OuroPiece
} OuroPlacement;

// Walls on a board of the rules' size, the place where the snake starts, and any first pieces.
typedef struct {
    bool present;
    uint8_t head_x;
    uint8_t head_y;
    uint8_t heading;               // an OuroDirection; the body lies straight behind the head
    uint64_t walls[OURO_MAX_SIDE]; // bit x of walls[y]
    bool puzzle; // the pieces are all that there will be: eating the last food wins
    uint8_t piece_count;
    OuroPlacement pieces[OURO_MAX_PIECES];
} OuroMaze;

// What a cell of a map holds, if not a number of layers of hazard.
enum {
    OURO_MAX_LAYERS = 100, // more could change nothing, since no snake has more health
    OURO_MAP_START,        // if a map has any, the snakes start on these
    OURO_MAP_FOOD,         // if a map has any, food falls only on these
};

// Hazards on a Melee's board, of the rules' size.
typedef struct {
    bool present;
    uint8_t cells[OURO_MAX_MAP_SIDE][OURO_MAX_MAP_SIDE]; // [y][x]
} OuroHazardMap;

// A game is a function of its setup and its inputs, and of nothing else.
typedef struct {
    OuroRules rules;
    OuroMaze maze;
    uint64_t seed;
    OuroHazardMap map;
} OuroSetup;

// NULL for a number that is no mode.
OURO_API const OuroModeInfo *ouro_mode_info(int mode);

OURO_API OuroRules ouro_default_rules(OuroModeId mode);

OURO_API OuroError ouro_rules_check(const OuroRules *rules);

OURO_API bool ouro_rules_equal(const OuroRules *a, const OuroRules *b);

// These take the options into account, which a mode's own fields do not.
OURO_API bool ouro_rules_have(const OuroRules *rules, unsigned trait);
OURO_API int ouro_rules_seats(const OuroRules *rules);
OURO_API uint32_t ouro_rules_goal(const OuroRules *rules);
OURO_API uint32_t ouro_rules_time_limit_ms(const OuroRules *rules);
OURO_API OuroRanking ouro_rules_ranking(const OuroRules *rules);

#endif
