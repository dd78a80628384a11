// Keeps the profile in one file, which several terminals may share. Each takes a lock, merges the
// file into its own profile, and writes the result back, so none undoes another's games.
#include "term/player/store.h"

#include "os/disk.h"
#include "play/records/save.h"
#include "replay/bits.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LOCK_TRIES = 300, // a stopped program might hold the lock for ever
    LOCK_PAUSE_US = 10 * 1000,
};

static Path data_path(const char *name) {
    return xdg_path("XDG_DATA_HOME", ".local/share", name);
}

const char *store_path(void) {
    static Path path;
    path = data_path("records.txt");
    return path.text;
}

// The copy is named after its contents, so that no other copy is ever replaced.
static void keep_original(Span text, StoreResult *result) {
    char name[sizeof "records-damaged-12345678.txt"];
    snprintf(name, sizeof name, "records-damaged-%08" PRIx32 ".txt",
             ouro_crc32((const uint8_t *)text.start, (uint32_t)text.length));
    result->original = data_path(name);
    result->system_error = disk_write(result->original.text, text, DISK_REPLACE);
}

StoreResult store_load(Profile *profile) {
    StoreResult result = {0};
    SaveReport report = {0};
    char *bytes = NULL;
    size_t length = 0;
    int failure = disk_read(store_path(), SAVE_MAX_BYTES, &bytes, &length);
    if (failure == 0) {
        result.error = save_merge(profile, (Span){bytes, length}, &report);
    } else if (failure == EFBIG) {
        result.error = OURO_SAVE_TOO_LARGE;
    } else if (failure != ENOENT) {
        result.system_error = failure;
    }
    result.lost_lines = save_lost_lines(&report);
    if (result.lost_lines > 0) {
        keep_original((Span){bytes, length}, &result);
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
    int failure = disk_write(store_path(), text_span(&text), DISK_REPLACE);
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

void store_adopt_unfinished(App *app, Profile *profile) {
    Path path = xdg_path("XDG_STATE_HOME", ".local/state", "unfinished.txt");
    char *bytes = NULL;
    size_t length = 0;
    Span bad_name;
    Options options = app_options(app);
    if (disk_read(path.text, LINK_SIZE, &bytes, &length) == 0 &&
        app_open_link(app, (Span){bytes, length}, &bad_name) == OURO_OK) {
        app_use_options(app, &options);
        if (!store_failed(store_save(profile))) {
            unlink(path.text);
        }
    }
    free(bytes);
}
