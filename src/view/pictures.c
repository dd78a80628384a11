// A typical moment of each mode, for the menus that choose between them.
#include "view/scene.h"

#include "ouro/board.h"

#include <string.h>

enum {
    PICTURED_SNAKES = 4 // where a mode lets their number be chosen
};

// Reverse has none, since a text board cannot hold hunters.
static const char *const boards[OURO_MODE_COUNT] = {
    // clang-format off
    [OURO_MODE_CLASSIC] =
        "........\n"
        ".>>@..*.\n"
        ".^......\n"
        ".^<<<<..\n"
        "...>>^..\n"
        "........\n",
    [OURO_MODE_CHALLENGE] =
        "......*.\n"
        "..*.....\n"
        "........\n"
        ">>>@.*..\n"
        ".......*\n"
        "...*....\n",
    [OURO_MODE_BLOCKADE] =
        ">>>>v...\n"
        "....>>@.\n"
        "........\n"
        ".&.v<<..\n"
        ".^<<.^<<\n"
        "........\n",
    [OURO_MODE_FEAST] =
        "........\n"
        ".>>@.*..\n"
        ".^......\n"
        "......v.\n"
        "..*.&<<.\n"
        "........\n",
    [OURO_MODE_MELEE] =
        ">>@..&<<\n"
        "........\n"
        "...*....\n"
        ".....*.v\n"
        ".&.....v\n"
        ".^<<..&<\n",
    // clang-format on
};

// A trail of one direction only: its two bits over and over.
#define STRAIGHT(way) (0x55555555U * (way))

static const OuroChase chase = {
    .hunter_count = 3,
    .hunters = {
        {STRAIGHT(OURO_RIGHT), {4, 0}, OURO_HUNTER_GREEN, OURO_RIGHT, .length = 4, .moves = 1},
        {STRAIGHT(OURO_DOWN), {7, 3}, OURO_HUNTER_YELLOW, OURO_DOWN, .length = 3, .moves = 1},
        {STRAIGHT(OURO_RIGHT), {2, 4}, OURO_HUNTER_RED, OURO_RIGHT, .length = 3, .moves = 1},
    }};

void scene_of_mode(Scene *scene, OuroGame *game, OuroModeId mode) {
    OuroSetup setup = {.rules = ouro_default_rules(mode)};
    if (boards[mode]) {
        if (ouro_rules_have(&setup.rules, OURO_TRAIT_ANY_SEATS)) {
            setup.rules.snakes = PICTURED_SNAKES;
        }
        ouro_board_read(game, &setup, boards[mode], strlen(boards[mode]), NULL);
    } else {
        setup.rules.width = 8;
        setup.rules.height = 6;
        ouro_game_start(game, &setup);
        if (ouro_mode_info(mode)->walks) {
            game->chase = chase;
        }
    }
    scene_of_game(scene, game);
}

void scene_of_seat(Scene *scene, OuroGame *game, int seat) {
    static const char board[] = ">>>@\n....\n....\n....\n";
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
    ouro_board_read(game, &setup, board, sizeof board - 1, NULL);
    game->rules.height = 1; // less than a game may have, but this one is never played
    scene_of_game(scene, game);
    scene->figures[0].skin = (Skin)(SKIN_PLAYER + seat);
}
