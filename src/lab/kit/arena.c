// The main() that makes a bot of the lab's into one for `ouro arena`. See docs/teach/lab.md.
#include "bot.h"
#include "sight.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int number_at(const json_t *list, size_t index) {
    return (int)json_integer_value(json_array_get(list, index));
}

static int number_of(const json_t *line, const char *key) {
    return (int)json_integer_value(json_object_get(line, key));
}

static int add_cells(Sight *sight, const json_t *cells) {
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        sight_add(sight, number_at(cell, 0), number_at(cell, 1));
    }
    return (int)json_array_size(cells);
}

// Where a body may jump or stack, the line names its ways. Otherwise the neck tells.
static int heading_of(const json_t *line, size_t you) {
    static const char letters[] = "URDLurdl";
    const char *ways = json_string_value(json_array_get(json_object_get(line, "ways"), you));
    if (ways) {
        return (int)strcspn(letters, (char[]){ways[0], '\0'}) % 4;
    }
    const json_t *body = json_array_get(json_object_get(line, "snakes"), you);
    int dx = number_at(json_array_get(body, 0), 0) - number_at(json_array_get(body, 1), 0);
    int dy = number_at(json_array_get(body, 0), 1) - number_at(json_array_get(body, 1), 1);
    bool forward = dx + dy == 1 || dx + dy < -1; // a long way back is a step across a joined edge
    return dx ? (forward ? RIGHT : LEFT) : (forward ? DOWN : UP);
}

static void read_sight(Sight *sight, const json_t *line) {
    const json_t *snakes = json_object_get(line, "snakes");
    sight->turn = number_of(line, "turn");
    sight->width = number_of(line, "width");
    sight->height = number_of(line, "height");
    sight->wrap = json_is_true(json_object_get(line, "wrap"));
    sight->you = number_of(line, "you");
    sight->heading = heading_of(line, (size_t)sight->you);
    sight->snake_count = (int)json_array_size(snakes);
    sight->cell_count = 0;
    for (size_t seat = 0; seat < json_array_size(snakes); seat++) {
        sight->lengths[seat] = add_cells(sight, json_array_get(snakes, seat));
        sight->healths[seat] = number_at(json_object_get(line, "health"), seat);
    }
    sight->food_count = add_cells(sight, json_object_get(line, "food"));
    add_cells(sight, json_object_get(line, "walls"));
}

int main(void) {
    static const char *const words[] = {"up", "right", "down", "left"};
    static Sight sight;

    // The answers keep standard output to themselves. What the bot prints goes to the terminal.
    int answers = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    for (json_t *line; (line = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL));) {
        read_sight(&sight, line);
        json_decref(line);
        int way = sight_ask_bot(&sight);
        fflush(stdout);
        dprintf(answers, "%s\n", way >= UP && way <= LEFT ? words[way] : "no direction");
    }
    return 0;
}
