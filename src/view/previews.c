// Short demonstrations of each mode, twist and maze, played through the real engine.
#include "view/previews.h"

#include "base/numbers.h"
#include "engine/twists/common/twist.h"
#include "ouro/board.h"
#include "play/options/mazes.h"

#include <string.h>

#define TEMPO 0.7F // of game time to real time: a card is read more slowly than a game is played

enum {
    FAR = 4 * OURO_MAX_SIDE,
    PREVIEW_WIDTH = 8,
    PREVIEW_HEIGHT = 6,
};

// Returns the keys to play.
static const char *start_twist(OuroGame *game, OuroTwistId twist) {
    const OuroPreview *preview = &ouro_twists[twist]->preview;
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = 1};
    setup.rules.twists = 1U << twist;
    setup.rules.width = PREVIEW_WIDTH;
    setup.rules.height = PREVIEW_HEIGHT;
    if (!preview->board ||
        ouro_board_read(game, &setup, preview->board, strlen(preview->board), NULL) != OURO_OK) {
        ouro_game_start(game, &setup);
    }
    if (preview->prepare) {
        preview->prepare(game);
    }
    return preview->keys ? preview->keys : "";
}

static void start_maze(OuroGame *game, int maze) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = 1};
    setup.rules.wrap = maze_wants_wrap(maze);
    maze_apply(maze, &setup);
    ouro_game_start(game, &setup);
}

static int steps_to_food(const OuroGame *game, OuroPoint from) {
    int least = FAR;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (ouro_cell_is(game, (OuroCell)cell, OURO_IS_WANTED)) {
            least = smaller(least, points_apart(from, scene_point(game, cell)));
        }
    }
    return least;
}

static int steps_to_hunter(const OuroGame *game, OuroPoint from) {
    int least = 3; // any further is as good
    for (int index = 0; index < game->chase.hunter_count; index++) {
        least = smaller(least, points_apart(from, game->chase.hunters[index].head));
    }
    return least;
}

// A move that is safe, keeps clear of hunters and nears food. Where all are alike, none.
static OuroDirection improvise(const OuroGame *game, int seat) {
    bool walks = ouro_mode_info(game->rules.mode)->walks;
    OuroDirection best = OURO_NO_INPUT;
    int least = INT16_MAX;
    for (int input = OURO_NO_INPUT; input >= 0 && game->snakes[seat].length > 0; input--) {
        OuroCell cell = game->snakes[seat].head;
        if (!walks || input != OURO_NO_INPUT) {
            cell = ouro_neighbour(game, cell, ouro_input_way(game, seat, (OuroDirection)input));
        }
        OuroPoint at = scene_point(game, cell);
        int cost = steps_to_food(game, at) - FAR * steps_to_hunter(game, at);
        if (cost < least && ouro_move_is_safe(game, seat, (OuroDirection)input)) {
            least = cost;
            best = (OuroDirection)input;
        }
    }
    return best;
}

static OuroDirection input_of_key(char key) {
    OuroDirection input = 0;
    while (input < OURO_DIRECTIONS && "URDL"[input] != key) {
        input++;
    }
    return input;
}

unsigned scene_of_preview(Scene *scene, Preview *preview, PreviewKind kind, int index,
                          uint32_t time_ms) {
    OuroGame *game = &preview->game;
    const char *keys = "";
    if (kind == PREVIEW_TWIST) {
        keys = start_twist(game, (OuroTwistId)index);
    } else if (kind == PREVIEW_MAZE) {
        start_maze(game, index);
    } else {
        scene_of_mode(scene, game, (OuroModeId)index);
    }
    trace_open(&preview->trace, game);

    unsigned all_events = 0;
    float now_ms = (float)game->elapsed_ms + TEMPO * (float)(time_ms % PREVIEW_LOOP_MS);
    while (game->status == OURO_PLAYING && !game->match.between_rounds &&
           (float)(game->elapsed_ms + game->interval_ms) <= now_ms) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < ouro_rules_seats(&game->rules); seat++) {
            inputs[seat] = *keys ? input_of_key(*keys++) : improvise(game, seat);
        }
        trace_before_step(&preview->trace, game);
        unsigned events = ouro_game_step(game, inputs);
        trace_after_step(&preview->trace, game, events);
        all_events |= events;
    }
    scene_of_trace(scene, game, &preview->trace, now_ms - (float)game->elapsed_ms);
    return all_events;
}
