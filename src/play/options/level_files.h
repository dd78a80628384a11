// The text boards in levels/, compiled into every front end.
#ifndef PLAY_OPTIONS_LEVEL_FILES_H
#define PLAY_OPTIONS_LEVEL_FILES_H

#include "base/embedded.h"

extern const EmbeddedFolder level_files;

#endif
