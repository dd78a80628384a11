// My own Snake.
#include "snake.h"

#include <stdio.h>

int main(void) {
    printf("Hello\n");
    // Your code goes here.
    return 0;
}
