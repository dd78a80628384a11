// Seeded games of Melee, checked at every step against a plain model of lists of places.
#include "ouro/opponent.h"
#include "support/games.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST = 200,
    SIDE = 12,
};

typedef struct {
    int x;
    int y;
} Spot;

typedef struct {
    Spot body[LONGEST]; // head first
    int length;
    int health;
    int points;
    OuroEnding ending;
} Snake;

typedef struct {
    Snake snakes[OURO_SEAT_LIMIT];
    int count;
    bool food[SIDE][SIDE];
} Model;

static bool same(Spot a, Spot b) {
    return a.x == b.x && a.y == b.y;
}

static Spot spot_of(const OuroGame *game, OuroCell cell) {
    return (Spot){ouro_cell_x(game, cell), ouro_cell_y(game, cell)};
}

static Model model_of(const OuroGame *game) {
    Model model = {.count = game->snake_count};
    for (int seat = 0; seat < model.count; seat++) {
        Snake *snake = &model.snakes[seat];
        OuroCell cells[LONGEST];
        snake->length = ouro_snake_cells(game, seat, cells);
        snake->health = game->lists.fighters[seat].health;
        snake->points = game->lists.fighters[seat].points;
        for (int index = 0; index < snake->length; index++) {
            snake->body[index] = spot_of(game, cells[index]);
        }
    }
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            model.food[y][x] = game->tiles[ouro_cell_at(game, x, y)] == OURO_TILE_FOOD;
        }
    }
    return model;
}

static void move_and_feed(Snake *snake, OuroDirection way, const Model *before,
                          const OuroRules *rules) {
    Spot head = {snake->body[0].x + ouro_dx(way), snake->body[0].y + ouro_dy(way)};
    Spot wrapped = {(head.x + rules->width) % rules->width,
                    (head.y + rules->height) % rules->height};
    bool outside = !rules->wrap && !same(head, wrapped);
    memmove(&snake->body[1], &snake->body[0], (snake->length - 1U) * sizeof(Spot));
    snake->body[0] = wrapped;
    snake->health--;
    if (!outside && before->food[wrapped.y][wrapped.x]) {
        snake->health = 100;
        snake->body[snake->length] = snake->body[snake->length - 1];
        snake->length++;
    }
    if (snake->health == 0 || outside) {
        snake->ending = snake->health == 0 ? OURO_ENDING_STARVED : OURO_ENDING_EDGE;
        snake->length = 0;
    }
}

static void collide(Model *model, Snake *snake) {
    Snake *end = model->snakes + model->count;
    for (Snake *other = model->snakes; other < end; other++) {
        for (int index = 1; index < other->length; index++) {
            if (same(snake->body[0], other->body[index])) {
                snake->ending = other == snake ? OURO_ENDING_SELF : OURO_ENDING_RIVAL;
                other->points += other == snake ? 0 : 3;
                return;
            }
        }
    }
    for (Snake *other = model->snakes; other < end; other++) {
        if (other != snake && same(snake->body[0], other->body[0]) &&
            other->length >= snake->length) {
            snake->ending = OURO_ENDING_HEAD_ON;
        }
    }
}

static Model model_step(const OuroGame *game, const OuroDirection *inputs) {
    const Model before = model_of(game);
    Model model = before;
    Snake *end = model.snakes + model.count;
    for (int seat = 0; seat < model.count; seat++) {
        if (model.snakes[seat].length > 0) {
            move_and_feed(&model.snakes[seat],
                          inputs[seat] == OURO_NO_INPUT ? game->snakes[seat].heading : inputs[seat],
                          &before, &game->rules);
        }
    }
    for (Snake *snake = model.snakes; snake < end; snake++) {
        if (snake->length > 0) {
            model.food[snake->body[0].y][snake->body[0].x] = false;
            collide(&model, snake);
        }
    }
    for (Snake *snake = model.snakes; snake < end; snake++) {
        bool lives = snake->length > 0 && !snake->ending;
        snake->points += lives && snake->health == 100;
        for (const Snake *other = model.snakes; other < end && lives; other++) {
            snake->points +=
                other->ending == OURO_ENDING_HEAD_ON && same(snake->body[0], other->body[0]) ? 3
                                                                                             : 0;
        }
    }
    return model;
}

static void assert_tiles_show_the_lists(const OuroGame *game) {
    bool covered[OURO_MAX_CELLS] = {false};
    for (int index = 0; index < game->lists.segment_count; index++) {
        const OuroSegment *segment = &game->lists.segments[index];
        covered[segment->cell] = true;
        assert_int_equal(ouro_body_direction(game, segment->cell), segment->way);
        assert_int_equal(ouro_tile(game, segment->cell),
                         index < game->snakes[0].length ? OURO_TILE_SNAKE : OURO_TILE_RIVAL);
    }
    int counts[OURO_TILE_MASK + 1] = {0};
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        assert_int_equal(ouro_cell_is(game, (OuroCell)cell, OURO_IS_BODY), covered[cell]);
        counts[ouro_tile(game, (OuroCell)cell)]++;
    }
    assert_int_equal(counts[OURO_TILE_FREE], game->free_cells);
    assert_int_equal(counts[OURO_TILE_FOOD], game->food_cells);
    assert_int_equal(counts[OURO_TILE_SEALED], 0);
    assert_true(game->food_cells > 0 || game->free_cells == 0);
}

static void assert_agrees(const OuroGame *before, const Model *model, const OuroGame *game) {
    Model actual = model_of(game);
    for (int seat = 0; seat < model->count; seat++) {
        const Snake *expected = &model->snakes[seat];
        const Snake *snake = &actual.snakes[seat];
        assert_int_equal(snake->points, expected->points);
        if (before->snakes[seat].length == 0) {
            assert_true(snake->length == 0 || (game->rules.respawn && snake->length == 3));
        } else if (expected->ending) {
            assert_int_equal(game->snakes[seat].ending, expected->ending);
            assert_int_equal(snake->length, 0);
        } else {
            assert_int_equal(snake->length, expected->length);
            assert_int_equal(snake->health, expected->health);
            assert_memory_equal(snake->body, expected->body, (size_t)snake->length * sizeof(Spot));
        }
    }
    int fallen = 0;
    for (int index = 0; index < SIDE * SIDE; index++) {
        bool was = model->food[index / SIDE][index % SIDE];
        bool is = actual.food[index / SIDE][index % SIDE];
        assert_true(is || !was);
        fallen += is && !was;
    }
    assert_in_range(fallen, 0, 1);
}

static void melee_agrees_with_the_plain_model(void **state) {
    (void)state;
    uint64_t random = 8;
    int endings[OURO_ENDING_COUNT] = {0};
    for (int round = 0; round < 300; round++) {
        OuroSetup setup = random_setup(&random, OURO_MODE_MELEE);
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        while (game.status == OURO_PLAYING && game.steps < 300) {
            assert_tiles_show_the_lists(&game);
            OuroDirection inputs[OURO_SEAT_LIMIT];
            careful_inputs(&random, &game, inputs);
            // Careful snakes seldom starve, so health now and then runs low.
            if (game.snakes[1].length > 0 && test_random(&random, 40) == 0) {
                game.lists.fighters[1].health = 1;
            }
            Model model = model_step(&game, inputs);
            OuroGame before;
            ouro_game_copy(&before, &game);
            if (ouro_game_step(&game, inputs) & OURO_EVENT_NEW_ROUND) {
                continue;
            }
            assert_agrees(&before, &model, &game);
            for (int seat = 0; seat < model.count; seat++) {
                OuroEnding ending = model.snakes[seat].ending;
                endings[ending]++;
                if (ending && ending != OURO_ENDING_HEAD_ON && ending != OURO_ENDING_STARVED) {
                    assert_false(ouro_move_is_safe(&before, seat, inputs[seat]));
                }
            }
        }
    }
    const OuroEnding all[] = {OURO_ENDING_EDGE, OURO_ENDING_SELF, OURO_ENDING_RIVAL,
                              OURO_ENDING_HEAD_ON, OURO_ENDING_STARVED};
    for (size_t index = 0; index < sizeof all / sizeof *all; index++) {
        assert_true(endings[all[index]] > 20);
    }
}

static void every_board_has_room_for_every_number_of_snakes(void **state) {
    (void)state;
    const uint8_t sides[] = {4, 5, 6, 7, 8, 11, 20, 63, 64};
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    const size_t count = sizeof sides;
    for (size_t index = 0; index < count * count * 7; index++, setup.seed++) {
        setup.rules.width = sides[index % count];
        setup.rules.height = sides[index / count % count];
        setup.rules.snakes = (uint8_t)(2 + index / count / count);
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        assert_tiles_show_the_lists(&game);
        assert_int_equal(game.free_cells + game.food_cells + game.snake_count,
                         setup.rules.width * setup.rules.height);
    }
}

static void food_falls_in_14_of_100_turns_and_never_beside_a_head(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    int fallen = 0;
    for (setup.seed = 0; setup.seed < 20000; setup.seed++) {
        OuroGame game;
        ouro_game_start(&game, &setup);
        OuroGame before;
        ouro_game_copy(&before, &game);
        play_moves(&game, ".");
        fallen += game.food_cells - before.food_cells;
        for (int index = 0; index < 2 * OURO_DIRECTIONS; index++) {
            OuroCell cell = ouro_neighbour(&game, game.snakes[index % 2].head, index / 2);
            assert_true(game.tiles[cell] != OURO_TILE_FOOD || before.tiles[cell] == OURO_TILE_FOOD);
        }
    }
    assert_in_range(fallen, 2800 - 120, 2800 + 120);
}

static void no_seat_is_dealt_better_places(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    setup.rules.width = 20;
    setup.rules.snakes = 6;
    int in_corner[6] = {0};
    for (setup.seed = 0; setup.seed < 3000; setup.seed++) {
        OuroGame game;
        ouro_game_start(&game, &setup);
        for (int seat = 0; seat < 6; seat++) {
            Spot head = spot_of(&game, game.snakes[seat].head);
            in_corner[seat] += (head.x == 1 || head.x == 18) && (head.y == 1 || head.y == 9);
        }
    }
    for (int seat = 0; seat < 6; seat++) {
        assert_in_range(in_corner[seat], 1900, 2100);
    }
}

static void a_snake_comes_back_after_a_second_with_room_to_move(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    setup.rules.snakes = OURO_SEAT_LIMIT;
    setup.rules.width = setup.rules.height = (uint8_t)ouro_melee_side(OURO_SEAT_LIMIT);
    setup.rules.respawn = true;
    OuroGame game;
    ouro_game_start(&game, &setup);
    int returns = 0;
    int as_shown = 0;
    while (game.status == OURO_PLAYING) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
            inputs[seat] = ouro_opponent_move(&game, seat, OURO_DIFFICULTY_EASY);
        }
        OuroGame before = game;
        unsigned events = ouro_game_step(&game, inputs);
        for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
            if (before.snakes[seat].length > 0 || game.snakes[seat].length == 0) {
                continue;
            }
            returns++;
            as_shown += game.snakes[seat].head == before.lists.fighters[seat].entry;
            assert_true(events & OURO_EVENT_RESPAWNED);
            assert_int_equal(game.steps - before.lists.fighters[seat].out_step, 7);
            assert_true(ouro_move_is_safe(&game, seat, OURO_NO_INPUT));
            Spot head = spot_of(&game, game.snakes[seat].head);
            for (int other = 0; other < OURO_SEAT_LIMIT; other++) {
                Spot near = spot_of(&game, game.snakes[other].head);
                assert_true(other == seat || game.snakes[other].length == 0 ||
                            abs(near.x - head.x) + abs(near.y - head.y) >= 3);
            }
        }
    }
    assert_true(returns > 10 && as_shown * 10 >= returns * 8);
    assert_in_range(game.elapsed_ms, 90000, 90159);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(melee_agrees_with_the_plain_model),
        cmocka_unit_test(every_board_has_room_for_every_number_of_snakes),
        cmocka_unit_test(food_falls_in_14_of_100_turns_and_never_beside_a_head),
        cmocka_unit_test(no_seat_is_dealt_better_places),
        cmocka_unit_test(a_snake_comes_back_after_a_second_with_room_to_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
