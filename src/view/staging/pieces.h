// Puts the listed pieces of a game into a scene: where each came from, and what it belongs to.
#ifndef VIEW_STAGING_PIECES_H
#define VIEW_STAGING_PIECES_H

#include "view/scenery/scenery.h"
#include "view/staging/instant.h"

void stage_pieces(Scene *scene, const Instant *instant);

#endif
