// Marks over the board: warnings, advice, and the effects of meals, near misses and crashes.
#include "view/shapes/layers.h"

#include "view/shapes/drawings.h"

// Two rings of bits that fly apart and shrink.
static void draw_burst(Pen *pen, Vector centre, float phase, float reach) {
    for (int ring = 1; ring <= 2 && !pen->calm && phase > 0 && phase < 1; ring++) {
        float radius = 0.55F + eased(phase) * reach / (float)ring;
        pen_orbit(pen, centre, radius, 5, 0.1F * (float)ring + centre.x / 5 + 1,
                  (0.14F + 0.08F * (float)ring) * (1 - phase));
    }
}

// Frames the cell that was hit. For the edge that cell is off the board, and one side shows.
static void draw_crash(Pen *pen, const Mark *mark, Vector centre) {
    float aftermath = pen->calm ? 1 : pen->scene->aftermath;
    Vector contact = shifted(centre, vector_of(mark->way), -0.5F, 0);
    pen_use(pen, COLOUR_GOLD, 1);
    draw_burst(pen, contact, aftermath, 3);
    pen_use(pen, COLOUR_DANGER, 1);
    for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
        Vector out = vector_of(side);
        pen_stroke(pen, shifted(centre, out, 0.56F, -0.56F), shifted(centre, out, 0.56F, 0.56F),
                   0.14F);
    }
    for (int ray = 0; ray < 8; ray++) {
        Vector out = vector_at(((float)ray + 0.5F) / 8); // so that none lies along a snake
        pen_stroke(pen, shifted(contact, out, 0.3F + 0.85F * eased(aftermath), 0),
                   shifted(contact, out, 0.7F + 0.75F * eased(aftermath), 0), 0.11F);
    }
}

static void draw_meal(Pen *pen, const Mark *mark, Vector centre) {
    float phase = (mark->phase - 0.12F) / 0.88F; // the head has yet to get there
    pen_use(pen, COLOUR_FOOD, 1);
    use_drawing_colour(pen, drawing_of(pen->theme, OURO_TILE_FOOD));
    draw_burst(pen, centre, phase, 1.1F);
    if (!pen->calm && phase > 0 && phase < 0.6F) {
        pen_use(pen, COLOUR_SKIN + (int)mark->skin, 0.6F - phase);
        pen_ring(pen, centre, 0.6F + 1.1F * eased(phase), 0.1F);
    }
    if (mark->points > 1 && mark->points < SCENE_LABELS) {
        pen_use(pen, COLOUR_ACCENT, 1);
        stamp_digit(pen, mark->points, pen_beside(pen, centre, 0, pen->calm ? 0 : -mark->phase / 2),
                    0.9F);
    }
}

// Sparks fly back from where it all but touched.
static void draw_near_miss(Pen *pen, const Mark *mark, Vector centre) {
    float flight = eased(mark->phase);
    pen_use(pen, COLOUR_ORANGE, 1 - mark->phase * mark->phase);
    Vector contact = shifted(centre, vector_of(mark->way), 0.42F, 0);
    for (int spark = 0; spark < 4 && !pen->calm; spark++) {
        Vector out = vector_at((float)mark->way / 4 + 0.04F + 0.14F * (float)spark);
        pen_stroke(pen, shifted(contact, out, 0.3F + 0.8F * flight, 0),
                   shifted(contact, out, 0.6F + 0.6F * flight, 0), 0.1F);
    }
}

void draw_mark(Pen *pen, const Mark *mark) {
    Vector centre = centre_of(mark->at);
    switch (mark->kind) {
    case MARK_CRASH:
        draw_crash(pen, mark, centre);
        break;
    case MARK_MEAL:
        draw_meal(pen, mark, centre);
        break;
    case MARK_NEAR_MISS:
        draw_near_miss(pen, mark, centre);
        break;
    case MARK_EXIT:
        pen_use(pen, COLOUR_SKIN + (int)mark->skin, 1);
        pen_cross(pen, centre, 0.26F, 0.2F);
        draw_burst(pen, centre, 2 * mark->phase, 2.4F);
        break;
    case MARK_WARNING:
        pen_use(pen, COLOUR_SKIN + (int)mark->skin, 0.85F - 0.5F * pen_wave(pen, 450));
        pen_box(pen, centre, 1, 1, pen->pixels ? 0 : 0.2F);
        pen_use(pen, COLOUR_TEXT, 1);
        pen_chevron(pen, centre, vector_of(mark->way), 0.15F);
        break;
    case MARK_TRAP:
        pen_use(pen, COLOUR_FLOOR, 1); // these two may lie on food, or on a snake
        pen_cross(pen, centre, 0.2F, 0.29F);
        pen_use(pen, COLOUR_DANGER, 1);
        pen_cross(pen, centre, 0.2F, 0.15F);
        break;
    case MARK_HINT:
        pen_use(pen, COLOUR_FLOOR, 1);
        pen_chevron(pen, centre, vector_of(mark->way), 0.29F);
        pen_use(pen, COLOUR_ACCENT, 1);
        pen_chevron(pen, centre, vector_of(mark->way), 0.15F);
        break;
    case MARK_ENTRY:
        draw_entry(pen, mark);
        break;
    case MARK_JUMP:
        draw_jump(pen, mark);
        break;
    }
}
