// Everything that the page shows around the board: the View of web/js/types.js.
#include "wasm/describe.h"

#include "view/app_hud/app_hud.h"
#include "wasm/bridge.h"
#include "wasm/hud_json.h"
#include "wasm/picture.h"

void describe_run(Text *json, const char *name, const Run *run) {
    GameName its_name;
    name_of_run(&its_name, &profile, run);
    Message result = hud_result_of(run);
    json_open(json, name, '{');
    json_name(json, &its_name);
    json_message(json, "result", &result);
    json_bool(json, "ranked", run_ranking(run) != OURO_RANK_NONE);
    json_close(json, '}');
}

static void add_screen_row(Text *json, const Scene *scene, OuroPoint point) {
    json_number(json, NULL, scene->turned ? point.x : point.y);
}

// The rows that a notice must leave in view: those of the players' heads and of what they hit.
static void add_busy_rows(Text *json, const Scene *scene) {
    json_open(json, "busyRows", '[');
    for (int i = 0; i < scene->figure_count; i++) {
        int seat = scene->figures[i].seat;
        if (seat >= 0 && (seat < 2 || scene->mine >> seat & 1U)) {
            add_screen_row(json, scene, scene->figures[i].points[0]);
        }
    }
    for (int i = 0; i < scene->mark_count; i++) {
        if (scene->marks[i].kind == MARK_CRASH) {
            add_screen_row(json, scene, scene->marks[i].at);
        }
    }
    json_close(json, ']');
}

// Those that it had better leave in view too.
static void add_food_rows(Text *json, const Scene *scene) {
    const OuroGame *game = scene->game;
    json_open(json, "foodRows", '[');
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (ouro_tile(game, (OuroCell)cell) == OURO_TILE_FOOD) {
            add_screen_row(json, scene, scene_point(game, cell));
        }
    }
    json_close(json, ']');
}

static void add_game(Text *json, const Play *play) {
    char digits[OPTION_VALUE_SIZE];
    Text seed = text_in(digits, sizeof digits);
    text_add_number(&seed, play->runner.replay.setup.seed);
    json_text(json, "seed", digits);
    json_text(json, "mode", runner_mode(&play->runner)->name);
    json_text(json, "state", play_state_name(play->runner.state));
    json_text(json, "status", ouro_status_name(play->runner.game.status));
    json_number(json, "columns", play->runner.game.rules.width);
    json_number(json, "rows", play->runner.game.rules.height);
    json_bool(json, "settled",
              play->runner.state == PLAY_OVER && !runner_is_animating(&play->runner));
    json_bool(json, "practice", app_is_practice(app));
    json_bool(json, "configured", play->runner.game.rules.mode == CONFIGURED_MODE);
}

static void add_sizing(Text *json, const Play *play) {
    if (play->runner.state == PLAY_READY && app_source(app)->kind == SOURCE_OWN &&
        play->runner.game.rules.mode == OURO_MODE_CLASSIC &&
        !play->runner.replay.setup.maze.present) {
        bool fits = app_options(app).sized[OURO_MODE_CLASSIC] == SIZING_FIT;
        json_text(json, "sizing", fits ? "fit" : "fixed");
    }
}

static void add_source(Text *json, const GameSource *source) {
    const GameIdentity *identity = app_identity(app);
    json_text(json, "source", source_name(source->kind));
    json_bool(json, "daily", identity->day > 0);
    json_text(json, "level", identity->level_id);
    json_bool(json, "shipped", identity->shipped);
    json_number(json, "assignment", source->assignment);
    json_bool(json, "linked", source->linked);
    json_bool(json, "forPoints", app_is_for_points(app));
    const Run *parked = app_parked(app);
    if (parked) {
        describe_run(json, "parked", parked);
    }
}

static void add_players(Text *json, const Play *play) {
    int seats = ouro_rules_seats(&play->runner.game.rules);
    int people = 0;
    for (int seat = 0; seat < seats; seat++) {
        people += (int)(runner_people(&play->runner) >> seat & 1U);
    }
    json_number(json, "seats", seats);
    json_number(json, "people", people);
    json_bool(json, "walks", runner_mode(&play->runner)->walks);
    json_bool(json, "puzzle", runner_genre(&play->runner)->waits);
    json_number(json, "moves", runner_genre(&play->runner)->waits ? play->runner.game.steps : 0);
    json_number(json, "hint", play->hint);
    json_bool(json, "twoButtons", app_steers_by_turns(app));
    json_bool(json, "coached", play->coached);
    json_number(json, "speed", play->runner.speed);
    json_bool(json, "watching", play->runner.watching);
    json_number(json, "step", play->runner.watching ? play->runner.game.steps : 0);
    json_number(json, "firstStep", play->runner.replay.first_step);
    json_bool(json, "analysing", app_wants_analysis(app));
    json_number(json, "steps", play->runner.watching ? play->runner.replay.steps : 0);
}

EXPORT(const char *, describe, void) {
    Hud hud;
    hud_describe(app, &hud);
    Text *json = begin_json('{');
    add_game(json, app_play(app));
    add_sizing(json, app_play(app));
    add_players(json, app_play(app));
    add_source(json, app_source(app));
    json_hud(json, &hud);
    if (hud.headline.key[0] || hud.countdown) {
        const Scene *scene = present_scene();
        add_busy_rows(json, scene);
        add_food_rows(json, scene);
    }
    json_open(json, "actions", '[');
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (app_can(app, action)) {
            json_text(json, NULL, action_name(action));
        }
    }
    json_close(json, ']');
    return end_json(json);
}
