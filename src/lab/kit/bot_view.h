// What a bot is told of a game. It holds no pointers, so it can be copied into another memory, and
// nothing that a player could not see.
#ifndef LAB_KIT_BOT_VIEW_H
#define LAB_KIT_BOT_VIEW_H

enum {
    VIEW_SNAKES = 8,
    VIEW_CELLS = 2 * 64 * 64 + 2 * VIEW_SNAKES, // bodies may stack, and so outnumber the board
};

typedef struct {
    int turn;
    int width;
    int height;
    int wrap;
    int you;
    int heading;
    int snake_count;
    int lengths[VIEW_SNAKES];
    int healths[VIEW_SNAKES];
    int food_count;
    int cell_count;
    int cells[VIEW_CELLS][2]; // each snake's x and y, head first; then the food; then the walls
} BotView;

static inline void view_add(BotView *view, int x, int y) {
    view->cells[view->cell_count][0] = x;
    view->cells[view->cell_count++][1] = y;
}

// Makes a Position of it, and returns whatever the bot's choose() answers.
int view_ask_bot(const BotView *view);

#endif
