// Puts a game's hunters into a scene, or the warnings of those that have yet to enter.
#ifndef VIEW_STAGING_HUNTERS_H
#define VIEW_STAGING_HUNTERS_H

#include "view/scenery/scenery.h"
#include "view/staging/instant.h"

void stage_hunters(Scene *scene, const Instant *instant);

#endif
