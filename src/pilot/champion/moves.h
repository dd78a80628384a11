// The moves that the search tries in a position, and their order.
//
// The replies of many rivals are too many to try in every combination. So each rival has a likely
// move, and a reply lets just one of those nearby do something else. In a duel that is every reply.
//
// The sooner the best move is tried, the more of the others can be cut short. So the search
// remembers which steps have been good elsewhere in the tree, and tries those first.
#ifndef PILOT_CHAMPION_MOVES_H
#define PILOT_CHAMPION_MOVES_H

#include "pilot/champion/position.h"

enum {
    MAX_OPTIONS = 1 + (OURO_DIRECTIONS - 1) * (OURO_SEAT_LIMIT - 1),
    HISTORY_STEPS = 1024, // for each seat; on a large board, far cells share a place
    HISTORY_LIMIT = 4096,
};

// A move of the snake's own, or a reply of all its rivals.
typedef struct {
    JointMove joint;
    uint16_t step; // its place in the history
    int rank;
} SearchOption;

typedef struct {
    int count;
    SearchOption options[MAX_OPTIONS];
} OptionList;

typedef struct {
    int16_t merits[OURO_SEAT_LIMIT * HISTORY_STEPS];
} StepHistory;

// A rough guess at how much a snake would like to be on a cell. Having a first and a second way on
// each count as much as a food, and a third way or a step toward the middle counts a little.
static inline int cell_appeal(const SearchWorld *world, const SearchPosition *position,
                              const Bitboard *vacant, int cell) {
    const Terrain *terrain = &world->terrain;
    int exits = exits_of(terrain, cell, vacant);
    return 3 * smaller(exits, 2) + exits + terrain->cells[cell].ring +
           4 * has_cell(&position->food, cell);
}

// Lists a snake's moves that are not sure to kill it, or else any one move.
static inline void list_moves(const SearchWorld *world, const SearchPosition *position,
                              const Bitboard *vacant, int seat, OptionList *list) {
    int head = position->snakes[seat].head;
    list->count = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        int next = world->terrain.cells[head].neighbours[way];
        if (health_after(&world->terrain, position, seat, next) > 0 && has_cell(vacant, next)) {
            list->options[list->count++] = (SearchOption){
                .joint = with_way(0, seat, way),
                .step = (uint16_t)(seat * HISTORY_STEPS +
                                   (head * OURO_DIRECTIONS + way) % HISTORY_STEPS),
                .rank = cell_appeal(world, position, vacant, next),
            };
        }
    }
    if (list->count == 0) {
        list->options[list->count++] = (SearchOption){.step = (uint16_t)(seat * HISTORY_STEPS)};
    }
}

static inline void sort_options(OptionList *list) {
    for (int i = 1; i < list->count; i++) {
        SearchOption option = list->options[i];
        int at = i;
        for (; at > 0 && list->options[at - 1].rank < option.rank; at--) {
            list->options[at] = list->options[at - 1];
        }
        list->options[at] = option;
    }
}

// Beside the nearest rival, those whose heads are within `reach` may do the unlikely.
static inline void list_replies(const SearchWorld *world, const SearchPosition *position,
                                const Bitboard *vacant, int reach, OptionList *replies) {
    int nearest = nearest_rival(world, position);
    replies->count = 0;
    if (nearest == OWN) {
        replies->options[replies->count++] = (SearchOption){.step = HISTORY_STEPS};
        return;
    }
    if (position->living == 2) {
        list_moves(world, position, vacant, nearest, replies);
        return;
    }
    OptionList moves[OURO_SEAT_LIMIT];
    JointMove likely = 0;
    for (int seat = OWN + 1; seat < world->snake_count; seat++) {
        moves[seat].count = 0;
        if (position->snakes[seat].length > 0) {
            list_moves(world, position, vacant, seat, &moves[seat]);
            sort_options(&moves[seat]);
            likely |= moves[seat].options[0].joint;
        }
    }
    for (int seat = OWN + 1; seat < world->snake_count; seat++) {
        int distance = distance_between(&world->terrain, position->snakes[OWN].head,
                                        position->snakes[seat].head);
        // The reply in which all do the likely is listed once, as the nearest rival's.
        int first = seat == nearest ? 0 : 1;
        int end = seat == nearest || distance <= reach ? moves[seat].count : 0;
        for (int i = first; i < end; i++) {
            SearchOption reply = moves[seat].options[i];
            reply.joint = with_way(likely, seat, way_in(reply.joint, seat));
            replies->options[replies->count++] = reply;
        }
    }
}

// Puts first the option that was best when this very position was last searched, if it is listed.
static inline void order_options(OptionList *list, const StepHistory *history, int last_best) {
    for (int i = 0; i < list->count; i++) {
        SearchOption *option = &list->options[i];
        option->rank +=
            history->merits[option->step] + (option->joint == last_best) * 4 * HISTORY_LIMIT;
    }
    sort_options(list);
}

// Credits the best option, and debits those that were tried before it. A deeper search counts for
// more. Old merit fades by the same share, which keeps it within HISTORY_LIMIT.
static inline void note_best(StepHistory *history, const OptionList *list, int best, int depth) {
    int change = smaller(8 * depth * depth + 32, HISTORY_LIMIT / 4);
    for (int i = 0; i <= best && list->count > 1; i++) {
        int16_t *merit = &history->merits[list->options[i].step];
        *merit += (i == best ? change : -change) - *merit * change / HISTORY_LIMIT;
    }
}

#endif
