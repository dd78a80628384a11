// Reads and writes whole files without ever ending the program.
#include "os/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static int read_open_file(int file, size_t limit, char **bytes, size_t *length) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return errno;
    }
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    }
    size_t size = (size_t)status.st_size;
    if (size > limit) {
        return EFBIG;
    }
    *bytes = malloc(size + 1);
    if (!*bytes) {
        return ENOMEM;
    }
    for (ssize_t count; (count = read(file, *bytes + *length, size - *length)) != 0;) {
        if (count < 0) {
            return errno;
        }
        *length += (size_t)count;
    }
    return 0;
}

int disk_read(const char *path, size_t limit, char **bytes, size_t *length) {
    *bytes = NULL;
    *length = 0;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY); // a named pipe must not hang the game
    if (file < 0) {
        return errno;
    }
    int failure = read_open_file(file, limit, bytes, length);
    close(file);
    return failure;
}

static int failure_of(int result) {
    return result == 0 ? 0 : errno;
}

static int write_all(int file, Span contents) {
    signal(SIGXFSZ, SIG_IGN); // so that `ulimit -f` is a failure like a full disk, and not the end
    for (size_t done = 0; done < contents.length;) {
        ssize_t count = write(file, contents.start + done, contents.length - done);
        if (count < 0) {
            return errno;
        }
        done += (size_t)count;
    }
    return 0;
}

// The descriptor that a path such as /dev/fd/1 stands for, or -1.
static int descriptor_of(const char *path) {
    static const char *const FOLDERS[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < sizeof FOLDERS / sizeof *FOLDERS; i++) {
        size_t length = strlen(FOLDERS[i]);
        uint64_t number = 0;
        if (strncmp(path, FOLDERS[i], length) == 0 &&
            span_number(span_of(path + length), INT_MAX, &number)) {
            return (int)number;
        }
    }
    return -1;
}

// Sets `result` to `name` as seen from the folder that holds `path`.
static int beside(const char *path, const char *name, char result[PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    int kept = slash && name[0] != '/' ? (int)(slash + 1 - path) : 0;
    return snprintf(result, PATH_MAX, "%.*s%s", kept, path, name) < PATH_MAX ? 0 : ENAMETOOLONG;
}

// Unlike realpath(), this finds a file that is yet to be made, and stops at a descriptor.
static int follow_links(const char *path, int links_left, char target[PATH_MAX]) {
    char name[PATH_MAX] = "";
    if (descriptor_of(path) >= 0 || readlink(path, name, sizeof name - 1) < 0) {
        return beside("", path, target);
    }
    char next[PATH_MAX];
    int failure = links_left > 0 ? beside(path, name, next) : ELOOP;
    return failure ? failure : follow_links(next, links_left - 1, target);
}

static int write_stream(const char *path, Span contents, unsigned how) {
    int file = open(path, O_WRONLY | O_NOCTTY | (how & DISK_WAIT ? 0 : O_NONBLOCK));
    if (file < 0) {
        return errno;
    }
    fcntl(file, F_SETFL, 0); // once there is a reader, it may take its time
    int failure = write_all(file, contents);
    close(file);
    return failure;
}

// Not mkstemp(), whose file ignores the umask and the folder's default permissions.
static int open_draft(const char *path, mode_t mode, char draft[PATH_MAX], int *file) {
    int failure = EEXIST;
    for (int attempt = 0; failure == EEXIST; attempt++) {
        char name[NAME_MAX];
        snprintf(name, sizeof name, DISK_DRAFT_PREFIX "%d-%d", getpid(), attempt);
        failure = beside(path, name, draft);
        if (!failure && (*file = open(draft, O_WRONLY | O_CREAT | O_EXCL, mode)) < 0) {
            failure = errno;
        }
    }
    return failure;
}

// Some file systems cannot do this, and only root can give a file away. The contents matter more.
static void inherit_rights(int file, const struct stat *old) {
    bool has_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (has_group ? ACCESSPERMS : S_IRWXU | S_IRWXO));
}

// A memory stick has no hard links, and a network share no RENAME_NOREPLACE.
static int rename_to_new(const char *draft, const char *path) {
    int failure = failure_of(renameat2(AT_FDCWD, draft, AT_FDCWD, path, RENAME_NOREPLACE));
    if (failure == EINVAL) {
        failure = failure_of(link(draft, path));
        unlink(draft);
    }
    return failure;
}

// Makes the new name outlast a power cut. If it fails, the old file is what remains.
static void sync_folder_of(const char *path) {
    char name[PATH_MAX];
    int folder = beside(path, ".", name) == 0 ? open(name, O_RDONLY) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int disk_open_draft(const char *path, Draft *draft) {
    return open_draft(path, S_IRUSR | S_IWUSR, draft->path, &draft->file);
}

int disk_publish_draft(const Draft *draft, const char *path, unsigned how) {
    int failure = failure_of(fsync(draft->file));
    if (!failure) {
        failure = how & DISK_NEW ? rename_to_new(draft->path, path)
                                 : failure_of(rename(draft->path, path));
    }
    if (!failure) {
        sync_folder_of(path);
    }
    return failure;
}

// Fills a draft beside the file, and only then gives it the file's name. `old` may be NULL.
static int write_by_draft(const char *path, Span contents, unsigned how, const struct stat *old) {
    Draft draft;
    mode_t mode = old || how & DISK_PRIVATE ? S_IRUSR | S_IWUSR : DEFFILEMODE;
    int failure = open_draft(path, mode, draft.path, &draft.file);
    if (failure) {
        return failure;
    }
    if (old && !(how & DISK_PRIVATE)) {
        inherit_rights(draft.file, old);
    }
    failure = write_all(draft.file, contents);
    if (!failure) {
        failure = disk_publish_draft(&draft, path, how);
    }
    close(draft.file);
    if (failure) {
        unlink(draft.path);
    }
    return failure;
}

int disk_write(const char *path, Span contents, unsigned how) {
    struct stat old;
    if (how & DISK_NEW) {
        return lstat(path, &old) == 0 ? EEXIST : write_by_draft(path, contents, how, NULL);
    }
    char target[PATH_MAX];
    int failure = follow_links(path, MAXSYMLINKS, target);
    if (failure) {
        return failure;
    }
    if (descriptor_of(target) >= 0) {
        return write_all(descriptor_of(target), contents);
    }
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? write_by_draft(target, contents, how, NULL) : errno;
    }
    if (!S_ISREG(old.st_mode)) {
        return write_stream(path, contents, how);
    }
    // rename() asks only the folder, and would replace a file that was made read-only.
    return access(target, W_OK) == 0 ? write_by_draft(target, contents, how, &old) : errno;
}

int disk_make_folders(const char *path) {
    char folder[PATH_MAX];
    for (const char *end = strchr(path + 1, '/'); end; end = strchr(end + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) {
            return errno;
        }
    }
    return 0;
}

int64_t disk_room(const char *path) {
    struct statvfs disk;
    return statvfs(path, &disk) == 0 ? (int64_t)(disk.f_bavail * disk.f_frsize) : INT64_MAX;
}
