// Covers what cannot be seen in the dark.
//
// A round hole cannot be cut out of a box. So the cells that are well outside every light get a
// box, and a thick ring round each light hides the steps that those boxes leave. The pixel look
// keeps the steps.
#include "view/shapes/layers.h"

#define CELL_REACH 0.75F // a cell lies within this distance of its centre
#define FADE_STEP 0.2F
#define FADE_OPACITY 0.22F

enum {
    MOST_LIGHTS =
        9 * OURO_DUEL_SEATS, // with wrap, a head also shines in from the eight boards around
    FADE_RINGS = 4,
    SIDES = 36,
};

typedef struct {
    Vector centres[MOST_LIGHTS];
    int count;
} Lights;

static void add_lights(Lights *lights, const OuroRules *rules, Vector head) {
    int around = rules->wrap ? 1 : 0;
    for (int down = -around; down <= around; down++) {
        for (int across = -around; across <= around && lights->count < MOST_LIGHTS; across++) {
            lights->centres[lights->count++] = (Vector){head.x + (float)(across * rules->width),
                                                        head.y + (float)(down * rules->height)};
        }
    }
}

static bool is_near_a_light(const Lights *lights, Vector place, float distance) {
    for (int index = 0; index < lights->count; index++) {
        float across = place.x - lights->centres[index].x;
        float down = place.y - lights->centres[index].y;
        if (across * across + down * down <= distance * distance) {
            return true;
        }
    }
    return false;
}

// One box for each run of such cells in a row.
static void cover_cells_beyond(Pen *pen, const Lights *lights, float distance) {
    const OuroRules *rules = &pen->scene->game->rules;
    for (int y = 0; y < rules->height; y++) {
        int first = 0;
        for (int x = 0; x <= rules->width; x++) {
            Vector centre = centre_of((OuroPoint){(int8_t)x, (int8_t)y});
            if (x == rules->width || is_near_a_light(lights, centre, distance)) {
                if (first < x) {
                    pen_span(pen, (Vector){(float)first, (float)y},
                             (Vector){(float)x, (float)y + 1}, 0);
                }
                first = x + 1;
            }
        }
    }
}

static bool is_near_the_board(const OuroRules *rules, Vector place, float distance) {
    return place.x > -distance && place.x < (float)rules->width + distance && place.y > -distance &&
           place.y < (float)rules->height + distance;
}

// A ring round each light, but for the parts that lie inside another light or off the board.
static void draw_rings(Pen *pen, const Lights *lights, float inner, float outer) {
    float radius = (inner + outer) / 2;
    for (const Vector *centre = lights->centres; centre < lights->centres + lights->count;
         centre++) {
        Vector from = shifted(*centre, vector_at(0), radius, 0);
        for (int side = 1; side <= SIDES; side++) {
            Vector to = shifted(*centre, vector_at((float)side / SIDES), radius, 0);
            Vector middle = between(from, to, 0.5F);
            if (is_near_the_board(&pen->scene->game->rules, middle, 2 * CELL_REACH) &&
                !is_near_a_light(lights, middle, 0.99F * radius)) {
                pen_stroke(pen, from, to, outer - inner);
            }
            from = to;
        }
    }
}

void draw_night(Pen *pen) {
    const Scene *scene = pen->scene;
    const OuroRules *rules = &scene->game->rules;
    Lights lights = {0};
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count;
         figure++) {
        if (figure_is_player(figure)) {
            add_lights(&lights, rules, head_of(pen, figure));
        }
    }
    if (pen->theme->dark) { // a dark floor needs lamplight to stand out from the night
        pen_use(pen, COLOUR_CREAM, 0.1F);
        pen_span(pen, (Vector){0, 0}, (Vector){rules->width, rules->height}, 0);
    }
    float reach = (float)scene->game->lists.light / OURO_LIGHT_PER_CELL;
    pen_use(pen, COLOUR_NIGHT, 1);
    if (pen->pixels) {
        cover_cells_beyond(pen, &lights, reach);
        return;
    }
    float edge = reach + 0.5F; // the far side of the last cell that is lit
    cover_cells_beyond(pen, &lights, edge + CELL_REACH);
    draw_rings(pen, &lights, edge, edge + 2 * CELL_REACH);
    pen_use(pen, COLOUR_NIGHT, FADE_OPACITY);
    for (int ring = 1; ring <= FADE_RINGS; ring++) {
        draw_rings(pen, &lights, edge - FADE_STEP * (float)ring, edge + FADE_STEP);
    }
}
