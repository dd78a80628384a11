// The release that these headers belong to. The build and the Python package read it from here.
#ifndef OURO_VERSION_H
#define OURO_VERSION_H

#include "ouro/export.h"

#define OURO_VERSION "0.3.0"

// The release of the library that is running.
OURO_API const char *ouro_version(void);

#endif
