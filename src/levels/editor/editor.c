// The level editor but for input and output.
#include "levels/editor/editor.h"
#include "base/numbers.h"

#include <string.h>

static Level *present_version(Editor *editor) {
    return &editor->versions[editor->present % EDITOR_VERSIONS];
}

static int clamped(int number, int count) {
    return larger(0, smaller(number, count - 1));
}

static void keep_cursor_on_board(Editor *editor) {
    editor->x = clamped(editor->x, editor->level.setup.rules.width);
    editor->y = clamped(editor->y, editor->level.setup.rules.height);
}

// Their texts are compared, since the same pieces may be listed in another order.
static bool is_same_game(const Level *a, const Level *b) {
    char ids[2][LEVEL_ID_SIZE];
    for (int index = 0; index < 2; index++) {
        Text id = text_in(ids[index], LEVEL_ID_SIZE);
        level_own_id(index ? b : a, &id);
    }
    return strcmp(ids[0], ids[1]) == 0;
}

// Makes the level a version of its own, if it has changed.
static void commit(Editor *editor) {
    Level *level = &editor->level;
    const Level *before = present_version(editor);
    bool same_game = is_same_game(level, before);
    bool only_named = same_game && level->two_stars == before->two_stars &&
                      level->three_stars == before->three_stars;
    if (only_named && strcmp(level->name, before->name) == 0) {
        return;
    }
    if (level_is_puzzle(level) && !same_game) {
        level->two_stars = level->three_stars = 0;
    }
    editor->present += !(only_named && editor->renaming);
    editor->renaming = only_named;
    editor->newest = editor->present;
    editor->oldest += editor->newest - editor->oldest == EDITOR_VERSIONS;
    *present_version(editor) = *level;
    keep_cursor_on_board(editor);
}

void editor_open(Editor *editor, const Level *level) {
    editor->oldest = editor->present = editor->newest = 0;
    editor->stroking = editor->full = editor->renaming = false;
    editor->level = *present_version(editor) = *level;
    editor->x = level->setup.maze.head_x;
    editor->y = level->setup.maze.head_y;
}

void editor_adopt(Editor *editor, const Level *level) {
    editor->stroking = editor->renaming = false;
    editor->level = *level;
    commit(editor);
    editor->level = *present_version(editor) = *level; // a puzzle's marks came with it
}

static void dab(Editor *editor) {
    const OuroRules *rules = &editor->level.setup.rules;
    for (unsigned image = 0; image <= editor->mirrors; image++) {
        int x = image & MIRROR_LEFT_RIGHT ? rules->width - 1 - editor->x : editor->x;
        int y = image & MIRROR_TOP_BOTTOM ? rules->height - 1 - editor->y : editor->y;
        if (!(image & ~editor->mirrors)) {
            editor->full |= !sketch_paint(&editor->level, x, y, editor->ink);
        }
    }
}

// A snake that is dragged spares what it passes over.
static void carry_snake(Editor *editor, OuroDirection heading) {
    editor->level = *present_version(editor);
    sketch_place_start(&editor->level, editor->x, editor->y, heading);
}

// Goes side by side and never diagonally, so that a wall has no cracks.
void editor_move(Editor *editor, int x, int y) {
    x = clamped(x, editor->level.setup.rules.width);
    y = clamped(y, editor->level.setup.rules.height);
    int across = magnitude(editor->x - x);
    int down = magnitude(editor->y - y);
    while (editor->x != x || editor->y != y) {
        bool sideways = editor->y == y || (2 * magnitude(editor->x - x) - 1) * down >
                                              (2 * magnitude(editor->y - y) - 1) * across;
        OuroDirection way = sideways ? (x > editor->x ? OURO_RIGHT : OURO_LEFT)
                                     : (y > editor->y ? OURO_DOWN : OURO_UP);
        editor->x += ouro_dx(way);
        editor->y += ouro_dy(way);
        if (editor->stroking && editor->ink == BRUSH_START) {
            carry_snake(editor, way);
        } else if (editor->stroking) {
            dab(editor);
        }
    }
}

void editor_press(Editor *editor, bool erasing) {
    editor_release(editor);
    const OuroMaze *maze = &editor->level.setup.maze;
    bool again = editor->brush != BRUSH_START &&
                 sketch_at(&editor->level, editor->x, editor->y) == editor->brush;
    editor->ink = erasing || again ? BRUSH_FLOOR : editor->brush;
    editor->stroking = true;
    editor->full = false;
    if (editor->ink == BRUSH_START) {
        bool on_head = editor->x == maze->head_x && editor->y == maze->head_y;
        carry_snake(editor, (OuroDirection)((maze->heading + on_head) % OURO_DIRECTIONS));
    } else {
        dab(editor);
    }
}

void editor_release(Editor *editor) {
    editor->stroking = false;
    commit(editor);
}

void editor_cancel(Editor *editor) {
    editor->stroking = editor->full = false;
    editor->level = *present_version(editor);
}

OuroError editor_resize(Editor *editor, int width, int height) {
    editor_cancel(editor);
    OuroError error = sketch_resize(&editor->level, width, height);
    commit(editor);
    return error;
}

OuroError editor_set(Editor *editor, Span line) {
    editor_cancel(editor);
    OuroError error = sketch_set(&editor->level, line);
    commit(editor);
    return error;
}

// One mark alone stands for both.
OuroError editor_mark(Editor *editor, uint32_t two_stars, uint32_t three_stars) {
    if (two_stars > LEVEL_MAX_MARK || three_stars > LEVEL_MAX_MARK) {
        return OURO_LEVEL_BAD_STARS;
    }
    editor_cancel(editor);
    uint32_t most = two_stars > three_stars ? two_stars : three_stars;
    uint32_t least = two_stars + three_stars - most;
    editor->level.two_stars = most;
    editor->level.three_stars = least > 0 ? least : most;
    commit(editor);
    return OURO_OK;
}

void editor_prove(Editor *editor, uint32_t minimum) {
    level_mark_puzzle(present_version(editor), minimum);
    level_mark_puzzle(&editor->level, minimum);
}

bool editor_can_travel(const Editor *editor, int steps) {
    return editor->present + steps >= editor->oldest && editor->present + steps <= editor->newest;
}

void editor_travel(Editor *editor, int steps) {
    editor->present += editor_can_travel(editor, steps) ? steps : 0;
    editor->renaming = false;
    editor_cancel(editor);
    keep_cursor_on_board(editor);
}
