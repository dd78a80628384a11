// What a bot is told of a game. It holds no pointers, so it can be copied into another memory, and
// nothing that a player could not see.
#ifndef LAB_KIT_SIGHT_H
#define LAB_KIT_SIGHT_H

enum {
    SIGHT_SNAKES = 8,
    SIGHT_CELLS = 2 * 64 * 64 + 2 * SIGHT_SNAKES, // bodies may stack, and so outnumber the board
};

typedef struct {
    int turn;
    int width;
    int height;
    int wrap;
    int you;
    int heading;
    int snake_count;
    int lengths[SIGHT_SNAKES];
    int healths[SIGHT_SNAKES];
    int food_count;
    int cell_count;
    int cells[SIGHT_CELLS][2]; // each snake's x and y, head first; then the food; then the walls
} Sight;

static inline void sight_add(Sight *sight, int x, int y) {
    sight->cells[sight->cell_count][0] = x;
    sight->cells[sight->cell_count++][1] = y;
}

// Makes a Position of it, and returns whatever the bot's choose() answers.
int sight_ask_bot(const Sight *sight);

#endif
