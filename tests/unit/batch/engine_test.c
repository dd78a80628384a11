// A batch equals the single-game engine step for step, and its observations show the same board.
#include "engine/board/bodies.h"
#include "support/games.h"
#include "support/test.h"
#include "support/test_batch.h"

#include <string.h>

enum {
    GAMES = 3,
    PLAY_MS = 50000,
    REACH = OURO_WINDOW_SIDE / 2,
};

static int hunter_sight(const OuroChase *chase, int x, int y) {
    int sight = ouro_hunter_at(chase, x, y) ? OURO_SEE_OTHER_BODY : OURO_SEE_FREE;
    for (const OuroHunter *hunter = chase->hunters; hunter < chase->hunters + chase->hunter_count;
         hunter++) {
        int dx = x - hunter->head.x;
        int dy = y - hunter->head.y;
        if (dx == 0 && dy == 0) {
            sight = OURO_SEE_OTHER_HEAD + OURO_DIRECTIONS * hunter->kind + hunter->heading;
        } else if (sight == OURO_SEE_FREE && hunter->moves == 0 && dx == ouro_dx(hunter->heading) &&
                   dy == ouro_dy(hunter->heading)) {
            sight = OURO_SEE_WARNING;
        }
    }
    return sight;
}

static int expected_sight(const OuroGame *game, int seat, int x, int y) {
    const OuroRules *rules = &game->rules;
    if (rules->wrap) {
        x = (x + 2 * rules->width) % rules->width;
        y = (y + 2 * rules->height) % rules->height;
    }
    if (x < 0 || y < 0 || x >= rules->width || y >= rules->height) {
        return OURO_SEE_OUTSIDE;
    }
    OuroCell cell = ouro_cell_at(game, x, y);
    int tile = ouro_tile(game, cell);
    for (int owner = 0; owner < game->snake_count; owner++) {
        const OuroSnake *snake = &game->snakes[owner];
        if (snake->length > 0 && cell == snake->head) {
            return (owner == seat ? OURO_SEE_OWN_HEAD : OURO_SEE_OTHER_HEAD) + snake->heading;
        }
    }
    if (tile == OURO_TILE_SNAKE || tile == OURO_TILE_RIVAL) {
        int owner = game->listed ? ouro_bodies_blocker(game, cell, true) : tile - OURO_TILE_SNAKE;
        return owner == seat ? OURO_SEE_OWN_BODY : OURO_SEE_OTHER_BODY;
    }
    return tile == OURO_TILE_FREE ? hunter_sight(&game->chase, x, y) : tile;
}

static void check_observations(const TestBatch *test, size_t player, const OuroGame *game,
                               int seat) {
    const uint8_t *board = &test->output.boards[player * test->area];
    for (int i = 0; i < (int)test->area; i++) {
        int width = game->rules.width;
        assert_int_equal(board[i], expected_sight(game, seat, i % width, i / width));
    }
    const uint8_t *window = &test->output.windows[player * OURO_WINDOW_AREA];
    int left = ouro_cell_x(game, game->snakes[seat].head) - REACH;
    int top = ouro_cell_y(game, game->snakes[seat].head) - REACH;
    for (int i = 0; i < OURO_WINDOW_AREA; i++) {
        assert_int_equal(window[i], expected_sight(game, seat, left + i % OURO_WINDOW_SIDE,
                                                   top + i / OURO_WINDOW_SIDE));
    }
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        assert_int_equal(test->output.safe_moves[player * OURO_DIRECTIONS + way],
                         ouro_move_is_safe(game, seat, way));
    }
    assert_int_equal(test->output.endings[player], game->snakes[seat].ending);
    assert_int_equal(test->output.healths[player],
                     game->rules.snakes ? game->lists.fighters[seat].health : 100);
}

static int expected_reward(const OuroGame *before, const OuroGame *after, int seat) {
    if (ouro_mode_info(after->rules.mode)->seats == 1) {
        int outcome = (after->status == OURO_WON) - (after->status == OURO_DEAD);
        return (int)(after->score - before->score) + outcome;
    }
    if (after->rules.respawn) {
        int winner = after->status == OURO_PLAYING ? OURO_NOBODY : after->match.round_winner;
        return (int)(ouro_seat_score(after, seat) - ouro_seat_score(before, seat)) +
               (winner == OURO_NOBODY ? 0
                : winner == seat      ? 1
                                      : -1);
    }
    if (after->rules.snakes) {
        int growth = after->snakes[seat].length - before->snakes[seat].length;
        return (growth > 0) - (growth < 0) + after->match.wins[seat] - before->match.wins[seat];
    }
    bool ate = after->rules.foods && after->snakes[seat].length > before->snakes[seat].length;
    return ate + (after->match.wins[seat] - before->match.wins[seat]) -
           (after->match.wins[1 - seat] - before->match.wins[1 - seat]);
}

static bool has_ended(const OuroBatchConfig *config, const OuroGame *game) {
    return game->status != OURO_PLAYING ||
           (config->seats != OURO_SEATS_ALL && !game->rules.respawn &&
            game->snakes[config->seats - OURO_SEATS_FIRST].length == 0);
}

// Does to one game, through the engine, what the batch has just done.
static void follow(const TestBatch *test, const OuroBatchConfig *config, size_t index,
                   OuroGame *game) {
    static OuroEpisode episode;
    ouro_batch_save(test->batch, index, &episode);
    int players = ouro_batch_players(test->batch);
    int first_seat = config->seats == OURO_SEATS_ALL ? 0 : config->seats - OURO_SEATS_FIRST;
    OuroGame before = *game;
    if (!has_ended(config, game)) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < game->snake_count && config->seats != OURO_SEATS_ALL; seat++) {
            inputs[seat] = ouro_opponent_move(game, seat, config->opponent);
        }
        for (int i = 0; i < players; i++) {
            uint8_t action = test->actions[index * players + i];
            inputs[first_seat + i] = action < OURO_DIRECTIONS ? action : OURO_NO_INPUT;
        }
        ouro_game_step(game, inputs);
    } else {
        OuroSetup setup = config->setup;
        setup.seed = episode.seed;
        ouro_game_start(game, &setup);
        before = *game;
    }
    assert_same_game(&episode.game, game);
    for (int i = 0; i < players; i++) {
        size_t player = index * players + i;
        check_observations(test, player, game, first_seat + i);
        assert_true(test->output.rewards[player] == expected_reward(&before, game, first_seat + i));
        assert_int_equal(test->output.terminated[player], has_ended(config, game));
        assert_false(test->output.truncated[player]);
    }
}

// Returns how many episodes ended.
static size_t compare(OuroBatchConfig config) {
    static OuroGame games[GAMES];
    TestBatch test = test_batch_start(&config, GAMES);
    for (size_t i = 0; i < GAMES; i++) {
        OuroSetup setup = config.setup;
        setup.seed += i;
        ouro_game_start(&games[i], &setup);
    }
    uint64_t random = 1;
    size_t ended = 0;
    int play_ms = config.setup.rules.respawn ? 2 * PLAY_MS : PLAY_MS;
    for (int steps = play_ms / games[0].interval_ms; steps > 0; steps--) {
        test_batch_choose(&test, &random);
        ended += test_batch_step(&test);
        for (size_t i = 0; i < GAMES; i++) {
            follow(&test, &config, i, &games[i]);
        }
    }
    test_batch_free(&test);
    return ended;
}

static size_t compare_on_many_boards(OuroModeId mode) {
    static const int sizes[][2] = {{4, 4},   {5, 9},  {6, 6},  {13, 5}, {16, 7},
                                   {20, 20}, {33, 4}, {64, 6}, {4, 64}};
    bool can_wrap = mode_has_option(mode, "wrap");
    size_t ended = 0;
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        for (int wrap = 0; wrap <= can_wrap; wrap++) {
            OuroBatchConfig config = test_batch_config(mode, sizes[i][0], sizes[i][1]);
            config.setup.rules.wrap = wrap;
            ended += compare(config);
        }
    }
    return ended;
}

static void every_mode_on_many_boards(void **state) {
    (void)state;
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        assert_true(compare_on_many_boards(mode) > 10);
    }
}

static void the_far_corner_of_the_largest_board(void **state) {
    (void)state;
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, OURO_MAX_SIDE, OURO_MAX_SIDE);
    config.setup.maze =
        (OuroMaze){true, OURO_MAX_SIDE - 2, OURO_MAX_SIDE - 1, .heading = OURO_RIGHT};
    compare(config);
    config.setup.rules.wrap = true;
    compare(config);
}

static void a_maze_with_a_pocket_and_several_foods(void **state) {
    (void)state;
    const char *maze = ".#......\n##..#...\n.>>@#...\n........\n";
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, 8, 4);
    assert_int_equal(ouro_maze_read(&config.setup, maze, strlen(maze), NULL), OURO_OK);
    config.setup.rules.foods = 3;
    assert_true(compare(config) > 5);
}

static void either_seat_against_the_computer(void **state) {
    (void)state;
    OuroBatchConfig config = test_batch_config(OURO_MODE_FEAST, 8, 8);
    for (config.seats = OURO_SEATS_FIRST; config.seats <= OURO_SEATS_SECOND; config.seats++) {
        assert_true(compare(config) > 0);
    }
}

static void melee_for_eight_with_every_seat_or_the_last(void **state) {
    (void)state;
    OuroBatchConfig config = test_batch_config(OURO_MODE_MELEE, 11, 11);
    config.setup.rules.snakes = OURO_SEAT_LIMIT;
    config.setup.rules.interval_ms = OURO_MAX_INTERVAL_MS / 4;
    for (int kind = 0; kind < 4; kind++) {
        config.seats = kind % 2 ? OURO_SEATS_FIRST + 7 : OURO_SEATS_ALL;
        config.setup.rules.respawn = kind / 2;
        assert_true(compare(config) > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_on_many_boards),
        cmocka_unit_test(the_far_corner_of_the_largest_board),
        cmocka_unit_test(a_maze_with_a_pocket_and_several_foods),
        cmocka_unit_test(either_seat_against_the_computer),
        cmocka_unit_test(melee_for_eight_with_every_seat_or_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
