// What an assignment asks for: one setup on any seed or one exercise, and what counts as passing.
#ifndef SERVER_GRADING_TASK_H
#define SERVER_GRADING_TASK_H

#include "base/text.h"
#include "levels/level.h"

enum {
    TASK_GAME_SIZE = 384,
    TASK_LINK_SIZE = 2048,
    MAX_BOT_GAMES = 20,
    FIRST_BOT_SEED = 1,  // every bot plays the same games, so that luck has no part in a mark
    EXERCISE_GOAL = 100, // an exercise's score is the percentage of its checks that pass
};

typedef struct {
    uint32_t goal;             // a score that passes, or 0. A win always does
    uint32_t bot_games;        // if not 0, a bot plays so many, and the goal is for their average
    char game[TASK_GAME_SIZE]; // for people: "mode=classic&twists=portals", or "level=meadow"
    // What the page opens and the referee compares with: "setup=…&opponent=easy". The setup is a
    // replay of no steps, so no later change to a default or a level can alter it. For an
    // exercise, both texts are "exercise=NAME".
    char link[TASK_LINK_SIZE];
} GameTask;

// A teacher's choice.
typedef struct {
    Span link;            // one of the game's: options, or a level
    Span level;           // or the text of a level
    const char *exercise; // or the name of an exercise
    uint32_t goal;
    uint32_t bot_games;
} TaskChoice;

typedef struct {
    // An OuroError's name, "needs_goal", "not_for_bots", "no_champion" or "no_exercise"; NULL if
    // all is well.
    const char *cause;
    OuroPlace place;
    char name[LEVEL_NAME_SIZE]; // that the teacher's own level gives itself
} TaskReport;

bool task_make(GameTask *task, const TaskChoice *choice, TaskReport *report);

bool task_is_exercise(const GameTask *task);

// Whether judging it takes long: a bot's many games, or the computer's thinking.
bool task_is_costly(const GameTask *task);

// The difficulty at which the computer plays the other seats.
int task_opponent(const GameTask *task);

#endif
