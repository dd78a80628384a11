// Runs a program under a keeper: a small process that cleans up after it.
//
// The keeper waits on a pipe, the lifeline, whose other end only we hold. However we end, even by
// SIGKILL, the system closes that end, and the keeper wakes and does its job.
#include "arena/bots/process.h"

#include "os/fail.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    READ_END = 0,
    WRITE_END = 1,
    LIFELINE_FILENO = 3,
    GRACE_MS = 250,
    NAP_MS = 2,
};

static void set_signals(void (*action)(int)) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        signal(signals[i], action);
    }
}

static _Noreturn void become_program(const char *command) {
    setpgid(0, 0);
    set_signals(SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    close(LIFELINE_FILENO);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(PROCESS_NOT_FOUND);
}

// Leaves the program unreaped, so that no stranger can take its number before we kill its group.
static bool has_exited(pid_t program) {
    siginfo_t info = {0};
    waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

// What left the program's group has become the keeper's child, where the system allows that.
static void kill_strays(void) {
    for (bool found = true; found;) {
        char first[16] = "";
        int children = open("/proc/thread-self/children", O_RDONLY);
        found = children >= 0 && read(children, first, sizeof first - 1) > 0;
        close(children);
        if (found) {
            pid_t stray = (pid_t)strtol(first, NULL, 10);
            found = stray > 0 && kill(stray, SIGKILL) == 0 && waitpid(stray, NULL, 0) == stray;
        }
    }
}

static _Noreturn void become_keeper(const char *command) {
    setsid(); // out of reach of the terminal's Ctrl-C
    set_signals(SIG_IGN);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    pid_t program = fork();
    if (program == 0) {
        become_program(command);
    }
    if (program < 0) {
        _exit(PROCESS_NOT_FOUND);
    }
    setpgid(program, program); // whichever of the two gets there first
    close(STDIN_FILENO);
    close(STDOUT_FILENO);

    char nothing;
    while (read(LIFELINE_FILENO, &nothing, 1) < 0 && errno == EINTR) {
    }
    for (int waited = 0; waited < GRACE_MS && !has_exited(program); waited += NAP_MS) {
        poll(NULL, 0, NAP_MS);
    }
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    kill_strays();
    _exit(WIFSIGNALED(status) ? PROCESS_SIGNAL_BASE + WTERMSIG(status) : WEXITSTATUS(status));
}

void process_start(Process *process, const char *command, bool silent) {
    int input[2];
    int output[2];
    int lifeline[2];
    signal(SIGPIPE, SIG_IGN); // a program that stops reading must not end us
    signal(SIGCHLD, SIG_DFL); // were it ignored, there would be no status to wait for
    bool piped = pipe(input) == 0 && pipe(output) == 0 && pipe(lifeline) == 0;
    pid_t keeper = piped ? fork() : -1;
    if (keeper < 0) {
        fail_with("cannot start '%s': %s", command, strerror(errno));
    }
    if (keeper == 0) {
        dup2(input[READ_END], STDIN_FILENO);
        dup2(output[WRITE_END], STDOUT_FILENO);
        if (silent) {
            dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        }
        dup2(lifeline[READ_END], LIFELINE_FILENO);
        closefrom(LIFELINE_FILENO + 1); // another program's lifeline above all
        become_keeper(command);
    }
    close(input[READ_END]);
    close(output[WRITE_END]);
    close(lifeline[READ_END]);
    fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK);
    *process = (Process){keeper, input[WRITE_END], output[READ_END], lifeline[WRITE_END]};
}

int process_stop(Process *process) {
    int status = 0;
    if (process->keeper != 0) {
        close(process->input);
        close(process->lifeline);
        while (waitpid(process->keeper, &status, 0) < 0 && errno == EINTR) {
        }
        close(process->output);
        process->keeper = 0;
    }
    return WEXITSTATUS(status);
}
