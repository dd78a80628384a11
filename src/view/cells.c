// A scene as the characters of a terminal.
//
// A body cell keeps its glyph while the snake moves on, so a step changes only the two ends and
// the terminal gets the same few bytes whatever the length.
#include "view/cells.h"

typedef struct {
    const char *unicode;
    const char *ascii;
} Glyph;

// The even cells of the floor differ from the odd ones in their characters, even where colour shows
// the difference. If neighbouring rows read alike, ncurses takes a snake that moves up or down for
// a scrolling text, and repaints whole rows.
static const Glyph DOTTED = {"· ", ". "};
static const Glyph SHADED = {"\u00a0 ", ". "};
static const Glyph BLANK = {"  ", "  "};
static const Glyph WALL = {"▒▒", "##"};
static const Glyph APPLE = {"◖◗", "()"};
static const Glyph PLAN = {"• ", "+ "};
static const Glyph TRAP = {"! ", "! "};
static const Glyph CRASHED = {"××", "XX"};
static const Glyph EDGE_HIT = {"×", "X"};
static const Glyph HEADS[OURO_DIRECTIONS] = {
    {"''", "/\\"}, {" :", "@>"}, {"..", "\\/"}, {": ", "<@"}};
static const Glyph ARROWS[OURO_DIRECTIONS] = {
    {"▲▲", "^^"}, {"►►", ">>"}, {"▼▼", "vv"}, {"◄◄", "<<"}};
static const Glyph BODIES[SKIN_COUNT] = {
    [SKIN_PLAYER] = {"██", "[]"}, [SKIN_RIVAL] = {"╬╬", "%%"},  [SKIN_GHOST] = {"░░", "::"},
    [SKIN_GREEN] = {"▪▪", "oo"},  [SKIN_YELLOW] = {"╱╱", "//"}, [SKIN_RED] = {"██", "MM"},
};

// A body cell of the player, by whether it joins the cell above and the cell to its right. The
// seams that this leaves show the way through a coiled snake. On a chequered floor they are cut
// out of a filled cell, which shares its two colours with the head and so takes fewer bytes.
static const char *const SEAMED[2][2] = {{"▇▇", "▇▇"}, {"█▉", "██"}};
static const char *const SEAMS[2][2] = {{"▔▔", "▔▔"}, {" ▕", "  "}};

typedef struct {
    Glyph across;
    Glyph narrow_across;
    Glyph down;
} Frame;

static const Frame SOLID_FRAME = {{"──", "--"}, {"─", "-"}, {"│", "|"}};
static const Frame OPEN_FRAME = {{"╌╌", "~ "}, {"╌", "~"}, {"╎", ":"}};
static const Glyph CORNERS[2][2] = {{{"╭", "+"}, {"╮", "+"}}, {{"╰", "+"}, {"╯", "+"}}};

typedef struct {
    CellGrid *grid;
    const OuroGame *game;
    CellLook look;
} Canvas;

static Cell *cell_at(const Canvas *canvas, int x, int y) {
    return &canvas->grid->cells[y + 1][x + 1];
}

static bool is_on_board(const Canvas *canvas, OuroPoint at) {
    const OuroRules *rules = &canvas->game->rules;
    return at.x >= 0 && at.y >= 0 && at.x < rules->width && at.y < rules->height;
}

static Cell make_cell(const Canvas *canvas, Glyph glyph, Colour ink, Colour paper) {
    return (Cell){canvas->look.ascii ? glyph.ascii : glyph.unicode, ink, paper};
}

static Colour floor_colour(OuroPoint at) {
    return (at.x + at.y) % 2 == 0 ? COLOUR_FLOOR_EVEN : COLOUR_FLOOR;
}

// A coloured glyph on the floor.
static void draw(const Canvas *canvas, OuroPoint at, Glyph glyph, Colour colour) {
    if (is_on_board(canvas, at)) {
        *cell_at(canvas, at.x, at.y) = make_cell(canvas, glyph, colour, floor_colour(at));
    }
}

// A glyph cut out of a cell full of colour.
static void fill(const Canvas *canvas, OuroPoint at, Glyph glyph, Colour colour) {
    if (is_on_board(canvas, at)) {
        *cell_at(canvas, at.x, at.y) = make_cell(canvas, glyph, COLOUR_ON_ACCENT, colour);
    }
}

static void draw_frame(const Canvas *canvas, bool narrow) {
    const Frame *frame = canvas->game->rules.wrap ? &OPEN_FRAME : &SOLID_FRAME;
    CellGrid *grid = canvas->grid;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            bool across = y == 0 || y == grid->height - 1;
            bool down = x == 0 || x == grid->width - 1;
            Glyph side = down ? frame->down : narrow ? frame->narrow_across : frame->across;
            Glyph glyph = across && down ? CORNERS[y > 0][x > 0] : side;
            grid->cells[y][x] = make_cell(canvas, glyph, COLOUR_MUTED, COLOUR_PAGE);
        }
    }
}

static void draw_tiles(const Canvas *canvas) {
    const OuroGame *game = canvas->game;
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            OuroPoint at = {(int8_t)x, (int8_t)y};
            OuroTile tile = ouro_tile(game, ouro_cell_at(game, x, y));
            if (tile == OURO_TILE_WALL) {
                draw(canvas, at, WALL, COLOUR_WALL);
            } else if (tile == OURO_TILE_FOOD) {
                draw(canvas, at, APPLE, COLOUR_FOOD);
            } else {
                Glyph even = canvas->look.chequered ? SHADED : DOTTED;
                draw(canvas, at, floor_colour(at) == COLOUR_FLOOR_EVEN ? even : BLANK, COLOUR_LINE);
            }
        }
    }
}

// Whether `to` is the next cell that way, across a joined edge too.
static bool leads(const OuroGame *game, OuroPoint from, OuroDirection way, OuroPoint to) {
    OuroCell next = ouro_neighbour(game, ouro_cell_at(game, from.x, from.y), way);
    return next == ouro_cell_at(game, to.x, to.y);
}

static bool joins(const OuroGame *game, const Figure *figure, int index, OuroDirection way) {
    OuroPoint at = figure->points[index];
    // The tail keeps the shape that it had as part of the body, which saves drawing it again.
    OuroPoint behind = index + 1 < figure->length ? figure->points[index + 1] : figure->tail_before;
    return leads(game, at, way, figure->points[index - 1]) || leads(game, at, way, behind);
}

static void draw_body(const Canvas *canvas, const Figure *figure, int index) {
    Glyph glyph = BODIES[figure->skin];
    bool patterned =
        figure->skin == SKIN_RIVAL || figure->skin == SKIN_GREEN || figure->skin == SKIN_YELLOW;
    if (figure->skin == SKIN_PLAYER) {
        bool up = joins(canvas->game, figure, index, OURO_UP);
        bool right = joins(canvas->game, figure, index, OURO_RIGHT);
        patterned = canvas->look.chequered;
        glyph.unicode = (patterned ? SEAMS : SEAMED)[up][right];
    }
    (patterned ? fill : draw)(canvas, figure->points[index], glyph, COLOUR_SKIN + figure->skin);
}

static void draw_head(const Canvas *canvas, const Figure *figure) {
    Glyph eyes = figure->crashed ? CRASHED : HEADS[figure->heading];
    if (figure->skin == SKIN_GHOST) {
        draw(canvas, figure->points[0], eyes, COLOUR_SKIN + SKIN_GHOST);
    } else {
        Colour first = canvas->look.chequered ? COLOUR_SKIN : COLOUR_SKIN_INNER;
        fill(canvas, figure->points[0], eyes, first + figure->skin);
    }
}

static void draw_figure(const Canvas *canvas, const Figure *figure) {
    if (figure->is_apple && figure->skin == SKIN_GHOST) {
        draw(canvas, figure->points[0], BODIES[SKIN_GHOST], COLOUR_SKIN + SKIN_GHOST);
    } else if (figure->is_apple) {
        draw(canvas, figure->points[0], APPLE, COLOUR_FOOD);
    } else {
        for (int i = figure->length - 1; i > 0; i--) {
            draw_body(canvas, figure, i);
        }
        draw_head(canvas, figure);
    }
}

// On the board or on its frame, whose sides have room for one character only.
static void light_up(const Canvas *canvas, OuroPoint at, Glyph wide, Glyph narrow, Colour colour) {
    bool on_side = at.x < 0 || at.x >= canvas->game->rules.width;
    *cell_at(canvas, at.x, at.y) =
        make_cell(canvas, on_side ? narrow : wide, COLOUR_ON_ACCENT, colour);
}

// The entry itself may lie under the apple or a snake, so the frame beside it is marked too.
static void draw_warning(const Canvas *canvas, const Mark *mark) {
    OuroPoint outside = {(int8_t)(mark->at.x - ouro_dx(mark->way)),
                         (int8_t)(mark->at.y - ouro_dy(mark->way))};
    Glyph narrow = mark->way == OURO_RIGHT ? (Glyph){"►", ">"} : (Glyph){"◄", "<"};
    draw(canvas, mark->at, ARROWS[mark->way], COLOUR_SKIN + mark->skin);
    light_up(canvas, outside, ARROWS[mark->way], narrow, COLOUR_SKIN + mark->skin);
}

static void draw_mark(const Canvas *canvas, const Mark *mark) {
    switch (mark->kind) {
    case MARK_WARNING:
        draw_warning(canvas, mark);
        break;
    case MARK_HINT:
        draw(canvas, mark->at, ARROWS[mark->way], COLOUR_ACCENT);
        break;
    case MARK_TRAP:
        draw(canvas, mark->at, TRAP, COLOUR_DANGER);
        break;
    case MARK_CRASH:
        light_up(canvas, mark->at, CRASHED, EDGE_HIT, COLOUR_DANGER);
        break;
    }
}

static bool is_free(const OuroGame *game, OuroPoint at) {
    return ouro_tile(game, ouro_cell_at(game, at.x, at.y)) == OURO_TILE_FREE;
}

static void draw_food_again(const Canvas *canvas, const Figure *ghost) {
    for (int i = 0; i < ghost->length; i++) {
        OuroPoint at = ghost->points[i];
        if (ouro_tile(canvas->game, ouro_cell_at(canvas->game, at.x, at.y)) == OURO_TILE_FOOD) {
            draw(canvas, at, APPLE, COLOUR_FOOD);
        }
    }
}

// Characters cannot be translucent, so the order sees to it that no hint hides anything solid.
void cells_of_scene(CellGrid *grid, const Scene *scene, CellLook look) {
    Canvas canvas = {grid, scene->game, look};
    grid->width = scene->game->rules.width + 2;
    grid->height = scene->game->rules.height + 2;
    draw_frame(&canvas, false);
    draw_tiles(&canvas);
    for (int i = 0; i < scene->plan_length; i++) {
        if (is_free(scene->game, scene->plan[i])) {
            draw(&canvas, scene->plan[i], PLAN, COLOUR_ACCENT);
        }
    }
    for (int i = 0; i < scene->mark_count; i++) {
        if (scene->marks[i].kind != MARK_CRASH && is_free(scene->game, scene->marks[i].at)) {
            draw_mark(&canvas, &scene->marks[i]);
        }
    }
    for (int i = 0; i < scene->figure_count; i++) {
        draw_figure(&canvas, &scene->figures[i]);
        if (scene->figures[i].skin == SKIN_GHOST) {
            draw_food_again(&canvas, &scene->figures[i]);
        }
    }
    for (int i = 0; i < scene->mark_count; i++) {
        if (scene->marks[i].kind == MARK_CRASH) {
            draw_mark(&canvas, &scene->marks[i]);
        }
    }
}

// COLOUR_FLOOR for a cell with nothing in it, or below the board.
static Colour tile_colour(const OuroGame *game, int x, int y) {
    switch (ouro_tile(game, ouro_cell_at(game, x, y))) {
    case OURO_TILE_FOOD:
        return COLOUR_FOOD;
    case OURO_TILE_WALL:
        return COLOUR_WALL;
    case OURO_TILE_SNAKE:
        return COLOUR_SKIN + SKIN_PLAYER;
    case OURO_TILE_RIVAL:
        return COLOUR_SKIN + SKIN_RIVAL;
    default:
        return COLOUR_FLOOR;
    }
}

void cells_of_miniature(CellGrid *grid, const OuroGame *game, CellLook look) {
    static const Glyph HALVES[2][2] = {{{" ", " "}, {"▄", "."}}, {{"▀", "'"}, {"█", ":"}}};
    Canvas canvas = {grid, game, look};
    grid->width = game->rules.width + 2;
    grid->height = (game->rules.height + 1) / 2 + 2;
    draw_frame(&canvas, true);
    for (int y = 0; y < game->rules.height; y += 2) {
        for (int x = 0; x < game->rules.width; x++) {
            Colour upper = tile_colour(game, x, y);
            Colour lower = tile_colour(game, x, y + 1);
            Glyph glyph = HALVES[upper != COLOUR_FLOOR][lower != COLOUR_FLOOR];
            Colour ink = upper != COLOUR_FLOOR ? upper : lower;
            *cell_at(&canvas, x, y / 2) = make_cell(&canvas, glyph, ink, COLOUR_FLOOR);
        }
    }
}
