// What a mode gives the engine. docs/adding-a-mode.md walks through writing one.
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include "ouro/game.h"

typedef struct {
    OuroModeInfo info;

    // Lays out the start on an empty, seeded board. `maze` is checked, and absent unless allowed.
    void (*start)(OuroGame *game, const OuroMaze *maze);

    // Plays one step of a game in progress and returns its events. The engine has already counted
    // the step and its time, and adds OURO_EVENT_GAME_OVER when the status changes.
    unsigned (*step)(OuroGame *game, const OuroDirection *inputs);

    // How long the next step takes.
    int (*interval_ms)(const OuroGame *game);
} OuroMode;

extern const OuroMode ouro_classic;
extern const OuroMode ouro_reverse;
extern const OuroMode ouro_challenge;
extern const OuroMode ouro_blockade;
extern const OuroMode ouro_feast;

extern const OuroMode *const ouro_modes[OURO_MODE_COUNT];

#endif
