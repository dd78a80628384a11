// The champion's own position and bitboards, held to the engine on random games.
#define BITBOARD_WORDS 7
#include "engine/melee/hazards.h"
#include "pilot/champion/longest_path.h"
#include "pilot/champion/position.h"
#include "support/games.h"
#include "support/test.h"

static void scatter_hazards(uint64_t *random, OuroGame *game) {
    assert_true(ouro_hazard_map_open(game));
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] != OURO_TILE_EDGE && test_random(random, 4) == 0) {
            ouro_hazard_map_set(game, (OuroCell)cell, 1 + (int)test_random(random, 3));
        }
    }
}

static void start_random_game(uint64_t *random, OuroGame *game) {
    static const OuroModeId modes[] = {OURO_MODE_MELEE, OURO_MODE_MELEE, OURO_MODE_MELEE,
                                       OURO_MODE_BLOCKADE, OURO_MODE_FEAST};
    static const int8_t damages[] = {14, 33, 49, 99, 100, -10};
    OuroSetup setup;
    do {
        setup = random_setup(random, modes[test_random(random, 5)]);
        setup.rules.respawn = false;
        if (setup.rules.mode == OURO_MODE_MELEE) {
            setup.rules.ruleset = (uint8_t)test_random(random, OURO_RULESET_SOLO);
            setup.rules.hazard_damage = damages[test_random(random, sizeof damages)];
            setup.rules.shrink_every = 5;
        }
    } while (ouro_game_start(game, &setup) != OURO_OK);
    if (setup.rules.mode == OURO_MODE_MELEE && test_random(random, 2)) {
        scatter_hazards(random, game);
    }
}

static void assert_same_snake(const SearchWorld *world, const SearchPosition *position, int index,
                              const OuroGame *game, int seat) {
    const SearchSnake *snake = &position->snakes[index];
    SearchWorld fresh_world;
    SearchPosition fresh;
    read_position(&fresh_world, &fresh, game, seat, false);
    const SearchSnake *expected = &fresh.snakes[OWN];
    assert_int_equal(snake->head, frameless_cell(game, game->snakes[seat].head));
    assert_int_equal(snake->health, expected->health);
    assert_int_equal(snake->head_at - snake->tail_at, expected->head_at);
    assert_memory_equal(&world->trails[index][snake->tail_at], fresh_world.trails[OWN],
                        (expected->head_at + 1U) * sizeof(uint16_t));
    // Where tails stay, the lengths are all the same, and only the cells matter.
    if (!world->terrain.keeps_tail) {
        assert_int_equal(snake->length, game->snakes[seat].length);
    }
    assert_int_equal(position->living, fresh.living);
    assert_memory_equal(&position->bodies, &fresh.bodies, sizeof fresh.bodies);
    assert_int_equal(count_of(without(position->food, fresh.food)), 0);
}

// Plays on in both until the round ends or the hazards change, and tells the search of new food.
// Returns the number of snakes that went out.
static int play_in_both(uint64_t *random, OuroGame *game) {
    int seats[OURO_SEAT_LIMIT] = {0};
    int count = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (game->snakes[seat].length > 0) {
            seats[count++] = seat;
        }
    }
    SearchWorld world;
    SearchPosition position;
    read_position(&world, &position, game, seats[0], false);
    int turns = game->hazards.shrink_wait ? game->hazards.shrink_wait : MAX_TURNS_AHEAD;
    while (position.turn < turns && position.living > 1 && !game->match.between_rounds &&
           game->status == OURO_PLAYING) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        careful_inputs(random, game, inputs);
        JointMove joint = 0;
        for (int i = 0; i < count; i++) {
            joint = with_way(joint, i, ouro_input_way(game, seats[i], inputs[seats[i]]));
        }
        play_turn(&world, &position, joint);
        bool duel_crashed = ouro_game_step(game, inputs) & OURO_EVENT_CRASHED &&
                            !ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS);
        for (int i = 0; i < count; i++) {
            bool is_out = ouro_ending_info(game->snakes[seats[i]].ending)->crash ||
                          game->snakes[seats[i]].length == 0;
            assert_int_equal(position.snakes[i].length == 0, is_out);
            // A duel that ends in a crash keeps the position before it.
            if (!is_out && !duel_crashed) {
                assert_same_snake(&world, &position, i, game, seats[i]);
            }
        }
        for (int cell = 0; cell < ouro_cell_count(game); cell++) {
            if (game->tiles[cell] == OURO_TILE_FOOD) {
                put_cell(&position.food, frameless_cell(game, (OuroCell)cell));
            }
        }
    }
    return count - position.living;
}

static void a_turn_is_the_engines(void **state) {
    (void)state;
    uint64_t random = 1;
    int deaths = 0;
    for (int round = 0; round < 600; round++) {
        OuroGame game;
        start_random_game(&random, &game);
        while (game.status == OURO_PLAYING && !game.match.between_rounds && game.steps < 300) {
            deaths += play_in_both(&random, &game);
        }
    }
    assert_true(deaths > 1000);
}

static void a_step_of_a_set_is_a_step_of_each_cell(void **state) {
    (void)state;
    static const uint8_t sizes[][2] = {{11, 11}, {64, 7}, {7, 64}, {63, 5}, {19, 21}, {4, 4}};
    for (int i = 0; i < 12; i++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE)};
        setup.rules.width = sizes[i / 2][0];
        setup.rules.height = sizes[i / 2][1];
        setup.rules.wrap = i % 2;
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        Terrain terrain;
        read_terrain(&terrain, &game, 0, false);
        for (int cell = 0; cell < terrain.area; cell++) {
            Bitboard expected = {0};
            for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
                if (terrain.cells[cell].neighbours[way] != NO_CELL) {
                    put_cell(&expected, terrain.cells[cell].neighbours[way]);
                }
            }
            Bitboard found = both(around(&terrain, only_cell(cell)), terrain.ground);
            assert_memory_equal(&found, &expected, sizeof found);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static int try_every_path(const Terrain *terrain, int head, Bitboard vacant) {
    int longest = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        int next = terrain->cells[head].neighbours[way];
        if (next != NO_CELL && has_cell(&vacant, next)) {
            Bitboard rest = without(vacant, only_cell(next));
            longest = larger(longest, 1 + try_every_path(terrain, next, rest));
        }
    }
    return longest;
}

static void the_longest_path_is_exact_or_else_bounded(void **state) {
    (void)state;
    uint64_t random = 2;
    int cut_short = 0;
    for (int round = 0; round < 300; round++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE)};
        setup.rules.width = setup.rules.height = 5;
        setup.rules.wrap = round % 3 == 0;
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        Terrain terrain;
        read_terrain(&terrain, &game, 0, false);
        int head = (int)test_random(&random, 25);
        Bitboard vacant = without(terrain.open, only_cell(head));
        for (int wall = 0; wall < 10; wall++) {
            take_cell(&vacant, test_random(&random, 25));
        }
        int longest = try_every_path(&terrain, head, vacant);
        Bitboard room = room_from(&terrain, head, vacant);

        LongestPath path = longest_path(&terrain, &(SearchBudget){0}, head, room);
        assert_int_equal(path.least, longest);
        assert_int_equal(path.most, longest);
        if (longest > 0) {
            int next = terrain.cells[head].neighbours[path.way];
            assert_int_equal(1 + try_every_path(&terrain, next, without(room, only_cell(next))),
                             longest);
        }
        path = longest_path(&terrain, &(SearchBudget){.thinking.positions = 8}, head, room);
        assert_in_range(longest, path.least, path.most);
        cut_short += path.least < path.most;
    }
    assert_true(cut_short > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_the_engines),
        cmocka_unit_test(a_step_of_a_set_is_a_step_of_each_cell),
        cmocka_unit_test(the_longest_path_is_exact_or_else_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
