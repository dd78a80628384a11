// Finds puzzles, and measures them.
//
//   puzzles search FILE MOVES   keeps the file's walls, and moves its snake and pieces about to
//                               make the hardest puzzle of at most MOVES that defeats greed
//   puzzles measure FILE...     prints each one's minimum and difficulty
#include "cli/user_files.h"
#include "engine/board/random.h"
#include "measure.h"
#include "os/fail.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEARCH_EFFORT = 2500 * 1000, // a few seconds
    SHUFFLE_CHANGES = 20,
};

// Moves the snake or a piece to any cell. The result need not be a level.
static void change(OuroSetup *setup, uint64_t *random) {
    OuroMaze *maze = &setup->maze;
    int which = ouro_random_below(random, maze->piece_count + 1);
    uint8_t x = (uint8_t)ouro_random_below(random, setup->rules.width);
    uint8_t y = (uint8_t)ouro_random_below(random, setup->rules.height);
    if (which < maze->piece_count) {
        maze->pieces[which].x = x;
        maze->pieces[which].y = y;
    } else {
        maze->head_x = x;
        maze->head_y = y;
        maze->heading = (uint8_t)ouro_random_below(random, OURO_DIRECTIONS);
    }
}

// Keys and boxes are matched in reading order, so it goes through its text.
static Level vary(Level level, int changes, uint64_t *random) {
    while (changes > 0) {
        OuroSetup setup = level.setup;
        OuroGame game;
        change(&setup, random);
        if (ouro_game_start(&game, &setup) == OURO_OK) {
            level.setup = setup;
            changes--;
        }
    }
    char bytes[LEVEL_TEXT_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    level_write(&level, &text);
    level_read(&level, text_span(&text), NULL);
    return level;
}

// 0 for a puzzle that will not do. Gives any other its marks.
static double judge(Level *level, uint32_t most_moves) {
    OuroGame game;
    Solution solution;
    ouro_game_start(&game, &level->setup);
    measure_solve(&game, &solution);
    if (solution.verdict != SOLVER_SOLVED || solution.steps > most_moves ||
        measure_greed_wins(&game)) {
        return 0;
    }
    level_mark_puzzle(level, solution.steps);
    return measure_difficulty(&game, &solution);
}

// Shuffles until something will do, and then climbs from there.
static void search(Level best, uint32_t most_moves) {
    uint64_t random = 0;
    double hardest = 0;
    while (measure_effort() < SEARCH_EFFORT) {
        int changes = hardest > 0 ? 1 + ouro_random_below(&random, 3) : SHUFFLE_CHANGES;
        Level level = vary(best, changes, &random);
        double difficulty = judge(&level, most_moves);
        if (difficulty >= hardest) {
            hardest = difficulty;
            best = level;
        }
    }
    if (hardest == 0) {
        fail_with("found no such puzzle; try other walls, more pieces or more moves");
    }
    char bytes[LEVEL_TEXT_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    level_write(&best, &text);
    fputs(text.bytes, stdout);
}

static Level load_puzzle(const char *path) {
    Level level = level_from_file(path);
    if (!level_is_puzzle(&level)) {
        fail_with("%s is not a puzzle", path);
    }
    return level;
}

int main(int argc, char **argv) {
    uint64_t moves = 0;
    if (argc == 4 && strcmp(argv[1], "search") == 0 &&
        span_number(span_of(argv[3]), SOLVER_MAX_MOVES, &moves)) {
        search(load_puzzle(argv[2]), (uint32_t)moves);
        return EXIT_SUCCESS;
    }
    if (argc < 3 || strcmp(argv[1], "measure") != 0) {
        fail_with("usage: puzzles search FILE MOVES, or puzzles measure FILE...");
    }
    for (int index = 2; index < argc; index++) {
        Level level = load_puzzle(argv[index]);
        double difficulty = judge(&level, SOLVER_MAX_MOVES);
        if (difficulty > 0) {
            printf("%6.1f  %2u moves  %s\n", difficulty, level.three_stars, argv[index]);
        } else {
            printf("no solution, or greed wins: %s\n", argv[index]);
        }
    }
    return EXIT_SUCCESS;
}
