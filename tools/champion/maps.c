// A map is a maze whose walls are deadly hazards, or an open board with patches of them.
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
    static const uint8_t sides[] = {11, 11, 11, 15, 19};
    uint64_t dice = setup->seed;
    bool is_maze = ouro_random_below(&dice, 3) == 0;
    int size = is_maze ? 2 + ouro_random_below(&dice, 3) : ouro_random_below(&dice, 4);
    setup->rules.width = setup->rules.height = sides[size];
    setup->map = (OuroHazardMap){.present = true};
    (is_maze ? draw_maze : draw_patches)(setup, &dice);
}
