// Where a user's files belong, by the XDG Base Directory Specification.
#ifndef OS_FOLDERS_H
#define OS_FOLDERS_H

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

// Ouro's file `name` in the folder that `variable` names, or else in `usual` under the home folder.
Path xdg_path(const char *variable, const char *usual, const char *name);

#endif
