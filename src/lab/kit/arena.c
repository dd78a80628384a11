// The main() that makes a bot of the lab's into one for `ouro arena`. See docs/teach/lab.md.
#include "bot.h"
#include "bot_view.h"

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

static int add_cells(BotView *view, const json_t *cells) {
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        view_add(view, number_at(cell, 0), number_at(cell, 1));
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

static void read_view(BotView *view, const json_t *line) {
    const json_t *snakes = json_object_get(line, "snakes");
    view->turn = number_of(line, "turn");
    view->width = number_of(line, "width");
    view->height = number_of(line, "height");
    view->wrap = json_is_true(json_object_get(line, "wrap"));
    view->you = number_of(line, "you");
    view->heading = heading_of(line, (size_t)view->you);
    view->snake_count = (int)json_array_size(snakes);
    view->cell_count = 0;
    for (size_t seat = 0; seat < json_array_size(snakes); seat++) {
        view->lengths[seat] = add_cells(view, json_array_get(snakes, seat));
        view->healths[seat] = number_at(json_object_get(line, "health"), seat);
    }
    view->food_count = add_cells(view, json_object_get(line, "food"));
    add_cells(view, json_object_get(line, "walls"));
}

int main(void) {
    static const char *const words[] = {"up", "right", "down", "left"};
    static BotView view;

    // The answers keep standard output to themselves. What the bot prints goes to the terminal.
    int answers = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    for (json_t *line; (line = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL));) {
        read_view(&view, line);
        json_decref(line);
        int way = view_ask_bot(&view);
        fflush(stdout);
        dprintf(answers, "%s\n", way >= UP && way <= LEFT ? words[way] : "no direction");
    }
    return 0;
}
