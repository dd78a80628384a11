// The files are mapped once, at the start, so no path of a request ever reaches the disk.
#include "server/http/compiler.h"

#include "os/folders.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define ADDRESS "/lab/compiler/"

enum {
    MOST_FILES = 64 // a version has seven
};

typedef struct {
    char address[sizeof ADDRESS + NAME_MAX];
    char *bytes;
    size_t size;
} MappedFile;

struct Compiler {
    size_t count;
    MappedFile files[MOST_FILES];
};

static bool map_file(MappedFile *file, DIR *folder, const char *name) {
    int descriptor = openat(dirfd(folder), name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    struct stat status;
    file->size = fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
    file->bytes = mmap(NULL, file->size, PROT_READ, MAP_PRIVATE, descriptor, 0); // no folder maps
    close(descriptor);
    snprintf(file->address, sizeof file->address, ADDRESS "%s", name);
    return file->bytes != MAP_FAILED;
}

Compiler *compiler_open(void) {
    DIR *folder = opendir(installed_path("compiler").text);
    if (!folder) {
        return NULL;
    }
    Compiler *compiler = calloc(1, sizeof *compiler);
    for (struct dirent *entry;
         compiler && compiler->count < MOST_FILES && (entry = readdir(folder));) {
        compiler->count += map_file(&compiler->files[compiler->count], folder, entry->d_name);
    }
    closedir(folder);
    return compiler;
}

void compiler_close(Compiler *compiler) {
    for (size_t i = 0; compiler && i < compiler->count; i++) {
        munmap(compiler->files[i].bytes, compiler->files[i].size);
    }
    free(compiler);
}

bool compiler_respond(const Compiler *compiler, const Request *request, Response *response) {
    for (size_t i = 0; compiler && i < compiler->count; i++) {
        const MappedFile *file = &compiler->files[i];
        if (request_is(request, "GET") && strcmp(request->path, file->address) == 0) {
            response->body = file->bytes;
            response->body_size = file->size;
            respond_header(response, "Content-Type", "application/octet-stream");
            // A file's name holds the compiler's version.
            respond_header(response, "Cache-Control", "max-age=31536000, immutable");
            return true;
        }
    }
    return false;
}
