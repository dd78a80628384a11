// A bot's module has room for one sight. The page fills it in, and calls sight_ask_bot().
#include "lab/kit/sight.h"

Sight *sight_inbox(void);

Sight *sight_inbox(void) {
    static Sight sight;
    return &sight;
}
