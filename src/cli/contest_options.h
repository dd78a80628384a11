// The flags that `arena` and `tournament` share.
#ifndef CLI_CONTEST_OPTIONS_H
#define CLI_CONTEST_OPTIONS_H

#include "arena/contest/contest.h"
#include "cli/game_options.h"

enum {
    CONTEST_USUAL_GAMES = 20,
    CONTEST_MAX_GAMES = 1000 * 1000,
};

// Rows for a command's own list of options.
// clang-format off
#define THINKING_OPTIONS                                                                     \
    {"think", "MS", "time for each move of the champion", NULL},                             \
    {"positions", "N", "positions for it to visit; unlike --think, games repeat", NULL}

#define CONTEST_OPTIONS                                                                      \
    MAP_OPTION,                                                                              \
    {"timeout", "MS", "time for each answer [1000 for a command, 500 for a URL]", NULL},     \
    {"startup", "MS", "time for a command to load, or a server to come back [30000]", NULL}, \
    THINKING_OPTIONS,                                                                        \
    {"max-steps", "N", "stop a game at this step [when it goes nowhere]", NULL},             \
    {"opening", "N", "random moves that start each duel [8]", NULL},                         \
    {"record", "DIR", "keep each game's replay in this folder", NULL},                       \
    {"json", NULL, "print JSON, with every game", NULL}
// clang-format on

// With the game that game_flags() describe.
GameSettings contest_options_settings(const Arguments *arguments);

// Makes a bot of an operand. `equals` is the "=" that ends its name in NAME=BOT, or NULL.
Bot contest_options_bot(const Arguments *arguments, const char *operand, const char *equals,
                        const GameSettings *settings);

// Reads THINKING_OPTIONS, and fails if they are given although there is no champion.
ThinkingLimits contest_options_limits(const Arguments *arguments, bool has_champion);

// Fails likewise if none of the contest's bots is the champion.
void contest_options_check_limits(const Arguments *arguments, const Contest *contest);

#endif
