// Starts, resets, saves and restores the games of a batch.
#include "batch/layout.h"
#include "engine/food.h"

#include <string.h>

static size_t episode_spacing(const OuroRules *rules) {
    size_t cells = (size_t)(rules->width + 2) * (rules->height + 2);
    size_t bytes = offsetof(OuroEpisode, game.tiles) + cells + CHUNK_SIZE; // a read may overshoot
    // An odd number of cache lines spreads the episodes' first lines over the whole cache.
    return ((bytes + OURO_BATCH_ALIGNMENT - 1) / OURO_BATCH_ALIGNMENT | 1U) * OURO_BATCH_ALIGNMENT;
}

size_t ouro_batch_size(const OuroBatchConfig *config, size_t games) {
    size_t spacing = episode_spacing(&config->setup.rules);
    if (games > (SIZE_MAX - BATCH_HEADER_SIZE) / spacing) {
        return 0;
    }
    return BATCH_HEADER_SIZE + games * spacing;
}

static void take_food_away(OuroGame *game) {
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] == OURO_TILE_FOOD) {
            game->tiles[cell] = OURO_TILE_FREE;
        }
    }
    game->free_cells += game->food_cells;
    game->food_cells = 0;
}

OuroError ouro_batch_start(OuroBatch *batch, const OuroBatchConfig *config, size_t games) {
    OuroError error = ouro_game_start(&batch->opening, &config->setup);
    if (error) {
        return error;
    }
    int seats = ouro_mode_info(config->setup.rules.mode)->seats;
    if (config->seats > OURO_SEATS_SECOND || config->opponent >= OURO_LEVEL_COUNT) {
        return OURO_BAD_VALUE;
    }
    if (config->seats != OURO_SEATS_ALL && seats == 1) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    batch->config = *config;
    batch->spacing = episode_spacing(&config->setup.rules);
    batch->first_seat = config->seats == OURO_SEATS_SECOND;
    batch->players = config->seats == OURO_SEATS_ALL ? seats : 1;
    batch->classic = config->setup.rules.mode == OURO_MODE_CLASSIC;
    ouro_window_prepare(&batch->window_tables, &batch->opening);
    take_food_away(&batch->opening);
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
    if (batch->classic) {
        // Only the food differs from one start to the next, so a maze is not laid out again.
        ouro_game_copy(game, &batch->opening);
        game->random = seed;
        for (int food = 0; food < game->rules.foods; food++) {
            ouro_food_drop(game);
        }
    } else {
        OuroSetup setup = batch->config.setup;
        setup.seed = seed;
        ouro_game_start(game, &setup);
    }
    episode->seed = seed;
    episode->deadline = ouro_batch_deadline(batch, game);
}

static void copy_episode(OuroEpisode *to, const OuroEpisode *from) {
    memcpy(to, from, offsetof(OuroEpisode, game) + ouro_game_size(&from->game));
}

void ouro_batch_save(const OuroBatch *batch, size_t index, OuroEpisode *episode) {
    copy_episode(episode, ouro_batch_episode(batch, index));
}

OuroError ouro_batch_restore(OuroBatch *batch, size_t index, const OuroEpisode *episode) {
    if (!ouro_rules_equal(&episode->game.rules, &batch->config.setup.rules)) {
        return OURO_BAD_VALUE;
    }
    copy_episode(ouro_batch_episode(batch, index), episode);
    return OURO_OK;
}
