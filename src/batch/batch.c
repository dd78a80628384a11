// Starts, resets, saves and restores the games of a batch.
#include "batch/window.h"
#include "engine/board/food.h"
#include "engine/board/grid.h"
#include "engine/mode.h"

// A game that is not listed never touches its lists, so it needs no room for them.
static size_t episode_spacing(const OuroSetup *setup) {
    OuroGame game;
    bool listed = ouro_game_start(&game, setup) == OURO_OK && game.listed;
    size_t cells = (size_t)(setup->rules.width + 2) * (setup->rules.height + 2);
    size_t bytes =
        listed ? sizeof(OuroEpisode)
               : offsetof(OuroEpisode, game.tiles) + cells + CHUNK_SIZE; // a read may overshoot
    // An odd number of cache lines spreads the episodes' first lines over the whole cache.
    return ((bytes + OURO_BATCH_ALIGNMENT - 1) / OURO_BATCH_ALIGNMENT | 1U) * OURO_BATCH_ALIGNMENT;
}

size_t ouro_batch_size(const OuroBatchConfig *config, size_t games) {
    size_t spacing = episode_spacing(&config->setup);
    if (games > (SIZE_MAX - BATCH_HEADER_SIZE) / spacing) {
        return 0;
    }
    return BATCH_HEADER_SIZE + games * spacing;
}

// Takes the food off a game that has just started, and lists where it may fall.
static void prepare_opening(OuroBatch *batch) {
    OuroGame *game = &batch->opening;
    game->free_cells = game->food_cells = 0;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (!ouro_cell_is(game, (OuroCell)cell, OURO_IS_SOLID)) {
            game->tiles[cell] = OURO_TILE_FREE;
            batch->free_cells[game->free_cells++] = (OuroCell)cell;
        }
    }
}

// ouro_game_start() for a game that slides. Only the food differs from one start to the next, so no
// maze is laid out again, and the first food needs no search.
static void start_from_opening(const OuroBatch *batch, OuroGame *game, uint64_t seed) {
    ouro_game_copy(game, &batch->opening);
    game->random = seed;
    ouro_grid_fill(game, batch->free_cells[ouro_food_pick(game)], OURO_TILE_FOOD);
    for (int food = 1; food < game->rules.foods; food++) {
        ouro_food_drop(game);
    }
}

OuroError ouro_batch_start(OuroBatch *batch, const OuroBatchConfig *config, size_t games) {
    OuroError error = ouro_game_start(&batch->opening, &config->setup);
    if (error) {
        return error;
    }
    int seats = ouro_rules_seats(&config->setup.rules);
    if (config->opponent >= OURO_LEVEL_COUNT ||
        (config->seats > OURO_SEATS_SECOND && config->seats > seats)) {
        return OURO_BAD_VALUE;
    }
    if (config->seats != OURO_SEATS_ALL && seats == 1) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    batch->config = *config;
    batch->spacing = episode_spacing(&config->setup);
    batch->seats = seats;
    batch->first_seat = config->seats == OURO_SEATS_ALL ? 0 : config->seats - OURO_SEATS_FIRST;
    batch->players = config->seats == OURO_SEATS_ALL ? seats : 1;
    batch->slides = ouro_modes[config->setup.rules.mode]->slides && !batch->opening.listed;
    ouro_window_prepare(&batch->window_tables, &batch->opening);
    if (batch->slides) {
        prepare_opening(batch);
    }
    for (size_t index = 0; index < games; index++) {
        ouro_batch_reset(batch, index, config->setup.seed + index);
    }
    return OURO_OK;
}

int ouro_batch_players(const OuroBatch *batch) {
    return batch->players;
}

void ouro_batch_reset(OuroBatch *batch, size_t index, uint64_t seed) {
    OuroEpisode *episode = ouro_batch_episode(batch, index);
    OuroGame *game = &episode->game;
    if (batch->slides) {
        start_from_opening(batch, game, seed);
    } else {
        OuroSetup setup = batch->config.setup;
        setup.seed = seed;
        ouro_game_start(game, &setup);
    }
    episode->seed = seed;
    episode->deadline = ouro_batch_deadline(batch, game);
}

static void copy_episode(OuroEpisode *to, const OuroEpisode *from) {
    to->seed = from->seed;
    to->deadline = from->deadline;
    ouro_game_copy(&to->game, &from->game);
}

void ouro_batch_save(const OuroBatch *batch, size_t index, OuroEpisode *episode) {
    copy_episode(episode, ouro_batch_episode(batch, index));
}

OuroError ouro_batch_restore(OuroBatch *batch, size_t index, const OuroEpisode *episode) {
    if (!ouro_rules_equal(&episode->game.rules, &batch->config.setup.rules) ||
        episode->game.listed != batch->opening.listed) {
        return OURO_BAD_VALUE;
    }
    copy_episode(ouro_batch_episode(batch, index), episode);
    return OURO_OK;
}
