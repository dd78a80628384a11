// Puts a game's snakes into a scene, with the marks of what has befallen them.
#ifndef VIEW_STAGING_FIGURES_H
#define VIEW_STAGING_FIGURES_H

#include "view/scenery/scenery.h"
#include "view/staging/instant.h"

void stage_players(Scene *scene, const Instant *instant);
void stage_ghosts(Scene *scene, const Instant *instant);

#endif
