// Makes a scene from a game. The files in scene/ each put one kind of thing into it.
#include "view/scene.h"

#include "engine/twists/common/twist.h"
#include "play/game/viewer.h"
#include "play/options/options.h"
#include "view/scene/instant.h"

// The last move of a won game has no next step to take its time from.
enum {
    LAST_MOVE_MS = 120
};

static float fraction(float part, float whole) {
    return part < 0 ? 0 : part < whole ? part / whole : 1;
}

static Instant instant_of(const OuroGame *game, const Trace *trace, float since_ms) {
    float whole_ms = game->status == OURO_PLAYING ? (float)game->interval_ms : LAST_MOVE_MS;
    return (Instant){game, &trace->before, trace->events, trace->latest,
                     fraction(since_ms, whole_ms)};
}

// A loop on a grid has an even length, but a body with gaps can overlap its own tail.
static bool can_close_ring(const OuroGame *game) {
    int length = game->snakes[0].length;
    return length >= OURO_SHORTEST_RING &&
           (length % 2 == 0 || ouro_has_twist(&game->rules, OURO_TWIST_GAPS));
}

static void open_scene(Scene *scene, const OuroGame *game, float since_ms) {
    const OuroRules *rules = &game->rules;
    bool over = game->status != OURO_PLAYING;
    scene->game = game;
    scene->mine = 0;
    scene->turned = false;
    // The picture of a game that is over comes to rest.
    scene->time_ms = (float)game->elapsed_ms +
                     (over && since_ms > PLAY_AFTERMATH_MS ? PLAY_AFTERMATH_MS : since_ms);
    scene->aftermath =
        over || game->match.between_rounds ? fraction(since_ms, PLAY_AFTERMATH_MS) : 1;
    scene->dark = game->listed && game->lists.light > 0 && !over;
    scene->two_headed = ouro_any_twist(rules, OURO_SHOWS_TWO_HEADS);
    scene->tail_is_target =
        ouro_any_twist(rules, OURO_SHOWS_TAIL_AS_TARGET) && can_close_ring(game);
    scene->ringed = game->listed && game->lists.ringed;
    scene->reach = ouro_any_twist(rules, OURO_SHOWS_REACH) ? OURO_MAGNET_REACH : 0;
    scene->figure_count = scene->mark_count = scene->item_count = 0;
    scene->label_count = scene->plan_length = scene->point_count = 0;
}

static void place_all(Scene *scene, const Instant *instant) {
    scene->progress = instant->progress;
    scene_place_items(scene, instant);
    scene_place_players(scene, instant);
    scene_place_hunters(scene, instant);
}

void scene_of_game(Scene *scene, const OuroGame *game) {
    open_scene(scene, game, PLAY_AFTERMATH_MS);
    place_all(scene, &(Instant){.game = game, .before = game, .progress = 1});
}

void scene_of_trace(Scene *scene, const OuroGame *game, const Trace *trace, float since_ms) {
    Instant instant = instant_of(game, trace, since_ms);
    open_scene(scene, game, since_ms);
    place_all(scene, &instant);
}

static void mark_move(Scene *scene, MarkKind kind, int seat, OuroDirection input) {
    const OuroGame *game = scene->game;
    if (input != OURO_NO_INPUT) {
        OuroDirection way = ouro_input_way(game, seat, input);
        OuroCell cell = ouro_neighbour(game, game->snakes[seat].head, way);
        Mark *mark = scene_add_mark(scene, kind, scene_point(game, cell), way, SKIN_PLAYER + seat);
        mark->covers = !scene->mine; // nothing may be hidden from someone who steers
    }
}

static void add_advice(Scene *scene, const OuroAdvice *advice) {
    for (OuroDirection input = 0; input < OURO_DIRECTIONS; input++) {
        if (input == advice->suggestion || advice->verdicts[input] == OURO_VERDICT_TRAP) {
            mark_move(scene, input == advice->suggestion ? MARK_HINT : MARK_TRAP, 0, input);
        }
    }
}

static void add_plan(Scene *scene, const OuroPilot *pilot) {
    OuroCell cells[SCENE_MAX_PLAN + 1];
    int count = ouro_pilot_plan(pilot, cells, SCENE_MAX_PLAN + 1);
    // The first is the cell that the head has just entered.
    for (int index = 1; index < count; index++) {
        scene->plan[scene->plan_length++] = scene_point(scene->game, cells[index]);
    }
}

// `ghost` may be NULL. It comes first, so that the players are drawn over it.
static void place_runner(Scene *scene, const Runner *runner, const Runner *ghost) {
    float since_ms = (float)(runner->state == PLAY_OVER ? runner->aftermath_ms : runner->owed_ms);
    Instant instant = instant_of(&runner->game, &runner->trace, since_ms);
    open_scene(scene, &runner->game, since_ms);
    if (ghost) {
        Instant past =
            instant_of(&ghost->game, &ghost->trace, scene->time_ms - (float)ghost->game.elapsed_ms);
        scene_place_ghosts(scene, &past);
    }
    place_all(scene, &instant);

    // A person's snake looks the way of the turn that waits.
    scene->mine = runner_people(runner);
    for (Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        int seat = figure->seat;
        if (seat >= 0 && scene->mine & 1U << seat) {
            figure->gaze = steering_aim(&runner->seats[seat].steering, &runner->game, seat);
        }
    }
}

void scene_of_runner(Scene *scene, const Runner *runner) {
    place_runner(scene, runner, NULL);
}

void scene_of_play(Scene *scene, const Play *play) {
    place_runner(scene, &play->runner, play->has_ghost ? &play->ghost : NULL);
    const LossFinding *finding = viewer_finding(play);
    if (finding && finding->better != OURO_NO_INPUT) {
        mark_move(scene, MARK_TRAP, finding->seat, finding->played);
        mark_move(scene, MARK_HINT, finding->seat, finding->better);
    } else if (play_is_coached(play) || viewer_shows_way_out(play)) {
        add_advice(scene, &play->advice);
    } else if (play->hint != PLAY_NO_HINT) {
        mark_move(scene, MARK_HINT, 0, (OuroDirection)play->hint);
    }
    if (play->runner.seats[0].source == SEAT_COMPUTER && play->runner.state != PLAY_OVER &&
        play->runner.game.snake_count == 1 && mode_has_one_snake(runner_mode(&play->runner))) {
        add_plan(scene, &play->pilot);
    }
}
