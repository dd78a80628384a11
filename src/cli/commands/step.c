// `ouro step`: plays moves on a text board.
#include "cli/game_options.h"
#include "cli/user_files.h"
#include "os/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In the order of OuroDirection, no input included.
static const char letters[] = "urdl.";

static OuroDirection input_of(const char *moves, size_t index) {
    const char *letter = strchr(letters, lower_case(moves[index]));
    if (!letter) {
        fail_with("move %zu of \"%.40s\" is not U, R, D, L or .", index + 1, moves);
    }
    return (OuroDirection)(letter - letters);
}

static void read_board(OuroGame *game, const OuroSetup *setup) {
    size_t length = 0;
    char *text = file_read("-", OURO_BOARD_MAX_BYTES, &length);
    OuroPlace place;
    OuroError error = ouro_board_read(game, setup, text, length, &place);
    if (error) {
        cli_fail_in_board("board", error, place, (Span){text, length});
    }
    free(text);
}

static int run(const Arguments *arguments) {
    arguments_expect_operands(arguments, 1, 1, "MOVES");
    const char *moves = arguments->operands[0];
    // A mistyped move is refused before any board is waited for, even one past the game's end.
    for (size_t index = 0; moves[index]; index++) {
        input_of(moves, index);
    }

    OuroSetup setup = game_options_setup(arguments, 0);
    OuroGame game;
    read_board(&game, &setup);
    for (size_t index = 0; moves[index]; index++) {
        OuroDirection input = input_of(moves, index);
        ouro_game_step(&game, &input);
    }

    char board[OURO_BOARD_TEXT_SIZE];
    ouro_board_write(&game, board);
    printf("%sstatus=%s score=%u length=%d interval_ms=%d\n", board, ouro_status_name(game.status),
           game.score, game.snakes[0].length, game.interval_ms);
    return EXIT_SUCCESS;
}

const Command command_step = {
    .name = "step",
    .summary = "Play moves on a text board",
    .operands = "MOVES",
    .help =
        "Reads a Classic board on standard input, plays a step for each letter of MOVES (U, R, "
        "D, L, or . for no key) until the game ends, and prints the board and its status.\n\n"
        "A board has one character a cell: . free, * food, # wall, @ head, and ^ > v < for "
        "body cells, each pointing toward the head. docs/play/twists.md has the pieces of twists. "
        "The seed is 0 unless you give one.\n\n"
        "  printf '.....\\n>>@..\\n....*\\n.....\\n' | ouro step RD\n",
    .shared_options = classic_rule_flags,
    .run = run,
};
