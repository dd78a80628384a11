// Puts a game's snakes into a scene, with the marks of what has just happened to them.
#include "view/scene/instant.h"

#include "engine/twists/common/twist.h"

// A birth has no mark: it is the figure's age.
static const struct {
    uint8_t mark;
    uint16_t life_ms;
} passing[TRACE_KINDS] = {
    [TRACE_MEAL] = {MARK_MEAL, 600},
    [TRACE_NEAR_MISS] = {MARK_NEAR_MISS, 320},
    [TRACE_JUMP] = {MARK_JUMP, 520},
    [TRACE_EXIT] = {MARK_EXIT, 1100},
};

static Joint joint_of(const OuroGame *game, int seat, int index) {
    OuroSegment segment = game->listed ? ouro_segments(game, seat)[index] : (OuroSegment){0};
    return (Joint){.way = index > 0 ? segment.way : game->snakes[seat].heading, .gap = segment.gap};
}

static Figure *add_snake(Scene *scene, const Instant *instant, int seat, Skin skin) {
    const OuroGame *game = instant->game;
    const OuroSnake *snake = &game->snakes[seat];
    const OuroSnake *was = &instant->before->snakes[seat];
    Figure *figure = scene_add_figure(scene, skin);
    OuroCell cells[OURO_MAX_AREA + OURO_SEAT_LIMIT];
    int length = ouro_snake_cells(game, seat, cells);
    for (int index = 0; index < length; index++) {
        Joint joint = joint_of(game, seat, index);
        figure->length += scene_add_point(scene, figure, scene_point(game, cells[index]), joint);
        figure->has_gaps |= joint.gap;
    }
    figure->is_apple = ouro_mode_info(game->rules.mode)->walks;
    figure->gaze = snake->heading;
    if (ouro_ending_info(snake->ending)->crash) {
        figure->face = FACE_CRASHED;
    } else if (was->length > 0 && was->head != snake->head &&
               !(instant->events & OURO_EVENT_FLIPPED)) {
        figure->trails = scene_add_point(scene, figure, scene_point(game, was->tail),
                                         joint_of(instant->before, seat, was->length - 1));
        figure->progress = instant->progress;
    }
    return figure;
}

static void add_crash(Scene *scene, const Instant *instant, const Figure *figure) {
    const OuroGame *game = instant->game;
    const OuroSnake *snake = &game->snakes[figure->seat];
    OuroPoint head = figure->points[0];
    // A hunter may have come to the head, or the head have run into the hunter.
    if (ouro_hunter_at(&game->chase, head.x, head.y)) {
        scene_add_mark(scene, MARK_CRASH, head, OURO_NO_INPUT, figure->skin);
    } else {
        OuroCell hit = ouro_neighbour(game, snake->head, snake->heading);
        scene_add_mark(scene, MARK_CRASH, scene_point(game, hit), snake->heading, figure->skin);
    }
}

static Face face_of(const Instant *instant, const Figure *figure) {
    const OuroGame *game = instant->game;
    const OuroSnake *snake = &game->snakes[figure->seat];
    OuroCell ahead = ouro_neighbour(game, snake->head, snake->heading);
    if (figure->confusion > 0) {
        return FACE_CONFUSED;
    }
    if (ouro_any_twist(&game->rules, OURO_SPARES) && game->steps != instant->before->steps &&
        snake->head == instant->before->snakes[figure->seat].head) {
        return FACE_WAITING;
    }
    bool eats = instant->events & ouro_event_ate(figure->seat) && instant->progress < 0.7F;
    return eats || game->tiles[ahead] == OURO_TILE_FOOD ? FACE_HUNGRY : FACE_CALM;
}

// `figure` is NULL for a snake that has vanished.
static void add_trace_entry(Scene *scene, int seat, TraceKind kind, TraceEntry entry,
                            Figure *figure) {
    OuroPoint at = scene_point(scene->game, entry.cell);
    float age_ms = scene->time_ms - (float)entry.at_ms;
    if (figure && kind == TRACE_BIRTH) {
        figure->age_ms = age_ms;
    } else if (figure && kind == TRACE_MEAL) {
        figure->meal = at;
        figure->meal_age_ms = age_ms;
    }
    if (age_ms < 0 || age_ms >= (float)passing[kind].life_ms) {
        return;
    }
    bool missed = kind == TRACE_NEAR_MISS;
    Mark *mark = scene_add_mark(scene, passing[kind].mark, at,
                                missed ? entry.detail : scene->game->snakes[seat].heading,
                                (Skin)(SKIN_PLAYER + seat));
    mark->points = entry.detail;
    mark->phase = age_ms / (float)passing[kind].life_ms;
    if (figure && missed && figure->face == FACE_CALM) {
        figure->face = FACE_STARTLED;
    }
}

static Figure *add_player(Scene *scene, const Instant *instant, int seat) {
    const OuroGame *game = instant->game;
    Figure *figure = add_snake(scene, instant, seat, (Skin)(SKIN_PLAYER + seat));
    figure->seat = seat;
    if (game->listed && game->lists.fighters[seat].health > 0) {
        figure->health = (float)game->lists.fighters[seat].health / OURO_FULL_HEALTH;
    }
    if (figure->face == FACE_CRASHED) {
        add_crash(scene, instant, figure);
    } else {
        figure->confusion = game->listed ? game->lists.confusion : 0;
        figure->face = face_of(instant, figure);
    }
    return figure;
}

void scene_place_players(Scene *scene, const Instant *instant) {
    for (int seat = 0; seat < instant->game->snake_count; seat++) {
        Figure *figure =
            instant->game->snakes[seat].length ? add_player(scene, instant, seat) : NULL;
        const OuroFighter *fighter = &instant->game->lists.fighters[seat];
        if (!figure && instant->game->listed && fighter->entry) {
            scene_add_mark(scene, MARK_ENTRY, scene_point(instant->game, fighter->entry),
                           fighter->entry_way, (Skin)(SKIN_PLAYER + seat));
        }
        for (TraceKind kind = 0; instant->latest && kind < TRACE_KINDS; kind++) {
            if (instant->latest[seat][kind].cell) {
                add_trace_entry(scene, seat, kind, instant->latest[seat][kind], figure);
            }
        }
    }
}

void scene_place_ghosts(Scene *scene, const Instant *instant) {
    int count = ouro_rules_seats(&instant->game->rules) > 1 ? 1 : instant->game->snake_count;
    for (int seat = 0; seat < count && instant->game->snakes[seat].length > 0; seat++) {
        add_snake(scene, instant, seat, SKIN_GHOST);
    }
}
