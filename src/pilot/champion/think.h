// Chooses a move. It searches a little deeper each time, until the budget is spent or the round's
// result is proved, so there is always a move to give.
#ifndef PILOT_CHAMPION_THINK_H
#define PILOT_CHAMPION_THINK_H

#include "pilot/champion/search.h"
#include "pilot/champion/sizes.h"

enum {
    MAX_SEARCH_DEPTH = 2 * MAX_TURNS_AHEAD,
    FORCED_MOVE_DEPTH = 4, // enough to say what its chance is
};

// Both searches return whether the result is proved, so that a deeper one would change nothing.
static bool search_every_move(ChampionSearch *search, SearchNode *node, int depth,
                              OuroAppraisal *appraisal) {
    OuroAppraisal found = *appraisal;
    int most = -BEYOND_ALL;
    bool is_proved = true;
    for (int i = 0; i < node->moves.count; i++) {
        JointMove move = node->moves.options[i].joint;
        int value = move_value(search, node, move, depth, -BEYOND_ALL, BEYOND_ALL);
        found.chances[way_in(move, OWN)] = ouro_chance_of_value(value);
        is_proved &= magnitude(value) > JUDGED_LIMIT;
        if (value > most) {
            most = value;
            found.move = way_in(move, OWN);
        }
    }
    if (!search->budget.is_spent) {
        *appraisal = found;
        table_write(&search->table, node->key, &node->entry);
    }
    return is_proved;
}

// The move that was best before is searched first. So if the budget ends partway, any move that has
// beaten it by then is better.
static bool search_best_move(ChampionSearch *search, SearchNode *node, int depth,
                             OuroAppraisal *appraisal) {
    int value = node_value(search, node, depth, -BEYOND_ALL, BEYOND_ALL);
    if (value > -BEYOND_ALL) {
        appraisal->chances[appraisal->move] = 0;
        appraisal->move = way_in(node->entry.move, OWN);
        appraisal->chances[appraisal->move] = ouro_chance_of_value(value);
    }
    bool is_forced = node->moves.count == 1 && depth >= FORCED_MOVE_DEPTH;
    return is_forced || magnitude(value) > JUDGED_LIMIT;
}

static OuroAppraisal deepen(ChampionSearch *search) {
    SearchNode node;
    open_node(search, &node, &search->root, ROOT_KEY, 0);
    OuroAppraisal appraisal = {.move = way_in(node.moves.options[0].joint, OWN)};
    bool is_settled = false;
    for (int depth = 2; depth <= MAX_SEARCH_DEPTH && !is_settled; depth += 2) {
        open_node(search, &node, &search->root, ROOT_KEY, depth);
        is_settled = search->budget.thinking.every_move
                         ? search_every_move(search, &node, depth, &appraisal)
                         : search_best_move(search, &node, depth, &appraisal);
        if (search->budget.is_spent) {
            break;
        }
        appraisal.depth = depth / 2;
    }
    return appraisal;
}

// Whether no rival can reach a cell of the room, while all live.
static bool is_walled_in(const ChampionSearch *search, Bitboard room) {
    const SearchPosition *root = &search->root;
    Bitboard rivals = {0};
    for (int seat = OWN + 1; seat < root->living; seat++) {
        put_cell(&rivals, root->snakes[seat].head);
    }
    return !overlap(room, around(&search->world.terrain, rivals));
}

// All that is left is to outlast the rivals, so the whole budget goes to the longest path.
static OuroAppraisal fill_room(ChampionSearch *search, Bitboard room) {
    const SearchPosition *root = &search->root;
    int value = root->living == 2 ? walled_value(search, root) : UNDECIDED;
    if (value == UNDECIDED) {
        value = evaluate(&search->world, root, root);
    }
    LongestPath path =
        longest_path(&search->world.terrain, &search->budget, root->snakes[OWN].head, room);
    OuroAppraisal appraisal = {.move = path.way, .depth = path.least};
    appraisal.chances[path.way] = ouro_chance_of_value(value);
    return appraisal;
}

static OuroAppraisal think(SearchTable table, const OuroGame *game, int seat,
                           OuroThinking thinking) {
    ChampionSearch search = {.budget.thinking = thinking, .table = table};
    read_position(&search.world, &search.root, game, seat, thinking.snail_mode);
    const Terrain *terrain = &search.world.terrain;
    Bitboard vacant = without(terrain->open, search.root.bodies);
    Bitboard room = room_from(terrain, search.root.snakes[OWN].head, vacant);
    bool is_alone = terrain->keeps_tail && is_walled_in(&search, room);
    OuroAppraisal appraisal =
        is_alone && !thinking.every_move ? fill_room(&search, room) : deepen(&search);
    appraisal.positions = search.budget.used;
    return appraisal;
}

static NetworkId measure(const OuroGame *game, int seat, float *features) {
    SearchWorld world;
    SearchPosition position;
    read_position(&world, &position, game, seat, false);
    return measure_features(&world, &position, features);
}

#endif
