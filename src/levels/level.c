// What follows from a level: its game, and the stars of a win.
#include "levels/level.h"

#include <string.h>

enum {
    MS_PER_MARK = 1000
};

const char *level_kind(const Level *level) {
    return level_is_puzzle(level) ? "puzzle" : "journey";
}

OuroSetup level_setup(const Level *level, uint64_t seed) {
    OuroSetup setup = level->setup;
    if (!level->seeded) {
        setup.seed = seed;
    }
    return setup;
}

bool level_matches(const Level *level, const OuroSetup *setup) {
    const OuroMaze *own = &level->setup.maze;
    const OuroMaze *other = &setup->maze;
    return ouro_rules_equal(&level->setup.rules, &setup->rules) &&
           (!level->seeded || level->setup.seed == setup->seed) && other->present &&
           own->puzzle == other->puzzle && own->head_x == other->head_x &&
           own->head_y == other->head_y && own->heading == other->heading &&
           own->piece_count == other->piece_count &&
           memcmp(own->walls, other->walls, setup->rules.height * sizeof *own->walls) == 0 &&
           memcmp(own->pieces, other->pieces, own->piece_count * sizeof *own->pieces) == 0;
}

int level_stars_for(const Level *level, uint32_t steps, uint32_t elapsed_ms) {
    if (level->three_stars == 0) {
        return LEVEL_MAX_STARS;
    }
    uint32_t taken = level_is_puzzle(level) ? steps : elapsed_ms;
    uint32_t unit = level_is_puzzle(level) ? 1 : MS_PER_MARK;
    return 1 + (taken <= level->two_stars * unit) + (taken <= level->three_stars * unit);
}

int level_stars(const Level *level, const OuroGame *game) {
    return game->status == OURO_WON ? level_stars_for(level, game->steps, game->elapsed_ms) : 0;
}

// A detour on a grid takes two moves at least, so the margin is even.
void level_mark_puzzle(Level *level, uint32_t minimum) {
    level->three_stars = minimum;
    level->two_stars = minimum + 2 * (1 + minimum / 10);
}
