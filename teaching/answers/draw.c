// My own Snake.
#include "snake.h"

#include <stdio.h>

int main(void) {
    printf("Snake!\n");
    draw(10, 2, FOOD);
    draw(3, 5, HEAD);
    return 0;
}
