// The text boards in levels/, compiled into every front end.
#ifndef OURO_PLAY_LEVEL_FILES_H
#define OURO_PLAY_LEVEL_FILES_H

#include "embed/embedded.h"

extern const EmbeddedFolder level_files;

#endif
