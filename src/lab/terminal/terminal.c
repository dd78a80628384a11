// snake.h in a terminal, on Linux, macOS or WSL. It needs no library, so that one command builds
// it:
//
//     cc *.c -o snake && ./snake
//
// A terminal takes its orders as text that starts with the character ESC, written \033, and it
// sends the arrow keys in the same way.
#define _POSIX_C_SOURCE 200809L // NOLINT: the C library asks for this name

#include "snake.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static int tiles[HEIGHT][WIDTH];
static struct termios usual;

static void show_board(void) {
    static const char *const looks[] = {[EMPTY] = " .",
                                        [HEAD] = "\033[42m@@",
                                        [BODY] = "\033[32m[]",
                                        [FOOD] = "\033[31m()",
                                        [WALL] = "##"};
    printf("\0337\033[H"); // remembers the cursor, and goes to the top left
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            printf("%s\033[m", looks[tiles[y][x]]);
        }
        printf("\n");
    }
    printf("\0338");
    fflush(stdout);
}

// Puts the terminal back as it was. Ctrl-C comes here too.
static void restore(int signal_number) {
    static const char whole_screen_and_cursor[] = "\0337\033[r\0338\033[?25h";
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    write(STDOUT_FILENO, whole_screen_and_cursor, sizeof whole_screen_and_cursor - 1); // NOLINT
    if (signal_number) {
        _exit(128 + signal_number);
    }
}

__attribute__((destructor)) static void after_main(void) {
    show_board();
    restore(0);
}

// Keys are to come at once, unseen, and reading must not wait for one.
__attribute__((constructor)) static void before_main(void) {
    tcgetattr(STDIN_FILENO, &usual);
    struct termios direct = usual;
    direct.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    direct.c_cc[VMIN] = direct.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &direct);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = restore}, NULL);
    srand((unsigned)getpid()); // not time(), since a student may well have a variable of that name
    // Clears the screen and hides the cursor. What printf() prints will scroll under the board.
    printf("\033[2J\033[?25l\033[%dr\033[%dH", HEIGHT + 2, HEIGHT + 2);
}

void draw(int x, int y, int tile) {
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && tile >= EMPTY && tile <= WALL) {
        tiles[y][x] = tile;
    }
}

void clear_board(void) {
    memset(tiles, 0, sizeof tiles);
}

void wait_ms(int milliseconds) {
    show_board();
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

// An arrow is ESC, a bracket and one of the letters A, C, B and D.
static int next_key(void) {
    for (char letter; read(STDIN_FILENO, &letter, 1) == 1;) {
        for (int key = UP; key <= LEFT; key++) {
            if (letter == "ACBD"[key] || letter == "wdsa"[key]) {
                return key;
            }
        }
    }
    return NO_KEY;
}

// A key that is held down comes faster than the snake moves, and must not hold up the next one.
int read_key(void) {
    static int last = NO_KEY;
    int key = next_key();
    for (int later; key == last && (later = next_key()) != NO_KEY;) {
        key = later;
    }
    last = key;
    return key;
}

int random_below(int limit) {
    return rand() % limit; // NOLINT: good enough for food
}
