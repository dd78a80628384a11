// Where a board, and the words that go with it, lie on the screen.
#include "term/screen/layout.h"

#include "term/words/catalogue.h"

#include <sys/param.h>

enum {
    GAP = 2,
    PANEL_WIDTH = 34,
    LEAST_PANEL_WIDTH = 23,
    PANEL_HEIGHT = 24,
    LEAST_PANEL_HEIGHT = 12,
    COMPACT_HEIGHT = 2,
    COMPACT_WIDTH = 42,

    SMALLEST_SIDE = 20,
    LARGEST_SIDE = 24,
    SIDE_STEP = 2,
};

ScreenLayout layout_of_board(Area screen, const OuroRules *rules) {
    int width = cells_columns(rules->width);
    int height = cells_rows(rules->height);
    ScreenLayout layout = {.fits = true};
    if (screen.width >= width + GAP + LEAST_PANEL_WIDTH &&
        screen.height >= MAX(height, LEAST_PANEL_HEIGHT)) {
        Area both = area_centred(screen, width + GAP + PANEL_WIDTH, MAX(height, PANEL_HEIGHT));
        layout.board = area_centred(area_take_left(&both, width), width, height);
        area_take_left(&both, GAP);
        layout.panel = both;
    } else if (screen.width >= width && screen.height >= height + COMPACT_HEIGHT) {
        Area both = area_centred(screen, MAX(width, COMPACT_WIDTH), height + COMPACT_HEIGHT);
        layout.compact = true;
        layout.board = area_centred(area_take_top(&both, height), width, height);
        layout.panel = both;
    } else {
        layout.fits = false;
    }
    return layout;
}

int layout_suited_side(Area screen) {
    OuroRules rules = {.width = LARGEST_SIDE, .height = LARGEST_SIDE};
    while (rules.width > SMALLEST_SIDE && !layout_of_board(screen, &rules).fits) {
        rules.height = rules.width -= SIDE_STEP;
    }
    return rules.width;
}

OuroPoint layout_largest_board(Area screen) {
    int columns = (screen.width - GAP - LEAST_PANEL_WIDTH - cells_columns(0)) / 2;
    int rows = screen.height - cells_rows(0);
    return (OuroPoint){(int8_t)MAX(0, MIN(columns, OURO_MAX_SIDE)),
                       (int8_t)MAX(0, MIN(rows, OURO_MAX_SIDE))};
}

void layout_explain(Area *screen, const OuroRules *rules) {
    // Of the two layouts, ask for the one that is nearer.
    int width = cells_columns(rules->width);
    int height = cells_rows(rules->height);
    if (screen->width >= width + GAP + LEAST_PANEL_WIDTH) {
        width += GAP + LEAST_PANEL_WIDTH;
        height = MAX(height, LEAST_PANEL_HEIGHT);
    } else {
        height += COMPACT_HEIGHT;
    }
    Phrase needed = phrase_of("%d×%d", width, height);
    Phrase present = phrase_of("%d×%d", screen->width, screen->height);
    *screen = area_centred(*screen, COMPACT_WIDTH, LEAST_PANEL_HEIGHT / 2);
    paint_paragraph(screen, STYLE_DANGER, say("terminal.too_small"));
    paint_paragraph(screen, STYLE_PLAIN,
                    SAY("terminal.size_needed", {"needed", .text = needed.text},
                        {"present", .text = present.text})
                        .text);
}
