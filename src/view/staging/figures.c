// Puts a game's snakes into a scene, with the marks of what has befallen them.
#include "view/staging/figures.h"

#include <assert.h>

static const struct {
    uint8_t ending;
    uint8_t skin;
} hunter_skins[] = {{OURO_ENDING_GREEN, SKIN_GREEN},
                    {OURO_ENDING_YELLOW, SKIN_YELLOW},
                    {OURO_ENDING_RED, SKIN_RED}};

_Static_assert(sizeof hunter_skins / sizeof *hunter_skins == OURO_HUNTER_KINDS, "a skin for each");

// A birth has no mark: it is the figure's age.
static const struct {
    uint8_t mark;
    uint16_t life_ms;
} passing[INCIDENT_KINDS] = {
    [INCIDENT_MEAL] = {MARK_MEAL, 600},
    [INCIDENT_NEAR_MISS] = {MARK_NEAR_MISS, 320},
    [INCIDENT_LEAP] = {MARK_LEAP, 520},
    [INCIDENT_EXIT] = {MARK_EXIT, 1100},
};

// SKIN_COUNT for an ending that is no hunter's.
static Skin skin_of_catcher(OuroEnding ending) {
    for (int row = 0; row < OURO_HUNTER_KINDS; row++) {
        if (hunter_skins[row].ending == ending) {
            return hunter_skins[row].skin;
        }
    }
    return SKIN_COUNT;
}

static Figure *open_figure(Scene *scene, Skin skin) {
    assert(scene->figure_count < SCENE_MAX_FIGURES);
    Figure *figure = &scene->figures[scene->figure_count++];
    *figure = (Figure){.skin = skin,
                       .seat = -1,
                       .points = &scene->points[scene->point_count],
                       .joints = &scene->joints[scene->point_count],
                       .progress = 1,
                       .age_ms = SCENE_NEWBORN_MS,
                       .meal_age_ms = -1,
                       .health = 1};
    return figure;
}

static bool leads(const OuroRules *rules, OuroPoint from, OuroDirection way, OuroPoint to) {
    int across = from.x + ouro_dx(way) - to.x;
    int down = from.y + ouro_dy(way) - to.y;
    return rules->wrap ? across % rules->width == 0 && down % rules->height == 0 : !across && !down;
}

// Segments that are stacked on one cell make one point. `joint.way` is kept for a head or a jump.
static bool add_point(Scene *scene, const Figure *figure, OuroPoint point, Joint joint) {
    if (figure->length > 0) {
        OuroPoint ahead = figure->points[figure->length - 1];
        if (points_apart(point, ahead) == 0) {
            return false;
        }
        joint.jumps = true;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            if (leads(&scene->game->rules, point, way, ahead)) {
                joint = (Joint){.way = (uint8_t)way, .gap = joint.gap};
            }
        }
    }
    assert(scene->point_count < SCENE_MAX_POINTS);
    scene->joints[scene->point_count] = joint;
    scene->points[scene->point_count++] = point;
    return true;
}

static Joint joint_of(const OuroGame *game, int seat, int index) {
    OuroSegment segment = game->listed ? ouro_segments(game, seat)[index] : (OuroSegment){0};
    return (Joint){.way = index > 0 ? segment.way : game->snakes[seat].heading, .gap = segment.gap};
}

static Figure *add_snake(Scene *scene, const Instant *instant, int seat, Skin skin) {
    const OuroGame *game = instant->game;
    const OuroSnake *snake = &game->snakes[seat];
    const OuroSnake *was = &instant->before->snakes[seat];
    Figure *figure = open_figure(scene, skin);
    OuroCell cells[OURO_MAX_AREA + OURO_SEAT_LIMIT];
    int length = ouro_snake_cells(game, seat, cells);
    for (int index = 0; index < length; index++) {
        Joint joint = joint_of(game, seat, index);
        figure->length += add_point(scene, figure, scene_point(game, cells[index]), joint);
        figure->has_gaps |= joint.gap;
    }
    figure->is_apple = ouro_mode_info(game->rules.mode)->walks;
    figure->gaze = snake->heading;
    if (ouro_ending_info(snake->ending)->crash) {
        figure->face = FACE_CRASHED;
    } else if (was->length > 0 && was->head != snake->head &&
               !(instant->events & OURO_EVENT_FLIPPED)) {
        figure->trails = add_point(scene, figure, scene_point(game, was->tail),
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
    if (skin_of_catcher(snake->ending) != SKIN_COUNT &&
        ouro_hunter_at(&game->chase, head.x, head.y)) {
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
    if (ouro_has_twist(&game->rules, OURO_TWIST_PEACEFUL) &&
        game->steps != instant->before->steps &&
        snake->head == instant->before->snakes[figure->seat].head) {
        return FACE_WAITING;
    }
    bool eats = instant->events & ouro_event_ate(figure->seat) && instant->progress < 0.7F;
    return eats || game->tiles[ahead] == OURO_TILE_FOOD ? FACE_HUNGRY : FACE_CALM;
}

// `figure` is NULL for a snake that has vanished.
static void add_incident(Scene *scene, int seat, IncidentKind kind, Incident incident,
                         Figure *figure) {
    OuroPoint at = scene_point(scene->game, incident.cell);
    float age_ms = scene->time_ms - (float)incident.at_ms;
    if (figure && kind == INCIDENT_BIRTH) {
        figure->age_ms = age_ms;
    } else if (figure && kind == INCIDENT_MEAL) {
        figure->meal = at;
        figure->meal_age_ms = age_ms;
    }
    if (age_ms >= (float)passing[kind].life_ms) {
        return;
    }
    bool missed = kind == INCIDENT_NEAR_MISS;
    Mark *mark = scene_add_mark(scene, passing[kind].mark, at,
                                missed ? incident.detail : scene->game->snakes[seat].heading,
                                (Skin)(SKIN_PLAYER + seat));
    mark->points = incident.detail;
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

void stage_players(Scene *scene, const Instant *instant) {
    for (int seat = 0; seat < instant->game->snake_count; seat++) {
        Figure *figure =
            instant->game->snakes[seat].length ? add_player(scene, instant, seat) : NULL;
        const OuroFighter *fighter = &instant->game->lists.fighters[seat];
        if (!figure && instant->game->listed && fighter->entry) {
            scene_add_mark(scene, MARK_ENTRY, scene_point(instant->game, fighter->entry),
                           fighter->entry_way, (Skin)(SKIN_PLAYER + seat));
        }
        for (IncidentKind kind = 0; instant->latest && kind < INCIDENT_KINDS; kind++) {
            if (instant->latest[seat][kind].cell) {
                add_incident(scene, seat, kind, instant->latest[seat][kind], figure);
            }
        }
    }
}

void stage_ghosts(Scene *scene, const Instant *instant) {
    int count = ouro_rules_seats(&instant->game->rules) > 1 ? 1 : instant->game->snake_count;
    for (int seat = 0; seat < count && instant->game->snakes[seat].length > 0; seat++) {
        add_snake(scene, instant, seat, SKIN_GHOST);
    }
}

// Hunters come and go in their list, so one is known by where its head was.
static void set_hunter_gliding(Scene *scene, const Instant *instant, Figure *figure, int kind) {
    const OuroChase *chase = &instant->before->chase;
    for (const OuroHunter *was = chase->hunters; was < chase->hunters + chase->hunter_count;
         was++) {
        if (was->kind == kind && !figure->trails &&
            points_apart(was->head, figure->points[1]) == 0) {
            OuroPoint points[OURO_MAX_HUNTER_LENGTH];
            ouro_hunter_points(was, points);
            figure->trails = add_point(scene, figure, points[was->length - 1], (Joint){0});
            figure->progress = instant->progress;
        }
    }
}

void stage_hunters(Scene *scene, const Instant *instant) {
    const OuroChase *chase = &instant->game->chase;
    for (int index = 0; index < chase->hunter_count; index++) {
        const OuroHunter *hunter = &chase->hunters[index];
        Skin skin = skin_of_catcher(ouro_hunter_ending(hunter->kind));
        if (hunter->moves == 0) {
            OuroPoint entry = {(int8_t)(hunter->head.x + ouro_dx(hunter->heading)),
                               (int8_t)(hunter->head.y + ouro_dy(hunter->heading))};
            scene_add_mark(scene, MARK_WARNING, entry, hunter->heading, skin);
            continue;
        }
        OuroPoint points[OURO_MAX_HUNTER_LENGTH];
        ouro_hunter_points(hunter, points);
        Figure *figure = open_figure(scene, skin);
        figure->face = FACE_FIERCE;
        figure->gaze = hunter->heading;
        for (int point = 0; point < hunter->length; point++) {
            figure->length +=
                add_point(scene, figure, points[point], (Joint){.way = hunter->heading});
        }
        set_hunter_gliding(scene, instant, figure, hunter->kind);
    }
}
