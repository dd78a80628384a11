// A simulated person: the autopilot's short look ahead, behind a person's delays.
//
// After a meal, a key, a jump or a flip, it only avoids what lies ahead until its reaction time has
// passed. A key that is more than half a step late misses that step. In the dark it knows only the
// walls that it has seen. Its delays are assumptions, not measurements of people. It never presses
// a wrong key, even when poisoned, and never learns a level.
#include "player.h"

#include "engine/board/random.h"
#include "pilot/scout.h"

enum {
    MOST_STEPS = 2000,
    SURPRISES = OURO_EVENT_ATE | OURO_EVENT_UNLOCKED | OURO_EVENT_JUMPED | OURO_EVENT_FLIPPED,
};

// A sum of twelve even draws is close to normal.
static int draw_normal(uint64_t *random, int deviation) {
    int sum = -6000;
    for (int draw = 0; draw < 12; draw++) {
        sum += ouro_random_below(random, 1001);
    }
    return sum * deviation / 1000;
}

// In the dark it knows only the walls that it has seen.
static OuroDirection choose(const OuroGame *game, bool *seen) {
    OuroGame known;
    ouro_game_copy(&known, game);
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        seen[cell] = seen[cell] || ouro_cell_is_lit(game, (OuroCell)cell);
        if (!seen[cell] && game->tiles[cell] == OURO_TILE_WALL) {
            known.tiles[cell] = OURO_TILE_FREE;
            known.free_cells++;
        }
    }
    return ouro_scout_move(&known, ~0U);
}

void player_play(const Skill *skill, OuroGame *game, uint32_t most_ms, uint64_t *random) {
    bool seen[OURO_MAX_CELLS] = {false};
    int64_t ready_ms = 0;
    while (game->status == OURO_PLAYING && game->steps < MOST_STEPS && game->elapsed_ms < most_ms) {
        // While it looks for the next goal it only keeps clear of what lies ahead.
        bool idle = game->elapsed_ms + game->interval_ms < ready_ms ||
                    ouro_random_below(random, 100) < skill->wander_percent;
        OuroDirection input =
            idle && ouro_move_is_safe(game, 0, OURO_NO_INPUT) ? OURO_NO_INPUT : choose(game, seen);
        if (draw_normal(random, skill->timing_ms) > game->interval_ms / 2) {
            input = OURO_NO_INPUT; // the key came too late for this step
        }
        if (ouro_game_step(game, &input) & SURPRISES) {
            ready_ms = (int64_t)game->elapsed_ms + skill->reaction_ms +
                       draw_normal(random, skill->reaction_ms / 5);
        }
    }
}
