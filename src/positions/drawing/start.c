// Finds room for the snake of a maze.
#include "positions/drawing/drawing.h"

#include "ouro/game.h"
#include "positions/drawing/characters.h"

enum {
    BODY = OURO_START_LENGTH - 1, // cells behind the head
    LEAST_AHEAD = 2,              // at a start that nobody chose
};

static int free_run(const OuroDrawing *drawing, int x, int y, OuroDirection way) {
    for (int run = 0;; run++) {
        x += ouro_dx(way);
        y += ouro_dy(way);
        if (x < 0 || y < 0 || x >= drawing->width || y >= drawing->height ||
            drawing->cells[y][x] != '.') {
            return run;
        }
    }
}

static void draw_snake(OuroDrawing *drawing, int x, int y, OuroDirection heading) {
    drawing->cells[y][x] = '@';
    for (int behind = 1; behind <= BODY; behind++) {
        drawing->cells[y - behind * ouro_dy(heading)][x - behind * ouro_dx(heading)] =
            (uint8_t)OURO_ARROWS[heading];
    }
}

static bool is_middle_blocked(const OuroDrawing *drawing) {
    bool blocked = false;
    for (int behind = 0; behind <= BODY; behind++) {
        blocked |= drawing->cells[drawing->height / 2][drawing->width / 2 - behind] == '#';
    }
    return blocked;
}

// The head goes on a cell that holds `place`, and faces the longest run of free cells.
static void draw_with_most_room(OuroDrawing *drawing, uint8_t place, int least_ahead) {
    int best = -1;
    OuroDirection heading = OURO_NO_INPUT;
    for (int index = 0; index < drawing->width * drawing->height; index++) {
        int x = index % drawing->width;
        int y = index / drawing->width;
        for (OuroDirection way = 0; drawing->cells[y][x] == place && way < OURO_DIRECTIONS; way++) {
            int ahead = free_run(drawing, x, y, way);
            if (ahead >= least_ahead && free_run(drawing, x, y, ouro_opposite(way)) >= BODY) {
                best = index;
                heading = way;
                least_ahead = ahead + 1;
            }
        }
    }
    if (best >= 0) {
        draw_snake(drawing, best % drawing->width, best / drawing->width, heading);
    }
}

void ouro_start_complete(OuroDrawing *drawing) {
    if (ouro_drawing_has(drawing, OURO_ARROWS "V")) {
        return;
    }
    if (ouro_drawing_has(drawing, "@")) {
        draw_with_most_room(drawing, '@', 0);
    } else if (is_middle_blocked(drawing)) {
        draw_with_most_room(drawing, '.', LEAST_AHEAD);
    }
}
