// Pictures of levels, and over the one that is being drawn, its warnings, mirrors and cursor.
#include "view/scene.h"
#include "view/shapes/pen.h"
#include "wasm/canvas.h"
#include "wasm/editor/module.h"

#define LINE 0.09F

static Theme theme;

// The page copies the game's theme here before any drawing.
EXPORT(Theme *, theme_address, void) {
    return &theme;
}

EXPORT(size_t, theme_size, void) {
    return sizeof theme;
}

// Returns a pen to draw more with.
static Pen draw_level(const Level *level) {
    static OuroGame game;
    sketch_lay_out(level, &game);
    scene_of_game(&page_scene, &game);
    picture_of_scene(&theme, true);
    return (Pen){.list = &page_picture.list, .scene = &page_scene, .theme = &theme, .calm = true};
}

// Joins the ends of `corner` turned by each quarter.
static void draw_square(Pen *pen, Vector centre, Vector corner, float width) {
    for (int side = 0; side < OURO_DIRECTIONS; side++) {
        pen_stroke(pen, shifted(centre, corner, 1, 0), shifted(centre, corner, 0, 1), width);
        corner = shifted((Vector){0, 0}, corner, 0, 1);
    }
}

// Each has a shape of its own, which the page repeats beside its words.
static void draw_warning(Pen *pen, Vector centre, SurveyKind kind) {
    const Vector slant = {0.3F, -0.3F};
    if (kind == SURVEY_SEALED) {
        pen_stroke(pen, shifted(centre, slant, -1, 0), shifted(centre, slant, 1, 0), LINE);
    } else if (kind == SURVEY_DEAD_END) {
        pen_cross(pen, centre, 0.2F, LINE);
    } else if (kind == SURVEY_DOOR) {
        draw_square(pen, centre, (Vector){0.28F, 0}, LINE);
    }
}

// In a puzzle, a dead end or a door is the point.
static void draw_warnings(Pen *pen, const Level *level) {
    static Survey survey;
    survey_of(&level->setup, &survey);
    pen_use(pen, COLOUR_DANGER, 1);
    for (int y = 0; y < page_picture.rows; y++) {
        for (int x = 0; x < page_picture.columns; x++) {
            if (!level_is_puzzle(level) || survey.cells[y][x] == SURVEY_SEALED) {
                draw_warning(pen, centre_of((OuroPoint){(int8_t)x, (int8_t)y}), survey.cells[y][x]);
            }
        }
    }
}

static void draw_mirrors(Pen *pen) {
    Vector middle = {(float)page_picture.columns / 2, (float)page_picture.rows / 2};
    pen_use(pen, COLOUR_ACCENT, 0.7F);
    if (editor.mirrors & MIRROR_LEFT_RIGHT) {
        pen_box(pen, middle, LINE, (float)page_picture.rows, 0);
    }
    if (editor.mirrors & MIRROR_TOP_BOTTOM) {
        pen_box(pen, middle, (float)page_picture.columns, LINE, 0);
    }
}

// In two colours, so that it shows on a wall and on the floor.
static void draw_cursor(Pen *pen) {
    Vector centre = centre_of((OuroPoint){(int8_t)editor.x, (int8_t)editor.y});
    pen_use(pen, COLOUR_PANEL, 1);
    draw_square(pen, centre, (Vector){0.45F, 0.45F}, 2 * LINE);
    pen_use(pen, COLOUR_TEXT, 1);
    draw_square(pen, centre, (Vector){0.45F, 0.45F}, LINE);
}

EXPORT(const Picture *, draw_sketch, bool with_cursor) {
    Pen pen = draw_level(&editor.level);
    draw_warnings(&pen, &editor.level);
    draw_mirrors(&pen);
    if (with_cursor) {
        draw_cursor(&pen);
    }
    return &page_picture;
}

EXPORT(const Picture *, draw_text, size_t length) {
    draw_level(level_in_inbox(length));
    return &page_picture;
}

// Brings `centre` to the middle of the first cell.
static float zoomed(float position, float centre, float zoom) {
    return (position - centre) * zoom + 0.5F;
}

// One cell, cut out of a level on which the brush has been used.
EXPORT(const Picture *, draw_brush, Brush brush) {
    enum {
        X = 4,
        Y = 1
    };
    Level level;
    sketch_begin(&level, true);
    if (brush == BRUSH_START) {
        sketch_place_start(&level, X, Y, OURO_RIGHT);
    } else {
        sketch_paint(&level, X, Y, brush);
        sketch_paint(&level, X, Y + 4, brush); // a portal looks like one only with its partner
    }
    draw_level(&level);
    Vector centre = centre_of((OuroPoint){X, Y});
    float zoom = brush == BRUSH_PORTAL ? 0.6F : 1; // its ring is wider than a cell
    for (int index = 0; index < page_picture.list.count; index++) {
        Shape *shape = &page_picture.list.shapes[index];
        shape->x1 = zoomed(shape->x1, centre.x, zoom);
        shape->y1 = zoomed(shape->y1, centre.y, zoom);
        shape->x2 = zoomed(shape->x2, centre.x, zoom);
        shape->y2 = zoomed(shape->y2, centre.y, zoom);
        shape->size *= zoom;
    }
    page_picture.columns = page_picture.rows = 1;
    return &page_picture;
}
