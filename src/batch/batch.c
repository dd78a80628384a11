// Starts, resets, saves and restores the games of a batch. An episode is one game from its start
// until it ends or is cut off; the batch then starts another in its place. layout.h shows the
// memory.
#include "batch/window.h"
#include "engine/board/bodies.h"
#include "engine/board/food.h"
#include "engine/board/grid.h"
#include "engine/mode.h"
#include "engine/twists/common/meals.h"
#include "engine/twists/common/pieces.h"

static size_t episode_spacing(const OuroSetup *setup) {
    OuroGame game;
    if (ouro_game_start(&game, setup) != OURO_OK || !game.listed) {
        return ouro_plain_spacing(setup->rules.width, setup->rules.height);
    }
    size_t segments = ouro_segment_limit(&game) + 2 * OURO_SEAT_LIMIT; // a tail may be stacked
    return ouro_spacing_for(offsetof(OuroEpisode, game.lists.segments) +
                            segments * sizeof(OuroSegment));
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
// maze is laid out again, and the first food needs no search. Such a game never touches its
// hunters, so their cache lines are left alone.
static void start_from_opening(const OuroBatch *batch, OuroGame *game, uint64_t seed) {
    const OuroGame *opening = &batch->opening;
    memcpy(game, opening, offsetof(OuroGame, chase));
    memcpy(game->tiles, opening->tiles, (size_t)ouro_cell_count(opening));
    game->random = seed;
    ouro_grid_fill(game, batch->free_cells[ouro_food_pick(game)], OURO_TILE_FOOD);
    for (int food = 1; food < game->rules.foods; food++) {
        ouro_food_drop(game);
    }
}

static void start_from_position(const OuroGame *position, OuroGame *game, uint64_t seed) {
    ouro_game_copy(game, position);
    game->random = seed;
    if (!game->listed) {
        for (int food = game->food_cells; food < game->rules.foods; food++) {
            ouro_food_drop(game);
        }
    } else if (game->rules.twists && !ouro_pieces_have(game, OURO_IS_MEAL)) {
        game->lists.owed_servings = game->rules.foods;
        ouro_serve_owed(game);
    }
}

static bool fits(const OuroBatch *batch, const OuroGame *game) {
    return ouro_rules_equal(&game->rules, &batch->config.setup.rules) &&
           game->listed == batch->opening.listed;
}

static bool can_start(const OuroBatch *batch, const OuroGame *position) {
    uint32_t goal = ouro_rules_goal(&position->rules);
    return fits(batch, position) && position->status == OURO_PLAYING &&
           (goal == 0 || position->score < goal);
}

static OuroError configure(OuroBatch *batch, const OuroBatchConfig *config) {
    int seats = ouro_rules_seats(&config->setup.rules);
    if (config->opponent >= OURO_DIFFICULTY_COUNT ||
        (config->seats > OURO_SEATS_SECOND && config->seats > seats)) {
        return OURO_BAD_VALUE;
    }
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        bool is_rival = seats > 1 && seat < seats;
        if (config->computers[seat] > (is_rival ? OURO_DIFFICULTY_COUNT : 0)) {
            return OURO_BAD_VALUE;
        }
    }
    if (config->seats != OURO_SEATS_ALL && seats == 1) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    batch->config = *config;
    batch->config.cell_size += config->cell_size == 0;
    if (!config->weighted) {
        batch->config.rewards = ouro_batch_default_rewards(&config->setup.rules);
    }
    batch->spacing = episode_spacing(&config->setup);
    batch->seat_count = seats;
    Seats all = {0, seats};
    Seats one = {config->seats - OURO_SEATS_FIRST, 1};
    batch->players = config->seats == OURO_SEATS_ALL ? all : one;
    batch->steered = config->steers_rivals ? all : batch->players;
    batch->slides = ouro_modes[config->setup.rules.mode]->slides && !batch->opening.listed;
    ouro_window_prepare(&batch->window_tables, &batch->opening);
    return OURO_OK;
}

OuroError ouro_batch_start_from(OuroBatch *batch, const OuroBatchConfig *config, size_t games,
                                const OuroGame *position) {
    OuroError error = ouro_game_start(&batch->opening, &config->setup);
    if (!error) {
        error = configure(batch, config);
    }
    if (error) {
        return error;
    }
    if (position && !can_start(batch, position)) {
        return OURO_BAD_VALUE;
    }
    batch->placed = position != NULL;
    if (position) {
        ouro_game_copy(&batch->opening, position);
    } else if (batch->slides) {
        prepare_opening(batch);
    }
    for (size_t index = 0; index < games; index++) {
        ouro_batch_episode(batch, index)->game.chase = batch->opening.chase;
        ouro_batch_reset(batch, index, config->setup.seed + index);
    }
    return OURO_OK;
}

OuroError ouro_batch_start(OuroBatch *batch, const OuroBatchConfig *config, size_t games) {
    return ouro_batch_start_from(batch, config, games, NULL);
}

void ouro_batch_copy(OuroBatch *to, const OuroBatch *from, size_t games) {
    // Only games that slide use the masks, which come first, and the list of free cells.
    size_t start = from->slides ? 0 : offsetof(OuroBatch, window_tables.keep);
    memcpy((char *)to + start, (const char *)from + start, offsetof(OuroBatch, opening) - start);
    ouro_game_copy(&to->opening, &from->opening);
    if (from->slides) {
        memcpy(to->free_cells, from->free_cells, from->opening.free_cells * sizeof(OuroCell));
    }
    memcpy(ouro_batch_episode(to, 0), ouro_batch_episode(from, 0), games * from->spacing);
}

int ouro_batch_players(const OuroBatch *batch) {
    return batch->players.count;
}

static void open_episode(const OuroBatch *batch, OuroEpisode *episode, uint64_t seed) {
    episode->seed = seed;
    episode->deadline = ouro_batch_deadline(batch, &episode->game);
}

void ouro_batch_reset(OuroBatch *batch, size_t index, uint64_t seed) {
    OuroEpisode *episode = ouro_batch_episode(batch, index);
    if (batch->placed) {
        start_from_position(&batch->opening, &episode->game, seed);
    } else if (batch->slides) {
        start_from_opening(batch, &episode->game, seed);
    } else {
        ouro_game_lay_out(&episode->game, &batch->config.setup, seed);
    }
    open_episode(batch, episode, seed);
}

OuroError ouro_batch_place(OuroBatch *batch, size_t index, const OuroGame *position,
                           uint64_t seed) {
    if (!can_start(batch, position)) {
        return OURO_BAD_VALUE;
    }
    OuroEpisode *episode = ouro_batch_episode(batch, index);
    start_from_position(position, &episode->game, seed);
    open_episode(batch, episode, seed);
    return OURO_OK;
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
    if (!fits(batch, &episode->game)) {
        return OURO_BAD_VALUE;
    }
    copy_episode(ouro_batch_episode(batch, index), episode);
    return OURO_OK;
}
