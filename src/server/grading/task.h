// What an assignment asks for: one setup on any seed, and what counts as passing.
#ifndef SERVER_GRADING_TASK_H
#define SERVER_GRADING_TASK_H

#include "base/text.h"
#include "levels/level.h"

enum {
    TASK_GAME_SIZE = 384,
    TASK_LINK_SIZE = 2048,
    MAX_BOT_GAMES = 20,
};

typedef struct {
    uint32_t goal;             // a score that passes, or 0. A win always does
    uint32_t bot_games;        // if not 0, a bot plays so many, and the goal is for their average
    char game[TASK_GAME_SIZE]; // for people: "mode=classic&twists=portals", or "level=meadow"
    // What the page opens and the referee compares with: "setup=…&opponent=easy". The setup is a
    // replay of no steps, so no later change to a default or a level can alter it.
    char link[TASK_LINK_SIZE];
} GameTask;

// A teacher's choice.
typedef struct {
    Span link;  // one of the game's: options, or a level
    Span level; // or the text of a level
    uint32_t goal;
    uint32_t bot_games;
} TaskChoice;

typedef struct {
    const char *cause; // an OuroError's name, "needs_goal" or "not_for_bots"; NULL if all is well
    OuroPlace place;
    char name[LEVEL_NAME_SIZE]; // that the teacher's own level gives itself
} TaskReport;

bool task_make(GameTask *task, const TaskChoice *choice, TaskReport *report);

// Whether judging it takes long: a bot's many games, or the computer's thinking.
bool task_is_costly(const GameTask *task);

// The difficulty at which the computer plays the other seats.
int task_opponent(const GameTask *task);

#endif
