// My own Snake.
#include "snake.h"

#include <stdio.h>

typedef struct {
    int x;
    int y;
} Cell;

Cell body[WIDTH * HEIGHT] = {{3, 5}, {2, 5}, {1, 5}}; // body[0] is the head
int length = 3;
Cell food = {10, 2};
int dx = 1; // what a step adds to x
int dy = 0; // and to y
int score = 0;

bool is_inside(int x, int y) {
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

void place_food(void) {
    food.x = random_below(WIDTH);
    food.y = random_below(HEIGHT);
}

void draw_game(void) {
    clear_board();
    draw(food.x, food.y, FOOD);
    for (int i = 1; i < length; i++) {
        draw(body[i].x, body[i].y, BODY);
    }
    draw(body[0].x, body[0].y, HEAD);
}

void steer(int key) {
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
}

// The head goes in at the front, and the old tail falls off the end.
void move_to(Cell head) {
    for (int i = length - 1; i > 0; i--) {
        body[i] = body[i - 1];
    }
    body[0] = head;
}

int main(void) {
    printf("Snake!\n");
    while (is_inside(body[0].x, body[0].y)) {
        draw_game();
        wait_ms(200);

        steer(read_key());
        Cell head = {body[0].x + dx, body[0].y + dy};
        bool eats = same_cell(head, food);
        if (eats) {
            length = length + 1; // so the old tail stays
        }
        move_to(head);
        if (eats) {
            score = score + 1;
            printf("Score: %d\n", score);
            place_food();
        }
    }
    printf("Game over\n");
    return 0;
}
