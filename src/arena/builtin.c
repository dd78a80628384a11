// Picks the library's player that suits a game.
#include "arena/builtin.h"

#include "os/clock.h"
#include "os/fail.h"
#include "play/game/genre.h"
#include "play/game/seat.h"

#include <stdlib.h>
#include <strings.h>

static bool is_past(void *deadline_seconds) {
    return clock_monotonic_seconds() >= *(const double *)deadline_seconds;
}

static OuroDirection think(Builtin *builtin, const OuroGame *game, int seat) {
    ThinkingLimits limits = builtin->limits;
    double deadline = clock_monotonic_seconds() + (double)limits.ms / MS_PER_SECOND;
    if (!builtin->champion) {
        builtin->champion = allocate(1, ouro_champion_size());
    }
    OuroThinking thinking = {.positions = (uint32_t)limits.positions,
                             .is_late = limits.ms > 0 ? is_past : NULL,
                             .context = &deadline};
    return ouro_champion_think(builtin->champion, game, seat, thinking).move;
}

OuroDirection builtin_move(Builtin *builtin, const OuroGame *game, int seat) {
    bool has_limit = builtin->limits.ms > 0 || builtin->limits.positions > 0;
    if (has_limit && genre_of(&game->rules)->has_rival) {
        return think(builtin, game, seat);
    }
    bool is_first = !builtin->pilot;
    if (is_first) {
        builtin->pilot = allocate(1, ouro_pilot_size());
    }
    if (is_first || (game->steps == 0 && ouro_rules_seats(&game->rules) == 1)) {
        ouro_pilot_reset(builtin->pilot, builtin->strategy);
    }
    return computer_move(game, seat, builtin->level, builtin->pilot);
}

static bool require(bool suits, const char *name, const OuroRules *rules) {
    if (!suits) {
        fail_with("the built-in bot '%s' does not play %s", name,
                  ouro_mode_info(rules->mode)->name);
    }
    return true;
}

bool builtin_choose(Builtin *builtin, const char *name, const OuroRules *rules) {
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        if (strcasecmp(name, ouro_strategy_name(strategy)) == 0) {
            builtin->strategy = strategy;
            return require(genre_of(rules)->id == GENRE_SNAKE, name, rules);
        }
    }
    for (OuroDifficulty level = 0; level < OURO_DIFFICULTY_COUNT; level++) {
        if (strcasecmp(name, ouro_difficulty_name(level)) == 0) {
            builtin->level = level;
            return require(genre_of(rules)->has_rival, name, rules);
        }
    }
    return strcasecmp(name, "expert") == 0 &&
           require(genre_of(rules)->id == GENRE_APPLE, name, rules);
}

void builtin_free(Builtin *builtin) {
    free(builtin->pilot);
    free(builtin->champion);
    builtin->pilot = NULL;
    builtin->champion = NULL;
}
