// Picks the library's player that suits a game.
#include "arena/builtin.h"

#include "os/fail.h"

#include <stdlib.h>
#include <strings.h>

static OuroDirection autopilot_move(Builtin *builtin, const OuroGame *game) {
    bool first = !builtin->pilot;
    if (first) {
        builtin->pilot = allocate(1, ouro_pilot_size());
    }
    if (first || game->steps == 0) {
        ouro_pilot_reset(builtin->pilot, builtin->strategy);
    }
    return ouro_pilot_move(builtin->pilot, game);
}

OuroDirection builtin_move(Builtin *builtin, const OuroGame *game, int seat) {
    const OuroModeInfo *mode = ouro_mode_info(game->rules.mode);
    if (mode->walks) {
        return ouro_apple_move(game);
    }
    return mode->seats > 1 ? ouro_opponent_move(game, seat, builtin->level)
                           : autopilot_move(builtin, game);
}

static bool require(bool suits, const char *name, const OuroModeInfo *mode) {
    if (!suits) {
        fail_with("the built-in bot '%s' does not play %s", name, mode->name);
    }
    return true;
}

bool builtin_choose(Builtin *builtin, const char *name, const OuroModeInfo *mode) {
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        if (strcasecmp(name, ouro_strategy_name(strategy)) == 0) {
            builtin->strategy = strategy;
            return require(mode->seats == 1 && !mode->walks, name, mode);
        }
    }
    for (OuroDifficulty level = 0; level < OURO_DIFFICULTY_COUNT; level++) {
        if (strcasecmp(name, ouro_difficulty_name(level)) == 0) {
            builtin->level = level;
            return require(mode->seats > 1, name, mode);
        }
    }
    return strcasecmp(name, "expert") == 0 && require(mode->walks, name, mode);
}

void builtin_free(Builtin *builtin) {
    free(builtin->pilot);
    builtin->pilot = NULL;
}
