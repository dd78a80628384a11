// Keeps the profile in one file, which several terminals may share.
#include "term/player/store.h"

#include "os/disk.h"
#include "play/records/save.h"
#include "play/session/link.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LOCK_TRIES = 300, // a stopped program might hold the lock for ever
    LOCK_PAUSE_US = 10 * 1000,
};

typedef struct {
    char text[PATH_MAX];
} Path;

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home && *home != '\0') {
        return home;
    }
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/";
}

// The XDG specification has a relative path ignored.
static Path xdg_path(const char *variable, const char *usual, const char *name) {
    Path path;
    const char *folder = getenv(variable);
    if (folder && folder[0] == '/') {
        snprintf(path.text, sizeof path.text, "%s/ouro/%s", folder, name);
    } else {
        snprintf(path.text, sizeof path.text, "%s/%s/ouro/%s", home_folder(), usual, name);
    }
    return path;
}

static Path data_path(const char *name) {
    return xdg_path("XDG_DATA_HOME", ".local/share", name);
}

static Path unfinished_path(void) {
    return xdg_path("XDG_STATE_HOME", ".local/state", "unfinished.txt");
}

const char *store_path(void) {
    static Path path;
    path = data_path("records.txt");
    return path.text;
}

StoreResult store_load(Profile *profile) {
    StoreResult result = {0};
    char *bytes = NULL;
    size_t length = 0;
    int failure = disk_read(store_path(), SAVE_MAX_BYTES, &bytes, &length);
    if (failure == 0) {
        result.error = save_merge(profile, (Span){bytes, length}, &result.place);
    } else if (failure == EFBIG) {
        result.error = OURO_SAVE_TOO_LARGE;
    } else if (failure != ENOENT) {
        result.system_error = failure;
    }
    free(bytes);
    return result;
}

// The lock is a file of its own, because the records' file is replaced while it is held.
static int take_lock(int *lock) {
    Path path = data_path("lock");
    int failure = disk_make_folders(path.text);
    if (failure) {
        return failure;
    }
    *lock = open(path.text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (*lock < 0) {
        return errno;
    }
    for (int tries = 1; flock(*lock, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES) {
            return errno;
        }
        usleep(LOCK_PAUSE_US);
    }
    return 0;
}

static int write_profile(Profile *profile) {
    static char buffer[SAVE_MAX_BYTES + 1];
    Text text = text_in(buffer, sizeof buffer);
    save_write(profile, &text);
    int failure = disk_replace(store_path(), text_span(&text));
    if (!failure) {
        save_done(profile);
    }
    return failure;
}

StoreResult store_save(Profile *profile) {
    int lock = -1;
    StoreResult result = {.system_error = take_lock(&lock)};
    if (!store_failed(result)) {
        result = store_load(profile);
    }
    if (!store_failed(result)) {
        result.system_error = write_profile(profile);
    }
    if (lock >= 0) {
        close(lock);
    }
    return result;
}

// A failure is passed over: the run is in the records too, and those report their own.
void store_keep_unfinished(App *app) {
    static char buffer[APP_LINK_SIZE];
    Text link = text_in(buffer, sizeof buffer);
    link_write(app, LINK_RESUME, &link);
    Path path = unfinished_path();
    if (link.length > 0 && disk_make_folders(path.text) == 0) {
        disk_replace(path.text, text_span(&link));
    }
}

bool store_has_unfinished(void) {
    return access(unfinished_path().text, R_OK) == 0;
}

OuroError store_resume(App *app) {
    Path path = unfinished_path();
    char *bytes = NULL;
    size_t length = 0;
    Span culprit;
    OuroError error = OURO_REPLAY_NOT_A_REPLAY;
    if (disk_read(path.text, APP_LINK_SIZE, &bytes, &length) == 0) {
        error = link_open(app, (Span){bytes, length}, &culprit);
    }
    free(bytes);
    if (error == OURO_OK) {
        unlink(path.text);
    }
    return error;
}
