// Why rules, a text board, a replay or saved data were refused.
#ifndef OURO_ERROR_H
#define OURO_ERROR_H

#include "ouro/export.h"

typedef enum {
    OURO_OK,

    OURO_BAD_MODE,
    OURO_BAD_REVISION,
    OURO_BAD_SIZE,
    OURO_BAD_PACE,
    OURO_BAD_INTERVAL,
    OURO_BAD_FOODS,
    OURO_BAD_MOVE_EVERY,
    OURO_BAD_ROUNDS,
    OURO_BAD_SEED,
    OURO_BAD_VALUE,
    OURO_UNKNOWN_OPTION,
    OURO_OPTION_NOT_IN_MODE,

    OURO_TEXT_IS_UTF16,
    OURO_BOARD_TOO_LARGE,
    OURO_BOARD_EMPTY,
    OURO_BOARD_BAD_CHARACTER,
    OURO_BOARD_RAGGED,
    OURO_BOARD_NO_HEAD,
    OURO_BOARD_EXTRA_HEAD,
    OURO_BOARD_FORKED_BODY,
    OURO_BOARD_LOOSE_BODY,
    OURO_BOARD_SHORT_SNAKE,
    OURO_BOARD_SEALED_FOOD,

    OURO_MAZE_UNKNOWN,
    OURO_MAZE_BAD_SNAKE,
    OURO_MAZE_START_BLOCKED,
    OURO_MAZE_NO_ROOM,

    OURO_REPLAY_NOT_A_REPLAY,
    OURO_REPLAY_NEWER,
    OURO_REPLAY_TOO_LARGE,
    OURO_REPLAY_TOO_LONG,
    OURO_REPLAY_TRUNCATED,
    OURO_REPLAY_DAMAGED,
    OURO_REPLAY_PAST_THE_END,

    OURO_SAVE_NOT_A_SAVE,
    OURO_SAVE_NEWER,
    OURO_SAVE_TOO_LARGE,
    OURO_SAVE_DAMAGED,

    // These numbers are public, so later errors go here whatever their topic.
    OURO_BAD_TWISTS,
    OURO_BAD_GOAL,
    OURO_BOARD_NEEDS_TWIST,
    OURO_BOARD_TOO_MANY_PIECES,
    OURO_MAZE_BAD_PIECE,
    OURO_MAZE_NO_FOOD,
    OURO_LEVEL_BAD_KIND,
    OURO_LEVEL_BAD_STARS,
    OURO_LEVEL_UNKNOWN,
    OURO_LEVEL_LINK_DAMAGED,
    OURO_BAD_SNAKES,
    OURO_BAD_SOLO,
    OURO_MAP_BAD_SIZE,
    OURO_MAP_BAD_CELL,
    OURO_MAP_FEW_STARTS,
    OURO_RECORDING_TOO_LARGE,
    OURO_RECORDING_BAD_TURN,
    OURO_RECORDING_BROKEN,

    OURO_ERROR_COUNT
} OuroError;

// Where in a text an error lies. Both count from 1, the column in characters; 0 means that the
// error has no place.
typedef struct {
    int line;
    int column;
} OuroPlace;

// A stable name for programs and translations, such as "board_ragged".
OURO_API const char *ouro_error_name(OuroError error);

// The cause in plain English, as a phrase with no full stop.
OURO_API const char *ouro_error_text(OuroError error);

#endif
