// The mazes that come with the game.
#include "play/options/mazes.h"

#include "ouro/board.h"
#include "play/options/level_files.h"

#include <string.h>

int maze_count(void) {
    return (int)level_files.count;
}

bool maze_wants_wrap(int level) {
    Span path = span_of(level_files.files[level].path);
    return span_is(span_split(&path, '/'), "wrap");
}

Span maze_name(int level) {
    Span path = span_of(level_files.files[level].path);
    span_split(&path, '/');
    return span_split(&path, '.');
}

void maze_apply(int level, OuroSetup *setup) {
    const EmbeddedFile *file = &level_files.files[level];
    ouro_maze_read(setup, file->bytes, file->size, NULL);
}

static bool has_as_many_walls(int level, const OuroMaze *maze) {
    const EmbeddedFile *file = &level_files.files[level];
    int more = 0;
    for (size_t index = 0; index < file->size; index++) {
        more += file->bytes[index] == '#';
    }
    for (int y = 0; y < OURO_MAX_SIDE; y++) {
        for (uint64_t row = maze->walls[y]; row; row &= row - 1) {
            more--;
        }
    }
    return more == 0;
}

int maze_of(const OuroSetup *setup) {
    for (int level = 0; level < maze_count() && setup->maze.piece_count == 0; level++) {
        if (!has_as_many_walls(level, &setup->maze)) {
            continue; // counting is much quicker than reading
        }
        OuroSetup known = {.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
        maze_apply(level, &known);
        if (known.rules.width == setup->rules.width && known.rules.height == setup->rules.height &&
            known.maze.head_x == setup->maze.head_x && known.maze.head_y == setup->maze.head_y &&
            known.maze.heading == setup->maze.heading &&
            memcmp(known.maze.walls, setup->maze.walls, sizeof known.maze.walls) == 0) {
            return level;
        }
    }
    return -1;
}
