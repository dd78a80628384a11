// Short reminders of what keys do.
#include "term/ui/hints.h"

#include <sys/param.h>

enum {
    GAP = 3
};

void hints_add(Hints *hints, const char *key, const char *label) {
    if (hints->count < MAX_HINTS) {
        hints->items[hints->count].key = phrase_of("%s", key);
        hints->items[hints->count++].label = phrase_of("%s", label);
    }
}

void hints_add_control(Hints *hints, const Keys *keys, Control control) {
    hints_add(hints, keys_label(keys, control).text, control_label(control).text);
}

void hints_draw_line(const Hints *hints, Area area) {
    for (int i = 0; i < hints->count; i++) {
        const char *key = hints->items[i].key.text;
        const char *label = hints->items[i].label.text;
        if (paint_width(key) + 1 + paint_width(label) <= area.width) {
            area_take_left(&area, paint_text(area, STYLE_STRONG, key) + 1);
            area_take_left(&area, paint_text(area, STYLE_MUTED, label) + GAP);
        }
    }
}

void hints_draw_column(const Hints *hints, Area area) {
    area = area_take_bottom(&area, hints->count);
    int key_width = 0;
    for (int i = 0; i < area.height; i++) {
        key_width = MAX(key_width, paint_width(hints->items[i].key.text));
    }
    for (int i = 0; area.height > 0; i++) {
        Area line = area_take_top(&area, 1);
        paint_text(area_take_left(&line, key_width + 2), STYLE_STRONG, hints->items[i].key.text);
        paint_text(line, STYLE_MUTED, hints->items[i].label.text);
    }
}
