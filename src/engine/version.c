// The release of the library, which may differ from that of the headers a program was built with.
#include "ouro/version.h"

const char *ouro_version(void) {
    return OURO_VERSION;
}
