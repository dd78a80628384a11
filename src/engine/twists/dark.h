// The light of the twist `dark`, for code that needs the whole of it at once.
#ifndef ENGINE_TWISTS_DARK_H
#define ENGINE_TWISTS_DARK_H

#include "engine/board/cell_set.h"

// The cells that the heads light up, in a listed game whose `light` is not 0.
void ouro_cells_lit(OuroCellSet *lit, const OuroGame *game);

#endif
