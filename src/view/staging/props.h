// Puts what lies on a game's board into a scene: what has moved, come and gone too.
#ifndef VIEW_STAGING_PROPS_H
#define VIEW_STAGING_PROPS_H

#include "view/scenery/scenery.h"
#include "view/staging/instant.h"

void stage_props(Scene *scene, const Instant *instant);

#endif
