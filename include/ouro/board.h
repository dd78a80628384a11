// Text boards: a position or a maze as one character a cell. docs/play/rules.md has the characters.
#ifndef OURO_BOARD_H
#define OURO_BOARD_H

#include "ouro/game.h"

enum {
    OURO_BOARD_MAX_BYTES = 64 * 1024,                               // the most that is read
    OURO_BOARD_TEXT_SIZE = OURO_MAX_SIDE * (OURO_MAX_SIDE + 1) + 1, // the most that is written
    OURO_ERROR_SPAN_SIZE = 48,
};

// Sets up the position that a text shows, under the rules and seed of `setup`. The size, walls and
// food come from the text. For modes with snakes to steer, so not Reverse.
OURO_API OuroError ouro_board_read(OuroGame *game, const OuroSetup *setup, const char *text,
                                   size_t length, OuroPlace *place);

// Writes the board and a final NUL into OURO_BOARD_TEXT_SIZE bytes, and returns its length.
OURO_API size_t ouro_board_write(const OuroGame *game, char *text);

// Gives `setup` the size and maze that a text shows, as people draw it: see
// docs/reference/level-format.md. On
// an error `setup` is unchanged.
OURO_API OuroError ouro_maze_read(OuroSetup *setup, const char *text, size_t length,
                                  OuroPlace *place);

// The same, but the text's food and other pieces are kept too. Set the twists and `maze.puzzle`
// first.
OURO_API OuroError ouro_layout_read(OuroSetup *setup, const char *text, size_t length,
                                    OuroPlace *place);

// Gives a Melee's `setup` the size and map that a text shows: see docs/play/melee.md. On an error
// `setup` is unchanged.
OURO_API OuroError ouro_hazard_map_read(OuroSetup *setup, const char *text, size_t length,
                                        OuroPlace *place);

// Writes what a message should quote beside an error in reading `text`: the character or the word
// at `place`, the board's size such as "70x12", or nothing. It takes OURO_ERROR_SPAN_SIZE bytes.
OURO_API void ouro_board_error_span(OuroError error, OuroPlace place, const char *text,
                                    size_t length, char *span);

#endif
