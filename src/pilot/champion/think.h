// Chooses a move. It searches a little deeper each time, until the budget is spent or the round's
// result is proved, so there is always a move to give.
#ifndef PILOT_CHAMPION_THINK_H
#define PILOT_CHAMPION_THINK_H

#include "pilot/champion/gamble.h"
#include "pilot/champion/search.h"
#include "pilot/champion/sizes.h"

#ifndef P_STEP
#define P_STEP 2
#endif
#ifndef P_GAMBLE
#define P_GAMBLE (-2 * VALUE_SCALE)
#endif

enum {
    MAX_SEARCH_DEPTH = 2 * MAX_TURNS_AHEAD,
    FORCED_MOVE_DEPTH = 4, // enough to say what its chance is
    // When the safe view is as bleak as this, it is better to hope that a rival guesses wrong.
    GAMBLE_BELOW = P_GAMBLE,
};

// Searches each move against each reply, or without `gambles` only as far as finds the best reply.
// Returns the best move's value.
static int search_every_move(ChampionSearch *search, SearchNode *node, int depth, bool gambles,
                             OuroAppraisal *appraisal) {
    Payoffs payoffs = {.rows = node->moves.count, .columns = gambles ? node->replies.count : 1};
    int values[OURO_DIRECTIONS];
    for (int row = 0; row < payoffs.rows; row++) {
        JointMove move = node->moves.options[row].joint;
        values[row] = BEYOND_ALL;
        for (int column = 0; column < payoffs.columns; column++) {
            JointMove joint = move | node->replies.options[column].joint;
            int value = gambles ? turn_value(search, node, joint, depth, -BEYOND_ALL, BEYOND_ALL)
                                : move_value(search, node, move, depth, -BEYOND_ALL, BEYOND_ALL);
            payoffs.values[row][column] = value;
            values[row] = smaller(values[row], value);
        }
    }
    int most = -BEYOND_ALL;
    for (int row = 0; row < payoffs.rows && !search->budget.is_spent; row++) {
        OuroDirection way = way_in(node->moves.options[row].joint, OWN);
        appraisal->chances[way] = ouro_chance_of_value(values[row]);
        if (values[row] > most) {
            most = values[row];
            appraisal->move = way;
            node->entry.move = node->moves.options[row].joint;
        }
    }
    if (gambles && !search->budget.is_spent && most < GAMBLE_BELOW) {
        int row = ouro_gamble(&payoffs, node->key);
        appraisal->move = way_in(node->moves.options[row].joint, OWN);
    }
    table_write(&search->table, node->key, &node->entry);
    return most;
}

static int search_best_move(ChampionSearch *search, SearchNode *node, int depth,
                            OuroAppraisal *appraisal) {
    int value = node_value(search, node, depth, -BEYOND_ALL, BEYOND_ALL);
    if (value > -BEYOND_ALL) {
        appraisal->move = way_in(node->entry.move, OWN);
        appraisal->chances[appraisal->move] = ouro_chance_of_value(value);
    }
    return value;
}

// `dice` makes the root's key, and so decides a gamble.
static void deepen(ChampionSearch *search, uint64_t dice, OuroAppraisal *appraisal) {
    bool every_move = search->budget.thinking.every_move;
    bool gambles = false;
    for (int depth = 2; depth <= MAX_SEARCH_DEPTH; depth += 1 + (depth > 4 ? P_STEP - 1 : 1)) {
        SearchNode node;
        open_node(search, &node, &search->root, dice, depth);
        if (depth == 2) {
            appraisal->move = way_in(node.moves.options[0].joint, OWN);
        }
        int value = gambles || every_move
                        ? search_every_move(search, &node, depth, gambles, appraisal)
                        : search_best_move(search, &node, depth, appraisal);
        if (search->budget.is_spent) {
            return;
        }
        appraisal->depth = depth / 2;
        bool is_forced = node.moves.count == 1 && depth >= FORCED_MOVE_DEPTH;
        bool is_proved = value > JUDGED_LIMIT || (value < -JUDGED_LIMIT && gambles);
        if ((is_forced || is_proved) && !every_move) {
            return;
        }
        gambles = value < GAMBLE_BELOW;
    }
}

// Whether no rival can ever reach a cell of the room.
static bool is_walled_in(const ChampionSearch *search, Bitboard room) {
    const SearchPosition *root = &search->root;
    Bitboard rivals = {0};
    for (int seat = OWN + 1; seat < root->living; seat++) {
        put_cell(&rivals, root->snakes[seat].head);
    }
    return !overlap(room, around(&search->world.terrain, rivals));
}

static OuroAppraisal think(SearchTable table, const OuroGame *game, int seat,
                           OuroThinking thinking) {
    ChampionSearch search;
    search.budget = (SearchBudget){.thinking = thinking};
    search.table = table;
    search.history = (StepHistory){0};
    read_position(&search.world, &search.root, game, seat);

    const Terrain *terrain = &search.world.terrain;
    int head = search.root.snakes[OWN].head;
    Bitboard room = room_from(terrain, head, without(terrain->open, search.root.bodies));
    OuroAppraisal appraisal = {0};
    if (terrain->keeps_tail && !thinking.every_move && is_walled_in(&search, room)) {
        int value = search.root.living == 2 ? walled_value(&search, &search.root) : UNDECIDED;
        if (value == UNDECIDED) {
            value = evaluate(&search.world, &search.root, &search.root);
        }
        LongestPath path = longest_path(terrain, &search.budget, head, room);
        appraisal = (OuroAppraisal){.move = path.way, .depth = path.least};
        appraisal.chances[path.way] = ouro_chance_of_value(value);
    } else {
        deepen(&search, key_after((uint64_t)game->steps << 16, head), &appraisal);
    }
    appraisal.positions = search.budget.used;
    return appraisal;
}

static NetworkId measure(const OuroGame *game, int seat, float *features) {
    SearchWorld world;
    SearchPosition position;
    read_position(&world, &position, game, seat);
    return measure_features(&world, &position, features);
}

#endif
