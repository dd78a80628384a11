// Folders of files that the build compiles into the program. tools/embed.js writes the tables.
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *path;  // relative to the folder, such as "en/game.json"
    const char *bytes; // followed by a NUL that `size` does not count
    size_t size;
} EmbeddedFile;

typedef struct {
    const EmbeddedFile *files; // sorted by path
    size_t count;
} EmbeddedFolder;

extern const EmbeddedFolder level_files;    // the mazes in levels/
extern const EmbeddedFolder locale_files;   // the catalogues in locales/
extern const EmbeddedFolder site_files;     // the built site
extern const EmbeddedFolder exercise_files; // the lab's catalogue.json
extern const EmbeddedFolder teaching_files; // the answers and plans in teaching/

// NULL if there is no such file.
const EmbeddedFile *embedded_find(const EmbeddedFolder *folder, const char *path);

#endif
