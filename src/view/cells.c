// Draws a scene in characters, layer by layer.
//
// A body cell keeps its glyph while the snake moves on, so a step changes only the two ends, and
// ncurses has little to send whatever the length.
#include "view/cells.h"

#include "ouro/hazard.h"
#include "view/glyphs/canvas.h"

// The even cells of the floor differ from the odd ones in their characters, even where colour shows
// the difference. If neighbouring rows read alike, ncurses takes a snake that moves up or down for
// a scrolling text, and repaints whole rows.
static const Glyph DOTTED = {"· ", ". "};
static const Glyph SHADED = {"\u00a0 ", ". "};
static const Glyph BLANK = {"  ", "  "};
static const Glyph WALL = {"▒▒", "##"};
static const Glyph HAZARD = {"░░", "//"};
static const Glyph DEADLY = {"▓▓", "%%"};
static const Glyph HEALING = {"++", "++"};
static const Glyph THREATENED = {": ", ": "};
static const Glyph REACH = {"∘ ", "' "};
static const Glyph BONUS = {"+!", "+!"};
static const Glyph PLAN = {"• ", "+ "};
static const Glyph TRAP = {"! ", "! "};
static const Glyph EDGE_HIT = {"×", "X"};
static const Glyph ARROWS[OURO_DIRECTIONS] = {
    {"▲▲", "^^"}, {"►►", ">>"}, {"▼▼", "vv"}, {"◄◄", "<<"}};
typedef struct {
    Glyph across;
    Glyph narrow_across;
    Glyph down;
} Frame;

static const Frame SOLID_FRAME = {{"──", "--"}, {"─", "-"}, {"│", "|"}};
static const Frame OPEN_FRAME = {{"╌╌", "~ "}, {"╌", "~"}, {"╎", ":"}};
static const Glyph CORNERS[2][2] = {{{"╭", "+"}, {"╮", "+"}}, {{"╰", "+"}, {"╯", "+"}}};

static void draw_frame(const GlyphCanvas *canvas, bool narrow) {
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

static void draw_hazards(const GlyphCanvas *canvas) {
    const OuroGame *game = canvas->game;
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        OuroPoint at = scene_point(game, cell);
        if (ouro_hazard_damage(game, cell) < 0) {
            put_glyph(canvas, at, HEALING, COLOUR_ACCENT);
        } else if (ouro_hazard_layers(game, cell) > 0) {
            put_glyph(canvas, at, ouro_is_deadly(game, cell) ? DEADLY : HAZARD, COLOUR_DANGER);
        } else if (scene_warns_of_hazard(canvas->scene, cell)) {
            put_glyph(canvas, at, THREATENED, COLOUR_DANGER);
        }
    }
}

// In the dark every lit cell has a dot, so that the light has a shape without colour too.
static void draw_ground(const GlyphCanvas *canvas) {
    const OuroGame *game = canvas->game;
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            OuroPoint at = {(int8_t)x, (int8_t)y};
            Glyph even = canvas->look.chequered ? SHADED : DOTTED;
            if (game->tiles[ouro_cell_at(game, x, y)] == OURO_TILE_WALL) {
                put_glyph(canvas, at, WALL, COLOUR_WALL);
            } else if (canvas->scene->dark) {
                put_glyph(canvas, at, DOTTED, COLOUR_MUTED);
            } else {
                put_glyph(canvas, at, floor_colour(at) == COLOUR_FLOOR_EVEN ? even : BLANK,
                          COLOUR_LINE);
            }
        }
    }
}

static void draw_night(const GlyphCanvas *canvas) {
    for (int cell = 0; cell < ouro_cell_count(canvas->game); cell++) {
        OuroPoint at = scene_point(canvas->game, cell);
        if (is_on_board(canvas, at) && !ouro_cell_is_lit(canvas->game, (OuroCell)cell)) {
            *cell_at(canvas, at.x, at.y) = make_cell(canvas, BLANK, COLOUR_LINE, COLOUR_NIGHT);
        }
    }
}

static bool is_free(const GlyphCanvas *canvas, OuroPoint at) {
    return is_on_board(canvas, at) &&
           canvas->game->tiles[ouro_cell_at(canvas->game, at.x, at.y)] == OURO_TILE_FREE;
}

static void put_hint(const GlyphCanvas *canvas, OuroPoint at, Glyph glyph, Colour colour) {
    if (is_free(canvas, at)) {
        put_glyph(canvas, at, glyph, colour);
    }
}

static void put_advice(const GlyphCanvas *canvas, const Mark *mark, Glyph glyph, Colour colour) {
    (mark->covers ? put_glyph : put_hint)(canvas, mark->at, glyph, colour);
}

static OuroPoint beside(OuroPoint at, OuroDirection way) {
    return (OuroPoint){(int8_t)(at.x + ouro_dx(way)), (int8_t)(at.y + ouro_dy(way))};
}

// Arrows from all sides, for the viewer's own snake in a crowd.
static void point_out(const GlyphCanvas *canvas, OuroPoint at, Skin skin) {
    for (OuroDirection way = 0; scene_singles_out(canvas->scene, skin) && way < OURO_DIRECTIONS;
         way++) {
        put_hint(canvas, beside(at, ouro_opposite(way)), ARROWS[way], COLOUR_TEXT);
    }
}

static void draw_around_player(const GlyphCanvas *canvas, const Figure *player) {
    int reach = canvas->scene->reach;
    for (int cell = 0; reach > 0 && cell < ouro_cell_count(canvas->game); cell++) {
        OuroPoint at = scene_point(canvas->game, cell);
        if (points_apart(at, player->points[0]) == reach) {
            put_hint(canvas, at, REACH, COLOUR_ACCENT);
        }
    }
    if (player->age_ms < SCENE_NEWBORN_MS && canvas->game->listed) {
        point_out(canvas, player->points[0], player->skin);
    }
}

// On the board or on its frame, whose sides have room for one character only.
static void light_up(const GlyphCanvas *canvas, OuroPoint at, Glyph wide, Glyph narrow,
                     Colour colour) {
    bool on_side = at.x < 0 || at.x >= canvas->game->rules.width;
    *cell_at(canvas, at.x, at.y) =
        make_cell(canvas, on_side ? narrow : wide, COLOUR_ON_ACCENT, colour);
}

// The entry itself may lie under the apple or a snake, so the frame beside it is marked too.
static void draw_warning(const GlyphCanvas *canvas, const Mark *mark) {
    OuroPoint outside = beside(mark->at, ouro_opposite(mark->way));
    Glyph narrow = mark->way == OURO_RIGHT ? (Glyph){"►", ">"} : (Glyph){"◄", "<"};
    put_hint(canvas, mark->at, ARROWS[mark->way], COLOUR_SKIN + mark->skin);
    light_up(canvas, outside, ARROWS[mark->way], narrow, COLOUR_SKIN + mark->skin);
}

static void draw_mark(const GlyphCanvas *canvas, const Mark *mark) {
    switch (mark->kind) {
    case MARK_WARNING:
        draw_warning(canvas, mark);
        break;
    case MARK_HINT:
        put_advice(canvas, mark, ARROWS[mark->way], COLOUR_ACCENT);
        break;
    case MARK_TRAP:
        put_advice(canvas, mark, TRAP, COLOUR_DANGER);
        break;
    case MARK_ENTRY:
        put_hint(canvas, mark->at, ARROWS[mark->way], COLOUR_SKIN + mark->skin);
        point_out(canvas, mark->at, mark->skin);
        break;
    case MARK_EXIT:
        put_hint(canvas, mark->at, CRASHED, COLOUR_SKIN + mark->skin);
        break;
    case MARK_JUMP:
        put_hint(canvas, beside(mark->at, mark->way), ARROWS[mark->way], COLOUR_TEXT);
        break;
    case MARK_MEAL:
        if (mark->points > 1) {
            put_hint(canvas, mark->at, BONUS, COLOUR_ACCENT);
        }
        break;
    case MARK_NEAR_MISS: // it is too brief for characters
    case MARK_CRASH:     // it lies over everything
        break;
    }
}

static void draw_figures(const GlyphCanvas *canvas, bool (*chosen)(const Figure *)) {
    for (int i = 0; i < canvas->scene->figure_count; i++) {
        if (chosen(&canvas->scene->figures[i])) {
            put_figure(canvas, &canvas->scene->figures[i]);
        }
    }
}

// Characters cannot be translucent, so the order sees to it that no hint hides anything solid.
void cells_of_scene(CellGrid *grid, const Scene *scene, CellLook look) {
    GlyphCanvas canvas = {grid, scene, scene->game, look};
    grid->width = scene->game->rules.width + 2;
    grid->height = scene->game->rules.height + 2;
    draw_frame(&canvas, false);
    draw_ground(&canvas);
    if (ouro_has_hazards(scene->game)) {
        draw_hazards(&canvas);
    }
    for (int i = 0; i < scene->plan_length; i++) {
        put_hint(&canvas, scene->plan[i], PLAN, COLOUR_ACCENT);
    }
    for (int i = 0; i < scene->figure_count; i++) {
        if (figure_is_player(&scene->figures[i])) {
            draw_around_player(&canvas, &scene->figures[i]);
        }
    }
    draw_figures(&canvas, figure_is_ghost);
    put_items(&canvas);
    draw_figures(&canvas, figure_is_played_snake);
    if (scene->dark) {
        draw_night(&canvas);
    }
    for (int i = 0; i < scene->mark_count; i++) {
        draw_mark(&canvas, &scene->marks[i]);
    }
    draw_figures(&canvas, figure_is_hunter);
    draw_figures(&canvas, figure_is_played_apple);
    for (int i = 0; i < scene->mark_count; i++) {
        if (scene->marks[i].kind == MARK_CRASH) {
            light_up(&canvas, scene->marks[i].at, CRASHED, EDGE_HIT, COLOUR_DANGER);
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
    GlyphCanvas canvas = {grid, NULL, game, look};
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
