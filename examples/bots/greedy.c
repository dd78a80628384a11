// A bot that takes the free cell nearest to food.
// Try: cc greedy.c -ljansson -o greedy && ouro arena ./greedy
#include <jansson.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    int dx;
    int dy;
} moves[] = {{"up", 0, -1}, {"right", 1, 0}, {"down", 0, 1}, {"left", -1, 0}};

static int number(const json_t *position, const char *key) {
    return (int)json_integer_value(json_object_get(position, key));
}

static int coordinate(const json_t *cell, size_t axis) {
    return (int)json_integer_value(json_array_get(cell, axis));
}

// The steps to the nearest of the cells, or INT_MAX if there are none.
static int distance(const json_t *cells, int x, int y) {
    int least = INT_MAX;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        int steps = abs(x - coordinate(cell, 0)) + abs(y - coordinate(cell, 1));
        if (steps < least) {
            least = steps;
        }
    }
    return least;
}

static bool is_free(const json_t *position, int x, int y) {
    const json_t *snakes = json_object_get(position, "snakes");
    for (size_t i = 0; i < json_array_size(snakes); i++) {
        if (distance(json_array_get(snakes, i), x, y) == 0) {
            return false;
        }
    }
    return x >= 0 && x < number(position, "width") && y >= 0 && y < number(position, "height") &&
           distance(json_object_get(position, "walls"), x, y) > 0;
}

static const char *choose(const json_t *position) {
    const json_t *snakes = json_object_get(position, "snakes");
    const json_t *head = json_array_get(json_array_get(snakes, (size_t)number(position, "you")), 0);
    const char *best = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        int x = coordinate(head, 0) + moves[i].dx;
        int y = coordinate(head, 1) + moves[i].dy;
        if (json_is_true(json_object_get(position, "wrap"))) {
            x = (x + number(position, "width")) % number(position, "width");
            y = (y + number(position, "height")) % number(position, "height");
        }
        int steps = distance(json_object_get(position, "food"), x, y);
        if (is_free(position, x, y) && (!best || steps < least)) {
            best = moves[i].name;
            least = steps;
        }
    }
    return best ? best : "up";
}

int main(void) {
    // With this flag Jansson stops at the end of each object, and does not wait for more.
    for (json_t *position; (position = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL));) {
        puts(choose(position));
        fflush(stdout); // unflushed, the answer would never arrive
        json_decref(position);
    }
    return 0;
}
