// A level: a setup of Classic with a name and marks for stars, and its text. See
// docs/reference/level-format.md.
#ifndef LEVELS_LEVEL_H
#define LEVELS_LEVEL_H

#include "base/text.h"
#include "ouro/board.h"

enum {
    LEVEL_NAME_SIZE = 96,
    LEVEL_ID_SIZE = 24,
    LEVEL_HEADER_SIZE = 512,
    LEVEL_TEXT_SIZE = LEVEL_HEADER_SIZE + OURO_BOARD_TEXT_SIZE,
    LEVEL_MAX_STARS = 3,
    LEVEL_MAX_MARK = 99999,
};

// Holds no pointers.
typedef struct {
    char name[LEVEL_NAME_SIZE]; // UTF-8 with no control characters; may be empty
    OuroSetup setup;
    bool seeded; // every try has the setup's seed, as a puzzle's always does

    // The most seconds, or for a puzzle moves, that earn them. With 0, any win earns all three.
    uint32_t two_stars;
    uint32_t three_stars;
} Level;

// Takes any maze too. On an error `level` is unchanged, and ouro_board_error_span() says more.
// `place` may be NULL.
OuroError level_read(Level *level, Span text, OuroPlace *place);

// Adds less than LEVEL_TEXT_SIZE bytes, which read back as the same level.
void level_write(const Level *level, Text *text);

// The two halves of that: the `name: value` lines, and the rows.
void level_write_header(const Level *level, Text *text);
void level_write_board(const Level *level, Text *text);

static inline bool level_is_puzzle(const Level *level) {
    return level->setup.maze.puzzle;
}

// "journey" or "puzzle".
const char *level_kind(const Level *level);

// The game of one try. `seed` is used unless the level has its own.
OuroSetup level_setup(const Level *level, uint64_t seed);

// Whether a game, such as that of a replay, is a try of this level.
bool level_matches(const Level *level, const OuroSetup *setup);

// For a win that took so long. Whether help forfeits them is for the caller to say.
int level_stars_for(const Level *level, uint32_t steps, uint32_t elapsed_ms);

// The same for a game, and 0 unless it is won.
int level_stars(const Level *level, const OuroGame *game);

// Gives a puzzle its marks: three stars for the fewest moves possible, and two for a few more.
void level_mark_puzzle(Level *level, uint32_t minimum);

// Adds the id of a player's own level, such as "own-3141592653". It is the same in every version
// and on every device, and depends on the game alone, not on the name or the marks.
void level_own_id(const Level *level, Text *id);

#endif
