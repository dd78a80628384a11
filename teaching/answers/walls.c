// My own Snake.
#include "snake.h"

#include <stdio.h>

int x = 3;
int y = 5;
int dx = 1; // what a step adds to x
int dy = 0; // and to y

int main(void) {
    printf("Snake!\n");
    while (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
        clear_board();
        draw(10, 2, FOOD);
        draw(x, y, HEAD);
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
        x = x + dx;
        y = y + dy;
    }
    printf("Game over\n");
    return 0;
}
