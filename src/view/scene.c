// What is on the board, in the same terms for every mode.
#include "view/scene.h"

#include "play/game/viewer.h"
#include "play/options/options.h"

// The last move of a won game has no next step to take its time from.
enum {
    LAST_MOVE_MS = 120
};

static float fraction(double part, double whole) {
    return part < whole ? (float)(part / whole) : 1.0F;
}

OuroPoint scene_point(const OuroGame *game, int cell) {
    return (OuroPoint){(int8_t)ouro_cell_x(game, (OuroCell)cell),
                       (int8_t)ouro_cell_y(game, (OuroCell)cell)};
}

static void add_mark(Scene *scene, MarkKind kind, OuroPoint at, OuroDirection way, Skin skin) {
    scene->marks[scene->mark_count++] = (Mark){kind, at, way, skin};
}

// Takes the scene's next `length` points, which the caller has written, as a figure at rest.
static Figure *add_figure(Scene *scene, Skin skin, int length, OuroDirection heading) {
    const OuroPoint *points = &scene->points[scene->point_count];
    scene->point_count += length;
    Figure *figure = &scene->figures[scene->figure_count++];
    *figure = (Figure){.skin = skin,
                       .points = points,
                       .length = length,
                       .heading = heading,
                       .gaze = heading,
                       .tail_before = points[length - 1],
                       .progress = 1,
                       .meal_age_ms = -1};
    return figure;
}

static Figure *add_player(Scene *scene, const OuroGame *game, int seat, Skin skin) {
    OuroCell cells[OURO_MAX_AREA];
    int length = ouro_snake_cells(game, seat, cells);
    for (int index = 0; index < length; index++) {
        scene->points[scene->point_count + index] = scene_point(game, cells[index]);
    }
    const OuroSnake *snake = &game->snakes[seat];
    Figure *figure = add_figure(scene, skin, length, snake->heading);
    figure->is_apple = ouro_mode_info(game->rules.mode)->walks;
    figure->crashed = snake->ending != OURO_ENDING_NONE && snake->ending < OURO_ENDING_TIME_UP;
    if (figure->crashed && skin != SKIN_GHOST) {
        OuroCell hit =
            figure->is_apple ? snake->head : ouro_neighbour(game, snake->head, snake->heading);
        add_mark(scene, MARK_CRASH, scene_point(game, hit),
                 figure->is_apple ? OURO_NO_INPUT : snake->heading, skin);
    }
    return figure;
}

static void add_hunters(Scene *scene, const OuroChase *chase) {
    for (int index = 0; index < chase->hunter_count; index++) {
        const OuroHunter *hunter = &chase->hunters[index];
        Skin skin = (Skin)(SKIN_GREEN + hunter->kind);
        if (hunter->moves == 0) {
            OuroPoint entry = {(int8_t)(hunter->head.x + ouro_dx(hunter->heading)),
                               (int8_t)(hunter->head.y + ouro_dy(hunter->heading))};
            add_mark(scene, MARK_WARNING, entry, hunter->heading, skin);
        } else {
            ouro_hunter_points(hunter, &scene->points[scene->point_count]);
            add_figure(scene, skin, hunter->length, hunter->heading);
        }
    }
}

static void open_scene(Scene *scene, const OuroGame *game) {
    scene->game = game;
    scene->figure_count = scene->mark_count = scene->plan_length = scene->point_count = 0;
    scene->time_ms = 0;
    scene->aftermath = 1;
}

// Returns the figure of seat 0, which that of seat 1 follows.
static Figure *add_everyone(Scene *scene) {
    add_hunters(scene, &scene->game->chase);
    Figure *first = &scene->figures[scene->figure_count];
    for (int seat = 0; seat < ouro_mode_info(scene->game->rules.mode)->seats; seat++) {
        add_player(scene, scene->game, seat, (Skin)(SKIN_PLAYER + seat));
    }
    return first;
}

void scene_of_game(Scene *scene, const OuroGame *game) {
    open_scene(scene, game);
    add_everyone(scene);
}

static void add_ghost(Scene *scene, const Ghost *ghost) {
    Figure *figure = add_player(scene, &ghost->game, 0, SKIN_GHOST);
    if (!ghost->finished && ghost->game.steps > 0) {
        figure->tail_before = scene_point(&ghost->game, ghost->trace.before.snakes[0].tail);
        figure->progress =
            fraction(scene->time_ms - (float)ghost->game.elapsed_ms, ghost->game.interval_ms);
    }
}

static void add_advice(Scene *scene, const OuroAdvice *advice) {
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        OuroCell cell = ouro_neighbour(scene->game, scene->game->snakes[0].head, way);
        if (way == advice->suggestion || advice->verdicts[way] == OURO_VERDICT_TRAP) {
            add_mark(scene, way == advice->suggestion ? MARK_HINT : MARK_TRAP,
                     scene_point(scene->game, cell), way, SKIN_PLAYER);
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

// A step happens at once; the picture then takes the whole interval to catch up with it.
static void set_in_motion(Figure *figure, const Scene *scene, const Play *play, int index) {
    const Seat *seat = &play->seats[index];
    figure->gaze = steering_aim(&seat->steering, &play->game, index);
    if (play->trace.events & OURO_EVENT_MOVED && !figure->crashed) {
        figure->tail_before = scene_point(&play->game, play->trace.before.snakes[index].tail);
        figure->progress = play->state == PLAY_OVER
                               ? fraction(play->aftermath_ms, LAST_MOVE_MS)
                               : fraction(play->owed_ms, play->game.interval_ms);
    }
    Incident meal = play->trace.latest[index][INCIDENT_MEAL];
    if (meal.cell) {
        figure->meal = scene_point(&play->game, meal.cell);
        figure->meal_age_ms = scene->time_ms - (float)meal.at_ms;
    }
}

void scene_of_play(Scene *scene, const Play *play) {
    const OuroGame *game = &play->game;
    open_scene(scene, game);
    double since_step_ms = play->state == PLAY_OVER ? play->aftermath_ms : play->owed_ms;
    scene->time_ms = (float)(game->elapsed_ms + since_step_ms);
    if (play->state == PLAY_OVER || game->match.between_rounds) {
        scene->aftermath = fraction(since_step_ms, PLAY_AFTERMATH_MS);
    }

    if (play->ghost.present) {
        add_ghost(scene, &play->ghost);
    }
    Figure *players = add_everyone(scene);
    for (int seat = 0; seat < play_mode(play)->seats; seat++) {
        set_in_motion(&players[seat], scene, play, seat);
    }
    if (play_is_coached(play) || viewer_shows_way_out(play)) {
        add_advice(scene, &play->advice);
    }
    if (play->seats[0].source == SEAT_COMPUTER && play->state != PLAY_OVER &&
        mode_has_one_snake(play_mode(play))) {
        add_plan(scene, &play->pilot);
    }
}
