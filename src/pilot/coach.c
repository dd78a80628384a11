// The coach: searches for a way out after each move, and calls a trap only what it has proved one.
//
// A snake is out of danger once it can enter a cell where it has been before: from there it can
// follow its own track for ever. So the search numbers the cells in the order of their visits, the
// tail's first, and looks for a path to a cell whose number the tail will have reached by then.
#include "ouro/coach.h"

#include "engine/twists/common/twist.h"
#include "pilot/room.h"
#include "pilot/scout.h"

enum {
    UNVISITED = 0,
    FLOODED = INT16_MAX - 1,
    SOLID = INT16_MAX,
    CELL_BUDGET = 60 * 1000, // how many cells the search of one move may flood
    TRIAL_DEPTH = 12,        // where moves are not plain, how far they are played on copies
    TRIAL_BUDGET = 2000,     // and how many steps that may take
};

// From worst to best.
typedef enum {
    OUTLOOK_DOOMED,
    OUTLOOK_UNKNOWN,
    OUTLOOK_FREE,
} Outlook;

// The snake at one moment of the search.
typedef struct {
    OuroCell head;
    int16_t head_visit;
    int16_t tail_visit;
} Pose;

typedef struct {
    const OuroGame *game;
    int budget;
    int final_visit;  // the game may be over, with no crash, when the head has this number
    int final_length; // or when the snake is this long
    int16_t visits[OURO_MAX_CELLS];
    Pose queue[OURO_MAX_AREA];
} EscapeSearch;

static Pose advanced(const EscapeSearch *search, Pose pose, OuroCell cell) {
    bool eats = ouro_tile(search->game, cell) == OURO_TILE_FOOD;
    return (Pose){cell, (int16_t)(pose.head_visit + 1), (int16_t)(pose.tail_visit + !eats)};
}

static bool ends_the_game(const EscapeSearch *search, int head_visit, int tail_visit) {
    return head_visit >= search->final_visit || head_visit - tail_visit + 1 >= search->final_length;
}

// Floods the room ahead. That settles most positions: either a shortest path leads out, or not
// even a path through every cell would last until the tail opens the room.
static Outlook survey(EscapeSearch *search, Pose start) {
    Outlook outlook = OUTLOOK_UNKNOWN;
    Pose longest = start;
    int first_to_open = SOLID;
    int queued = 0;
    search->queue[queued++] = start;
    for (int i = 0; i < queued && outlook != OUTLOOK_FREE; i++) {
        Pose pose = search->queue[i];
        for (int way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell next = ouro_neighbour(search->game, pose.head, (OuroDirection)way);
            int visit = search->visits[next];
            if (visit == UNVISITED) {
                search->visits[next] = FLOODED;
                search->queue[queued++] = advanced(search, pose, next);
                longest = advanced(search, longest, next);
            } else if (visit <= pose.tail_visit) {
                outlook = OUTLOOK_FREE;
            } else if (visit < first_to_open) {
                first_to_open = visit;
            }
        }
    }
    for (int i = 1; i < queued; i++) {
        search->visits[search->queue[i].head] = UNVISITED;
    }
    search->budget -= queued;
    bool too_small = longest.tail_visit < first_to_open &&
                     !ends_the_game(search, longest.head_visit, longest.tail_visit);
    return outlook != OUTLOOK_FREE && too_small ? OUTLOOK_DOOMED : outlook;
}

static int unvisited_neighbours(const EscapeSearch *search, OuroCell cell) {
    int count = 0;
    for (int way = 0; way < OURO_DIRECTIONS; way++) {
        count +=
            search->visits[ouro_neighbour(search->game, cell, (OuroDirection)way)] == UNVISITED;
    }
    return count;
}

// Tries every path on from a pose whose head has just entered an unvisited cell.
// NOLINTNEXTLINE(misc-no-recursion): each level spends budget, which keeps the depth in hundreds
static Outlook explore(EscapeSearch *search, Pose pose) {
    if (ends_the_game(search, pose.head_visit, pose.tail_visit)) {
        return OUTLOOK_FREE;
    }
    search->visits[pose.head] = pose.head_visit;
    Outlook outlook = survey(search, pose);
    if (outlook == OUTLOOK_UNKNOWN && search->budget > 0) {
        outlook = OUTLOOK_DOOMED;
        // The most enclosed cell first: hugging the walls wastes the least room.
        for (int openness = 0; openness < OURO_DIRECTIONS; openness++) {
            for (int way = 0; way < OURO_DIRECTIONS && outlook == OUTLOOK_DOOMED; way++) {
                OuroCell next = ouro_neighbour(search->game, pose.head, (OuroDirection)way);
                if (search->visits[next] == UNVISITED &&
                    unvisited_neighbours(search, next) == openness) {
                    outlook = explore(search, advanced(search, pose, next));
                }
            }
        }
    }
    search->visits[pose.head] = UNVISITED;
    return outlook;
}

// Numbers the body's cells, and returns the snake's pose.
static Pose begin_search(EscapeSearch *search, const OuroGame *game) {
    const OuroSnake *snake = &game->snakes[0];
    search->game = game;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        search->visits[cell] =
            ouro_cell_is(game, (OuroCell)cell, OURO_IS_SOLID) ? SOLID : UNVISITED;
    }
    OuroCell cell = snake->tail;
    for (int16_t visit = 1; visit <= snake->length; visit++) {
        search->visits[cell] = visit;
        cell = ouro_neighbour(game, cell, ouro_body_direction(game, cell));
    }
    return (Pose){snake->head, (int16_t)snake->length, 1};
}

static Outlook outlook_after(EscapeSearch *search, Pose pose, OuroCell next) {
    if (search->visits[next] != UNVISITED) {
        return OUTLOOK_FREE; // the cell that the tail leaves
    }
    const OuroGame *game = search->game;
    const OuroModeInfo *mode = ouro_mode_info(game->rules.mode);
    int moves_left = SOLID;
    if (ouro_tile(game, next) == OURO_TILE_FOOD) {
        // Each new food may fall just ahead, until the board is full.
        moves_left = game->free_cells + game->food_cells;
    }
    if (mode->time_limit_ms > 0) {
        int moves_in_time = (int)((mode->time_limit_ms - game->elapsed_ms) / game->interval_ms);
        if (moves_in_time < moves_left) {
            moves_left = moves_in_time;
        }
    }
    search->final_visit = pose.head_visit + moves_left;
    uint32_t goal = ouro_rules_goal(&game->rules);
    search->final_length = goal > 0 ? pose.head_visit + (int)(goal - game->score) : SOLID;
    search->budget = CELL_BUDGET;
    return explore(search, advanced(search, pose, next));
}

// Whether every way on from this input ends in a crash, as found by playing them all. A step that
// draws on chance proves nothing.
// NOLINTNEXTLINE(misc-no-recursion): at most TRIAL_DEPTH deep
static bool is_doomed(const OuroGame *game, OuroDirection input, int depth, int *budget) {
    if (!ouro_move_is_safe(game, 0, input)) {
        return true;
    }
    OuroGame next;
    ouro_imagine(&next, game);
    uint64_t random = next.random;
    ouro_game_step(&next, &input);
    if (next.status != OURO_PLAYING || next.random != random) {
        return next.status == OURO_DEAD && next.random == random;
    }
    bool doomed = depth > 0 && --*budget > 0;
    for (OuroDirection way = 0; doomed && way < OURO_DIRECTIONS; way++) {
        doomed = way == ouro_opposite(next.snakes[0].heading) ||
                 is_doomed(&next, way, depth - 1, budget);
    }
    return doomed;
}

static OuroAdvice advise_by_trial(const OuroGame *game) {
    OuroAdvice advice;
    unsigned open = 0;
    for (OuroDirection input = 0; input < OURO_DIRECTIONS; input++) {
        int budget = TRIAL_BUDGET;
        if (input == ouro_opposite(game->snakes[0].heading)) {
            advice.verdicts[input] = OURO_VERDICT_REVERSAL;
        } else if (!ouro_move_is_safe(game, 0, input)) {
            advice.verdicts[input] = OURO_VERDICT_CRASH;
        } else if (!ouro_any_twist(&game->rules, OURO_SPARES) &&
                   is_doomed(game, input, TRIAL_DEPTH, &budget)) {
            advice.verdicts[input] = OURO_VERDICT_TRAP;
        } else {
            advice.verdicts[input] = OURO_VERDICT_OPEN;
            open |= 1U << input;
        }
    }
    advice.suggestion = ouro_scout_move(game, open);
    return advice;
}

static OuroAdvice advise_by_search(const OuroGame *game) {
    EscapeSearch search;
    Pose pose = begin_search(&search, game);
    OuroDirection heading = game->snakes[0].heading;
    OuroAdvice advice = {.suggestion = OURO_NO_INPUT};
    OuroRoomMap map;
    ouro_room_map_read(&map, game);
    int best_merit = 0;
    for (OuroDirection way = 0; way < OURO_NO_INPUT; way++) {
        if (way == ouro_opposite(heading) || !ouro_move_is_safe(game, 0, way)) {
            advice.verdicts[way] =
                way == ouro_opposite(heading) ? OURO_VERDICT_REVERSAL : OURO_VERDICT_CRASH;
            continue;
        }
        OuroCell next = ouro_neighbour(game, pose.head, way);
        Outlook outlook = outlook_after(&search, pose, next);
        if (outlook == OUTLOOK_DOOMED) {
            advice.verdicts[way] = OURO_VERDICT_TRAP;
            continue;
        }
        // A proved way out comes first, then the nearer food, then not having to turn.
        OuroRoom room = ouro_room_measure(&map, next, 0);
        int merit = 2 * ((int)outlook * (OURO_NO_FOOD_DISTANCE + 1) - room.food_distance) +
                    (way == heading);
        advice.verdicts[way] = OURO_VERDICT_OPEN;
        if (merit > best_merit) {
            best_merit = merit;
            advice.suggestion = way;
        }
    }
    return advice;
}

OuroAdvice ouro_coach_advise(const OuroGame *game) {
    bool plain = ouro_moves_are_plain(game) && !ouro_any_twist(&game->rules, OURO_SPARES);
    return game->listed && !plain ? advise_by_trial(game) : advise_by_search(game);
}
