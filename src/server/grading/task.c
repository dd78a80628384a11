// Turns a link or a level into a task.
#include "server/grading/task.h"

#include "base/query.h"
#include "levels/link.h"
#include "levels/pack.h"
#include "ouro/opponent.h"
#include "play/game/genre.h"
#include "play/links/replay_text.h"
#include "play/options/options.h"
#include "server/grading/exercises.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Too large for a thread's stack.
typedef struct {
    char query[2 * LEVEL_TEXT_SIZE];
    Level level;
    Options options;
    OuroGame game;
    ReplayBuffer buffer;
} Workspace;

// Leaves the setup in space->level, and adds a level's description to `game`.
static OuroError read_choice(Workspace *space, const TaskChoice *choice, Text *game,
                             TaskReport *report) {
    Text query = text_in(space->query, sizeof space->query);
    query_clean(&query, choice->link);
    Span value = {0};
    bool names_level = query_find(text_span(&query), "level", &value);
    if (names_level && value.length < LEVEL_ID_SIZE && !choice->level.length) {
        text_add(game, "level=");
        text_add_lower_case(game, value);
        return pack_read(shipped_pack(), value, &space->level);
    }
    if (names_level || choice->level.length) {
        OuroError error = choice->level.length
                              ? level_read(&space->level, choice->level, &report->place)
                              : level_link_read(&space->level, value);
        memcpy(report->name, space->level.name, sizeof report->name);
        text_add(game, "level=own");
        return error;
    }
    if (!query_find(text_span(&query), option_name(OPTION_MODE), &value)) {
        return OURO_BAD_MODE;
    }
    OuroError error = options_apply(&space->options, text_span(&query), &value);
    space->level.setup = options_setup(&space->options, 0, 0);
    return error;
}

// Where the rules have a goal, the game ends there. Elsewhere an endless game needs a score.
static const char *settle_goal(GameTask *task, OuroSetup *setup, uint32_t goal) {
    if (setup->maze.puzzle) {
        return NULL;
    }
    if (goal) {
        ouro_option_set(option_row(option_named(span_of("goal"))), &setup->rules, goal);
    }
    bool is_endless = ouro_rules_ranking(&setup->rules) == OURO_RANK_BY_SCORE;
    task->goal = is_endless ? goal : ouro_rules_goal(&setup->rules);
    return is_endless && !goal ? "needs_goal" : NULL;
}

// A bot's games go on past the goal, so that a good one can make up for a bad one.
static const char *settle_bot(GameTask *task, const OuroSetup *setup, const TaskChoice *choice) {
    task->goal = choice->goal;
    task->bot_games = choice->bot_games;
    if (setup->rules.mode != OURO_MODE_CLASSIC || setup->maze.puzzle ||
        ouro_rules_ranking(&setup->rules) != OURO_RANK_BY_SCORE) {
        return "not_for_bots";
    }
    return choice->goal ? NULL : "needs_goal";
}

static void add_opponent(Text *query, const Workspace *space) {
    int level = space->options.opponent;
    if (genre_of(&space->level.setup.rules)->has_rival) {
        query_add_name(query, option_name(OPTION_OPPONENT));
        text_add(query, ouro_difficulty_name(level == OPTIONS_HUMAN ? OURO_DIFFICULTY_EASY
                                                                    : (OuroDifficulty)level));
    }
}

static void write_link(GameTask *task, Workspace *space) {
    Text link = text_in(task->link, sizeof task->link);
    query_add_name(&link, "setup");
    ouro_replay_begin(&space->buffer.replay, &space->level.setup);
    replay_text_write(&space->buffer, &space->buffer.replay, &link);
    add_opponent(&link, space);
    if (task->goal > 1 && !ouro_rules_goal(&space->level.setup.rules)) {
        query_add_name(&link, "beat");
        text_add_number(&link, task->goal - 1);
    }
    assert(!link.overflowed);
}

static const char *make_exercise(GameTask *task, const char *name) {
    task->goal = EXERCISE_GOAL;
    snprintf(task->game, sizeof task->game, "exercise=%s", name);
    snprintf(task->link, sizeof task->link, "exercise=%s", name);
    return exercise_exists(name) ? NULL : "no_exercise";
}

static const char *make(GameTask *task, Workspace *space, const TaskChoice *choice,
                        TaskReport *report) {
    if (choice->exercise && choice->exercise[0]) {
        return make_exercise(task, choice->exercise);
    }
    OuroSetup *setup = &space->level.setup;
    Text game = text_in(task->game, sizeof task->game);
    options_init_for_people(&space->options);
    OuroError error = read_choice(space, choice, &game, report);
    if (!error) {
        error = ouro_game_start(&space->game, setup);
    }
    if (error) {
        return ouro_error_name(error);
    }
    // The referee would need minutes to check the champion's moves, which may change with a
    // release.
    if (genre_of(&setup->rules)->has_rival && space->options.opponent == OURO_DIFFICULTY_CHAMPION) {
        return "no_champion";
    }
    const char *cause = choice->bot_games ? settle_bot(task, setup, choice)
                                          : settle_goal(task, setup, choice->goal);
    setup->seed = 0;
    if (game.length == 0) {
        options_query(setup, &game);
        add_opponent(&game, space);
    }
    assert(!game.overflowed);
    write_link(task, space);
    return cause;
}

bool task_make(GameTask *task, const TaskChoice *choice, TaskReport *report) {
    *task = (GameTask){0};
    *report = (TaskReport){0};
    Workspace *space = calloc(1, sizeof *space);
    report->cause = space ? make(task, space, choice, report) : "busy";
    free(space);
    return !report->cause;
}

bool task_is_exercise(const GameTask *task) {
    Span name;
    return query_find(span_of(task->link), "exercise", &name);
}

bool task_is_costly(const GameTask *task) {
    Span name;
    return task->bot_games || query_find(span_of(task->link), option_name(OPTION_OPPONENT), &name);
}

int task_opponent(const GameTask *task) {
    Options options;
    Span name = {0};
    options_init(&options);
    query_find(span_of(task->link), option_name(OPTION_OPPONENT), &name);
    option_set(&options, OPTION_OPPONENT, name);
    return options.opponent;
}
