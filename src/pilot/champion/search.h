// Looks ahead with alpha-beta pruning.
//
// The snakes move at once, but the search takes the safe view: the rivals see each move, and then
// make their best reply. It skips whatever cannot change the result, so a value that is not between
// `floor` and `ceiling` is only a bound.
//
// Depth is counted in choices, of which a turn has two. A forced move is no choice, and so a
// corridor is followed to its end. An option that is tried late is seldom the best. It first gets a
// shallower search, which asks only whether it beats those before it.
#ifndef PILOT_CHAMPION_SEARCH_H
#define PILOT_CHAMPION_SEARCH_H

#include "pilot/champion/evaluation.h"
#include "pilot/champion/longest_path.h"
#include "pilot/champion/moves.h"
#include "pilot/champion/table.h"

enum {
    REDUCTION = 2, // of the depth, for an option that is tried late
    LEAST_REDUCED_DEPTH = 4,
    RIVAL_REACH = 2,     // a rival matters if it is no more than this further off than the depth
    PATH_DEPTH = 3,      // with less than this left, longest paths cost more than they save
    PATH_POSITIONS = 64, // that each snake's may take
    UNDECIDED = BEYOND_ALL,
};

typedef struct {
    SearchWorld world;
    SearchPosition root;
    SearchBudget budget;
    SearchTable table;
    StepHistory history;
} ChampionSearch;

// A position in the tree, with the choices that it has.
typedef struct {
    const SearchPosition *position;
    uint64_t key;
    TableEntry entry;
    OptionList moves;
    OptionList replies;
} SearchNode;

static inline void open_node(ChampionSearch *search, SearchNode *node,
                             const SearchPosition *position, uint64_t key, int depth) {
    const SearchWorld *world = &search->world;
    Bitboard vacant = without(world->terrain.ground, staying_bodies(world, position));
    node->position = position;
    node->key = key;
    node->entry = table_read(&search->table, key);
    node->entry.depth = (uint8_t)depth;
    list_moves(world, position, &vacant, OWN, &node->moves);
    list_replies(world, position, &vacant, depth + RIVAL_REACH, &node->replies);
    order_options(&node->moves, &search->history, node->entry.move);
}

// Whether a snake that is out might have been saved by a food that has yet to fall.
static inline bool lacked_food(const SearchWorld *world, const SearchPosition *position, int seat) {
    return position->turn > 1 && position->snakes[seat].health <= world->terrain.worst_cost;
}

// A rival may yet be fed, so a snake that starves it out must still look to its own safety.
static inline int winning_value(const ChampionSearch *search, const SearchPosition *position) {
    for (int seat = OWN + 1; seat < search->world.snake_count; seat++) {
        if (lacked_food(&search->world, position, seat)) {
            return RIVAL_STARVED - position->turn +
                   evaluate(&search->world, &search->root, position) / 2;
        }
    }
    // Not all the replies of several rivals are tried, so a win over them is never proved.
    return (search->world.snake_count > 2 ? JUDGED_LIMIT : WON) - position->turn;
}

// The value of a round that is over for the thinking snake, or else UNDECIDED.
static inline int final_value(const ChampionSearch *search, const SearchPosition *position,
                              bool had_a_choice) {
    const SearchSnake *own = &position->snakes[OWN];
    bool last_one_wins = search->world.snake_count > 1 && !search->world.terrain.respawn;
    if (own->length > 0) {
        return position->living == 1 && last_one_wins ? winning_value(search, position) : UNDECIDED;
    }
    if (position->living == 0 && last_one_wins) {
        return DRAWN;
    }
    if (own->met_a_head && had_a_choice) {
        return OUTGUESSED + position->turn;
    }
    return (lacked_food(&search->world, position, OWN) ? STARVED : -WON) + position->turn;
}

// Two snakes that are walled apart for good: the longer path wins. UNDECIDED if that is not so, or
// cannot be told quickly.
static inline int walled_value(ChampionSearch *search, const SearchPosition *position) {
    const Terrain *terrain = &search->world.terrain;
    int heads[2] = {position->snakes[OWN].head,
                    position->snakes[nearest_rival(&search->world, position)].head};
    Bitboard vacant = without(terrain->open, position->bodies);
    Bitboard rooms[2] = {room_from(terrain, heads[0], vacant)};
    if (overlap(rooms[0], around(terrain, only_cell(heads[1])))) {
        return UNDECIDED;
    }
    rooms[1] = room_from(terrain, heads[1], vacant);
    LongestPath paths[2];
    for (int i = 0; i < 2; i++) {
        SearchBudget budget = {.thinking.positions = PATH_POSITIONS};
        paths[i] = longest_path(terrain, &budget, heads[i], rooms[i]);
        search->budget.used += budget.used;
    }
    if (paths[0].least > paths[1].most) {
        return WON - position->turn - paths[1].most;
    }
    if (paths[1].least > paths[0].most) {
        return position->turn + paths[0].most - WON;
    }
    bool is_exact = paths[0].least == paths[0].most && paths[1].least == paths[1].most;
    return is_exact ? DRAWN : UNDECIDED;
}

static int position_value(ChampionSearch *search, const SearchPosition *position, uint64_t key,
                          int depth, int floor, int ceiling);

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_TURNS_AHEAD deep
static int turn_value(ChampionSearch *search, const SearchNode *node, JointMove joint, int depth,
                      int floor, int ceiling) {
    SearchPosition next = *node->position;
    play_turn(&search->world, &next, joint);
    spend_position(&search->budget);
    int value = final_value(search, &next, node->moves.count > 1);
    if (value != UNDECIDED) {
        return value;
    }
    depth -= (node->moves.count > 1) + (node->replies.count > 1);
    return position_value(search, &next, key_after(node->key, joint), depth, floor, ceiling);
}

// The value of a move after the rivals' best reply.
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_TURNS_AHEAD deep
static int move_value(ChampionSearch *search, SearchNode *node, JointMove move, int depth,
                      int floor, int ceiling) {
    uint16_t *best_reply = &node->entry.replies[way_in(move, OWN)];
    OptionList replies = node->replies;
    order_options(&replies, &search->history, *best_reply);
    int least = BEYOND_ALL;
    int best = 0;
    for (int i = 0; i < replies.count && least > floor && !search->budget.is_spent; i++) {
        JointMove joint = move | replies.options[i].joint;
        int limit = smaller(ceiling, least);
        int value = -BEYOND_ALL;
        if (i > 0 && depth >= LEAST_REDUCED_DEPTH) {
            value = turn_value(search, node, joint, depth - REDUCTION, limit - 1, limit);
        }
        if (value < limit) {
            value = turn_value(search, node, joint, depth, floor, limit);
        }
        if (value < least) {
            least = value;
            best = i;
        }
    }
    if (least < ceiling) {
        *best_reply = replies.options[best].joint;
        note_best(&search->history, &replies, best, depth);
    }
    return least;
}

// The value of the best move, which it leaves in the node's entry. A move whose search was cut
// short by the budget does not count.
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_TURNS_AHEAD deep
static int node_value(ChampionSearch *search, SearchNode *node, int depth, int floor, int ceiling) {
    int most = -BEYOND_ALL;
    int best = 0;
    for (int i = 0; i < node->moves.count && most < ceiling; i++) {
        JointMove move = node->moves.options[i].joint;
        int limit = larger(floor, most);
        int value = BEYOND_ALL;
        if (i > 0 && depth >= LEAST_REDUCED_DEPTH) {
            value = move_value(search, node, move, depth - REDUCTION, limit, limit + 1);
        }
        if (value > limit) {
            value = move_value(search, node, move, depth, limit, ceiling);
        }
        if (search->budget.is_spent) {
            break;
        }
        if (value > most) {
            most = value;
            best = i;
        }
    }
    if (most > floor) {
        node->entry.move = node->moves.options[best].joint;
        note_best(&search->history, &node->moves, best, depth);
    }
    table_write(&search->table, node->key, &node->entry);
    return most;
}

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_TURNS_AHEAD deep
static int position_value(ChampionSearch *search, const SearchPosition *position, uint64_t key,
                          int depth, int floor, int ceiling) {
    if (depth <= 0 || position->turn == MAX_TURNS_AHEAD) {
        return evaluate(&search->world, &search->root, position);
    }
    if (search->world.terrain.keeps_tail && position->living == 2 && depth >= PATH_DEPTH) {
        int value = walled_value(search, position);
        if (value != UNDECIDED) {
            return value;
        }
    }
    SearchNode node;
    open_node(search, &node, position, key, depth);
    return node_value(search, &node, depth, floor, ceiling);
}

#endif
