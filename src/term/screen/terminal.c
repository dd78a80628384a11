// Takes the terminal over with ncurses, and turns keys and signals into one stream of inputs.
#include "term/screen/terminal.h"

#include "os/fail.h"
#include "os/folders.h"
#include "term/words/charset.h"

#include <curses.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY_MS = 25, // how long a lone Esc might still be the start of an arrow key
    SIGNAL_COUNT = 7,
};

static const int SIGNALS[SIGNAL_COUNT] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                          SIGTSTP, SIGCONT, SIGWINCH};

static SCREEN *screen;
static struct sigaction earlier_actions[SIGNAL_COUNT];
static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t suspend_asked;
static volatile sig_atomic_t screen_is_stale;
static volatile sig_atomic_t continued;

static void note_signal(int number) {
    if (number == SIGTSTP) {
        suspend_asked = true;
    } else if (number == SIGWINCH || number == SIGCONT) {
        screen_is_stale = true;
        continued |= number == SIGCONT;
    } else {
        ending_signal = number;
    }
}

// Comes before ncurses starts, which then leaves these signals alone.
static void catch_signals(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &action, &earlier_actions[i]);
    }
}

static void fit_window(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, true);
}

// Of the loss of focus, and of where a paste begins and ends. Terminals that switch screens in
// xterm's way either know these modes of it too, or ignore them.
static void ask_for_reports(bool wanted) {
    const char *switch_screens = tigetstr("smcup");
    if (switch_screens && strstr(switch_screens, "\033[?")) {
        fputs(wanted ? "\033[?1004h\033[?2004h" : "\033[?1004l\033[?2004l", stdout);
        fflush(stdout);
    }
}

// Under `make play`, Ctrl-Z stops make at once and the shell takes the terminal. Restoring its
// modes would then stop this program halfway, were SIGTTOU not ignored.
static void give_back(void) {
    if (!isendwin()) {
        struct sigaction usual;
        sigaction(SIGTTOU, &(struct sigaction){.sa_handler = SIG_IGN}, &usual);
        ask_for_reports(false);
        endwin();
        sigaction(SIGTTOU, &usual, NULL);
    }
}

void terminal_open(void) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        fail_with("this needs a terminal, and standard %s is not one; try 'ouro --help'",
                  isatty(STDIN_FILENO) ? "output" : "input");
    }
    charset_choose();
    catch_signals();
    // The download brings its own descriptions of terminals. ncurses tries the system's next.
    setenv("TERMINFO_DIRS", installed_path("terminfo").text, false);
    const char *type = getenv("TERM");
    screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        fail_with("unknown terminal type '%s'; try TERM=xterm", type ? type : "");
    }
    if (!tigetstr("cup")) {
        terminal_close();
        fail_with("a terminal of type '%s' cannot move its cursor; try TERM=xterm", type);
    }
    atexit(terminal_close);
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    typeahead(-1); // a burst of keys must not leave the board half drawn
    curs_set(0);
    leaveok(stdscr, true); // the cursor is hidden, so it may stay wherever drawing leaves it
    ask_for_reports(true);
    fit_window();
}

void terminal_close(void) {
    if (!screen) {
        return;
    }
    give_back();
    delscreen(screen);
    screen = NULL;
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &earlier_actions[i], NULL);
    }
}

void terminal_pass_signal_on(void) {
    if (ending_signal) {
        fflush(stdout);
        raise(ending_signal);
    }
}

static bool is_in_background(void) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void terminal_suspend(void) {
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    // After `bg` the terminal is still the shell's, and after `kill %1` it stays so.
    while (!ending_signal && is_in_background()) {
        raise(SIGSTOP);
    }
    if (!ending_signal) {
        def_shell_mode(); // the user may have run stty meanwhile
        fit_window();
        refresh();
        ask_for_reports(true);
    }
}

void terminal_ring(void) {
    beep();
}

// OSC 52.
void terminal_copy(const char *text) {
    size_t size = sodium_base64_ENCODED_LEN(strlen(text), sodium_base64_VARIANT_ORIGINAL);
    char *encoded = allocate(size, 1);
    sodium_bin2base64(encoded, size, (const unsigned char *)text, strlen(text),
                      sodium_base64_VARIANT_ORIGINAL);
    printf("\033]52;c;%s\a", encoded);
    fflush(stdout);
    free(encoded);
}

static Input take_input(void) {
    if (ending_signal || suspend_asked) {
        suspend_asked = false;
        give_back();
        return ending_signal ? INPUT_CLOSED : INPUT_SUSPEND;
    }
    if (screen_is_stale) {
        Input input = continued ? INPUT_CONTINUED : INPUT_RESIZED;
        screen_is_stale = continued = false;
        reset_prog_mode(); // a shell sets its own modes when it sees a program stop
        ask_for_reports(true);
        fit_window();
        return input;
    }
    return isatty(STDIN_FILENO) ? input_take_key() : INPUT_CLOSED;
}

// Signals are held back between the check and the wait, so that none can slip in unnoticed.
static void wait_for_input(double timeout_ms) {
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaddset(&held, SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &usual);
    if (!ending_signal && !suspend_asked && !screen_is_stale) {
        fd_set keyboard;
        FD_ZERO(&keyboard);
        FD_SET(STDIN_FILENO, &keyboard);
        time_t seconds = (time_t)(timeout_ms / 1e3);
        struct timespec limit = {seconds, (long)((timeout_ms - (double)seconds * 1e3) * 1e6)};
        pselect(STDIN_FILENO + 1, &keyboard, NULL, NULL, timeout_ms < 0 ? NULL : &limit, &usual);
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

Input terminal_read(double timeout_ms) {
    Input input = take_input();
    if (input == INPUT_NONE && timeout_ms != 0) {
        wait_for_input(timeout_ms);
        input = take_input();
    }
    return input;
}
