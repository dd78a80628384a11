// A body is a path that never crosses itself. So it passes each door once, and the most that it can
// cover is the heaviest chain of rooms, a room being what no single cell cuts in two.
#include "levels/survey.h"

#include "base/numbers.h"
#include "engine/board/grid.h"
#include "engine/twists/common/twist.h"

#include <string.h>

// Tarjan's search for the rooms.
typedef struct {
    OuroGame game;
    uint16_t order[OURO_MAX_CELLS]; // in which the cells were reached, from 1
    uint16_t chain[OURO_MAX_CELLS]; // the most cells in a chain of rooms that hangs from this one
    uint8_t rooms[OURO_MAX_CELLS];  // that the cell belongs to
    OuroCell unplaced[OURO_MAX_AREA];
    int unplaced_count;
    int reached;
    int longest;
} RoomSearch;

static bool is_open(const OuroGame *game, OuroCell cell) {
    return game->tiles[cell] != OURO_TILE_WALL && game->tiles[cell] != OURO_TILE_EDGE;
}

// The room is `door`, and the cells that have waited since `first`.
static void close_room(RoomSearch *walk, OuroCell door, int first) {
    int cells = walk->unplaced_count - first;
    int best = 0;
    int second = 0;
    while (walk->unplaced_count > first) {
        OuroCell cell = walk->unplaced[--walk->unplaced_count];
        walk->rooms[cell]++;
        second = larger(second, smaller(walk->chain[cell], best));
        best = larger(best, walk->chain[cell]);
    }
    walk->rooms[door]++;
    walk->longest = larger(walk->longest, 1 + cells + best + larger(second, walk->chain[door]));
    walk->chain[door] = (uint16_t)larger(walk->chain[door], cells + best);
}

// Returns the earliest cell, by its order, that it or the cells reached through it lie beside.
static int visit(RoomSearch *walk, OuroCell cell) {
    int earliest = walk->order[cell] = (uint16_t)++walk->reached;
    walk->unplaced[walk->unplaced_count++] = cell;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        OuroCell next = ouro_neighbour(&walk->game, cell, way);
        if (!is_open(&walk->game, next)) {
            continue;
        }
        int first = walk->unplaced_count;
        int touched = walk->order[next] ? walk->order[next] : visit(walk, next);
        if (walk->unplaced_count > first && touched >= walk->order[cell]) {
            close_room(walk, cell, first);
        }
        earliest = smaller(earliest, touched);
    }
    return earliest;
}

// The cell's one open neighbour; 0 if it has more or none.
static OuroCell only_exit(const OuroGame *game, OuroCell cell) {
    OuroCell exit = 0;
    int exits = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        if (is_open(game, ouro_neighbour(game, cell, way))) {
            exit = ouro_neighbour(game, cell, way);
            exits++;
        }
    }
    return exits == 1 ? exit : 0;
}

// Fills each from its far end, so that they are walls afterwards.
static void fill_dead_ends(OuroGame *game) {
    for (int start = 0; start < ouro_cell_count(game); start++) {
        OuroCell cell = (OuroCell)start;
        for (OuroCell exit; is_open(game, cell) && (exit = only_exit(game, cell)); cell = exit) {
            game->tiles[cell] = OURO_TILE_WALL;
        }
    }
}

static void walk_from(RoomSearch *walk, OuroCell start) {
    memset(&walk->order, 0, sizeof *walk - offsetof(RoomSearch, order));
    visit(walk, start);
}

// A body takes the two colours of a chessboard by turns, unless an odd side wraps.
static int colour_limit(const RoomSearch *walk) {
    const OuroGame *game = &walk->game;
    if (game->rules.wrap && (game->rules.width % 2 || game->rules.height % 2)) {
        return walk->reached;
    }
    int dark = 0;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        dark += walk->order[cell] &&
                (ouro_cell_x(game, (OuroCell)cell) + ouro_cell_y(game, (OuroCell)cell)) % 2;
    }
    return 2 * (walk->reached - larger(dark, walk->reached - dark)) + 1;
}

void survey_of(const OuroSetup *setup, Survey *survey) {
    RoomSearch walk;
    OuroGame *game = &walk.game;
    ouro_grid_open(game, setup);
    ouro_grid_lay_solo(game, &setup->maze);
    walk_from(&walk, game->snakes[0].head);
    int length = smaller(walk.longest, colour_limit(&walk));
    bool capped = !setup->maze.puzzle && ouro_every_twist(&setup->rules, OURO_KEEPS_CAP);
    *survey = (Survey){.full_score = -OURO_START_LENGTH,
                       .score_cap = capped ? length - OURO_START_LENGTH : -1};

    // The mouth of a dead end is no door worth a warning, so look again without those.
    fill_dead_ends(game);
    OuroCell start = 0;
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            OuroCell cell = ouro_cell_at(game, x, y);
            bool wall = setup->maze.walls[y] >> x & 1U;
            survey->full_score += !wall;
            if (!wall && !walk.order[cell]) {
                survey->cells[y][x] = SURVEY_SEALED;
            } else if (!wall && !is_open(game, cell)) {
                survey->cells[y][x] = SURVEY_DEAD_END;
            } else if (!wall) {
                start = cell;
            }
        }
    }
    walk_from(&walk, start);
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            OuroCell cell = ouro_cell_at(game, x, y);
            if (walk.order[cell] && walk.rooms[cell] != 1) {
                // In no room at all, it is what is left of a maze that is all dead ends.
                survey->cells[y][x] = walk.rooms[cell] ? SURVEY_DOOR : SURVEY_DEAD_END;
            }
            survey->counts[survey->cells[y][x]]++;
        }
    }
    int filled = survey->full_score - survey->counts[SURVEY_SEALED];
    survey->hopeless = capped && survey->score_cap < filled &&
                       (!setup->rules.goal || survey->score_cap < (int)setup->rules.goal);
}

const char *survey_kind_name(SurveyKind kind) {
    static const char *const names[SURVEY_KINDS] = {"fine", "sealed", "dead_end", "door"};
    return names[kind];
}
