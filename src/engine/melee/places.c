// Where the snakes of Melee start, and where they come back.
#include "engine/melee/places.h"

#include "engine/board/bodies.h"
#include "engine/board/random.h"
#include "engine/melee/hazards.h"
#include "engine/twists/common/places.h"

enum {
    GROUP = 4,      // the places near the corners, or those near the middles of the sides
    ROOMY_SIDE = 7, // from this size on, snakes start one cell in from the edge

    // An entry wants so many moves from every other head, and so many open cells ahead.
    CLEARANCE = 6,
    RUNWAY = 6,
    SAFE_ENOUGH = 3, // once shown, it stands for as long as it has this much of both
};

typedef struct {
    int x;
    int y;
    OuroDirection heading;
} Place;

int ouro_melee_side(int snakes) {
    return 11 + 2 * snakes; // odd, and about 90 cells for each
}

// Stacks a short snake's tail until it has the starting length.
static void make_ready(OuroGame *game, int seat) {
    for (int length = game->snakes[seat].length; length < OURO_START_LENGTH; length++) {
        ouro_body_double_tail(game, seat);
    }
    game->snakes[seat].ending = OURO_ENDING_NONE;
    OuroFighter *fighter = &game->lists.fighters[seat];
    *fighter = (OuroFighter){
        .points = fighter->points, .health = OURO_FULL_HEALTH, .beaten_by = OURO_NOBODY};
}

static void stack_snake(OuroGame *game, int seat, OuroCell cell, OuroDirection heading) {
    ouro_body_insert(game, seat, 0, (OuroSegment){.cell = cell, .way = (uint8_t)heading});
    make_ready(game, seat);
}

void ouro_melee_adopt_snakes(OuroGame *game) {
    ouro_bodies_open(game);
    ouro_royale_begin(game);
    for (int seat = 0; seat < game->snake_count; seat++) {
        make_ready(game, seat);
    }
}

static void shuffle(uint64_t *random, Place *places, int count) {
    for (int last = count - 1; last > 0; last--) {
        int pick = ouro_random_below(random, last + 1);
        Place picked = places[pick];
        places[pick] = places[last];
        places[last] = picked;
    }
}

static void deal_places(OuroGame *game, Place *places, int count) {
    shuffle(&game->random, places, count);
    for (int seat = 0; seat < game->snake_count; seat++) {
        stack_snake(game, seat, ouro_cell_at(game, places[seat].x, places[seat].y),
                    places[seat].heading);
    }
}

// The way with the most cells ahead before the edge or a hazard that hurts.
static OuroDirection clearest_way(const OuroGame *game, OuroCell from) {
    OuroDirection best = OURO_UP;
    int longest = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        int run = 0;
        for (int cell = from + game->offsets[way];
             game->tiles[cell] != OURO_TILE_EDGE && ouro_hazard_damage(game, (OuroCell)cell) <= 0;
             cell += game->offsets[way]) {
            run++;
        }
        if (run > longest) {
            longest = run;
            best = way;
        }
    }
    return best;
}

// False unless a map has starts of its own.
static bool lay_snakes_by_map(OuroGame *game) {
    Place places[OURO_MAX_MAP_SIDE * OURO_MAX_MAP_SIDE];
    int count = 0;
    for (OuroCell cell = 0; game->hazards.mapped && cell < ouro_cell_count(game); cell++) {
        if (ouro_hazard_map_at(game, cell) == OURO_MAP_START) {
            places[count++] =
                (Place){ouro_cell_x(game, cell), ouro_cell_y(game, cell), clearest_way(game, cell)};
        }
    }
    if (count > 0) {
        deal_places(game, places, count);
    }
    return count > 0;
}

void ouro_melee_lay_snakes(OuroGame *game) {
    if (lay_snakes_by_map(game)) {
        return;
    }
    int width = game->rules.width;
    int height = game->rules.height;
    int left = width >= ROOMY_SIDE;
    int top = height >= ROOMY_SIDE;
    int right = width - 1 - left;
    int bottom = height - 1 - top;

    // All face clockwise, so that nobody who is slow to steer meets another head.
    Place groups[2][GROUP] = {
        {{left, top, OURO_RIGHT},
         {right, top, OURO_DOWN},
         {right, bottom, OURO_LEFT},
         {left, bottom, OURO_UP}},
        {{(width - 1) / 2, top, OURO_RIGHT},
         {right, (height - 1) / 2, OURO_DOWN},
         {width / 2, bottom, OURO_LEFT},
         {left, height / 2, OURO_UP}},
    };
    shuffle(&game->random, groups[0], GROUP);
    shuffle(&game->random, groups[1], GROUP);

    // The corners are alike on any board, but the middles only on an odd square.
    int first = width == height && width % 2 ? ouro_random_below(&game->random, 2) : 0;
    Place places[OURO_SEAT_LIMIT];
    for (int index = 0; index < game->snake_count; index++) {
        places[index] = groups[first ^ index / GROUP][index % GROUP];
    }
    deal_places(game, places, game->snake_count);
}

// Where a seat's snake is or will come in, or 0.
static OuroCell head_or_entry(const OuroGame *game, int seat) {
    const OuroSnake *snake = &game->snakes[seat];
    return snake->length > 0 ? snake->head : game->lists.fighters[seat].entry;
}

// The moves from a cell to the nearest head or entry of another seat, up to CLEARANCE.
static int clearance(const OuroGame *game, int seat, OuroCell cell) {
    int least = CLEARANCE;
    for (int other = 0; other < game->snake_count; other++) {
        OuroCell head = head_or_entry(game, other);
        if (other != seat && head) {
            int moves = ouro_distance(game, cell, head);
            if (moves < least) {
                least = moves;
            }
        }
    }
    return least;
}

// Most of a board is far from any head and has a whole runway in every direction. This finds those
// cells a row at a time, so that only the others need measuring.
static void find_ideal_cells(const OuroGame *game, OuroCellSet *ideal) {
    ouro_cells_open(ideal, game, 0);
    OuroCellSet across = *ideal;
    for (int round = 0; round < RUNWAY; round++) {
        OuroCellSet along = *ideal;
        for (int y = 0; y < ideal->height; y++) {
            ideal->rows[y] &= ouro_row_at(&along, y - 1) & ouro_row_at(&along, y + 1);
            across.rows[y] &=
                ouro_row_left(&across, across.rows[y]) & ouro_row_right(&across, across.rows[y]);
        }
    }
    ouro_cells_keep(ideal, &across);
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (head_or_entry(game, seat)) {
            ouro_cells_remove_near(ideal, game, head_or_entry(game, seat), CLEARANCE - 1);
        }
    }
}

// Any of the best places is as likely as another, and those outside hazards are favoured. With
// no free cell, there is none.
static void choose_entry(OuroGame *game, int seat) {
    OuroFighter *fighter = &game->lists.fighters[seat];
    uint64_t dice = ouro_random_next(&game->random);
    fighter->entry = 0;
    int best = -1;
    int equals = 0;
    OuroCellSet ideal;
    find_ideal_cells(game, &ideal);
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        if (game->tiles[cell] != OURO_TILE_FREE) {
            continue;
        }
        bool is_ideal = ouro_cells_have(&ideal, game, cell);
        int clear = is_ideal ? CLEARANCE : clearance(game, seat, cell);
        int shelter = ouro_hazard_damage(game, cell) <= 0 ? SAFE_ENOUGH * RUNWAY : 0;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            int value =
                shelter + clear * (is_ideal ? RUNWAY : ouro_runway(game, cell, way, RUNWAY));
            equals = value > best ? 1 : equals + (value == best);
            if (value >= best && ouro_random_below(&dice, equals) == 0) {
                best = value;
                fighter->entry = cell;
                fighter->entry_way = (uint8_t)way;
            }
        }
    }
}

static bool entry_stands(const OuroGame *game, int seat) {
    const OuroFighter *fighter = &game->lists.fighters[seat];
    return game->tiles[fighter->entry] == OURO_TILE_FREE &&
           clearance(game, seat, fighter->entry) >= SAFE_ENOUGH &&
           ouro_runway(game, fighter->entry, fighter->entry_way, RUNWAY) >= SAFE_ENOUGH;
}

unsigned ouro_melee_respawn(OuroGame *game, const OuroDirection *inputs) {
    unsigned events = 0;
    int interval_ms = game->rules.interval_ms;
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroFighter *fighter = &game->lists.fighters[seat];
        if (game->snakes[seat].length > 0) {
            continue;
        }
        if (inputs[seat] == OURO_ABSENT) {
            fighter->entry = 0;
            continue;
        }
        if (fighter->out_step == game->steps) {
            fighter->wait = (uint8_t)((OURO_RESPAWN_WAIT_MS + interval_ms - 1) / interval_ms);
        } else if (fighter->wait > 0) {
            fighter->wait--;
        }
        if (!entry_stands(game, seat)) {
            choose_entry(game, seat);
        }
        if (fighter->wait == 0 && fighter->entry) {
            stack_snake(game, seat, fighter->entry, fighter->entry_way);
            events |= OURO_EVENT_RESPAWNED;
        }
    }
    return events;
}
