// Reads the XDG variables.
#include "os/folders.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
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
