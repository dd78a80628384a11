// A backup is read through a connection of its own, so the server's students never wait for it.
// The names of kept ones hold their dates, so sorting by name sorts them by age.
#include "server/store/backups.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static Problem cannot_write(const char *path, int error, Failure *failure) {
    if (!error) {
        return PROBLEM_NONE;
    }
    fail_because(failure, "cannot write %s: %s", path, strerror(error));
    return error == ENOSPC || error == EDQUOT ? PROBLEM_DISK_FULL : PROBLEM_STORAGE_FAILED;
}

static Problem fill_draft(const char *course, const Draft *draft, Failure *failure) {
    Sql sql;
    connection_open(&sql, course, SQLITE_OPEN_READONLY);
    connection_copy(&sql, draft->path);
    return connection_close(&sql, "cannot write a backup of", course, failure);
}

Problem backup_write(const char *course, const char *path, Failure *failure) {
    Draft draft;
    int error = access(path, F_OK) == 0 ? EEXIST : disk_open_draft(path, &draft);
    if (error) {
        return cannot_write(path, error, failure);
    }
    Problem problem = fill_draft(course, &draft, failure);
    if (!problem) {
        problem = cannot_write(path, disk_publish_draft(&draft, path, DISK_NEW), failure);
    }
    close(draft.file);
    connection_remove_files(draft.path);
    return problem;
}

Path backups_path(const char *course, const char *name) {
    char inside[PATH_MAX];
    snprintf(inside, sizeof inside, "backups/%s", name);
    return path_beside(course, inside);
}

static void find_files(const char *course, const char *start, const char *end, glob_t *found) {
    // The folder's own name may hold a * or a [, which must not count as part of the pattern.
    char pattern[3 * PATH_MAX];
    Text text = text_in(pattern, sizeof pattern);
    Path folder = backups_path(course, "");
    for (const char *letter = folder.text; *letter; letter++) {
        text_add(&text, strchr("*?[\\", *letter) ? "\\" : "");
        text_add_char(&text, *letter);
    }
    text_add(&text, start);
    text_add(&text, end);
    *found = (glob_t){0};
    glob(pattern, 0, NULL, found);
}

void backups_find(const char *course, const char *start, glob_t *found) {
    find_files(course, start, "*.db", found);
}

Problem backups_open(Backups *backups, const char *course, Failure *failure) {
    *backups = (Backups){course, backups_path(course, ""), .lock = -1};
    int error = disk_make_folders(backups->folder.text);
    if (!error) {
        backups->lock = open(backups->folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        error = backups->lock >= 0 && flock(backups->lock, LOCK_EX) == 0 ? 0 : errno;
    }
    return cannot_write(backups->folder.text, error, failure);
}

// This also clears away what a program that was killed has left.
void backups_close(Backups *backups) {
    if (backups->lock >= 0) {
        glob_t drafts;
        find_files(backups->course, DISK_DRAFT_PREFIX, "*", &drafts);
        for (size_t i = 0; i < drafts.gl_pathc; i++) {
            unlink(drafts.gl_pathv[i]);
        }
        globfree(&drafts);
        close(backups->lock);
    }
}

// A backup that filled the disk would stop the course that it is meant to protect.
static int check_room(const Backups *backups) {
    struct stat course = {0};
    stat(backups->course, &course);
    return disk_room(backups->folder.text) - course.st_size < DISK_RESERVE_BYTES ? ENOSPC : 0;
}

Problem backups_open_draft(const Backups *backups, Draft *draft, Failure *failure) {
    int error = check_room(backups);
    if (!error) {
        error = disk_open_draft(backups->folder.text, draft);
    }
    return cannot_write(backups->folder.text, error, failure);
}

static Path dated_path(const Backups *backups, const char *kind, bool with_time) {
    time_t now = time(NULL);
    struct tm local;
    char date[sizeof "2000-01-31-235959"] = "";
    strftime(date, sizeof date, with_time ? "%F-%H%M%S" : "%F", localtime_r(&now, &local));
    char name[NAME_MAX];
    snprintf(name, sizeof name, "%s-%s.db", kind, date);
    return backups_path(backups->course, name);
}

// Older backups go only once a newer one is safe. That one stays even if the clock is wrong.
static Problem keep(const Backups *backups, const char *kind, const char *path, size_t count,
                    Failure *failure) {
    Problem problem = cannot_write(path, check_room(backups), failure);
    if (!problem) {
        problem = backup_write(backups->course, path, failure);
    }
    glob_t found;
    backups_find(backups->course, kind, &found);
    for (size_t i = 0; !problem && i + count < found.gl_pathc; i++) {
        if (strcmp(strrchr(found.gl_pathv[i], '/'), strrchr(path, '/')) != 0) {
            unlink(found.gl_pathv[i]);
        }
    }
    globfree(&found);
    return problem;
}

Problem backups_keep(const Backups *backups, const char *kind, Failure *failure) {
    Path path = dated_path(backups, kind, true);
    while (access(path.text, F_OK) == 0) { // another was made in this same second
        sleep(1);
        path = dated_path(backups, kind, true);
    }
    return keep(backups, kind, path.text, USUAL_KEPT_BACKUPS, failure);
}

Problem backups_keep_daily(const char *course, int count, Failure *failure) {
    Backups backups;
    Problem problem = backups_open(&backups, course, failure);
    Path path = dated_path(&backups, "daily", false);
    if (!problem && access(path.text, F_OK) != 0) {
        problem = keep(&backups, "daily", path.text, (size_t)count, failure);
    }
    backups_close(&backups);
    return problem;
}

Problem backup_open_new(const char *course, int *file, Failure *failure) {
    Backups backups;
    Draft draft = {.file = -1};
    Problem problem = backups_open(&backups, course, failure);
    if (!problem) {
        problem = backups_open_draft(&backups, &draft, failure);
    }
    if (!problem) {
        problem = fill_draft(course, &draft, failure);
    }
    if (!problem) {
        *file = open(draft.path, O_RDONLY | O_CLOEXEC);
        problem = cannot_write(draft.path, *file < 0 ? errno : 0, failure);
    }
    close(draft.file);
    backups_close(&backups);
    return problem;
}
