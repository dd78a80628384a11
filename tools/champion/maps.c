// A map is a maze or a set of rooms, whose walls are hazards, or an open board with patches of
// them.
#include "maps.h"

#include "engine/board/random.h"

static void fill_block(OuroSetup *setup, int left, int top, int width, int height, int layers) {
    for (int y = top; y < top + height && y < setup->rules.height; y++) {
        for (int x = left; x < left + width && x < setup->rules.width; x++) {
            setup->map.cells[y][x] = (uint8_t)layers;
        }
    }
}

// Picks the rows, or the columns, along which corridors run. The last place is the side itself.
static int pick_corridors(uint64_t *dice, int side, int *places) {
    int count = 0;
    for (int place = 1; place < side - 1; place += 2 + ouro_random_below(dice, 3)) {
        places[count++] = place;
    }
    places[count] = side;
    return count;
}

// From each crossing a corridor usually leads right, and another down. Those of the first row and
// column are always there, and reach the edge, so a board that wraps has tunnels.
static void draw_maze(OuroSetup *setup, uint64_t *dice) {
    int xs[OURO_MAX_MAP_SIDE];
    int ys[OURO_MAX_MAP_SIDE];
    int columns = pick_corridors(dice, setup->rules.width, xs);
    int rows = pick_corridors(dice, setup->rules.height, ys);
    fill_block(setup, 0, 0, OURO_MAX_MAP_SIDE, OURO_MAX_MAP_SIDE, 1);
    fill_block(setup, 0, ys[0], OURO_MAX_MAP_SIDE, 1, 0);
    fill_block(setup, xs[0], 0, 1, OURO_MAX_MAP_SIDE, 0);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int x = xs[column];
            int y = ys[row];
            if (column + 1 < columns && ouro_random_below(dice, 6) > 0) {
                fill_block(setup, x, y, xs[column + 1] - x + 1, 1, 0);
            }
            if (row + 1 < rows && ouro_random_below(dice, 6) > 0) {
                fill_block(setup, x, y, 1, ys[row + 1] - y + 1, 0);
            }
            setup->map.cells[y][x] = (row + column) % 2 ? OURO_MAP_FOOD : OURO_MAP_START;
        }
    }
    setup->rules.hazard_damage = 100;
}

// Draws a wall across the board, and leaves doors on both sides of its middle.
static void draw_wall(OuroSetup *setup, uint64_t *dice, int place, bool is_upright) {
    int side = setup->rules.width;
    int door_width = 1 + ouro_random_below(dice, 2);
    int first_door = 1 + ouro_random_below(dice, side / 2 - door_width);
    int second_door = side - door_width - 1 - ouro_random_below(dice, side / 2 - door_width);
    for (int along = 0; along < side; along++) {
        bool is_door = (along >= first_door && along < first_door + door_width) ||
                       (along >= second_door && along < second_door + door_width);
        if (!is_door) {
            fill_block(setup, is_upright ? place : along, is_upright ? along : place, 1, 1, 1);
        }
    }
}

// A wall near the middle each way makes four rooms. On a board that wraps, others close them off.
static void draw_rooms(OuroSetup *setup, uint64_t *dice) {
    for (int way = 0; way < 2; way++) {
        draw_wall(setup, dice, setup->rules.width / 2 - 1 + ouro_random_below(dice, 3), way == 0);
        if (setup->rules.wrap && ouro_random_below(dice, 3) > 0) {
            draw_wall(setup, dice, 0, way == 0);
        }
    }
    setup->rules.hazard_damage = ouro_random_below(dice, 4) ? 100 : 14;
}

// Hazards cover all but a few clearings, as they do late in a game in which they spread.
static void draw_clearings(OuroSetup *setup, uint64_t *dice) {
    int side = setup->rules.width;
    fill_block(setup, 0, 0, side, side, 1);
    for (int left = 2 + ouro_random_below(dice, 4); left > 0; left--) {
        int width = 2 + ouro_random_below(dice, side - 2);
        int height = 2 + ouro_random_below(dice, side - width);
        int x = ouro_random_below(dice, side - width + 1);
        int y = ouro_random_below(dice, side - height + 1);
        fill_block(setup, x, y, width, height, 0);
    }
    setup->rules.hazard_damage = 14;
}

static void draw_patches(OuroSetup *setup, uint64_t *dice) {
    static const int8_t damages[] = {14, 14, 14, 50, 100, -14};
    int side = setup->rules.width;
    for (int left = 2 + ouro_random_below(dice, side / 2); left > 0; left--) {
        int x = ouro_random_below(dice, side);
        int y = ouro_random_below(dice, side);
        int length = 1 + ouro_random_below(dice, side / 2 + 1);
        int breadth = 1 + ouro_random_below(dice, 2);
        int layers = ouro_random_below(dice, 4) ? 1 : 2 + ouro_random_below(dice, 6);
        fill_block(setup, x, y, left % 2 ? length : breadth, left % 2 ? breadth : length, layers);
    }
    setup->rules.hazard_damage = damages[ouro_random_below(dice, sizeof damages)];
}

void draw_random_map(OuroSetup *setup) {
    static const struct {
        void (*draw)(OuroSetup *setup, uint64_t *dice);
        uint8_t side;
    } kinds[] = {
        {draw_maze, 11},      {draw_maze, 15},    {draw_maze, 19},    {draw_rooms, 11},
        {draw_rooms, 11},     {draw_rooms, 11},   {draw_rooms, 11},   {draw_clearings, 11},
        {draw_clearings, 11}, {draw_patches, 11}, {draw_patches, 11}, {draw_patches, 15},
    };
    uint64_t dice = setup->seed;
    int kind = ouro_random_below(&dice, sizeof kinds / sizeof *kinds);
    setup->rules.width = setup->rules.height = kinds[kind].side;
    setup->map = (OuroHazardMap){.present = true};
    kinds[kind].draw(setup, &dice);
}
