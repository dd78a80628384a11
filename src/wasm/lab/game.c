// Playing, describing and drawing the lab's game.
#include "wasm/lab/game.h"

#include "lab/runner/checks.h"
#include "wasm/bridge.h"
#include "wasm/canvas.h"
#include "wasm/hud_json.h"

static OuroSetup setup;
static const Theme *theme;

// Call it before describing or drawing.
EXPORT(void, use_theme, size_t length, bool system_dark) {
    theme = theme_named(inbox(length), system_dark);
}

EXPORT(const char *, use_board, size_t length) {
    return answer_plain_error(table_read_board(inbox(length), &setup));
}

const char *open_table(Span players, uint32_t seed_high, uint32_t seed_low, BotCall *call) {
    setup.seed = (uint64_t)seed_high << 32 | seed_low;
    return answer_plain_error(table_open(&setup, players, call));
}

EXPORT(const char *, open, size_t length, uint32_t seed_high, uint32_t seed_low) {
    return open_table(inbox(length), seed_high, seed_low, NULL);
}

EXPORT(void, press, OuroDirection way) {
    runner_press(&table_game()->runner, 0, way);
}

EXPORT(void, release, OuroDirection way) {
    steering_release(&table_game()->runner.seats[0].steering, way);
}

EXPORT(void, pause, void) {
    runner_pause(&table_game()->runner);
}

EXPORT(void, resume, void) {
    runner_resume(&table_game()->runner);
}

EXPORT(void, advance, double now_ms, int speed) {
    table_game()->runner.speed = speed;
    play_advance(table_game(), now_ms);
}

// Plays one step at once, unless the game has ended, and tells whether it goes on.
EXPORT(bool, step, void) {
    table_step();
    return table_game()->runner.state != PLAY_OVER && !table_is_halted();
}

static void describe_seat(Text *json, const OuroGame *game, int seat) {
    bool melee = ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS);
    json_open(json, NULL, '{');
    // A score is unsigned, so one that a student's twist takes below zero has wrapped round.
    json_number(json, "score",
                (int32_t)(melee ? game->lists.fighters[seat].points : ouro_seat_score(game, seat)));
    json_number(json, "length", game->snakes[seat].length);
    json_number(json, "place", ouro_seat_place(game, seat));
    json_text(json, "ending", ouro_ending_name(game->snakes[seat].ending));
    json_number(json, "colour", theme->colours[COLOUR_SKIN + SKIN_PLAYER + seat]);
    json_close(json, '}');
}

EXPORT(const char *, describe, void) {
    const Runner *runner = &table_game()->runner;
    const OuroGame *game = &runner->game;
    Hud hud = {0};
    hud_add_runner(&hud, runner);
    Text *json = begin_json('{');
    json_text(json, "state", table_is_halted() ? "halted" : play_state_name(runner->state));
    json_text(json, "status", ouro_status_name(game->status));
    json_bool(json, "moving", runner_is_animating(runner));
    json_hud(json, &hud);
    json_number(json, "steps", game->steps);
    json_number(json, "intervalMs", game->interval_ms);
    json_open(json, "seats", '[');
    for (int seat = 0; seat < ouro_rules_seats(&game->rules); seat++) {
        describe_seat(json, game, seat);
    }
    json_close(json, ']');
    return end_json(json);
}

EXPORT(const Picture *, draw, bool calm) {
    scene_of_play(&page_scene, table_game());
    return picture_of_scene(theme, calm);
}

// Takes an exercise's name. Answers null for a pass.
EXPORT(const char *, check, size_t length) {
    Finding finding = check_exercise(inbox(length));
    if (!finding.failure) {
        return "null";
    }
    Text *json = begin_json('{');
    json_text(json, "failure", finding.failure);
    json_number(json, "passed", finding.passed);
    json_number(json, "meals", finding.meals);
    json_number(json, "found", finding.found);
    json_number(json, "wanted", finding.wanted);
    return end_json(json);
}
