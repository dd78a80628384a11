// The stats and results of games for one player: a snake, the apple of Reverse, or a puzzle.
#include "view/hud/hud.h"

bool hud_is_timed(const Runner *runner) {
    return runner_genre(runner)->id == GENRE_SNAKE &&
           ouro_rules_ranking(&runner->game.rules) == OURO_RANK_BY_TIME;
}

uint32_t hud_goal(const Runner *runner) {
    const OuroGame *game = &runner->game;
    uint32_t goal = ouro_rules_goal(&game->rules);
    if (goal == 0) {
        return 0;
    }
    uint32_t room = (uint32_t)(game->rules.width * game->rules.height - OURO_START_LENGTH);
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            room -= runner->replay.setup.maze.walls[y] >> x & 1U;
        }
    }
    // With twists a board can be full sooner than that, or later.
    if (game->status == OURO_WON) {
        room = game->score;
    }
    return room < goal && game->score <= room ? room : goal;
}

// A time limit counts down, and a speedrun up.
static void describe_timed_stats(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    uint32_t goal = hud_goal(runner);
    uint32_t limit_ms = runner_mode(runner)->time_limit_ms;
    if (goal) {
        message_say_share(hud_add_stat(hud, limit_ms ? "stat.fruit" : "stat.score"), game->score,
                          goal);
    } else {
        hud_add_count(hud, "stat.score", game->score);
    }
    message_say_time(hud_add_stat(hud, limit_ms ? "stat.time_left" : "stat.time"),
                     runner_mode(runner),
                     limit_ms ? limit_ms - game->elapsed_ms : game->elapsed_ms);
}

void hud_solo_stats(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    GenreId genre = runner_genre(runner)->id;
    if (genre == GENRE_PUZZLE) {
        hud_add_count(hud, "stat.moves", game->steps);
    } else if (hud_is_timed(runner)) {
        describe_timed_stats(hud, runner);
    } else if (genre == GENRE_APPLE) {
        hud_add_count(hud, "stat.score", game->score);
        message_say_seconds(hud_add_stat(hud, "stat.time"), game->elapsed_ms / 1000);
    } else {
        hud_add_count(hud, "stat.score", game->score);
        message_say_time(hud_add_stat(hud, "stat.time"), runner_mode(runner), game->elapsed_ms);
    }
}

static void describe_timed_result(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    bool has_limit = runner_mode(runner)->time_limit_ms;
    if (game->status == OURO_DEAD && runner_is_steered(runner) && has_limit) {
        message_say(&hud->headline, "result.lost");
    }
    if (game->status == OURO_WON) {
        message_say(&hud->note, "result.time");
        message_with_time(&hud->note, runner_mode(runner), game->elapsed_ms);
    } else {
        message_say(&hud->note, has_limit ? "result.fruit" : "result.short");
        message_with_count(&hud->note, game->score);
        message_with(&hud->note, "goal", hud_goal(runner), 0);
    }
}

static void describe_puzzle_result(Hud *hud, const Runner *runner) {
    if (runner->game.status == OURO_WON) {
        message_with_count(message_say(&hud->note, "result.moves"), runner->game.steps);
    } else if (!runner->watching) {
        message_say(&hud->headline, "result.crashed");
        message_say(&hud->note, "result.undo_is_free");
    }
}

void hud_solo_result(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    bool is_you = runner_is_steered(runner);
    message_say_named(&hud->headline, "result.", ouro_status_name(game->status));
    message_say_named(&hud->detail, "ending.", ouro_ending_name(game->snakes[0].ending));
    if (game->status == OURO_WON && !is_you) {
        bool is_autopilot = !runner->watching && !runner->seats[0].name;
        message_say(&hud->headline, is_autopilot ? "result.autopilot_won" : "result.was_won");
    }
    if (game->status != OURO_DRAW) {
        hud->tone = game->status == OURO_WON ? TONE_GOOD : TONE_BAD;
    }

    GenreId genre = runner_genre(runner)->id;
    if (genre == GENRE_PUZZLE) {
        describe_puzzle_result(hud, runner);
    } else if (hud_is_timed(runner)) {
        describe_timed_result(hud, runner);
    } else if (genre == GENRE_APPLE) {
        message_say(&hud->note, is_you ? "result.lasted" : "result.it_lasted");
        message_with_tenths(&hud->note, game->elapsed_ms);
    } else {
        message_with_count(message_say(&hud->note, "result.points"), game->score);
        message_with_time(&hud->note, runner_mode(runner), game->elapsed_ms);
    }
}
