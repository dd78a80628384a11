// Grows a date's puzzle by small changes.
//
// It begins with a board that is solved in two moves, changes a cell or two by chance, and has the
// solver judge the result. A change stays if the puzzle can still be solved and is about as close
// to what the weekday asks for as the best so far. So there is always a puzzle, and its minimum is
// always proved.
//
// A date's puzzle must never change, so neither may any number here, nor the order of the draws.
#include "levels/generator.h"

#include "base/numbers.h"
#include "engine/board/random.h"
#include "levels/solver.h"

enum {
    WEEK = 7,
    FIRST_WEEKDAY = 3, // 1970-01-01 was a Thursday
    IDEAS = 8,
    MOST_SIDE = 7,
    MOST_PIECES = 8,
    SLACK = 2, // a change may lead this far from the best puzzle yet, and so out of a dead end
    WALL_ONE_IN = 4,
    // Work is counted in the solver's positions, so that a slow phone gets the same puzzle.
    MOST_WORK = 80000,
    WORK_OF_A_TRY = 20,
};

// There are eight, so that an idea comes on another weekday each time.
typedef struct {
    const char *rules;
    const char *pair; // two pieces that solve it when they lie right before the head
    int most_food;    // so that plain food does not crowd the idea out
} PuzzleIdea;

static const PuzzleIdea ideas[IDEAS] = {
    {"twists: none", "**", 8},         {"twists: portals", "**", 8},   {"twists: keys", "kb", 2},
    {"twists: flip", ".*", 6},         {"twists: crates", "c+", 1},    {"wrap: on", "**", 8},
    {"twists: portals,flip", "**", 6}, {"twists: keys,flip", "kb", 2},
};

// The solver tries likely moves first, so the positions that it needs say how misleading a board
// is.
typedef struct {
    int side;
    int moves;
    int positions;
} PuzzleAim;

static const PuzzleAim aims[WEEK] = {
    {5, 12, 40}, {5, 15, 80}, {6, 18, 140}, {6, 21, 220}, {6, 24, 320}, {7, 28, 450}, {7, 32, 600},
};

typedef struct {
    char cells[MOST_SIDE][MOST_SIDE]; // as in a level's text, by y and then x
} PuzzleDraft;

static PuzzleDraft first_draft(int side, const char *pair, uint64_t *random) {
    PuzzleDraft draft = {0};
    OuroDirection heading = (OuroDirection)ouro_random_below(random, OURO_DIRECTIONS);
    const char lane[] = {"^>v<"[heading], "^>v<"[heading], '@', pair[0], pair[1], '.', '.'};
    int snakes_lane = ouro_random_below(random, side);
    for (int across = 0; across < side; across++) {
        for (int along = 0; along < side; along++) {
            int place = ouro_dx(heading) + ouro_dy(heading) > 0 ? along : side - 1 - along;
            char *cell =
                ouro_dx(heading) ? &draft.cells[across][place] : &draft.cells[place][across];
            if (across == snakes_lane) {
                *cell = lane[along];
            } else {
                *cell = ouro_random_below(random, WALL_ONE_IN) == 0 ? '#' : '.';
            }
        }
    }
    return draft;
}

// Any cell but the snake's.
static char *pick_cell(PuzzleDraft *draft, int side, uint64_t *random) {
    for (;;) {
        int place = ouro_random_below(random, side * side);
        char *cell = &draft->cells[place / side][place % side];
        if (!is_among(*cell, "^>v<@")) {
            return cell;
        }
    }
}

// The idea's own pieces are moved and added to, but never taken away.
static void change(PuzzleDraft *draft, int side, const char *pair, uint64_t *random) {
    char *first = pick_cell(draft, side, random);
    char *second = pick_cell(draft, side, random);
    int choice = ouro_random_below(random, 8);
    if (choice < 4 && is_among(*first, "#.*")) {
        *first = *first == '.' ? "#*"[choice % 2] : '.';
    } else if (choice == 4 && first != second && *first == '.' && *second == '.') {
        *first = pair[0];
        *second = pair[1];
    } else {
        char moved = *first;
        *first = *second;
        *second = moved;
    }
}

static bool read_draft(const PuzzleDraft *draft, int side, const PuzzleIdea *idea, Level *level) {
    int food = 0;
    char bytes[LEVEL_HEADER_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    text_add(&text, "kind: puzzle\n");
    text_add(&text, idea->rules);
    text_add_char(&text, '\n');
    for (int y = 0; y < side; y++) {
        text_add_char(&text, '\n');
        for (int x = 0; x < side; x++) {
            text_add_char(&text, draft->cells[y][x]);
            food += draft->cells[y][x] == '*';
        }
    }
    return food <= idea->most_food && level_read(level, text_span(&text), NULL) == OURO_OK &&
           level->setup.maze.piece_count <= MOST_PIECES;
}

// 0 for a puzzle that is what was asked for. One move off weighs as much as a fifth of the
// positions.
static int distance_from(const PuzzleAim *aim, const Solution *solution) {
    if (solution->verdict != SOLVER_SOLVED) {
        return INT32_MAX;
    }
    // A short puzzle that already misleads a lot has no room left to grow.
    int positions = aim->positions * (int)solution->steps / aim->moves;
    return 2 * magnitude(aim->moves - (int)solution->steps) +
           10 * magnitude(positions - (int)solution->positions) / aim->positions;
}

const Level *generator_puzzle(Generator *generator, uint32_t date) {
    uint64_t seed = (uint64_t)GENERATOR_FIRST_SEED + date;
    if (generator->latest.setup.seed == seed) {
        return &generator->latest;
    }
    const PuzzleAim *aim = &aims[(date + FIRST_WEEKDAY) % WEEK];
    const PuzzleIdea *idea = &ideas[date % IDEAS];
    uint64_t random = seed;
    PuzzleDraft kept = first_draft(aim->side, idea->pair, &random);
    PuzzleDraft draft = kept;
    int least = INT16_MAX;
    for (uint32_t work = 0; work < MOST_WORK && least > 0; work += WORK_OF_A_TRY) {
        Level level;
        OuroGame game;
        Solution solution;
        if (read_draft(&draft, aim->side, idea, &level)) {
            level.setup.seed = seed;
            ouro_game_start(&game, &level.setup);
            solver_solve_within(&game, generator->solver_memory, GENERATOR_BYTES,
                                2 * (uint32_t)aim->positions, &solution);
            work += solution.positions;
            int distance = distance_from(aim, &solution);
            if (distance <= least + SLACK) {
                kept = draft;
            }
            if (distance < least) {
                least = distance;
                level_mark_puzzle(&level, solution.steps);
                generator->latest = level;
            }
        }
        draft = kept;
        change(&draft, aim->side, idea->pair, &random);
    }
    return &generator->latest;
}
