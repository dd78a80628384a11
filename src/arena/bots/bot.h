// A bot of any kind, and the asking of several at once.
#ifndef ARENA_BOTS_BOT_H
#define ARENA_BOTS_BOT_H

#include "arena/battlesnake/remote.h"
#include "arena/bots/program.h"
#include "arena/builtin.h"

typedef enum {
    BOT_BUILTIN,
    BOT_PROGRAM,
    BOT_REMOTE,
    BOT_HUMAN, // is not asked here, but by whoever shows the game
} BotKind;

// May be copied while it is closed, and each copy then plays by itself.
typedef struct {
    const char *name;
    const char *text; // its command, URL or built-in name
    BotKind kind;
    int timeout_ms; // for each answer
    int startup_ms; // for a program to start, or a server to come back
    Builtin builtin;
    Program program;
    Remote remote;
    bool answered_early; // when it was checked
    Answer early_answer;
} Bot;

typedef struct {
    Bot *bot;
    Endpoint endpoint; // only a server is asked anything but a move
    const OuroGame *game;
    int seat;
    const GameDetails *details;
    Answer answer;
} Question;

bool bot_is_url(const char *text);

// From what the user typed: a built-in bot's name, "human", a URL or a shell command. Fails if
// that cannot play by these rules. A timeout of 0 is the usual one for its kind.
Bot bot_of(const char *text, const OuroRules *rules, int timeout_ms);

// Fails if a program gives no first answer, or a URL has no Battlesnake. Give a program the
// position that it will be asked first, since its answer is kept for then.
void bot_check(Bot *bot, const OuroGame *game, int seat);

// Fills in the answers. No bot waits for another. After Ctrl-C they all forfeit, to end the game.
void bots_ask(Question *questions, int count);

// It starts afresh if it is asked again.
void bot_close(Bot *bot);

#endif
