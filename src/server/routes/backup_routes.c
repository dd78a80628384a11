// The host's routes for backups: listing, downloading, uploading and restoring them.
#include "server/routes/call.h"
#include "server/store/backups.h"
#include "server/store/restore.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The cause names paths on the server, so it goes to the log and not to the page.
static Problem logged(Problem problem, const Failure *failure) {
    if (problem) {
        fprintf(stderr, "ouro: %s\n", failure->text);
    }
    return problem;
}

static const char *course_of(const ApiCall *call) {
    return database_path(call->api->database);
}

// The kept backup that the field `name` names.
static Problem find_backup(ApiCall *call, Path *path) {
    const char *name = call_field(call, "name");
    *path = backups_path(course_of(call), name);
    bool exists = name[0] && name[0] != '.' && !strchr(name, '/') && access(path->text, F_OK) == 0;
    return exists ? PROBLEM_NONE : PROBLEM_NOT_FOUND;
}

static Problem route_list(ApiCall *call) {
    glob_t found;
    backups_find(course_of(call), "", &found);
    json_t *list = json_array();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        json_array_append_new(list, json_string(strrchr(found.gl_pathv[i], '/') + 1));
    }
    globfree(&found);
    json_object_set_new(call->reply, "backups", list);
    return PROBLEM_NONE;
}

// The file goes from the disk to the network in pieces, so its size costs no memory.
static Problem route_download(ApiCall *call) {
    int file = -1;
    Path path;
    Failure failure;
    Problem problem = PROBLEM_NONE;
    if (call_field(call, "name")[0]) {
        problem = find_backup(call, &path);
        file = problem ? -1 : open(path.text, O_RDONLY | O_CLOEXEC);
    } else {
        problem = logged(backup_open_new(course_of(call), &file, &failure), &failure);
    }
    struct stat status;
    if (problem || fstat(file, &status) != 0) {
        close(file);
        return problem ? problem : PROBLEM_STORAGE_FAILED;
    }
    respond_bytes(call->response, "application/vnd.sqlite3", NULL, (size_t)status.st_size);
    call->response->file = file;
    return PROBLEM_NONE;
}

static Problem write_piece(const char *path, const unsigned char *bytes, size_t size,
                           off_t offset) {
    int file =
        open(path, O_WRONLY | O_CREAT | O_CLOEXEC | (offset ? 0 : O_TRUNC), S_IRUSR | S_IWUSR);
    Problem problem = PROBLEM_STORAGE_FAILED;
    if (disk_room(path) < DISK_RESERVE_BYTES) {
        problem = PROBLEM_DISK_FULL;
    } else if (file >= 0 && lseek(file, 0, SEEK_END) != offset) {
        problem = PROBLEM_BAD_BACKUP; // a piece is missing, or another upload has begun
    } else if (write(file, bytes, size) == (ssize_t)size) {
        problem = PROBLEM_NONE;
    }
    close(file);
    if (problem) {
        unlink(path);
    }
    return problem;
}

// A file comes in pieces, so that none is too large for a request, or for a proxy on the way.
static Problem route_upload(ApiCall *call) {
    const char *text = call_field(call, "piece");
    int64_t offset = call_number(call, "offset", INT64_MAX, 0);
    unsigned char *bytes = malloc(strlen(text) + 1);
    size_t size = 0;
    if (!bytes) {
        return PROBLEM_BUSY;
    }
    if (sodium_base642bin(bytes, strlen(text), text, strlen(text), NULL, &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        call_refuse_field(call, "piece");
    }
    Path path = backups_path(course_of(call), UPLOADED_BACKUP);
    disk_make_folders(path.text);
    Problem problem = call_fields_problem(call);
    if (!problem) {
        problem = write_piece(path.text, bytes, size, offset);
    }
    free(bytes);
    return problem;
}

static Problem route_restore(ApiCall *call) {
    Path path;
    Failure failure;
    Problem problem = find_backup(call, &path);
    if (!problem) {
        problem = logged(course_restore(call->api->database, path.text, &failure), &failure);
    }
    unlink(backups_path(course_of(call), UPLOADED_BACKUP).text);
    if (!problem) {
        call->account = (Account){0};
    }
    return problem;
}

const Route backup_routes[] = {
    {"POST", "teach/backups", route_list, FOR_HOST, {NULL}},
    {"POST", "teach/backup", route_download, FOR_HOST, {NULL}},
    {"POST", "teach/upload-backup", route_upload, FOR_HOST, {"offset", "piece"}},
    {"POST", "teach/restore", route_restore, FOR_HOST, {"name"}},
    {0},
};
