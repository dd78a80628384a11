// What holds for every set of twists, over each alone, every pair and random larger sets.
#include "engine/board/bodies.h"
#include "engine/twists/common/moves.h"
#include "engine/twists/common/places.h"
#include "support/games.h"
#include "support/test.h"

enum {
    STEPS = 220,
    LARGER_SETS = 60,
};

typedef struct {
    int meals;
    int jumps;
    int solids;
} Seen;

static void assert_tiles_show_the_lists(const OuroGame *game) {
    uint8_t flags[OURO_MAX_CELLS] = {0};
    int segments = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        const OuroSegment *body = ouro_segments(game, seat);
        const OuroSnake *snake = &game->snakes[seat];
        assert_true(snake->length > 0);
        assert_int_equal(snake->head, body[0].cell);
        assert_int_equal(snake->tail, body[snake->length - 1].cell);
        for (int index = 0; index < snake->length; index++, segments++) {
            bool solid = !body[index].gap || index == 0;
            flags[body[index].cell] |= OURO_IS_BODY | (solid ? OURO_IS_SOLID : 0);
        }
    }
    assert_int_equal(segments, game->lists.segment_count);
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        assert_false(flags[piece->cell] & OURO_IS_PIECE);
        assert_true(game->tiles[piece->cell] == piece->tile ||
                    (piece->tile == OURO_TILE_MARK && flags[piece->cell]));
        flags[piece->cell] |= OURO_IS_PIECE;
    }
    int free_cells = 0;
    int food_cells = 0;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        unsigned shown = ouro_tile_info(game->tiles[cell])->flags;
        bool body = flags[cell] & OURO_IS_BODY;
        unsigned mask = OURO_IS_BODY | (body ? OURO_IS_SOLID : OURO_IS_PIECE);
        if ((shown & mask) != (flags[cell] & mask)) {
            fail_msg("cell %d shows flags %u, and the lists have %u", cell, shown, flags[cell]);
        }
        free_cells += game->tiles[cell] == OURO_TILE_FREE;
        food_cells += game->tiles[cell] == OURO_TILE_FOOD;
    }
    assert_int_equal(free_cells, game->free_cells);
    assert_int_equal(food_cells, game->food_cells);
}

// Whether a head that has jumped could have been put where the player has a move.
static bool has_a_fair_place(const OuroGame *before, const OuroGame *game) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        bool jumped = ouro_distance(game, before->snakes[seat].head, game->snakes[seat].head) > 1;
        for (int cell = 0; jumped && cell < ouro_cell_count(game); cell++) {
            OuroGame moved;
            ouro_game_copy(&moved, game);
            OuroSegment head = *ouro_segments(game, seat);
            if (game->tiles[cell] == OURO_TILE_FREE) {
                head.cell = (OuroCell)cell;
            }
            ouro_body_replace(&moved, seat, 0, head);
            if (!ouro_heads_are_stranded(&moved)) {
                return true;
            }
        }
    }
    return false;
}

static void assert_fair(const OuroGame *before, const OuroGame *game, unsigned events, Seen *seen) {
    for (int number = 0; number < ouro_cell_count(game); number++) {
        OuroCell cell = (OuroCell)number;
        if (game->tiles[cell] == before->tiles[cell] || !ouro_is_fixed(game, cell)) {
            continue;
        }
        bool pushed = events & OURO_EVENT_PUSHED && game->tiles[cell] == OURO_TILE_CRATE;
        assert_true(pushed || !ouro_is_near_a_head(game, cell));
        seen->solids++;
    }
    if (events & (OURO_EVENT_JUMPED | OURO_EVENT_FLIPPED)) {
        bool has_move = ouro_has_twist(&game->rules, OURO_TWIST_PEACEFUL); // where none crashes
        for (OuroDirection input = 0; input < OURO_DIRECTIONS; input++) {
            has_move |= ouro_move_is_safe(game, 0, input);
        }
        assert_true(has_move || !has_a_fair_place(before, game));
        seen->jumps++;
    }
}

// Once the board has settled: a food or key that a head can get to, or a crate that it can push.
static bool has_something_to_reach(const OuroGame *game) {
    OuroCellSet reached;
    ouro_cells_reached(&reached, game);
    bool something = false;
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroCell cell = game->lists.pieces[index].cell;
        if (ouro_cell_is(game, cell, OURO_IS_WANTED)) {
            assert_true(ouro_cells_have(&reached, game, cell));
            something = true;
        }
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            something |= game->tiles[cell] == OURO_TILE_CRATE &&
                         ouro_cells_have(&reached, game, ouro_neighbour(game, cell, way)) &&
                         !ouro_is_fixed(game, ouro_neighbour(game, cell, ouro_opposite(way)));
        }
    }
    return something;
}

// Mostly toward the first piece, so that things happen, and seldom into anything.
static OuroDirection eager_input(uint64_t *random, const OuroGame *game) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    careful_inputs(random, game, inputs);
    OuroCell head = game->snakes[0].head;
    OuroCell goal = head;
    for (int index = game->lists.piece_count - 1; index >= 0; index--) {
        OuroCell cell = game->lists.pieces[index].cell;
        if (ouro_cell_is(game, cell, OURO_IS_WANTED | OURO_IS_PUSHABLE)) {
            goal = cell;
        }
    }
    for (OuroDirection input = 0; input < OURO_DIRECTIONS && test_random(random, 12) > 0; input++) {
        OuroCell next = ouro_neighbour(game, head, ouro_input_way(game, 0, input));
        if (ouro_move_is_safe(game, 0, input) &&
            ouro_distance(game, next, goal) < ouro_distance(game, head, goal)) {
            return input;
        }
    }
    return inputs[0];
}

static void assert_replay_agrees(const OuroReplay *replay, const OuroGame *game) {
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    static OuroReplay decoded;
    OuroGame replayed;
    size_t length = ouro_replay_encode(replay, bytes);
    assert_int_equal(ouro_replay_decode(&decoded, bytes, length), OURO_OK);
    assert_int_equal(ouro_replay_verify(&decoded, &replayed), OURO_OK);
    assert_same_game(&replayed, game);
}

static void play_and_check(uint64_t *random, unsigned twists, Seen *seen) {
    static OuroReplay replay;
    OuroSetup setup = random_setup(random, OURO_MODE_CLASSIC);
    if (test_random(random, 2)) {
        setup.rules.width = setup.rules.height = 12;
        setup.maze.present = false;
        setup.rules.foods = (uint8_t)(1 + test_random(random, OURO_FOOD_LIMIT));
    }
    setup.rules.twists = twists;
    OuroGame game;
    OuroGame before;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    ouro_replay_begin(&replay, &setup);
    int unsettled_steps = 0;
    while (game.status == OURO_PLAYING && game.steps < STEPS) {
        OuroDirection input = eager_input(random, &game);
        bool safe = ouro_move_is_safe(&game, 0, input);
        ouro_game_copy(&before, &game);
        unsigned events = ouro_replay_record(&replay, &game, &input);

        if (ouro_has_twist(&setup.rules, OURO_TWIST_PEACEFUL)) {
            assert_int_not_equal(game.status, OURO_DEAD);
        } else if (!safe || !ouro_has_twist(&setup.rules, OURO_TWIST_HUNTERS)) {
            assert_int_equal(game.status == OURO_DEAD, !safe);
        }
        assert_tiles_show_the_lists(&game);
        if (game.status == OURO_PLAYING) {
            assert_fair(&before, &game, events, seen);
            assert_true(game.lists.unsettled || has_something_to_reach(&game));
            unsettled_steps =
                game.lists.unsettled && events <= OURO_EVENT_MOVED ? unsettled_steps + 1 : 0;
            assert_true(unsettled_steps <= 2 * OURO_FOOD_LIMIT);
        }
        seen->meals += (events & OURO_EVENT_ATE) != 0;
    }
    assert_replay_agrees(&replay, &game);
}

static void each_twist_and_each_pair_keeps_the_guarantees(void **state) {
    (void)state;
    uint64_t random = 1;
    Seen seen = {0};
    for (int first = 0; first < OURO_TWIST_COUNT; first++) {
        for (int second = first; second < OURO_TWIST_COUNT; second++) {
            for (int round = 0; round < (first == second ? 12 : 4); round++) {
                play_and_check(&random, 1U << first | 1U << second, &seen);
            }
        }
    }
    assert_true(seen.meals > 3000 && seen.jumps > 300 && seen.solids > 300);
}

static void larger_sets_keep_them_too(void **state) {
    (void)state;
    uint64_t random = 2;
    Seen seen = {0};
    for (int round = 0; round < 4 * LARGER_SETS; round++) {
        unsigned all = (1U << OURO_TWIST_COUNT) - 1;
        play_and_check(&random, round % LARGER_SETS == 0 ? all : 1 + test_random(&random, all),
                       &seen);
    }
    assert_true(seen.meals > 500 && seen.jumps > 100 && seen.solids > 100);
}

// Dark changes only what is seen, so it shows that listed bodies move as plain ones do.
static void a_listed_game_moves_as_a_plain_one(void **state) {
    (void)state;
    uint64_t random = 3;
    for (int round = 0; round < 100; round++) {
        OuroSetup setup = random_setup(&random, OURO_MODE_CLASSIC);
        OuroGame plain;
        OuroGame listed;
        ouro_game_start(&plain, &setup);
        setup.rules.twists = 1U << OURO_TWIST_DARK;
        ouro_game_start(&listed, &setup);
        while (plain.status == OURO_PLAYING && plain.steps < STEPS) {
            OuroDirection input = eager_input(&random, &listed);
            assert_int_equal(ouro_game_step(&listed, &input), ouro_game_step(&plain, &input));
            assert_memory_equal(listed.tiles, plain.tiles, (size_t)ouro_cell_count(&plain));
            assert_memory_equal(listed.snakes, plain.snakes, sizeof plain.snakes);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_twist_and_each_pair_keeps_the_guarantees),
        cmocka_unit_test(larger_sets_keep_them_too),
        cmocka_unit_test(a_listed_game_moves_as_a_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
