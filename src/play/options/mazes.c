// The mazes that come with the game. The build compiles their text files into the program.
#include "play/options/mazes.h"

#include "base/embedded.h"
#include "ouro/board.h"

#include <string.h>

int maze_count(void) {
    return (int)level_files.count;
}

bool maze_wants_wrap(int maze) {
    Span path = span_of(level_files.files[maze].path);
    return span_is(span_split(&path, '/'), "wrap");
}

Span maze_name(int maze) {
    Span path = span_of(level_files.files[maze].path);
    span_split(&path, '/');
    return span_split(&path, '.');
}

void maze_apply(int maze, OuroSetup *setup) {
    const EmbeddedFile *file = &level_files.files[maze];
    ouro_maze_read(setup, file->bytes, file->size, NULL);
}

bool maze_could_be(Span text, const OuroSetup *setup) {
    int more = 0;
    for (size_t index = 0; index < text.length; index++) {
        more += text.start[index] == '#';
    }
    for (int y = 0; y < setup->rules.height; y++) {
        for (int x = 0; x < setup->rules.width; x++) {
            more -= (int)(setup->maze.walls[y] >> x & 1U);
        }
    }
    return more == 0;
}

int maze_of(const OuroSetup *setup) {
    for (int maze = 0; maze < maze_count() && setup->maze.piece_count == 0; maze++) {
        if (!maze_could_be((Span){level_files.files[maze].bytes, level_files.files[maze].size},
                           setup)) {
            continue;
        }
        OuroSetup known = {.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
        maze_apply(maze, &known);
        if (known.rules.width == setup->rules.width && known.rules.height == setup->rules.height &&
            known.maze.head_x == setup->maze.head_x && known.maze.head_y == setup->maze.head_y &&
            known.maze.heading == setup->maze.heading &&
            memcmp(known.maze.walls, setup->maze.walls, sizeof known.maze.walls) == 0) {
            return maze;
        }
    }
    return -1;
}
