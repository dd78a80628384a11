// Makes a bot of the lab's into one for `ouro arena`. See docs/teach/lab.md.
#include "bot.h"
#include "bot_line.h"
#include "bot_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int add_cells(BotView *view, const BotLine *line, LineCells cells) {
    for (int i = cells.first; i < cells.first + cells.count; i++) {
        view_add(view, line->cells[i].x, line->cells[i].y);
    }
    return cells.count;
}

// Where a body may jump or stack, the line names its ways. Otherwise the neck tells.
static int heading_of(const BotLine *line) {
    const char *ways = line->ways[line->you].start;
    if (ways) {
        return (int)strcspn(BOT_LINE_WAYS, (char[]){ways[0], '\0'}) % 4;
    }
    const LineCell *body = &line->cells[line->snakes[line->you].first];
    int dx = body[0].x - body[1].x;
    int dy = body[0].y - body[1].y;
    bool forward = dx + dy == 1 || dx + dy < -1; // a long way back is a step across a joined edge
    return dx ? (forward ? RIGHT : LEFT) : (forward ? DOWN : UP);
}

static void fill_view(BotView *view, const BotLine *line) {
    view->turn = line->turn;
    view->width = line->width;
    view->height = line->height;
    view->wrap = line->wrap;
    view->you = line->you;
    view->heading = heading_of(line);
    view->snake_count = line->snake_count;
    view->cell_count = 0;
    for (int seat = 0; seat < line->snake_count; seat++) {
        view->lengths[seat] = add_cells(view, line, line->snakes[seat]);
        view->healths[seat] = line->health[seat];
    }
    view->food_count = add_cells(view, line, line->food);
    add_cells(view, line, line->walls);
}

// A bot may have a main() of its own, which the lab never calls. So that it is the same here, this
// one gives way to it, and the game is played before either would start.
__attribute__((weak)) int main(void) {
    return 0;
}

__attribute__((constructor)) static void play(void) {
    static const char *const words[] = {"up", "right", "down", "left"};
    static BotLine line;
    static BotView view;

    // The answers keep standard output to themselves. What the bot prints goes to the terminal.
    int answers = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    char *text = NULL;
    size_t size = 0;
    for (ssize_t length; (length = getline(&text, &size, stdin)) > 0;) {
        const char *error = ouro_bot_line_read(&line, text, (size_t)length);
        if (error) {
            fprintf(stderr, "This is no bot line: %s\n", error);
            break;
        }
        fill_view(&view, &line);
        int way = view_ask_bot(&view);
        fflush(stdout);
        dprintf(answers, "%s\n", way >= UP && way <= LEFT ? words[way] : "no direction");
    }
    free(text);
    exit(0);
}
