// The front door of the engine: starting a game, playing one step, and questions about a position.
//
// A step is the same in every mode up to a point. It counts the step and its time, and then hands
// over to the mode's own function, which it finds in the table of modes (see engine/mode.h). To
// follow a step of Classic from here, read engine/modes/classic.c and then engine/board/snake.h.
#include "engine/board/snake.h"
#include "engine/melee/hazards.h"
#include "engine/mode.h"
#include "engine/twists/common/moves.h"
#include "engine/twists/common/twist.h"

#include <string.h>

static OuroError check_setup(const OuroSetup *setup) {
    OuroError error = ouro_rules_check(&setup->rules);
    if (!error) {
        error = ouro_hazard_map_check(&setup->map, &setup->rules);
    }
    if (error || !setup->maze.present) {
        return error;
    }
    if (!ouro_rules_have(&setup->rules, OURO_TRAIT_MAZES)) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    return ouro_maze_check(&setup->maze, &setup->rules);
}

OuroError ouro_game_lay_out(OuroGame *game, const OuroSetup *setup, uint64_t seed) {
    const OuroMode *mode = ouro_modes[setup->rules.mode];
    ouro_grid_open(game, setup);
    game->random = seed;
    ouro_hazard_map_lay(game, &setup->map);
    OuroError error = mode->start(game, &setup->maze);
    game->interval_ms = (uint16_t)mode->interval_ms(game);
    return error;
}

OuroError ouro_game_start(OuroGame *game, const OuroSetup *setup) {
    OuroError error = check_setup(setup);
    return error ? error : ouro_game_lay_out(game, setup, setup->seed);
}

unsigned ouro_game_step(OuroGame *game, const OuroDirection *inputs) {
    if (game->status != OURO_PLAYING) {
        return 0;
    }
    const OuroMode *mode = ouro_modes[game->rules.mode];
    game->steps++;
    game->elapsed_ms += game->interval_ms;
    unsigned events = mode->step(game, inputs);
    game->interval_ms = (uint16_t)mode->interval_ms(game);
    return game->status == OURO_PLAYING ? events : events | OURO_EVENT_GAME_OVER;
}

bool ouro_input_counts(const OuroGame *game, int seat, OuroDirection input) {
    return input < OURO_NO_INPUT && !game->match.between_rounds &&
           ouro_modes[game->rules.mode]->input_counts(game, seat, input);
}

bool ouro_move_is_safe(const OuroGame *game, int seat, OuroDirection input) {
    return ouro_modes[game->rules.mode]->move_is_safe(game, seat, input);
}

bool ouro_input_reverses(const OuroGame *game, int seat, OuroDirection input) {
    const OuroSnake *snake = &game->snakes[seat];
    return snake->length > 1 && snake->head != snake->tail &&
           input == ouro_opposite(snake->heading);
}

OuroDirection ouro_input_way(const OuroGame *game, int seat, OuroDirection input) {
    if (game->rules.twists) {
        OuroMove moves[OURO_MAX_TWINS];
        ouro_moves_plan(game, input, moves);
        return moves[seat].way;
    }
    return ouro_input_counts(game, seat, input) ? input : game->snakes[seat].heading;
}

bool ouro_moves_are_plain(const OuroGame *game) {
    return game->snake_count == 1 && !ouro_modes[game->rules.mode]->info.walks &&
           !ouro_rules_have(&game->rules, OURO_TRAIT_STACKS) &&
           !(game->listed && game->lists.puzzle) &&
           ouro_every_twist(&game->rules, OURO_KEEPS_MOVES);
}

int ouro_snake_cells(const OuroGame *game, int seat, OuroCell *cells) {
    const OuroSnake *snake = &game->snakes[seat];
    if (game->listed) {
        const OuroSegment *segments = ouro_segments(game, seat);
        for (int index = 0; index < snake->length; index++) {
            cells[index] = segments[index].cell;
        }
        return snake->length;
    }
    OuroCell cell = snake->tail;
    for (int index = snake->length - 1; index >= 0; index--) {
        cells[index] = cell;
        cell = ouro_neighbour(game, cell, ouro_body_direction(game, cell));
    }
    return snake->length;
}

static size_t board_end(const OuroGame *game) {
    return offsetof(OuroGame, tiles) + (size_t)ouro_tile_count(game);
}

static size_t lists_size(const OuroGame *game) {
    return offsetof(OuroLists, segments) + game->lists.segment_count * sizeof(OuroSegment);
}

size_t ouro_game_size(const OuroGame *game) {
    return game->listed ? offsetof(OuroGame, lists) + lists_size(game) : board_end(game);
}

// FNV-1a.
static uint32_t add_to_sum(uint32_t sum, const void *start, const void *end) {
    for (const uint8_t *byte = start; byte < (const uint8_t *)end; byte++) {
        sum = (sum ^ *byte) * 16777619U;
    }
    return sum;
}

_Static_assert(offsetof(OuroGame, random) ==
                   offsetof(OuroGame, match) + sizeof(OuroMatch) + sizeof(uint32_t),
               "no padding: games in the same state hold the same bytes");

uint32_t ouro_game_checksum(const OuroGame *game) {
    uint32_t sum = add_to_sum(2166136261U, game, &game->random);
    sum = add_to_sum(sum, &game->hazards, &game->tiles[ouro_tile_count(game)]);
    return game->listed
               ? add_to_sum(sum, &game->lists, &game->lists.segments[game->lists.segment_count])
               : sum;
}

void ouro_game_copy(OuroGame *to, const OuroGame *from) {
    if (from->listed) {
        memmove(&to->lists, &from->lists, lists_size(from));
    }
    memmove(to, from, board_end(from));
}
