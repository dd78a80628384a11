// Takes a copy of each watched value, since the variable will have changed or gone by the pause.
#include "lab/sandbox/notes.h"

#include "lab/kit/watch.h"

enum {
    MOST_WATCHED = 256,             // numbers of one variable
    MARKS_END = NOTES_SIZE * 4 / 5, // many marks still leave room for the watches
};

static Notes notes;

Notes *guard_notes(void) {
    return &notes;
}

static void add(double number) {
    notes.numbers[notes.count++] = number;
}

void watch_cell(int x, int y, int number) {
    if (notes.count < MARKS_END) {
        add(0);
        add(x);
        add(y);
        add(number);
    }
}

static double number_at(char type, const void *values, int index) {
    switch (type) {
    case 'c':
        return ((const char *)values)[index];
    case 's':
        return ((const short *)values)[index];
    case 'l':
        return (double)((const long long *)values)[index];
    case 'f':
        return ((const float *)values)[index];
    case 'd':
        return ((const double *)values)[index];
    default:
        return ((const int *)values)[index];
    }
}

void watch_values(const char *name, char type, const void *values, int size, int count) {
    int number_size = type == 'c' ? 1 : type == 's' ? 2 : type == 'l' || type == 'd' ? 8 : 4;
    int in_one = size / number_size;
    int in_all = count > 0 ? in_one * count : 0;
    int kept = in_all < MOST_WATCHED ? in_all : MOST_WATCHED;
    if (notes.count + 4 + kept <= NOTES_SIZE) {
        add((unsigned long)name);
        add(in_one);
        add(in_all);
        add(kept);
        for (int index = 0; index < kept; index++) {
            add(number_at(type, values, index));
        }
    }
}
