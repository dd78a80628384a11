// Finds or makes the database's file, private to its owner because it holds password hashes.
#include "server/data_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool choose_path(const char *directory, char *path, Failure *failure) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    const char *below = "";
    if (!directory && data_home && data_home[0] == '/') {
        directory = data_home;
        below = "/ouro";
    } else if (!directory) {
        directory = home;
        below = "/.local/share/ouro";
    }
    if (!directory || !directory[0]) {
        return fail_because(failure, "no folder for the data; name one with --data");
    }
    return snprintf(path, DATA_PATH_SIZE, "%s%s/course.db", directory, below) < DATA_PATH_SIZE ||
           fail_because(failure, "the data folder's path is too long");
}

static bool create_folders_above(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool there = mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
        if (!there) {
            return false;
        }
    }
    return true;
}

bool data_file_create(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    return file >= 0 && close(file) == 0;
}

bool data_file_find(const char *directory, bool create, char path[DATA_PATH_SIZE],
                    Failure *failure) {
    if (!choose_path(directory, path, failure)) {
        return false;
    }
    if (access(path, R_OK | W_OK) == 0) {
        return true;
    }
    if (errno != ENOENT) {
        return fail_because(failure, "cannot use %s: %s", path, strerror(errno));
    }
    if (!create) {
        return fail_because(failure, "no course at %s; name the server's folder with --data", path);
    }
    return (create_folders_above(path) && (data_file_create(path) || errno == EEXIST)) ||
           fail_because(failure, "cannot create %s: %s", path, strerror(errno));
}
