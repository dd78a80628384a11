// The signs by which twists, crowds and helpers are understood. Plain Classic has none.
#include "view/shapes/layers.h"

#include "ouro/hazard.h"
#include "view/shapes/drawings.h"

#define LOW_HEALTH 0.4F

enum {
    MOST_THREADS = 3, // more pairs than this are told by their digits alone
    ORBIT_DOTS = 8,
};

void draw_plan(Pen *pen, const Figure *player) {
    const Scene *scene = pen->scene;
    OuroPoint from = player->points[0];
    pen_use(pen, COLOUR_ACCENT, 0.4F);
    for (int index = 0; index < scene->plan_length; index++) {
        OuroPoint to = scene->plan[index];
        // It parts where it crosses an edge or jumps.
        pen_continue(pen, centre_of(points_apart(from, to) == 1 ? from : to), centre_of(to), 0.14F);
        from = to;
    }
}

void draw_reach(Pen *pen, const Figure *player) {
    Vector head = head_of(pen, player);
    float reach = (float)pen->scene->reach + 0.5F;
    pen_use(pen, COLOUR_ACCENT, 0.3F);
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        Vector out = vector_of(way);
        pen_stroke(pen, shifted(head, out, reach, 0), shifted(head, out, 0, reach), 0.1F);
    }
}

static void stroke_doors(Pen *pen, const Figure *snake, float reach, float width) {
    for (int index = 1; index < snake->length + (snake->trails && !pen->pixels); index++) {
        for (int side = 0; snake->joints[index].jumps && side < 2; side++) {
            Vector way = vector_of(snake->joints[index].way);
            Vector door =
                shifted(centre_of(snake->points[index - side]), way, side ? -0.5F : 0.5F, 0);
            pen_stroke(pen, shifted(door, way, 0, -reach), shifted(door, way, 0, reach), width);
        }
    }
}

// All the frames and then all the openings, which is two coats however many there are.
void draw_doors(Pen *pen, const Figure *snake) {
    pen_use(pen, COLOUR_SKIN + SKIN_RIVAL, 1);
    stroke_doors(pen, snake, 0.4F, 0.34F);
    pen_use(pen, COLOUR_FLOOR, 1);
    stroke_doors(pen, snake, 0.36F, 0.14F);
}

// Above a place on the screen, or below it where there is no room: -1 or 1.
static float side_with_room(const Pen *pen, Vector at) {
    return (pen->turned ? at.x : at.y) < 1.6F ? 1 : -1;
}

static void point_out(Pen *pen, Vector head, float opacity) {
    float side = side_with_room(pen, head);
    float beat = pen_wave(pen, 600);
    Vector toward = pen_beside(pen, (Vector){0, 0}, 0, -2 * side);
    pen_use(pen, COLOUR_TEXT, opacity);
    pen_ring(pen, head, 1 + 0.1F * beat, 0.14F);
    pen_chevron(pen, pen_beside(pen, head, 0, side * (1.8F + 0.2F * beat)), toward, 0.26F);
}

void draw_entry(Pen *pen, const Mark *mark) {
    Vector centre = centre_of(mark->at);
    pen_use(pen, COLOUR_SKIN + (int)mark->skin, 1);
    pen_orbit(pen, centre, 0.45F, ORBIT_DOTS, pen_phase(pen, 1500), 0.18F);
    pen_chevron(pen, centre, vector_of(mark->way), 0.15F);
    if (scene_singles_out(pen->scene, mark->skin)) {
        point_out(pen, centre, 1);
    }
}

static bool is_in_hazard(const Pen *pen, const Figure *player) {
    const OuroGame *game = pen->scene->game;
    return ouro_hazard_layers(game, ouro_cell_at(game, player->points[0].x, player->points[0].y)) >
           0;
}

void draw_signs(Pen *pen, const Figure *player) {
    Vector head = head_of(pen, player);
    float side = side_with_room(pen, head);
    Vector above = pen_beside(pen, head, 0, side);
    bool own = scene_singles_out(pen->scene, player->skin);
    if (own && player->age_ms < SCENE_NEWBORN_MS) {
        point_out(pen, head, lesser(1, 3 - 3 * player->age_ms / SCENE_NEWBORN_MS));
    }
    if (own && pen->scene->game->snake_count > 2) { // an outline alone is lost in a crowd
        pen_use(pen, COLOUR_TEXT, 0.75F);
        pen_ring(pen, head, 1, 0.14F);
    }
    if (pen->scene->tail_is_target) {
        pen_use(pen, COLOUR_ACCENT, 1);
        pen_ring(pen, tip_of(pen, player), 0.42F + 0.06F * pen_wave(pen, 900), 0.09F);
    }
    if (player->confusion > 0) {
        pen_use(pen, COLOUR_SKIN + SKIN_RIVAL, 1);
        pen_orbit(pen, head, 0.7F, 3, pen_phase(pen, 700), 0.2F);
        stamp_digit(pen, player->confusion, above, 0.8F);
    } else if (player->face == FACE_WAITING) {
        // The ways out, unless the body lies there.
        pen_use(pen, COLOUR_TEXT, 1);
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            const OuroGame *game = pen->scene->game;
            OuroCell next = ouro_neighbour(game, game->snakes[player->seat].head, way);
            if (!ouro_cell_is(game, next, OURO_IS_SOLID | OURO_IS_BODY)) {
                Vector out = vector_of(way);
                pen_chevron(pen, shifted(head, out, 0.85F + 0.2F * pen_wave(pen, 700), 0), out,
                            0.13F);
            }
        }
    } else if (player->health < LOW_HEALTH || is_in_hazard(pen, player)) {
        // Hazards can take much at once, so among them the bar stands for all of a snake's health.
        float full = ouro_has_hazards(pen->scene->game) ? 1 : LOW_HEALTH;
        Vector left = pen_beside(pen, head, -0.5F, side * 0.75F);
        pen_use(pen, COLOUR_TEXT, 1);
        pen_stroke(pen, left, pen_beside(pen, left, 1, 0), 0.26F);
        pen_use(pen, pen->theme->pixels ? COLOUR_PANEL : COLOUR_FOOD, 1);
        pen_stroke(pen, left, pen_beside(pen, left, player->health / full, 0), 0.16F);
    }
}

// A ring closes on the head, wherever that has got to by now.
void draw_jump(Pen *pen, const Mark *mark) {
    const Scene *scene = pen->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count;
         figure++) {
        if (figure->skin == mark->skin) {
            Vector head = head_of(pen, figure);
            Vector ahead = vector_of(mark->way);
            pen_use(pen, COLOUR_TEXT, lesser(1, 3 - 3 * mark->phase));
            pen_ring(pen, head, pen->calm ? 0.8F : 2.2F - 1.5F * eased(mark->phase), 0.13F);
            pen_chevron(pen, shifted(head, ahead, 1.1F, 0), ahead, 0.13F);
        }
    }
}

// Wings, and an arrowhead on the side that it is flying to.
static void draw_flight(Pen *pen, const Item *item, Vector centre) {
    Vector drift = {(float)item->drift.x * 0.7F, (float)item->drift.y * 0.7F};
    float lift = 0.1F + 0.3F * pen_wave(pen, 340);
    pen_use(pen, COLOUR_MUTED, 1);
    if (item->drift.x) {
        pen_chevron(pen, shifted(centre, drift, 1.05F, 0), drift, 0.1F);
    }
    for (int side = -1; side <= 1; side += 2) {
        pen_stroke(pen, centre, pen_beside(pen, centre, 0.68F * (float)side, -lift - 0.1F), 0.2F);
        pen_stroke(pen, centre, pen_beside(pen, centre, 0.56F * (float)side, 0.12F - lift), 0.2F);
    }
}

// A line of dots from each head to the food that it draws.
static void draw_pull(Pen *pen, const Item *item, Vector centre) {
    const Scene *scene = pen->scene;
    pen_use(pen, COLOUR_ACCENT, 1);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count;
         figure++) {
        if (figure->seat >= 0 && points_apart(figure->points[0], item->from) <= scene->reach) {
            pen_dots(pen, centre, head_of(pen, figure), 0.2F);
        }
    }
}

// With a corner, since a crate cannot be pushed aslant.
static void draw_track(Pen *pen, Vector crate, Vector mark) {
    Vector corner = {mark.x, crate.y};
    pen_use(pen, COLOUR_STEM, 0.65F);
    pen_dots(pen, crate, corner, 0.13F);
    pen_dots(pen, corner, mark, 0.13F);
}

void draw_surroundings(Pen *pen, const Item *item, Vector centre, float scale) {
    const Scene *scene = pen->scene;
    if (scene->dark && ouro_tile_info(item->tile)->flags & OURO_IS_PIECE) {
        pen_use(pen, COLOUR_FLOOR, 0.6F);
        pen_dot(pen, centre, 1.25F * scale);
    }
    if (item->label >= 0 && scene->label_count <= MOST_THREADS) {
        pen_use(pen, colour_of_label(item->label), 0.65F);
        pen_dots(pen, centre_of(item->at), centre_of(item->partner), 0.13F);
    }
    if (scene->reach && item->tile == OURO_TILE_FOOD) {
        draw_pull(pen, item, centre);
    }
    if (item->tile == OURO_TILE_CRATE && points_apart(item->at, item->partner) > 0) {
        draw_track(pen, centre, centre_of(item->partner));
    }
    if (item->invites_ring && scene->game->rules.foods <= MOST_THREADS) {
        pen_use(pen, COLOUR_ACCENT, 0.7F);
        pen_orbit(pen, centre, 1.1F, 2 * ORBIT_DOTS, pen_phase(pen, 6000), 0.15F);
        stamp_digit(pen, OURO_RING_POINTS, pen_beside(pen, centre, 0.6F, -0.55F), 0.7F);
    }
    if (item->has_wings) {
        draw_flight(pen, item, centre);
    }
    if (item->is_portal) {
        pen_use(pen, colour_of_label(item->label), 1);
        pen_ring(pen, centre, 0.68F * scale, 0.1F);
        pen_orbit(pen, centre, 0.68F * scale, pen->pixels ? 0 : 3, pen_phase(pen, 2000), 0.26F);
    }
}
