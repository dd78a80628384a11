// What a student's code has watched and marked, for the page to show. See src/lab/kit/watch.h.
#ifndef LAB_SANDBOX_NOTES_H
#define LAB_SANDBOX_NOTES_H

enum {
    NOTES_SIZE = 20 * 1024
};

// One note follows another. A mark is 0, x, y and its number. A watch is the address of its name,
// the numbers in one element, the numbers in all, how many of them follow, and those.
// web/lab/runner/sandbox/notes.js reads them.
typedef struct {
    int count;
    double numbers[NOTES_SIZE];
} Notes;

// Exported. To clear them, set their count to 0.
Notes *guard_notes(void);

#endif
