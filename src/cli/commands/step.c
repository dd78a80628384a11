// `ouro step`: plays moves on a text board.
#include "base/numbers.h"
#include "cli/game_options.h"
#include "cli/user_files.h"
#include "ouro/hazard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In the order of OuroDirection, no input included.
static const char letters[] = "urdl.";

static const Option OPTIONS[] = {
    {"mode", "MODE", "the game to play [classic]", "classic challenge blockade feast melee"},
    MAP_OPTION,
    {0},
};

static OuroDirection input_of(const char *moves, size_t index) {
    const char *letter = strchr(letters, lower_case(moves[index]));
    if (!letter) {
        fail_with("move %zu of \"%.40s\" is not U, R, D, L or .", index + 1, moves);
    }
    return (OuroDirection)(letter - letters);
}

static void read_board(OuroGame *game, const OuroSetup *setup) {
    BoardFile file = board_file_open("-");
    file.name = "board";
    board_file_close(&file,
                     ouro_board_read(game, setup, file.text.start, file.text.length, &file.place));
}

static void print_each(const char *key, const int *values, int count) {
    for (int seat = 0; seat < count; seat++) {
        printf("%s%d", seat == 0 ? key : ",", values[seat]);
    }
}

static void print_status(const OuroGame *game) {
    int seats = ouro_rules_seats(&game->rules);
    int lengths[OURO_SEAT_LIMIT];
    int healths[OURO_SEAT_LIMIT];
    bool has_health = ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH);
    for (int seat = 0; seat < seats; seat++) {
        lengths[seat] = game->snakes[seat].length;
        healths[seat] = has_health ? game->lists.fighters[seat].health : 0;
    }
    printf("status=%s score=%u", ouro_status_name(game->status), game->score);
    print_each(" length=", lengths, seats);
    print_each(" health=", healths, has_health ? seats : 0);
    printf(" interval_ms=%d\n", game->interval_ms);
}

// They lie under the snakes and the food, so they are a board of their own.
static void print_hazards(const OuroGame *game) {
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            int layers = ouro_hazard_layers(game, ouro_cell_at(game, x, y));
            putchar(".123456789+"[smaller(layers, 10)]);
        }
        putchar('\n');
    }
}

static int run(const Arguments *arguments) {
    OuroSetup setup = game_options_setup(arguments, 0);
    int count = arguments->operand_count;
    if (count > setup.rules.snakes && ouro_rules_seats(&setup.rules) == setup.rules.snakes &&
        !argument_given(arguments, "snakes")) {
        setup.rules.snakes = (uint8_t)smaller(count, OURO_SEAT_LIMIT);
    }
    int seats = ouro_rules_seats(&setup.rules);
    arguments_expect_operands(arguments, seats, seats,
                              seats > 1 ? "MOVES for each snake" : "MOVES");
    // A mistyped move is refused before any board is waited for, even one past the game's end.
    size_t steps = strlen(arguments->operands[0]);
    for (int seat = 0; seat < seats; seat++) {
        const char *moves = arguments->operands[seat];
        for (size_t index = 0; moves[index]; index++) {
            input_of(moves, index);
        }
        if (strlen(moves) != steps) {
            fail_with("each snake needs as many moves as the first; . goes straight on");
        }
    }

    OuroGame game;
    read_board(&game, &setup);
    for (size_t index = 0; index < steps; index++) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < seats; seat++) {
            inputs[seat] = input_of(arguments->operands[seat], index);
        }
        ouro_game_step(&game, inputs);
    }

    char board[OURO_BOARD_TEXT_SIZE];
    ouro_board_write(&game, board);
    fputs(board, stdout);
    print_status(&game);
    if (ouro_has_hazards(&game)) {
        print_hazards(&game);
    }
    return EXIT_SUCCESS;
}

const Command command_step = {
    .name = "step",
    .summary = "Play moves on a text board",
    .operands = "MOVES...",
    .help =
        "Reads a board on standard input, plays a step for each letter of MOVES (U, R, "
        "D, L, or . for no key) until the game ends, and prints the board and its status. A duel "
        "or Melee takes MOVES for each snake, and any hazards are printed last.\n\n"
        "A board has one character a cell: . free, * food, # wall, @ head, & a rival's head, and ^ "
        "> v < for "
        "body cells, each pointing toward the head. docs/play/twists.md has the pieces of twists. "
        "The seed is 0 unless you give one.\n\n"
        "  printf '.....\\n>>@..\\n....*\\n.....\\n' | ouro step RD\n"
        "  printf '@....\\n.....\\n.....\\n....&\\n' | ouro step --ruleset constrictor RRD LLU\n",
    .options = OPTIONS,
    .shared_options = rule_flags,
    .run = run,
};
