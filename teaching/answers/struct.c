// My own Snake.
#include "snake.h"

#include <stdio.h>

typedef struct {
    int x;
    int y;
} Cell;

Cell head = {3, 5};
Cell food = {10, 2};
int dx = 1; // what a step adds to x
int dy = 0; // and to y

bool is_inside(int x, int y) {
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

int main(void) {
    printf("Snake!\n");
    while (is_inside(head.x, head.y)) {
        clear_board();
        draw(food.x, food.y, FOOD);
        draw(head.x, head.y, HEAD);
        wait_ms(200);

        int key = read_key();
        if (key == UP) {
            dx = 0;
            dy = -1;
        } else if (key == DOWN) {
            dx = 0;
            dy = 1;
        } else if (key == LEFT) {
            dx = -1;
            dy = 0;
        } else if (key == RIGHT) {
            dx = 1;
            dy = 0;
        }
        head.x = head.x + dx;
        head.y = head.y + dy;
    }
    printf("Game over\n");
    return 0;
}
