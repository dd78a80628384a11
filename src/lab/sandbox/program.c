// snake.h in the page.
//
// A browser cannot wait in the middle of main(). But the same keys always give the same game. So
// to show step 7, the page runs the program from its start with the keys so far, and stops it in
// its seventh wait. That takes about a millisecond, and makes stepping back as easy as stepping on.
// web/lab/runner/program/program.js is the other side.
#include "lab/kit/snake.h"
#include "lab/sandbox/guard.h"
#include "lab/sandbox/notes.h"

#include <stdint.h>
#include <string.h>

enum {
    MOST_STEPS = 10 * 1000,
    BRANCHES_A_STEP = 1000 * 1000,
    BYTES_A_STEP = 16 * 1024,
    MOST_ROLLS = 6,
};

// What happens in one wait. A check chooses the next random cells, to try the unlucky ones too. A
// program may pick a cell in any way, so a check can also start all its random numbers afresh.
typedef struct {
    uint16_t luck; // their new seed, or 0
    uint8_t key;   // plus 1, so that 0 is none
    uint8_t roll_count;
    uint8_t rolls[MOST_ROLLS][2]; // x and y
} Cue;

typedef struct {
    unsigned seed;
    int shown; // the page has what was printed before this wait
    int last;  // the wait to stop in
    int step;  // the waits that are over
    int milliseconds;
    uint8_t tiles[HEIGHT][WIDTH];
    Cue cues[MOST_STEPS];
} Performance;

int student_main(void) CALLED("__main_void");
int next_random(unsigned *seed) CALLED("rand_r");
void seed_rand(unsigned seed) CALLED("srand");

// Exported.
Performance *program_state(void);
void program_run(void);

static Performance state;
static Cue cue;
static int key = NO_KEY;
static int rolls_used[2];

Performance *program_state(void) {
    return &state;
}

void program_run(void) {
    guard_allow(BRANCHES_A_STEP, BYTES_A_STEP);
    student_main();
}

void draw(int x, int y, int tile) {
    if (tile < EMPTY || tile > WALL) {
        guard_stop("tile", 0, tile);
    }
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
        state.tiles[y][x] = (uint8_t)tile;
    }
}

void clear_board(void) {
    memset(state.tiles, EMPTY, sizeof state.tiles);
}

void wait_ms(int milliseconds) {
    state.milliseconds = milliseconds;
    if (state.step == state.last) {
        guard_stop("waiting", 0, 0);
    }
    if (state.step <= state.shown) {
        guard_output();
    }
    guard_notes()->count = 0;
    guard_allow(BRANCHES_A_STEP, BYTES_A_STEP);
    cue = state.cues[state.step++];
    rolls_used[0] = rolls_used[1] = 0;
    if (cue.key > 0) {
        key = cue.key - 1;
    }
    if (cue.luck > 0) {
        state.seed = cue.luck;
        seed_rand(cue.luck);
    }
}

int read_key(void) {
    int pressed = key;
    key = NO_KEY;
    return pressed;
}

int random_below(int limit) {
    if (limit <= 0) {
        guard_stop("limit", 0, limit);
    }
    int axis = limit == HEIGHT;
    if ((limit == WIDTH || limit == HEIGHT) && rolls_used[axis] < cue.roll_count) {
        return cue.rolls[rolls_used[axis]++][axis];
    }
    return next_random(&state.seed) % limit;
}
