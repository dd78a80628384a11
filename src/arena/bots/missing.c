// Only the words of one plain command are looked at, since any other may go to another folder.
#include "arena/bots/missing.h"

#include "arena/bots/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

// `argument` is $0 of the script.
static bool shell_accepts(const char *options, const char *script, const char *argument) {
    const char *arguments[] = {"sh", options, "--", script, argument, NULL};
    posix_spawn_file_actions_t quietly;
    posix_spawn_file_actions_init(&quietly);
    posix_spawn_file_actions_addopen(&quietly, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quietly, STDOUT_FILENO, STDERR_FILENO);
    pid_t shell = 0;
    int status = 0;
    if (posix_spawn(&shell, "/bin/sh", &quietly, NULL, (char **)arguments, environ) == 0) {
        waitpid(shell, &status, 0);
    }
    posix_spawn_file_actions_destroy(&quietly);
    return status == 0;
}

static Fault not_found(const char *command) {
    bool like_address = strchr(command, ':') && !strchr(command, ' ');
    return fault_of("crash", "command not found%s",
                    like_address ? "; a server's URL starts with http://" : "");
}

static Fault not_runnable(void) {
    return fault_of("crash", "it cannot be run; is it executable?");
}

static Fault find_missing_program(const char *command, const wordexp_t *words) {
    const char *name = words->we_wordv[0];
    if (!name || strchr(name, '=')) {
        return (Fault){0}; // it may set PATH
    }
    if (strchr(name, '/') && access(name, F_OK) == 0) {
        return access(name, X_OK) == 0 ? (Fault){0} : not_runnable();
    }
    return shell_accepts("-c", "command -v -- \"$0\"", name) ? (Fault){0} : not_found(command);
}

// Finds the bot.py of `python3 -u bot.py`.
static Fault find_missing_script(const wordexp_t *words) {
    for (size_t index = 1; index < words->we_wordc; index++) {
        const char *word = words->we_wordv[index];
        if (word[0] != '-' && !strchr(words->we_wordv[index - 1], '=')) {
            return strpbrk(word, "./") && access(word, F_OK) != 0
                       ? fault_of("crash", "it ended at once, and there is no file '%s'", word)
                       : (Fault){0};
        }
    }
    return (Fault){0};
}

Fault missing_before_start(const char *command) {
    if (!shell_accepts("-nc", command, NULL)) {
        return fault_of("crash", "the shell cannot make sense of it");
    }
    wordexp_t words;
    if (wordexp(command, &words, WRDE_NOCMD) != 0) {
        return (Fault){0};
    }
    Fault found = find_missing_program(command, &words);
    wordfree(&words);
    return found;
}

Fault missing_after_exit(const char *command, int status) {
    if (status == PROCESS_NOT_FOUND) {
        return not_found(command);
    }
    if (status == PROCESS_NOT_RUNNABLE) {
        return not_runnable();
    }
    wordexp_t words;
    if (status == 0 || wordexp(command, &words, WRDE_NOCMD) != 0) {
        return (Fault){0};
    }
    Fault found = find_missing_script(&words);
    wordfree(&words);
    return found;
}
