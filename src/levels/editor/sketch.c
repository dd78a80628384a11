// Changes to a level that is being drawn.
#include "levels/editor/sketch.h"

#include "positions/drawing/characters.h"

#include <assert.h>
#include <string.h>

enum {
    UNPAIRED = UINT8_MAX, // the group of a piece that is matched in reading order
    NEW_PUZZLE_SIDE = 7,
    NEW_LEVEL_SIDE = 14,
    NEW_LEVEL_GOAL = 10,
};

// Sound under any header, so that a header can be read by itself.
#define ANY_BOARD "\n......\n.>>@.*\n......\n......\n"

static const uint8_t brush_tiles[BRUSH_COUNT] = {
    [BRUSH_WALL] = OURO_TILE_WALL,     [BRUSH_FLOOR] = OURO_TILE_FREE,
    [BRUSH_START] = OURO_TILE_SNAKE,   [BRUSH_FOOD] = OURO_TILE_FOOD,
    [BRUSH_PORTAL] = OURO_TILE_FOOD,   [BRUSH_KEY] = OURO_TILE_KEY,
    [BRUSH_BOX] = OURO_TILE_BOX,       [BRUSH_CRATE] = OURO_TILE_CRATE,
    [BRUSH_MARK] = OURO_TILE_MARK,     [BRUSH_POISON] = OURO_TILE_POISON,
    [BRUSH_RUBBLE] = OURO_TILE_RUBBLE,
};

static unsigned twists_of(Brush brush) {
    return brush == BRUSH_PORTAL ? 1U << OURO_TWIST_PORTALS
                                 : ouro_tile_info(brush_tiles[brush])->twists;
}

static Brush brush_of(const OuroPlacement *piece) {
    Brush brush = BRUSH_FOOD;
    while (brush < BRUSH_COUNT - 1 && brush_tiles[brush] != piece->tile) {
        brush++;
    }
    return piece->group < SKETCH_PORTAL_PAIRS ? BRUSH_PORTAL : brush;
}

// `piece_count` if there is none.
static int piece_at(const OuroMaze *maze, int x, int y) {
    int index = 0;
    while (index < maze->piece_count &&
           (maze->pieces[index].x != x || maze->pieces[index].y != y)) {
        index++;
    }
    return index;
}

static void clear_cell(OuroMaze *maze, int x, int y) {
    int index = piece_at(maze, x, y);
    maze->walls[y] &= ~((uint64_t)1 << x);
    if (index < maze->piece_count) {
        maze->pieces[index] = maze->pieces[--maze->piece_count];
    }
}

// A pair that lacks its second portal comes first, and then an unused one. -1 if all are whole.
static int next_pair(const OuroMaze *maze) {
    int portals[UINT8_MAX + 1] = {0};
    for (int index = 0; index < maze->piece_count; index++) {
        portals[maze->pieces[index].group]++;
    }
    for (int wanted = 1; wanted >= 0; wanted--) {
        for (int count = 1; count <= SKETCH_PORTAL_PAIRS; count++) {
            if (portals[count % SKETCH_PORTAL_PAIRS] == wanted) {
                return count % SKETCH_PORTAL_PAIRS;
            }
        }
    }
    return -1;
}

static bool sketch_contains(const Level *level, int x, int y) {
    return x >= 0 && y >= 0 && x < level->setup.rules.width && y < level->setup.rules.height;
}

Brush sketch_at(const Level *level, int x, int y) {
    const OuroMaze *maze = &level->setup.maze;
    assert(sketch_contains(level, x, y));
    for (int behind = 0; behind < OURO_START_LENGTH; behind++) {
        if (x == maze->head_x - behind * ouro_dx(maze->heading) &&
            y == maze->head_y - behind * ouro_dy(maze->heading)) {
            return BRUSH_START;
        }
    }
    int index = piece_at(maze, x, y);
    if (index < maze->piece_count) {
        return brush_of(&maze->pieces[index]);
    }
    return maze->walls[y] >> x & 1U ? BRUSH_WALL : BRUSH_FLOOR;
}

bool sketch_paint(Level *level, int x, int y, Brush brush) {
    assert(brush != BRUSH_START);
    OuroMaze *maze = &level->setup.maze;
    if (!sketch_contains(level, x, y) || sketch_at(level, x, y) == BRUSH_START ||
        sketch_at(level, x, y) == brush) {
        return true;
    }
    bool is_piece = brush >= BRUSH_FOOD;
    int group = brush == BRUSH_PORTAL ? next_pair(maze) : UNPAIRED;
    if (is_piece && (group < 0 || piece_at(maze, x, y) == OURO_MAX_PIECES)) {
        return false;
    }
    clear_cell(maze, x, y);
    maze->walls[y] |= (uint64_t)(brush == BRUSH_WALL) << x;
    if (is_piece) {
        maze->pieces[maze->piece_count++] =
            (OuroPlacement){(uint8_t)x, (uint8_t)y, brush_tiles[brush], (uint8_t)group};
        level->setup.rules.twists |= twists_of(brush);
    }
    return true;
}

void sketch_place_start(Level *level, int x, int y, OuroDirection heading) {
    enum {
        TAIL = OURO_START_LENGTH - 1
    };
    assert(sketch_contains(level, x, y));
    while (!sketch_contains(level, x - TAIL * ouro_dx(heading), y - TAIL * ouro_dy(heading))) {
        heading = (OuroDirection)((heading + 1) % OURO_DIRECTIONS);
    }
    OuroMaze *maze = &level->setup.maze;
    maze->head_x = (uint8_t)x;
    maze->head_y = (uint8_t)y;
    maze->heading = (uint8_t)heading;
    for (int behind = 0; behind <= TAIL; behind++) {
        clear_cell(maze, x - behind * ouro_dx(heading), y - behind * ouro_dy(heading));
    }
}

OuroError sketch_resize(Level *level, int width, int height) {
    if (width < OURO_MIN_SIDE || width > OURO_MAX_SIDE || height < OURO_MIN_SIDE ||
        height > OURO_MAX_SIDE) {
        return OURO_BAD_SIZE;
    }
    OuroMaze *maze = &level->setup.maze;
    for (int y = 0; y < level->setup.rules.height; y++) {
        for (int x = y < height ? width : 0; x < level->setup.rules.width; x++) {
            clear_cell(maze, x, y);
        }
    }
    level->setup.rules.width = (uint8_t)width;
    level->setup.rules.height = (uint8_t)height;
    sketch_place_start(level, maze->head_x < width ? maze->head_x : width - 1,
                       maze->head_y < height ? maze->head_y : height - 1, maze->heading);
    return OURO_OK;
}

void sketch_begin(Level *level, bool puzzle) {
    int side = puzzle ? NEW_PUZZLE_SIDE : NEW_LEVEL_SIDE;
    level_read(level, span_of(puzzle ? "kind: puzzle\n" ANY_BOARD : ANY_BOARD), NULL);
    level->setup.maze.piece_count = 0;
    level->setup.rules.goal = puzzle ? 0 : NEW_LEVEL_GOAL;
    sketch_resize(level, side, side);
    sketch_place_start(level, OURO_START_LENGTH - puzzle, side / 2, OURO_RIGHT);
}

// `header` has room for a board, which this adds.
static OuroError read_header(Level *level, Text *header) {
    text_add(header, "\n" ANY_BOARD);
    return header->overflowed ? OURO_BAD_VALUE : level_read(level, text_span(header), NULL);
}

// A puzzle has no clock, no goal and no food but its own, and its marks mean something else.
static void change_kind(Level *level) {
    OuroRules *rules = &level->setup.rules;
    OuroRules usual = ouro_default_rules(OURO_MODE_CLASSIC);
    rules->pace = usual.pace;
    rules->interval_ms = usual.interval_ms;
    rules->foods = usual.foods;
    rules->goal = level_is_puzzle(level) ? 0 : NEW_LEVEL_GOAL;
    level->two_stars = level->three_stars = 0;
}

OuroError sketch_set(Level *level, Span line) {
    char bytes[LEVEL_TEXT_SIZE];
    Text header = text_in(bytes, sizeof bytes);
    level_write_header(level, &header);
    text_add_span(&header, span_split(&line, '\n'));
    Level changed;
    OuroError error = read_header(&changed, &header);
    if (error) {
        return error;
    }
    bool puzzle = level_is_puzzle(&changed);
    if (puzzle != level_is_puzzle(level)) {
        change_kind(&changed);
    }
    changed.setup.rules.width = level->setup.rules.width;
    changed.setup.rules.height = level->setup.rules.height;
    changed.setup.maze = level->setup.maze;
    changed.setup.maze.puzzle = puzzle;
    for (int index = 0; index < level->setup.maze.piece_count; index++) {
        const OuroPlacement *piece = &level->setup.maze.pieces[index];
        if (twists_of(brush_of(piece)) & ~(unsigned)changed.setup.rules.twists) {
            clear_cell(&changed.setup.maze, piece->x, piece->y);
        }
    }
    *level = changed;
    return OURO_OK;
}

static void read_cell(OuroMaze *maze, int x, int y, uint8_t character) {
    int arrow = ouro_place_among(OURO_ARROWS, character);
    int pair = ouro_place_among(OURO_PAIR_DIGITS, character);
    OuroTile tile = ouro_tile_of(character);
    if (arrow >= 0) {
        maze->heading = (uint8_t)arrow;
    } else if (character == OURO_HEADS[0]) {
        maze->head_x = (uint8_t)x;
        maze->head_y = (uint8_t)y;
    } else if (tile == OURO_TILE_WALL) {
        maze->walls[y] |= (uint64_t)1 << x;
    } else if (tile < OURO_TILE_LIMIT && maze->piece_count < OURO_MAX_PIECES &&
               ouro_tile_info(tile)->flags & (OURO_IS_PIECE | OURO_IS_FRAGILE)) {
        maze->pieces[maze->piece_count++] = (OuroPlacement){(uint8_t)x, (uint8_t)y, (uint8_t)tile,
                                                            (uint8_t)(pair >= 0 ? pair : UNPAIRED)};
    }
}

// Guesses that level_write() made the text, and proves it by writing the same again.
static bool read_unfinished(Level *level, Span text) {
    char bytes[LEVEL_TEXT_SIZE];
    Text copy = text_in(bytes, sizeof bytes);
    Span rest = text;
    for (Span line; (line = span_split(&rest, '\n')).length > 0;) {
        text_add_span(&copy, line);
        text_add_char(&copy, '\n');
    }
    if (read_header(level, &copy)) {
        return false;
    }
    OuroMaze *maze = &level->setup.maze;
    *maze = (OuroMaze){.present = true, .puzzle = maze->puzzle};
    for (int y = 0; rest.length > 0 && y < OURO_MAX_SIDE; y++) {
        Span row = span_split(&rest, '\n');
        level->setup.rules.height = (uint8_t)(y + 1);
        for (int x = 0; x < (int)row.length && x < OURO_MAX_SIDE; x++) {
            level->setup.rules.width = (uint8_t)(x + 1);
            read_cell(maze, x, y, (uint8_t)row.start[x]);
        }
    }
    copy = text_in(bytes, sizeof bytes);
    level_write(level, &copy);
    return copy.length == text.length && memcmp(bytes, text.start, text.length) == 0;
}

OuroError sketch_read(Level *level, Span text, OuroPlace *place) {
    OuroError error = level_read(level, text, place);
    Level unfinished;
    if ((error == OURO_MAZE_NO_FOOD || error == OURO_MAZE_NO_ROOM ||
         error == OURO_BOARD_SEALED_FOOD) &&
        read_unfinished(&unfinished, text)) {
        *level = unfinished;
        return OURO_OK;
    }
    return error;
}

// As a puzzle it gets no food by chance. Reading its text tells which pieces belong together, and
// where that fails for lack of food, none do.
void sketch_lay_out(const Level *level, OuroGame *game) {
    Level shown = *level;
    shown.setup.maze.puzzle = true;
    shown.setup.rules.twists &= ~(1U << OURO_TWIST_DARK | 1U << OURO_TWIST_HUNTERS);
    char bytes[LEVEL_TEXT_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    level_write(&shown, &text);
    level_read(&shown, text_span(&text), NULL);
    OuroError error = ouro_game_start(game, &shown.setup);
    assert(error == OURO_OK || error == OURO_MAZE_NO_FOOD);
    (void)error;
}
