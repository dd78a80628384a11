// My own Snake.
#include "snake.h"

#include <stdio.h>

int main(void) {
    printf("Snake!\n");
    return 0;
}
