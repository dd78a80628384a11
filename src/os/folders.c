// Reads the XDG variables, and the program's own place.
#include "os/folders.h"

#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home && *home != '\0') {
        return home;
    }
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/";
}

// The XDG specification has a relative path ignored.
Path xdg_path(const char *variable, const char *usual, const char *name) {
    Path path;
    const char *folder = getenv(variable);
    if (folder && folder[0] == '/') {
        snprintf(path.text, sizeof path.text, "%s/ouro/%s", folder, name);
    } else {
        snprintf(path.text, sizeof path.text, "%s/%s/ouro/%s", home_folder(), usual, name);
    }
    return path;
}

// In a build, share/ is beside the program, and in an installation beside its folder bin/.
Path installed_path(const char *name) {
    char program[PATH_MAX];
    const char *folder = realpath("/proc/self/exe", program) ? dirname(program) : "";
    Path path;
    snprintf(path.text, sizeof path.text, "%s/share/ouro/%s", folder, name);
    if (access(path.text, F_OK) != 0) {
        snprintf(path.text, sizeof path.text, "%s/../share/ouro/%s", folder, name);
    }
    return path;
}

Path path_beside(const char *path, const char *name) {
    Path beside;
    const char *slash = strrchr(path, '/');
    int kept = slash ? (int)(slash + 1 - path) : 0;
    if (snprintf(beside.text, sizeof beside.text, "%.*s%s", kept, path, name) >= PATH_MAX) {
        beside.text[0] = '\0';
    }
    return beside;
}
