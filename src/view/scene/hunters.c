// Puts a game's hunters into a scene, or the warnings of those that have yet to enter.
#include "view/scene/instant.h"

static const uint8_t skins[] = {[OURO_HUNTER_GREEN] = SKIN_GREEN,
                                [OURO_HUNTER_YELLOW] = SKIN_YELLOW,
                                [OURO_HUNTER_RED] = SKIN_RED};

_Static_assert(sizeof skins == OURO_HUNTER_KINDS, "a skin for each kind");

// Hunters come and go in their list, so one is known by where its head was.
static void set_hunter_gliding(Scene *scene, const Instant *instant, Figure *figure, int kind) {
    const OuroChase *chase = &instant->before->chase;
    for (const OuroHunter *was = chase->hunters; was < chase->hunters + chase->hunter_count;
         was++) {
        if (was->kind == kind && !figure->trails &&
            points_apart(was->head, figure->points[1]) == 0) {
            OuroPoint points[OURO_MAX_HUNTER_LENGTH];
            ouro_hunter_points(was, points);
            figure->trails = scene_add_point(scene, figure, points[was->length - 1], (Joint){0});
            figure->progress = instant->progress;
        }
    }
}

void scene_place_hunters(Scene *scene, const Instant *instant) {
    const OuroChase *chase = &instant->game->chase;
    for (int index = 0; index < chase->hunter_count; index++) {
        const OuroHunter *hunter = &chase->hunters[index];
        Skin skin = skins[hunter->kind];
        if (hunter->moves == 0) {
            OuroPoint entry = {(int8_t)(hunter->head.x + ouro_dx(hunter->heading)),
                               (int8_t)(hunter->head.y + ouro_dy(hunter->heading))};
            scene_add_mark(scene, MARK_WARNING, entry, hunter->heading, skin);
            continue;
        }
        OuroPoint points[OURO_MAX_HUNTER_LENGTH];
        ouro_hunter_points(hunter, points);
        Figure *figure = scene_add_figure(scene, skin);
        figure->face = FACE_FIERCE;
        figure->gaze = hunter->heading;
        for (int point = 0; point < hunter->length; point++) {
            figure->length +=
                scene_add_point(scene, figure, points[point], (Joint){.way = hunter->heading});
        }
        set_hunter_gliding(scene, instant, figure, hunter->kind);
    }
}
