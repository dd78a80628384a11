// My own Snake.
#include "snake.h"

#include <stdio.h>

int x = 3;
int y = 5;

int main(void) {
    printf("Snake!\n");
    draw(10, 2, FOOD);
    draw(x, y, HEAD);
    wait_ms(200);

    x = x + 1;
    clear_board();
    draw(10, 2, FOOD);
    draw(x, y, HEAD);
    return 0;
}
