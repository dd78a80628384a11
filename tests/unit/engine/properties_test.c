// What holds in every seeded game, checked against a plain model that shifts an array.
#include "support/games.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    int x;
    int y;
} Spot;

typedef struct {
    Spot body[OURO_MAX_AREA]; // head first
    int length;
    OuroDirection heading;
    bool dead;
} Model;

static void model_step(Model *model, const OuroGame *before, OuroDirection input) {
    if (input != OURO_NO_INPUT && (input + 2) % 4 != model->heading) {
        model->heading = input;
    }
    int width = before->rules.width;
    int height = before->rules.height;
    Spot next = {model->body[0].x + ouro_dx(model->heading),
                 model->body[0].y + ouro_dy(model->heading)};
    if (before->rules.wrap) {
        next = (Spot){(next.x + width) % width, (next.y + height) % height};
    }
    OuroTile tile = ouro_tile(before, ouro_cell_at(before, next.x, next.y));
    int kept = tile == OURO_TILE_FOOD ? model->length : model->length - 1;
    model->dead =
        next.x < 0 || next.y < 0 || next.x >= width || next.y >= height || tile == OURO_TILE_WALL;
    for (int index = 0; index < kept; index++) {
        model->dead |= model->body[index].x == next.x && model->body[index].y == next.y;
    }
    if (!model->dead) {
        memmove(&model->body[1], &model->body[0], (size_t)kept * sizeof(Spot));
        model->body[0] = next;
        model->length = kept + 1;
    }
}

static void model_of(Model *model, const OuroGame *game) {
    OuroCell cells[OURO_MAX_AREA];
    model->length = ouro_snake_cells(game, 0, cells);
    model->heading = game->snakes[0].heading;
    for (int index = 0; index < model->length; index++) {
        model->body[index] =
            (Spot){ouro_cell_x(game, cells[index]), ouro_cell_y(game, cells[index])};
    }
}

static void assert_counts_are_true(const OuroGame *game) {
    int counts[OURO_TILE_MASK + 1] = {0};
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        counts[ouro_tile(game, (OuroCell)cell)]++;
    }
    assert_int_equal(counts[OURO_TILE_FREE], game->free_cells);
    assert_int_equal(counts[OURO_TILE_FOOD], game->food_cells);
    assert_int_equal(counts[OURO_TILE_SNAKE], game->snakes[0].length);
    assert_int_equal(counts[OURO_TILE_RIVAL], game->snakes[1].length);
    assert_true(game->food_cells >= game->rules.foods || game->free_cells == 0 ||
                game->rules.rounds > 0);
}

static void classic_agrees_with_the_plain_model(void **state) {
    (void)state;
    static Model model;
    static Model actual;
    uint64_t random = 2;
    int wins = 0;
    for (int round = 0; round < 500; round++) {
        OuroSetup setup = random_setup(&random, OURO_MODE_CLASSIC);
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        model_of(&model, &game);
        while (game.status == OURO_PLAYING && game.steps < 500) {
            OuroDirection inputs[OURO_SEAT_LIMIT];
            careful_inputs(&random, &game, inputs);
            model_step(&model, &game, inputs[0]);
            assert_int_equal(ouro_move_is_safe(&game, 0, inputs[0]), !model.dead);
            ouro_game_step(&game, inputs);

            model_of(&actual, &game);
            assert_int_equal(game.status == OURO_DEAD, model.dead);
            assert_int_equal(game.score + 3, model.length);
            assert_memory_equal(actual.body, model.body, (size_t)model.length * sizeof(Spot));
            assert_counts_are_true(&game);
        }
        wins += game.status == OURO_WON;
    }
    assert_true(wins > 0);
}

static void a_position_survives_its_text_board(void **state) {
    (void)state;
    const OuroModeId modes[] = {OURO_MODE_CLASSIC, OURO_MODE_BLOCKADE, OURO_MODE_FEAST};
    static OuroReplay replay;
    uint64_t random = 3;
    for (int round = 0; round < 600; round++) {
        OuroSetup setup = random_setup(&random, modes[round % 3]);
        OuroGame game;
        record_random_game(&random, &setup, test_random(&random, 100), &replay, &game);
        assert_counts_are_true(&game);
        char text[OURO_BOARD_TEXT_SIZE];
        ouro_board_write(&game, text);
        OuroGame read = game_of_board(setup, text);
        assert_memory_equal(read.tiles, game.tiles, (size_t)ouro_cell_count(&game));
        assert_int_equal(read.snakes[0].tail, game.snakes[0].tail);
    }
}

static void a_copy_plays_on_like_its_original_and_apart_from_it(void **state) {
    (void)state;
    static OuroReplay replay;
    uint64_t random = 4;
    for (int round = 0; round < 200; round++) {
        OuroSetup setup = random_setup(&random, (OuroModeId)(round % OURO_MODE_COUNT));
        if (setup.rules.mode == OURO_MODE_CLASSIC && round / OURO_MODE_COUNT % 2) {
            setup.rules.twists = test_random(&random, 1 << OURO_TWIST_COUNT);
        }
        OuroGame game;
        OuroGame copy;
        record_random_game(&random, &setup, 10, &replay, &game);
        memset(&copy, 0xA5, sizeof copy);
        ouro_game_copy(&copy, &game);
        assert_same_game(&game, &copy);
        play_moves(&game, "U.R..D.L");
        play_moves(&copy, "U.R..D.L");
        assert_same_game(&game, &copy);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_agrees_with_the_plain_model),
        cmocka_unit_test(a_position_survives_its_text_board),
        cmocka_unit_test(a_copy_plays_on_like_its_original_and_apart_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
