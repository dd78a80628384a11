// The autopilot fills every board without a maze, wherever the food falls. docs/bots/autopilot.md
// has the argument; these tests check its start on every board, and its step on the smallest.
#include "pilot/tour.h"
#include "support/flight.h"
#include "support/test.h"

#include <string.h>

static OuroMap map;
static OuroTrail trail;

static bool has_tour(const OuroGame *game, OuroCover *cover) {
    ouro_map_read(&map, game);
    ouro_trail_read(&trail, game);
    return ouro_cover_fit(cover, &map, &trail) && ouro_tour_exists(cover, &map, &trail);
}

static OuroCover first_cover(const OuroGame *game) {
    OuroCover cover;
    ouro_map_read(&map, game);
    ouro_cover_start(&cover, &map);
    return cover;
}

static void every_standard_start_has_a_tour(void **state) {
    (void)state;
    for (int width = OURO_MIN_SIDE; width <= OURO_MAX_SIDE; width++) {
        for (int height = OURO_MIN_SIDE; height <= OURO_MAX_SIDE; height++) {
            for (int wrap = 0; wrap <= 1; wrap++) {
                OuroGame game = flight_start(width, height, wrap, 1);
                OuroCover cover = first_cover(&game);
                if (!has_tour(&game, &cover)) {
                    fail_msg("no tour on %dx%d, wrap %d", width, height, wrap);
                }
            }
        }
    }
}

enum {
    SEEN_SLOTS = 1 << 17
};

typedef struct {
    OuroPilot *pilot;
    uint64_t seen[SEEN_SLOTS];
    int positions;
    int wins;
} Exhaustion;

// A position is the snake and its cover: the cover has the body's links, so its ends are enough.
static bool is_first_visit(Exhaustion *all, const OuroGame *game, const OuroCover *cover) {
    const uint64_t fnv_prime = 0x100000001B3U;
    uint64_t hash = (uint64_t)game->snakes[0].head * OURO_MAX_CELLS + game->snakes[0].tail;
    for (int i = 0; i < map.area; i++) {
        hash = (hash ^ hash >> 32 ^ ouro_cover_next(cover, map.cells[i])) * fnv_prime;
    }
    size_t slot = hash % SEEN_SLOTS;
    while (all->seen[slot] != 0 && all->seen[slot] != hash) {
        slot = (slot + 1) % SEEN_SLOTS;
    }
    bool first = all->seen[slot] == 0;
    all->seen[slot] = hash;
    all->positions += first;
    assert_true(all->positions < SEEN_SLOTS / 2);
    return first;
}

// The engine, not the pilot's imagination, judges the route.
static void play_route(OuroGame *game) {
    int length = game->snakes[0].length;
    assert_in_range(ouro_trail_steps(&trail), 1, 2 * map.area);
    for (int index = trail.start + 1; index <= trail.head; index++) {
        OuroDirection way = OURO_UP;
        while (ouro_neighbour(game, game->snakes[0].head, way) != trail.cells[index]) {
            assert_in_range(++way, OURO_UP, OURO_LEFT);
        }
        assert_true(ouro_game_step(game, &way) & OURO_EVENT_MOVED);
    }
    assert_int_equal(game->snakes[0].length, length + 1);
}

static void try_every_food(Exhaustion *all, const OuroGame *before, const OuroCover *cover_before) {
    for (int i = 0; i < map.area; i++) {
        if (ouro_tile(before, map.cells[i]) == OURO_TILE_SNAKE) {
            continue;
        }
        OuroGame game;
        OuroCover cover;
        ouro_game_copy(&game, before);
        ouro_cover_copy(&cover, cover_before, &map);
        flight_place_food(&game, map.cells[i]);
        assert_true(has_tour(&game, &cover));
        if (all->pilot->strategy == OURO_STRATEGY_LANES) {
            ouro_search_route(&all->pilot->search, &cover, &map, &trail, &all->pilot->random);
        } else {
            ouro_tour_follow(&cover, &map, &trail);
        }
        play_route(&game);
        if (game.status == OURO_WON) {
            all->wins++;
        } else if (is_first_visit(all, &game, &cover)) {
            try_every_food(all, &game, &cover);
        }
    }
}

static void exhaust(OuroStrategy strategy, int width, int height, bool wrap) {
    static Exhaustion all;
    memset(&all, 0, sizeof all);
    all.pilot = flight_pilot(strategy);
    OuroGame game = flight_start(width, height, wrap, 1);
    OuroCover cover = first_cover(&game);
    try_every_food(&all, &game, &cover);
    assert_true(all.wins > 0);
}

static void no_run_of_foods_beats_the_search(void **state) {
    (void)state;
    exhaust(OURO_STRATEGY_LANES, 4, 4, false);
}

static void no_run_of_foods_beats_the_tour(void **state) {
    (void)state;
    for (int width = 4; width <= 6; width++) {
        for (int height = 4; height <= 6; height++) {
            exhaust(OURO_STRATEGY_CYCLE, width, height, false);
            exhaust(OURO_STRATEGY_CYCLE, width, height, true);
        }
    }
}

typedef enum {
    UNDER_THE_NOSE,
    BEHIND_THE_TAIL,
    FAR_AWAY,
    HEMMED_IN,
    MALICES
} Malice;

static int distance(const OuroGame *game, OuroCell a, OuroCell b) {
    int dx = ouro_cell_x(game, a) - ouro_cell_x(game, b);
    int dy = ouro_cell_y(game, a) - ouro_cell_y(game, b);
    return dx * dx + dy * dy;
}

static int spite(const OuroGame *game, Malice malice, OuroCell cell) {
    int solid = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        solid += ouro_tile(game, ouro_neighbour(game, cell, way)) >= OURO_TILE_WALL;
    }
    const int by_malice[MALICES] = {
        [UNDER_THE_NOSE] = -distance(game, cell, game->snakes[0].head), // the tail hardly moves
        [BEHIND_THE_TAIL] = -distance(game, cell, game->snakes[0].tail),
        [FAR_AWAY] = distance(game, cell, game->snakes[0].head),
        [HEMMED_IN] = solid,
    };
    return by_malice[malice];
}

static void play_against(Malice malice, OuroStrategy strategy, OuroGame game) {
    OuroPilot *pilot = flight_pilot(strategy);
    while (game.status == OURO_PLAYING) {
        OuroCell worst = OURO_NO_CELL;
        for (OuroCell cell = 0; (int)cell < ouro_cell_count(&game); cell++) {
            if (ouro_tile(&game, cell) < OURO_TILE_WALL &&
                (!worst || spite(&game, malice, cell) > spite(&game, malice, worst))) {
                worst = cell;
            }
        }
        flight_place_food(&game, worst);
        uint32_t steps = game.steps;
        flight_until(pilot, &game, game.snakes[0].length + 1);
        assert_true(game.steps - steps <= 3U * game.rules.width * game.rules.height);
    }
    if (game.status != OURO_WON) {
        fail_msg("%s lost on %dx%d, wrap %d, to malice %d", ouro_strategy_name(strategy),
                 game.rules.width, game.rules.height, game.rules.wrap, malice);
    }
}

static void hostile_food_beats_no_strategy_with_a_tour(void **state) {
    (void)state;
    static const int sizes[][2] = {{4, 4}, {5, 5}, {6, 6},  {6, 7},  {7, 6},   {7, 7},
                                   {8, 8}, {9, 5}, {4, 21}, {22, 5}, {12, 12}, {11, 13}};
    for (size_t size = 0; size < sizeof sizes / sizeof sizes[0]; size++) {
        for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_TAIL; strategy++) {
            for (Malice malice = 0; malice < MALICES; malice++) {
                play_against(malice, strategy, flight_start(sizes[size][0], sizes[size][1], 0, 1));
                play_against(malice, strategy, flight_start(sizes[size][0], sizes[size][1], 1, 1));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_standard_start_has_a_tour),
        cmocka_unit_test(no_run_of_foods_beats_the_search),
        cmocka_unit_test(no_run_of_foods_beats_the_tour),
        cmocka_unit_test(hostile_food_beats_no_strategy_with_a_tour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
