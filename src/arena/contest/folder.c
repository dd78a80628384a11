// Makes the folder for the files that a contest leaves, and names them.
#include "arena/contest/folder.h"

#include "os/disk.h"
#include "os/fail.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path folder_path(const char *folder, const char *name) {
    if (*folder == '\0') {
        fail_with("the name of the folder is empty");
    }
    Path path;
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name) >= PATH_MAX) {
        fail_with("the name of the folder is too long");
    }
    return path;
}

void folder_prepare(const char *folder) {
    Path within = folder_path(folder, ".");
    mkdir(folder, ACCESSPERMS); // results are for sharing, unlike what the next line makes
    int failure = disk_make_folders(within.text);
    if (failure || access(within.text, W_OK) != 0) {
        fail_with("cannot write in the folder %s: %s", folder, strerror(failure ? failure : errno));
    }
}

static bool has_replays(const char *folder) {
    bool found = false;
    DIR *files = opendir(folder);
    for (const struct dirent *file; files && !found && (file = readdir(files));) {
        found = fnmatch("game-*.ouro", file->d_name, 0) == 0;
    }
    if (files) {
        closedir(files);
    }
    return found;
}

Path folder_prepare_for_replays(const char *folder) {
    Path path = folder_path(folder, "");
    for (int run = 2; has_replays(path.text); run++) {
        char name[NAME_MAX];
        snprintf(name, sizeof name, "run-%d", run);
        path = folder_path(folder, name);
    }
    folder_prepare(path.text);
    if (has_replays(folder)) {
        fprintf(stderr, "%s has replays already, so these go to %s.\n", folder, path.text);
    }
    return path;
}

Path folder_replay_path(const char *folder, int number, char letter) {
    char name[NAME_MAX];
    snprintf(name, sizeof name, "game-%03d%s%.1s.ouro", number, letter ? "-" : "", &letter);
    return folder_path(folder, name);
}
