// Snakes as characters.
#include "view/glyphs/canvas.h"

static const Glyph HEADS[OURO_DIRECTIONS] = {
    {"''", "/\\"}, {" :", "@>"}, {"..", "\\/"}, {": ", "<@"}};
static const Glyph CONFUSED[SCENE_LABELS] = DIGITS_AFTER("?", "?"); // with the steps left
static const Glyph WAITING = {"zz", "zz"};
static const Glyph STARVING = {"!!", "!@"};
static const Glyph GAP = {"◦◦", "~~"};
static const Glyph SLEEPING_TAIL = {"--", "--"};
static const Glyph TARGET_TAIL = {"◊◊", "<>"};

#define STARVING_HEALTH 0.2F

typedef struct {
    Glyph glyph;
    bool filled;
} Body;

static const Body bodies[SKIN_COUNT] = {
    [SKIN_PLAYER] = {.glyph = {"██", "[]"}},
    [SKIN_RIVAL] = {{"╬╬", "%%"}, .filled = true},
    [SKIN_PLAYER + 2] = {{"≡≡", "=="}, .filled = true},
    [SKIN_PLAYER + 3] = {{"≈≈", "$$"}, .filled = true},
    [SKIN_PLAYER + 4] = {{"••", "**"}, .filled = true},
    [SKIN_PLAYER + 5] = {{"++", "++"}, .filled = true},
    [SKIN_PLAYER + 6] = {{"○○", "OO"}, .filled = true},
    [SKIN_PLAYER + 7] = {{"║║", "HH"}, .filled = true},
    [SKIN_GHOST] = {.glyph = {"░░", "::"}},
    [SKIN_GREEN] = {{"▪▪", "oo"}, .filled = true},
    [SKIN_YELLOW] = {{"╱╱", "//"}, .filled = true},
    [SKIN_RED] = {.glyph = {"██", "MM"}},
};

// A body cell of the player, by whether it joins the cell above and the cell to its right. The
// seams that this leaves show the way through a coiled snake.
static const char *const SEAMED[2][2] = {{"▇▇", "▇▇"}, {"█▉", "██"}};

// The tail keeps the shape that it had as part of the body, which saves drawing it again.
static bool joins(const Figure *figure, int index, OuroDirection way) {
    bool has_next = index + 1 < figure->length + figure->trails;
    return figure->joints[index].way == way ||
           (has_next && figure->joints[index + 1].way == ouro_opposite(way));
}

static void put_segment(const GlyphCanvas *canvas, const Figure *figure, int index) {
    const Scene *scene = canvas->scene;
    Body body = bodies[figure->skin];
    bool is_tail = index == figure->length - 1 && figure_is_player(figure);
    if (is_tail && (scene->two_headed || scene->tail_is_target) && !figure->joints[index].gap) {
        body = (Body){scene->two_headed ? SLEEPING_TAIL : TARGET_TAIL, scene->two_headed};
    } else if (figure->joints[index].gap) {
        body = (Body){.glyph = GAP};
    } else if (figure->skin == SKIN_PLAYER) {
        body.glyph.unicode =
            SEAMED[joins(figure, index, OURO_UP)][joins(figure, index, OURO_RIGHT)];
    }
    bool ringed = scene->ringed && figure_is_player(figure);
    (body.filled ? put_filled : put_glyph)(canvas, figure->points[index], body.glyph,
                                           ringed ? COLOUR_GOLD : COLOUR_SKIN + figure->skin);
}

static Glyph face_of(const Figure *figure) {
    switch (figure->face) {
    case FACE_CRASHED:
        return CRASHED;
    case FACE_CONFUSED:
        return CONFUSED[figure->confusion % SCENE_LABELS];
    case FACE_WAITING:
        return WAITING;
    default:
        return figure->health < STARVING_HEALTH ? STARVING : HEADS[figure->joints[0].way];
    }
}

static void put_head(const GlyphCanvas *canvas, const Figure *figure) {
    Colour first = canvas->look.chequered ? COLOUR_SKIN : COLOUR_SKIN_INNER;
    if (figure_is_ghost(figure)) {
        put_glyph(canvas, figure->points[0], face_of(figure), COLOUR_SKIN + SKIN_GHOST);
    } else {
        put_filled(canvas, figure->points[0], face_of(figure),
                   figure->face == FACE_CONFUSED ? COLOUR_VIOLET : first + figure->skin);
    }
}

void put_figure(const GlyphCanvas *canvas, const Figure *figure) {
    if (figure->is_apple && figure_is_ghost(figure)) {
        put_glyph(canvas, figure->points[0], bodies[SKIN_GHOST].glyph, COLOUR_SKIN + SKIN_GHOST);
    } else if (figure->is_apple) {
        put_food(canvas, figure->points[0]);
    } else {
        for (int index = figure->length - 1; index > 0; index--) {
            OuroPoint at = figure->points[index];
            // Whatever crosses a gap is what counts there.
            if (!figure->joints[index].gap ||
                canvas->game->tiles[ouro_cell_at(canvas->game, at.x, at.y)] == OURO_TILE_GAP) {
                put_segment(canvas, figure, index);
            }
        }
        put_head(canvas, figure);
    }
}

GridCell cell_of_skin(Skin skin, CellLook look) {
    GlyphCanvas canvas = {.look = look};
    Body body = bodies[skin];
    return body.filled ? make_cell(&canvas, body.glyph, COLOUR_ON_ACCENT, COLOUR_SKIN + skin)
                       : make_cell(&canvas, body.glyph, COLOUR_SKIN + skin, COLOUR_PAGE);
}
