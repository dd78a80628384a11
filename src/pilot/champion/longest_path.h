// Exact play for a snake that is walled in, where tails stay: it lasts as long as its longest path.
//
// Every path is tried, but for those that a bound shows to be no longer than one already found.
#ifndef PILOT_CHAMPION_LONGEST_PATH_H
#define PILOT_CHAMPION_LONGEST_PATH_H

#include "pilot/champion/budget.h"
#include "pilot/champion/terrain.h"

enum {
    MAX_PATH_AHEAD = 128,
};

// The longest path has from `least` to `most` steps. They are equal if the search was finished.
typedef struct {
    int least;
    int most;
    OuroDirection way; // the first step of the longest that was found
} LongestPath;

typedef struct {
    OuroDirection way;
    int cell;
    Bitboard room; // what can be reached from there
    int bound;     // on the path, this step included
    int rank;
} PathStep;

// The vacant cells that can be reached from a cell.
static inline Bitboard room_from(const Terrain *terrain, int cell, Bitboard vacant) {
    Bitboard room = {0};
    Bitboard front = only_cell(cell);
    while (overlap(front = around(terrain, front), vacant)) {
        front = both(front, vacant);
        room = either(room, front);
        vacant = without(vacant, front);
    }
    return room;
}

// A path steps on black and white by turns, unless it can wrap around an odd side.
static inline int colour_bound(const Terrain *terrain, int head, Bitboard room) {
    int count = count_of(room);
    if (terrain->wrap && (terrain->width % 2 || terrain->height % 2)) {
        return count;
    }
    int black = count_of(both(room, terrain->black));
    int like_head = has_cell(&terrain->black, head) ? black : count - black;
    return smaller(2 * (count - like_head), 2 * like_head + 1);
}

// Only a path's last step can enter a dead end.
static inline int path_bound(const Terrain *terrain, int head, Bitboard room) {
    Bitboard through = without(room, dead_ends(terrain, either(room, only_cell(head))));
    return smaller(colour_bound(terrain, head, room), colour_bound(terrain, head, through) + 1);
}

// The most promising step comes first: that with the best bound, and then that which hugs a wall.
static inline int list_path_steps(const Terrain *terrain, int head, Bitboard room,
                                  PathStep *steps) {
    int count = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        PathStep step = {.way = way, .cell = terrain->cells[head].neighbours[way]};
        if (step.cell == NO_CELL || !has_cell(&room, step.cell)) {
            continue;
        }
        step.room = room_from(terrain, step.cell, without(room, only_cell(step.cell)));
        step.bound = 1 + path_bound(terrain, step.cell, step.room);
        step.rank = OURO_DIRECTIONS * step.bound - exits_of(terrain, step.cell, &room);
        int at = count++;
        for (; at > 0 && steps[at - 1].rank < step.rank; at--) {
            steps[at] = steps[at - 1];
        }
        steps[at] = step;
    }
    return count;
}

// The length of the longest path, up to `enough`. One that is no longer than `known` is not looked
// for. Sets `way` to its first step.
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_PATH_AHEAD deep
static int walk_paths(const Terrain *terrain, SearchBudget *budget, int head, Bitboard room,
                      int known, int enough, OuroDirection *way) {
    PathStep steps[OURO_DIRECTIONS];
    int count = list_path_steps(terrain, head, room, steps);
    int longest = 0;
    for (int i = 0; i < count && longest < enough && steps[i].bound > larger(known, longest); i++) {
        int length = 1;
        if (enough > 1 && spend_position(budget)) {
            OuroDirection next_way = OURO_UP;
            length += walk_paths(terrain, budget, steps[i].cell, steps[i].room,
                                 larger(known, longest) - 1, enough - 1, &next_way);
        }
        if (length > longest) {
            longest = length;
            *way = steps[i].way;
        }
    }
    return longest;
}

static inline LongestPath longest_path(const Terrain *terrain, SearchBudget *budget, int head,
                                       Bitboard room) {
    LongestPath path = {.most = path_bound(terrain, head, room)};
    int enough = smaller(path.most, MAX_PATH_AHEAD);
    path.least = walk_paths(terrain, budget, head, room, 0, enough, &path.way);
    if (!budget->is_spent && path.least < MAX_PATH_AHEAD) {
        path.most = path.least;
    }
    return path;
}

#endif
