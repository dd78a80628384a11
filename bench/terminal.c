// Measures the terminal game: bytes sent a step, wake-ups while paused, and resident memory.
#include "os/fail.h"
#include "term/loop.h"

#include <ftw.h>
#include <libgen.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    BANDS = 4, // of the snake's length
    BAND_LENGTH = 100,
    QUIET_MS = 500,
    PAUSE_SECONDS = 3,
    OPEN_FOLDERS = 8,
};

typedef struct {
    long steps;
    long total;
    long most;
} Tally;

static char home[] = "/tmp/ouro-bench-XXXXXX";

// Returns 0 in a child whose terminal is 80×24, with its other end in `*screen` for the parent.
static pid_t start_in_terminal(int *screen) {
    fflush(stdout);
    pid_t child = forkpty(screen, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (child < 0) {
        fail_with("cannot open a terminal");
    }
    return child;
}

// Until nothing has come for that long, or the child has ended.
static void drain(int screen, int quiet_ms) {
    char bytes[BUFSIZ];
    while (poll(&(struct pollfd){screen, POLLIN, 0}, 1, quiet_ms) > 0 &&
           read(screen, bytes, sizeof bytes) > 0) {
    }
}

static long proc_number(pid_t process, const char *name, const char *field) {
    FILE *file = fopen(phrase_of("/proc/%d/%s", process, name).text, "r");
    if (!file) {
        fail_with("this benchmark needs Linux's /proc");
    }
    long number = -1;
    for (char line[BUFSIZ]; fgets(line, sizeof line, file);) {
        if (strncmp(line, field, strlen(field)) == 0) {
            number = strtol(line + strlen(field), NULL, 10);
        }
    }
    fclose(file);
    return number;
}

static long bytes_of_drawing(Ui *ui) {
    long before = proc_number(getpid(), "io", "wchar:");
    ui_draw(ui);
    return proc_number(getpid(), "io", "wchar:") - before;
}

static void count_step(Tally *tally, long bytes) {
    tally->steps++;
    tally->total += bytes;
    tally->most = MAX(tally->most, bytes);
}

// The autopilot presses the keys, so the screen is that of a person's game: it shows no plan.
static void play_whole_game(const char *theme, FILE *report) {
    static Ui ui;
    static OuroPilot pilot;
    double now_ms = 0;
    Tally bands[BANDS] = {0};
    Tally meals = {0};
    ui_init(&ui, 1);
    const OuroGame *game = &app_runner(ui.app)->game;
    preferences_set(&ui.preferences, PREFERENCE_THEME, span_of(theme));
    ui_show_game(&ui);
    ui_open(&ui);
    ouro_pilot_reset(&pilot, OURO_STRATEGY_LANES);
    while (game->status == OURO_PLAYING) {
        ui_press(&ui, INPUT_UP + (Input)ouro_pilot_move(&pilot, game));
        now_ms += runner_wait_ms(app_runner(ui.app));
        bool ate = app_advance(ui.app, now_ms) & OURO_EVENT_ATE;
        long bytes = bytes_of_drawing(&ui);
        if (game->steps > 1 && game->status == OURO_PLAYING) { // those two change the panel
            count_step(ate ? &meals : &bands[game->snakes[0].length / BAND_LENGTH], bytes);
        }
    }
    terminal_close();
    fprintf(report, "  %-8s", theme);
    for (int band = 0; band <= BANDS; band++) {
        const Tally *tally = band < BANDS ? &bands[band] : &meals;
        fprintf(report, "  %5.1f /%4ld", (double)tally->total / (double)MAX(1, tally->steps),
                tally->most);
    }
    fputc('\n', report);
}

static void measure_bytes(const char *theme) {
    FILE *report = fdopen(dup(STDOUT_FILENO), "w");
    int screen = -1;
    pid_t child = start_in_terminal(&screen);
    if (child == 0) {
        play_whole_game(theme, report);
        exit(EXIT_SUCCESS);
    }
    drain(screen, -1);
    waitpid(child, NULL, 0);
    close(screen);
    fclose(report);
}

static void type(int screen, const char *keys) {
    if (write(screen, keys, strlen(keys)) < 0) {
        fail_with("the game has ended too soon");
    }
    drain(screen, QUIET_MS);
}

static void measure_process(const char *program) {
    int screen = -1;
    pid_t child = start_in_terminal(&screen);
    if (child == 0) {
        execl(program, program, "--seed", "1", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    drain(screen, 4 * QUIET_MS);
    type(screen, "o+++++++"); // a whole game at full speed, which is then saved
    type(screen, "rwp");
    long before = proc_number(child, "status", "voluntary_ctxt_switches:");
    sleep(PAUSE_SECONDS);
    printf("  wake-ups in %d s of pause: %ld\n", PAUSE_SECONDS,
           proc_number(child, "status", "voluntary_ctxt_switches:") - before);
    printf("  most resident memory, after a whole game: %.1f MB\n",
           (double)proc_number(child, "status", "VmHWM:") * 1024 / 1e6);
    type(screen, "q");
    waitpid(child, NULL, 0);
    close(screen);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(int argc, char **argv) {
    if (argc < 1 || !mkdtemp(home)) {
        fail_with("cannot make a temporary folder");
    }
    clearenv();
    setenv("HOME", home, true);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);

    puts("Terminal: bytes a step over a whole 20x20 game, as mean / most, by the snake's length");
    printf("  %-8s%13s%13s%13s%13s%13s\n", "theme", "3-99", "100-199", "200-299", "300-399",
           "eating");
    measure_bytes("auto");
    measure_bytes("dark");
    setenv("NO_COLOR", "1", true);
    measure_bytes("NO_COLOR");
    unsetenv("NO_COLOR");
    measure_process(phrase_of("%s/../ouro", dirname(argv[0])).text);
    return nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
