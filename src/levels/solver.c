// A* over whole positions, each made by the engine's own step.
#include "levels/solver.h"

#include "levels/bound.h"
#include "levels/position.h"

#include <assert.h>
#include <string.h>

enum {
    BYTES_PER_SLOT = 128 // about a position's size, so that the table's chains stay short
};

// Where a node lies in the pool, in units of its alignment. 0 is none.
typedef uint32_t NodeId;

typedef struct {
    NodeId parent;
    NodeId next_in_slot;
    NodeId next_waiting;
    uint32_t hash;
    uint16_t steps;
    uint16_t length;
    uint8_t move;  // that led here
    bool outdated; // a shorter way here has been found since
    uint8_t bytes[];
} Node;

// It lies at the start of the caller's memory, and the table and the pool take the rest.
typedef struct {
    OuroGame base;
    OuroGame parent;
    OuroGame child;
    Bound bound;
    NodeId waiting[SOLVER_MAX_MOVES + 1]; // by the length of the best solution that they may give
    NodeId *slots;
    size_t slot_count;
    uint8_t *pool;
    size_t pool_size;
    size_t pool_used;
    uint32_t positions;
    uint32_t least; // no solution is shorter, so this is the queue that is being emptied
    bool too_long;  // some position was passed over for its distance
} Solver;

_Static_assert(sizeof(Solver) + 4 * POSITION_MAX_BYTES < SOLVER_LEAST_BYTES, "room to search");

bool puzzle_is_move(const OuroGame *game, OuroDirection input) {
    OuroDirection heading = game->snakes[0].heading;
    bool confused = game->listed && game->lists.confusion > 0;
    return input < OURO_NO_INPUT && input != (confused ? heading : ouro_opposite(heading));
}

const char *solver_verdict_name(SolverVerdict verdict) {
    static const char *const names[] = {"solved", "no_solution", "gave_up"};
    return names[verdict];
}

static Node *node_at(const Solver *search, NodeId id) {
    return (Node *)(void *)(search->pool + (size_t)id * _Alignof(Node));
}

// FNV-1a.
static uint32_t hash_of(const uint8_t *bytes, size_t length) {
    uint32_t hash = 2166136261U;
    for (size_t index = 0; index < length; index++) {
        hash = (hash ^ bytes[index]) * 16777619U;
    }
    return hash;
}

static Node *find_twin(const Solver *search, const Node *node) {
    for (NodeId id = node->next_in_slot; id; id = node_at(search, id)->next_in_slot) {
        Node *other = node_at(search, id);
        if (other->hash == node->hash && other->length == node->length &&
            memcmp(other->bytes, node->bytes, node->length) == 0) {
            return other;
        }
    }
    return NULL;
}

// Queues the child, unless it is hopeless or has been reached as quickly before.
static void offer(Solver *search, NodeId parent, OuroDirection move) {
    uint32_t steps = parent ? node_at(search, parent)->steps + 1U : 0;
    uint32_t left = bound_of(&search->bound, &search->child);
    if (steps + left > SOLVER_MAX_MOVES) {
        search->too_long |= left != BOUND_NEVER;
        return;
    }
    NodeId id = (NodeId)(search->pool_used / _Alignof(Node));
    Node *node = node_at(search, id);
    *node = (Node){.parent = parent, .steps = (uint16_t)steps, .move = (uint8_t)move};
    position_forget_history(&search->child);
    node->length = (uint16_t)position_pack(&search->base, &search->child, node->bytes);
    node->hash = hash_of(node->bytes, node->length);
    NodeId *slot = &search->slots[node->hash % search->slot_count];
    node->next_in_slot = *slot;
    Node *twin = find_twin(search, node);
    if (twin && twin->steps <= steps) {
        return;
    }
    if (twin) {
        twin->outdated = true;
    }
    // A bound may fall by more than the move, but nothing joins a queue that has been left behind.
    NodeId *queue = &search->waiting[steps + left > search->least ? steps + left : search->least];
    node->next_waiting = *queue;
    *slot = *queue = id;
    search->pool_used +=
        sizeof *node + node->length - node->length % _Alignof(Node) + _Alignof(Node);
    search->positions += !twin;
}

static void expand(Solver *search, NodeId id) {
    for (OuroDirection move = 0; move < OURO_DIRECTIONS; move++) {
        if (puzzle_is_move(&search->parent, move)) {
            ouro_game_copy(&search->child, &search->parent);
            ouro_game_step(&search->child, &move);
            if (search->child.status != OURO_DEAD) {
                offer(search, id, move);
            }
        }
    }
}

static Solver *begin(const OuroGame *game, void *memory, size_t size, bool counts_flips) {
    assert(game->listed && game->lists.puzzle && size >= SOLVER_LEAST_BYTES);
    Solver *search = memory;
    search->slots = (NodeId *)(search + 1);
    search->slot_count = (size - sizeof *search) / BYTES_PER_SLOT;
    search->pool = (uint8_t *)(search->slots + search->slot_count);
    search->pool_size = size - (size_t)(search->pool - (uint8_t *)memory);
    search->pool_used = _Alignof(Node);
    search->positions = search->least = 0;
    search->too_long = false;
    memset(search->slots, 0, search->slot_count * sizeof *search->slots);
    memset(search->waiting, 0, sizeof search->waiting);
    memset(&search->base, 0, sizeof search->base);
    ouro_game_copy(&search->base, game);
    position_forget_history(&search->base);
    bound_prepare(&search->bound, game, counts_flips);
    if (game->status != OURO_DEAD) {
        ouro_game_copy(&search->child, game);
        offer(search, 0, OURO_NO_INPUT);
    }
    return search;
}

// The bound never claims too much, so the first win to be taken from a queue is a shortest.
static SolverVerdict run(Solver *search, uint32_t most_positions, Solution *solution) {
    for (; search->least <= SOLVER_MAX_MOVES; search->least++) {
        solution->steps = search->least;
        for (NodeId id; (id = search->waiting[search->least]);) {
            const Node *node = node_at(search, id);
            search->waiting[search->least] = node->next_waiting;
            if (node->outdated) {
                continue;
            }
            position_unpack(&search->base, node->bytes, node->length, &search->parent);
            if (search->parent.status == OURO_WON) {
                assert(node->steps == solution->steps);
                for (; node->parent; node = node_at(search, node->parent)) {
                    solution->moves[node->steps - 1] = node->move;
                }
                return SOLVER_SOLVED;
            }
            if (search->positions > most_positions ||
                search->pool_size - search->pool_used < 3 * (size_t)POSITION_MAX_BYTES) {
                return SOLVER_GAVE_UP;
            }
            expand(search, id);
        }
    }
    solution->steps = search->too_long ? SOLVER_MAX_MOVES : 0;
    return search->too_long ? SOLVER_GAVE_UP : SOLVER_NO_SOLUTION;
}

void solver_solve_within(const OuroGame *game, void *memory, size_t size, uint32_t most_positions,
                         Solution *solution) {
    Solver *search = begin(game, memory, size, false);
    solution->verdict = run(search, most_positions, solution);
    solution->positions = search->positions;
}

void solver_solve(const OuroGame *game, void *memory, size_t size, Solution *solution) {
    Solver *search = begin(game, memory, size, true);
    solution->verdict = run(search, UINT32_MAX, solution);
    solution->positions = search->positions;
}
