// The snakes that cross the board after the player, who is their prey.
//
// A timer for each kind sends one in from the edge, behind a warning. A green goes straight across,
// a yellow turns toward the prey now and then, and a red chases it for a while before it leaves.
// They may cross each other and the edge, so they are not drawn on the tiles: each remembers its
// last moves, and its body is found by walking those backward from its head.
#include "engine/board/hunters.h"

#include "engine/board/random.h"

#include <assert.h>

enum {
    PERCENT = 100,
    TRAIL_BITS = 2,
    TRAIL_MASK = (1 << TRAIL_BITS) - 1,
};

// A spawn timer counts the moves of a green snake, whatever kind it sends.
typedef struct {
    uint8_t limit;
    uint8_t length;
    uint8_t steps_per_move;
    uint8_t aimed_percent; // how many enter on the prey's own row or column
    uint16_t first_score;
    uint8_t first_timer;
    uint8_t points_per_cut; // the timer is one move shorter for every so many points
    uint8_t shortest_timer;
} KindNumbers;

typedef struct {
    uint8_t warning_steps;
    uint8_t points_per_segment; // with the `growing` option
    uint8_t yellow_turn_every;
    uint8_t yellow_turning_moves; // then it goes straight, or it could circle the prey for ever
    uint8_t red_hunting_moves;
    KindNumbers kinds[OURO_HUNTER_KINDS];
} HunterNumbers;

// A row for each revision of the modes that have hunters.
static const HunterNumbers revisions[] = {{
    .warning_steps = 36,
    .points_per_segment = 60,
    .yellow_turn_every = 10,
    .yellow_turning_moves = 50,
    .red_hunting_moves = 30,
    .kinds[OURO_HUNTER_GREEN] = {.limit = 6,
                                 .length = 5,
                                 .steps_per_move = 6,
                                 .aimed_percent = 50,
                                 .first_score = 0,
                                 .first_timer = 20,
                                 .points_per_cut = 100,
                                 .shortest_timer = 5},
    .kinds[OURO_HUNTER_YELLOW] = {.limit = 5,
                                  .length = 4,
                                  .steps_per_move = 5,
                                  .aimed_percent = 25,
                                  .first_score = 60,
                                  .first_timer = 28,
                                  .points_per_cut = 40,
                                  .shortest_timer = 6},
    .kinds[OURO_HUNTER_RED] = {.limit = 3,
                               .length = 6,
                               .steps_per_move = 9,
                               .aimed_percent = 0,
                               .first_score = 230,
                               .first_timer = 90,
                               .points_per_cut = 15,
                               .shortest_timer = 16},
}};

static const HunterNumbers *numbers_of(const OuroGame *game) {
    assert(game->rules.revision <= sizeof revisions / sizeof *revisions);
    return &revisions[game->rules.revision - 1];
}

static OuroPoint moved(OuroPoint point, OuroDirection way) {
    return (OuroPoint){(int8_t)(point.x + ouro_dx(way)), (int8_t)(point.y + ouro_dy(way))};
}

static OuroDirection turned_right(OuroDirection way) {
    return (OuroDirection)((way + 1) % OURO_DIRECTIONS);
}

static bool on_board(const OuroGame *game, OuroPoint point) {
    return point.x >= 0 && point.y >= 0 && point.x < game->rules.width &&
           point.y < game->rules.height;
}

static OuroPoint prey_of(const OuroGame *game) {
    OuroCell cell = game->snakes[0].head;
    return (OuroPoint){(int8_t)ouro_cell_x(game, cell), (int8_t)ouro_cell_y(game, cell)};
}

// How many cells `to` lies beyond `from` in one direction: negative when it lies behind.
static int cells_ahead(OuroPoint from, OuroPoint to, OuroDirection way) {
    return (to.x - from.x) * ouro_dx(way) + (to.y - from.y) * ouro_dy(way);
}

static int cells_to_edge(const OuroGame *game, OuroPoint from, OuroDirection way) {
    const int cells[OURO_DIRECTIONS] = {from.y, game->rules.width - 1 - from.x,
                                        game->rules.height - 1 - from.y, from.x};
    return cells[way];
}

void ouro_hunter_points(const OuroHunter *hunter, OuroPoint *points) {
    OuroPoint point = hunter->head;
    uint32_t trail = hunter->trail;
    for (int i = 0; i < hunter->length; i++) {
        points[i] = point;
        point = moved(point, ouro_opposite((OuroDirection)(trail & TRAIL_MASK)));
        trail >>= TRAIL_BITS;
    }
}

static bool covers(const OuroHunter *hunter, int x, int y) {
    int dx = x - hunter->head.x;
    int dy = y - hunter->head.y;
    if (dx * dx + dy * dy >= hunter->length * hunter->length) {
        return false; // too far from the head, as most places are
    }
    OuroPoint points[OURO_MAX_HUNTER_LENGTH];
    ouro_hunter_points(hunter, points);
    for (int i = 0; i < hunter->length; i++) {
        if (points[i].x == x && points[i].y == y) {
            return true;
        }
    }
    return false;
}

const OuroHunter *ouro_hunter_at(const OuroChase *chase, int x, int y) {
    for (int i = 0; i < chase->hunter_count; i++) {
        if (covers(&chase->hunters[i], x, y)) {
            return &chase->hunters[i];
        }
    }
    return NULL;
}

// A quarter turn toward the prey or, with the prey on its own line, toward the wider side.
static OuroDirection steer_yellow(OuroGame *game, const OuroHunter *hunter) {
    const HunterNumbers *numbers = numbers_of(game);
    if (hunter->moves > numbers->yellow_turning_moves) {
        return hunter->heading;
    }
    int moment = game->rules.erratic ? ouro_random_below(&game->random, numbers->yellow_turn_every)
                                     : hunter->moves % numbers->yellow_turn_every;
    if (moment != 0) {
        return hunter->heading;
    }
    OuroDirection right = turned_right(hunter->heading);
    OuroDirection left = ouro_opposite(right);
    int pull = cells_ahead(hunter->head, prey_of(game), right);
    if (pull == 0) {
        pull = cells_to_edge(game, hunter->head, right) - cells_to_edge(game, hunter->head, left);
    }
    return pull >= 0 ? right : left;
}

// How much a red snake wants to go one way. While it hunts, it closes the larger gap first and
// keeps to the board and off its own body. Afterwards it wants the nearest edge.
static int appeal_to_red(const OuroGame *game, const OuroHunter *hunter, OuroDirection way) {
    int gap = cells_ahead(hunter->head, prey_of(game), way);
    OuroPoint next = moved(hunter->head, way);
    if (hunter->moves < numbers_of(game)->red_hunting_moves) {
        if (!on_board(game, next)) {
            return -2 * OURO_MAX_SIDE;
        }
        return covers(hunter, next.x, next.y) ? -OURO_MAX_SIDE : gap;
    }
    int to_edge = cells_to_edge(game, hunter->head, way);
    // A sidestep is also the first half of a U-turn toward the edge behind.
    int to_edge_behind = cells_to_edge(game, hunter->head, ouro_opposite(hunter->heading)) + 1;
    if (way != hunter->heading && to_edge_behind < to_edge) {
        to_edge = to_edge_behind;
    }
    return -2 * to_edge - (gap > 0); // of two equal ways, the one away from the prey
}

static OuroDirection steer_red(const OuroGame *game, const OuroHunter *hunter) {
    OuroDirection best = hunter->heading;
    OuroDirection side = turned_right(best);
    for (int i = 0; i < 2; i++, side = ouro_opposite(side)) {
        if (appeal_to_red(game, hunter, side) > appeal_to_red(game, hunter, best)) {
            best = side;
        }
    }
    return best;
}

static void move_hunter(OuroGame *game, OuroHunter *hunter) {
    if (on_board(game, hunter->head)) {
        if (hunter->kind == OURO_HUNTER_YELLOW) {
            hunter->heading = (uint8_t)steer_yellow(game, hunter);
        } else if (hunter->kind == OURO_HUNTER_RED) {
            hunter->heading = (uint8_t)steer_red(game, hunter);
        }
    }
    hunter->head = moved(hunter->head, hunter->heading);
    hunter->trail = hunter->trail << TRAIL_BITS | hunter->heading;
    hunter->moves++;
    hunter->wait = numbers_of(game)->kinds[hunter->kind].steps_per_move;
}

// A head that has left goes straight on, so its distance from the board says where the tail is.
static bool has_left(const OuroGame *game, const OuroHunter *hunter) {
    return cells_to_edge(game, hunter->head, hunter->heading) <= -hunter->length;
}

// The others keep their order, and the place that is left over is cleared.
static void remove_hunter(OuroChase *chase, int index) {
    for (chase->hunter_count--; index < chase->hunter_count; index++) {
        chase->hunters[index] = chase->hunters[index + 1];
    }
    chase->hunters[index] = (OuroHunter){0};
}

bool ouro_hunters_move(OuroGame *game) {
    bool any_moved = false;
    OuroChase *chase = &game->chase;
    for (int i = 0; i < chase->hunter_count; i++) {
        OuroHunter *hunter = &chase->hunters[i];
        if (--hunter->wait > 0) {
            continue;
        }
        move_hunter(game, hunter);
        any_moved = true;
        if (has_left(game, hunter)) {
            remove_hunter(chase, i--);
        }
    }
    return any_moved;
}

static OuroDirection entry_heading(OuroGame *game, OuroHunterKind kind) {
    int heading = ouro_random_below(&game->random, OURO_DIRECTIONS);
    if (kind == OURO_HUNTER_GREEN) {
        // Odd directions are horizontal.
        heading = (heading & 2) | (++game->chase.greens_sent & 1);
    }
    return (OuroDirection)heading;
}

// The place just outside the edge from which a hunter with that heading comes in.
static OuroPoint entry_point(OuroGame *game, OuroDirection heading, int aimed_percent) {
    OuroPoint point = prey_of(game);
    if (ouro_random_below(&game->random, PERCENT) >= aimed_percent) {
        point.x = (int8_t)ouro_random_below(&game->random, game->rules.width);
        point.y = (int8_t)ouro_random_below(&game->random, game->rules.height);
    }
    while (on_board(game, point)) {
        point = moved(point, ouro_opposite(heading));
    }
    return point;
}

static void send_hunter(OuroGame *game, OuroHunterKind kind) {
    const HunterNumbers *numbers = numbers_of(game);
    OuroDirection heading = entry_heading(game, kind);
    uint32_t length = numbers->kinds[kind].length;
    if (game->rules.growing) {
        length += game->score / numbers->points_per_segment;
    }
    assert(game->chase.hunter_count < OURO_MAX_HUNTERS);
    game->chase.hunters[game->chase.hunter_count++] = (OuroHunter){
        .trail = heading * (UINT32_MAX / TRAIL_MASK), // the heading in every pair of bits
        .head = entry_point(game, heading, numbers->kinds[kind].aimed_percent),
        .kind = (uint8_t)kind,
        .heading = (uint8_t)heading,
        .length = (uint8_t)(length < OURO_MAX_HUNTER_LENGTH ? length : OURO_MAX_HUNTER_LENGTH),
        .wait = numbers->warning_steps,
    };
}

static int count_hunters(const OuroChase *chase, OuroHunterKind kind) {
    int count = 0;
    for (int i = 0; i < chase->hunter_count; i++) {
        count += chase->hunters[i].kind == kind;
    }
    return count;
}

// Runs one kind's timer, and says whether it sent a hunter. At the limit, a timer that is due
// waits.
static bool run_timer(OuroGame *game, OuroHunterKind kind, uint32_t points) {
    const KindNumbers *kinds = numbers_of(game)->kinds;
    const KindNumbers *numbers = &kinds[kind];
    uint16_t *wait = &game->chase.spawn_wait[kind];
    if (*wait > 0) {
        (*wait)--;
    }
    if (*wait > 0 || points < numbers->first_score ||
        count_hunters(&game->chase, kind) >= numbers->limit) {
        return false;
    }
    send_hunter(game, kind);
    int timer = numbers->first_timer - (int)(points / numbers->points_per_cut);
    if (timer < numbers->shortest_timer) {
        timer = numbers->shortest_timer;
    }
    *wait = (uint16_t)(timer * kinds[OURO_HUNTER_GREEN].steps_per_move);
    return true;
}

unsigned ouro_hunters_send(OuroGame *game, uint32_t points) {
    unsigned events = 0;
    for (int kind = 0; kind < OURO_HUNTER_KINDS; kind++) {
        events |= run_timer(game, (OuroHunterKind)kind, points) ? OURO_EVENT_WARNED : 0U;
    }
    return events;
}

OuroEnding ouro_hunters_ending_at(const OuroGame *game, OuroCell cell) {
    if (game->chase.hunter_count == 0) {
        return OURO_ENDING_NONE;
    }
    const OuroHunter *hunter =
        ouro_hunter_at(&game->chase, ouro_cell_x(game, cell), ouro_cell_y(game, cell));
    return hunter ? ouro_hunter_ending(hunter->kind) : OURO_ENDING_NONE;
}
