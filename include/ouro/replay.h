// A game kept as its setup and inputs. docs/reference/replay-format.md has the bytes.
#ifndef OURO_REPLAY_H
#define OURO_REPLAY_H

#include "ouro/game.h"

enum {
    OURO_REPLAY_MAX_BYTES = 256 * 1024,
    OURO_REPLAY_MAX_STEPS = 10 * 1000 * 1000,
    OURO_REPLAY_MAX_INPUT_BYTES = OURO_REPLAY_MAX_BYTES - 1024, // the rest is for the header
    OURO_NAME_SIZE = 40,
};

// Large: keep it in static or allocated memory.
typedef struct {
    OuroSetup setup;
    bool assisted;   // a program played or advised, or the game went on from a replay
    bool overflowed; // the game outgrew the limits, so later steps are missing
    bool absences;   // some of its inputs are OURO_ABSENT
    uint32_t steps;

    // A given game starts from a position of its own, and its food and hazards may be given too.
    // It is always assisted. In any other replay these fields are zero.
    bool given;
    uint32_t first_step;           // the steps that came before that position
    bool guessed[OURO_SEAT_LIMIT]; // the move on which that snake died is not known for sure
    char names[OURO_SEAT_LIMIT][OURO_NAME_SIZE];
    char map_name[OURO_NAME_SIZE];

    uint32_t last_input_step;
    uint32_t input_bits;
    uint8_t inputs[OURO_REPLAY_MAX_INPUT_BYTES];
} OuroReplay;

// How far a replay has been played.
typedef struct {
    uint32_t bit;
    uint32_t next_input_step;
    uint32_t last_input_step;
    uint32_t used_bits; // by the steps so far
} OuroReplayCursor;

// Empties the replay, ready to record a game started from `setup`.
OURO_API void ouro_replay_begin(OuroReplay *replay, const OuroSetup *setup);

// ouro_game_step(), recorded. To go on from a decoded replay, see ouro_replay_cut().
OURO_API unsigned ouro_replay_record(OuroReplay *replay, OuroGame *game,
                                     const OuroDirection *inputs);

// Writes at most OURO_REPLAY_MAX_BYTES and returns their number.
OURO_API size_t ouro_replay_encode(const OuroReplay *replay, uint8_t *bytes);

// Checks the form and the checksum, but does not play the game: see ouro_replay_verify().
OURO_API OuroError ouro_replay_decode(OuroReplay *replay, const uint8_t *bytes, size_t length);

// Plays the whole replay and leaves the last position in `game`. A replay stores no result, so
// this is the only way to learn it. The game may be unfinished.
OURO_API OuroError ouro_replay_verify(const OuroReplay *replay, OuroGame *game);

// Puts `game` and `cursor` at the replay's start.
OURO_API OuroError ouro_replay_rewind(const OuroReplay *replay, OuroReplayCursor *cursor,
                                      OuroGame *game);

// Gives the inputs of the step that `game` plays next, or false past the last one. `inputs` has
// room for OURO_SEAT_LIMIT.
OURO_API bool ouro_replay_inputs(const OuroReplay *replay, OuroReplayCursor *cursor,
                                 const OuroGame *game, OuroDirection *inputs);

// Plays those inputs as ouro_game_step() does, and then lays what fell in a given game.
OURO_API unsigned ouro_replay_step(const OuroReplay *replay, OuroReplayCursor *cursor,
                                   OuroGame *game, const OuroDirection *inputs);

// Plays on until `game` has made `step` steps, or the replay ends.
OURO_API void ouro_replay_run_to(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game,
                                 uint32_t step);

// Drops the steps after the position that has been reached, so that others can be recorded.
OURO_API void ouro_replay_cut(OuroReplay *replay, const OuroReplayCursor *cursor,
                              const OuroGame *game);

#endif
