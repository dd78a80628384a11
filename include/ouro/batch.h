// Many games stepped in one call, for training agents. docs/bots/library.md is the guide.
//
// A batch lives in memory that the caller provides and holds no pointers, so memcpy() saves and
// restores all of it. Calls on ranges that do not overlap may run on different threads.
#ifndef OURO_BATCH_H
#define OURO_BATCH_H

#include "ouro/opponent.h"
#include "ouro/replay.h"

enum {
    OURO_WINDOW_SIDE = 11,
    OURO_WINDOW_AREA = OURO_WINDOW_SIDE * OURO_WINDOW_SIDE,
    OURO_BATCH_ALIGNMENT = 64, // the fastest; malloc()'s alignment works too
};

// The bytes of an observation. Every player sees its own snake as OWN, whichever its seat.
typedef enum {
    OURO_SEE_FREE,
    OURO_SEE_FOOD,
    OURO_SEE_WALL,
    OURO_SEE_OWN_BODY,
    OURO_SEE_OTHER_BODY, // the rival's, or a hunter's
    OURO_SEE_SEALED,
    OURO_SEE_OUTSIDE,
    OURO_SEE_WARNING,  // a hunter is about to enter here
    OURO_SEE_OWN_HEAD, // plus its direction; in Reverse, the apple
    // Plus its direction, and for a hunter OURO_DIRECTIONS times its OuroHunterKind.
    OURO_SEE_OTHER_HEAD = OURO_SEE_OWN_HEAD + OURO_DIRECTIONS,
    OURO_SEE_COUNT = OURO_SEE_OTHER_HEAD + OURO_DIRECTIONS * OURO_HUNTER_KINDS,

    // Only a game with twists shows these. Rubble is a wall, and a twin is another snake.
    OURO_SEE_GAP = OURO_SEE_COUNT,
    OURO_SEE_MARK,
    OURO_SEE_KEY,
    OURO_SEE_POISON,
    OURO_SEE_BOX,
    OURO_SEE_CRATE,
    OURO_SEE_DARK,
    OURO_SEE_LIMIT
} OuroSight;

// The planes of an observation in channels. A byte is 0, or 255 unless said otherwise.
typedef enum {
    OURO_CHANNEL_OWN_BODY, // falls evenly from 255 at the head, and is never 0 at the tail
    OURO_CHANNEL_OWN_HEAD, // in Melee, the health as a share of 255
    OURO_CHANNEL_OTHER_BODIES,
    OURO_CHANNEL_OTHER_HEADS,
    OURO_CHANNEL_FOOD,
    OURO_CHANNEL_WALLS, // sealed cells too, and the frame unless the board wraps
    // A warning, or the head of a snake that is no shorter. A hunter's head is 64, 128 or 192.
    OURO_CHANNEL_DANGER,
    OURO_CHANNEL_COUNT,

    // A game with twists has a further one for each sight from OURO_SEE_GAP on.
    OURO_CHANNEL_LIMIT = OURO_CHANNEL_COUNT + OURO_SEE_LIMIT - OURO_SEE_COUNT
} OuroChannel;

// With `state_channels`, these planes follow the others. A Melee without respawn then hides
// nothing but its hazards.
typedef enum {
    OURO_STATE_STEPS_LEFT, // until a body leaves the cell, up to 255; at a head, that is its length
    OURO_STATE_TAIL_STAYS, // a tail that will not leave its cell on the next step
    OURO_STATE_CHANNELS
} OuroStateChannel;

// With `hazard_channels`, these planes come last. A cell with food shows what lies under it.
typedef enum {
    OURO_HAZARD_HARM,    // the health that the cell takes, as a share of 255
    OURO_HAZARD_HEALING, // likewise what it gives
    OURO_HAZARD_SHRINK,  // on a royale's safe cells, the steps until it shrinks, up to 255
    OURO_HAZARD_CHANNELS
} OuroHazardChannel;

// The seats of a duel or of Melee that the caller plays. The computer takes any that are left.
typedef enum {
    OURO_SEATS_ALL,
    OURO_SEATS_FIRST,
    OURO_SEATS_SECOND, // and so on: OURO_SEATS_FIRST plus any seat
} OuroSeats;

// What each thing adds to a step's reward.
typedef struct {
    float food;     // or any other point of a game for one
    float knockout; // of a rival in Melee
    float win;      // of the game, or of a round
    float loss;     // likewise; in Melee, going out, unless the dead come back
    float draw;
    float step; // any step that the player's snake takes
} OuroRewards;

// All zeroes is a good default for everything but the rules.
typedef struct {
    OuroSetup setup;           // game i starts from its seed plus i
    uint32_t starvation_limit; // steps in a row with no reward that truncate an episode, or 0
    uint32_t step_limit;       // steps that truncate an episode, or 0
    uint8_t seats;             // an OuroSeats
    uint8_t opponent;          // the computer's OuroDifficulty
    bool steers_rivals;        // no computer: the actions have an entry for every seat
    bool same_step_reset;      // see ouro_batch_step()
    bool portable;             // leaves AVX2 unused, which changes only the speed
    uint8_t cell_size;         // the side of a cell in `channels`; 0 means 1
    bool state_channels;       // see OuroStateChannel
    bool hazard_channels;      // see OuroHazardChannel
    bool weighted;             // `rewards` replaces ouro_batch_default_rewards()
    OuroRewards rewards;
    // For each seat 0, or 1 plus the OuroDifficulty of a computer that plays it whatever the fields
    // above say. Any action for that seat is ignored.
    uint8_t computers[OURO_SEAT_LIMIT];
} OuroBatchConfig;

// Where results go; leave NULL what you do not want. Each array has an entry for every player of
// the whole batch: game 0's players in the order of their seats, then game 1's, and so on.
typedef struct OuroBatchOutput {
    // What the step did.
    float *rewards;   // see OuroRewards
    bool *terminated; // the rules ended the game, or put the caller's only snake out for good
    bool *truncated;  // a limit ended it

    // How things stand after it.
    uint8_t *windows; // OURO_WINDOW_AREA OuroSights a player, in rows, with its head in the middle
    uint8_t *boards;  // width * height OuroSights a player, in rows
    bool *safe_moves; // OURO_DIRECTIONS a player: see ouro_move_is_safe()
    uint32_t *scores; // see ouro_seat_score()
    uint8_t *endings; // OuroEndings
    uint8_t *healths; // in Melee, and 0 for a snake that is out; else OURO_FULL_HEALTH
    // For each player, a plane for each OuroChannel. A plane shows the board and a frame of one
    // cell.
    uint8_t *channels;
    uint8_t *outcomes; // OuroStatuses, each as that player sees the game
    int8_t *winners;   // the seat that has won the game, or OURO_NOBODY

    // With `same_step_reset`, how things stood at an episode's end. Only its entries are written.
    const struct OuroBatchOutput *last;
} OuroBatchOutput;

// One game of a batch, with all that decides its future. Read it freely.
typedef struct {
    uint64_t seed;     // what this episode started from
    uint32_t deadline; // the step that truncates it, unless a reward comes first; 0 once it is over
    OuroGame game;
} OuroEpisode;

typedef struct OuroBatch OuroBatch;

// 1 for a food and for a win, -1 for a loss, and with respawn the points of a knockout.
OURO_API OuroRewards ouro_batch_default_rewards(const OuroRules *rules);

// The bytes that a batch of `games` needs, or 0 if that is more than a size_t can count.
OURO_API size_t ouro_batch_size(const OuroBatchConfig *config, size_t games);

// Starts every game, in ouro_batch_size() bytes.
OURO_API OuroError ouro_batch_start(OuroBatch *batch, const OuroBatchConfig *config, size_t games);

// The same, but every episode starts as ouro_batch_place() would start it. NULL is the usual start.
OURO_API OuroError ouro_batch_start_from(OuroBatch *batch, const OuroBatchConfig *config,
                                         size_t games, const OuroGame *position);

// Like memcpy() of the whole batch, but leaves out what its games do not use.
OURO_API void ouro_batch_copy(OuroBatch *to, const OuroBatch *from, size_t games);

// How many players of each game the caller steers: 1, or one for every seat.
OURO_API int ouro_batch_players(const OuroBatch *batch);

// Starts one game again, from a seed of its own.
OURO_API void ouro_batch_reset(OuroBatch *batch, size_t index, uint64_t seed);

// Starts one episode from a position, such as ouro_board_read() gives. Food that is missing falls,
// and `seed` decides all chance. Gives OURO_BAD_VALUE if the game is over or has other rules.
OURO_API OuroError ouro_batch_place(OuroBatch *batch, size_t index, const OuroGame *position,
                                    uint64_t seed);

// Steps `count` games from `first` on, and returns how many of their episodes ended. `actions` is
// laid out like the output, and holds OuroDirections; any larger number is OURO_NO_INPUT.
//
// An episode's last step shows its final position. The next one ignores its actions and starts a
// new episode, whose seed follows from the old one's alone. With `same_step_reset` the last step
// shows the start of that new episode, and the final position goes to the output's `last`.
OURO_API size_t ouro_batch_step(OuroBatch *batch, size_t first, size_t count,
                                const uint8_t *actions, const OuroBatchOutput *output);

// Fills the "how things stand" part of the output, without a step.
OURO_API void ouro_batch_observe(const OuroBatch *batch, size_t first, size_t count,
                                 const OuroBatchOutput *output);

// The same as one seat sees it, whoever plays that seat. The output has an entry for each game.
OURO_API void ouro_batch_observe_seat(const OuroBatch *batch, int seat, size_t first, size_t count,
                                      const OuroBatchOutput *output);

OURO_API void ouro_batch_save(const OuroBatch *batch, size_t index, OuroEpisode *episode);

// Puts a saved episode in any place of any batch with the same rules; else gives OURO_BAD_VALUE.
OURO_API OuroError ouro_batch_restore(OuroBatch *batch, size_t index, const OuroEpisode *episode);

// Records the episode that `seed` and `steps` steps of one game's actions make, up to its end.
// A replay has the usual start, so this is not for an episode that began from a position.
OURO_API void ouro_batch_record(const OuroBatch *batch, uint64_t seed, const uint8_t *actions,
                                size_t steps, OuroReplay *replay);

#endif
