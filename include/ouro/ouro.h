// The whole public API. docs/bots/library.md is its guide.
#ifndef OURO_OURO_H
#define OURO_OURO_H

#include "ouro/batch.h"
#include "ouro/board.h"
#include "ouro/champion.h"
#include "ouro/coach.h"
#include "ouro/crew.h"
#include "ouro/error.h"
#include "ouro/game.h"
#include "ouro/hazard.h"
#include "ouro/melee.h"
#include "ouro/opponent.h"
#include "ouro/option.h"
#include "ouro/pilot.h"
#include "ouro/replay.h"
#include "ouro/rules.h"
#include "ouro/sketch.h"
#include "ouro/version.h"

#endif
