// Where a user's files belong, by the XDG Base Directory Specification, and where Ouro's own lie.
#ifndef OS_FOLDERS_H
#define OS_FOLDERS_H

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

// Ouro's file `name` in the folder that `variable` names, or else in `usual` under the home folder.
Path xdg_path(const char *variable, const char *usual, const char *name);

// A folder that was installed with this program, in share/ouro/. It is found from the program's own
// place, so that a download works wherever it is unpacked. It need not exist.
Path installed_path(const char *name);

// The file `name` in the folder that holds `path`. It is empty if it would be too long.
Path path_beside(const char *path, const char *name);

#endif
