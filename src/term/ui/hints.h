// Short reminders of what keys do, such as "r Restart".
#ifndef TERM_UI_HINTS_H
#define TERM_UI_HINTS_H

#include "term/player/keys.h"
#include "term/screen/paint.h"

enum {
    MAX_HINTS = 16
};

// The most important first: those that do not fit are left out.
typedef struct {
    int count;
    struct {
        Phrase key;
        Phrase label;
    } items[MAX_HINTS];
} Hints;

void hints_add(Hints *hints, const char *key, const char *label);
void hints_add_control(Hints *hints, const Keys *keys, Control control);

// Side by side on the first line of `area`.
void hints_draw_line(const Hints *hints, Area area);

// One beneath another, at the bottom of `area`.
void hints_draw_column(const Hints *hints, Area area);

#endif
