// A mode is a row of facts and a few functions, and the engine calls those without knowing which
// mode it has. Each is a file in engine/modes/. docs/develop/extending.md walks through writing
// one.
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include "ouro/game.h"

typedef struct {
    OuroModeInfo info;

    // Lays out the start on an empty, seeded board. `maze` is checked, and absent unless allowed.
    OuroError (*start)(OuroGame *game, const OuroMaze *maze);

    // Completes a position that was read from a text board, and so has only its tiles and snakes.
    void (*adopt)(OuroGame *game);

    // Plays one step of a game in progress and returns its events. The engine has already counted
    // the step and its time, and adds OURO_EVENT_GAME_OVER when the status changes.
    unsigned (*step)(OuroGame *game, const OuroDirection *inputs);

    // How long the next step takes.
    int (*interval_ms)(const OuroGame *game);

    // See ouro_input_counts() and ouro_move_is_safe().
    bool (*input_counts)(const OuroGame *game, int seat, OuroDirection input);
    bool (*move_is_safe)(const OuroGame *game, int seat, OuroDirection input);

    // Unless the game is listed, a step into a free cell is ouro_solo_slide() and nothing more.
    bool slides;
} OuroMode;

extern const OuroMode ouro_classic;
extern const OuroMode ouro_reverse;
extern const OuroMode ouro_challenge;
extern const OuroMode ouro_blockade;
extern const OuroMode ouro_feast;
extern const OuroMode ouro_melee;

extern const OuroMode *const ouro_modes[OURO_MODE_COUNT];

// ouro_game_start() for a setup that has been checked before, with a seed in place of its own.
OuroError ouro_game_lay_out(OuroGame *game, const OuroSetup *setup, uint64_t seed);

#endif
