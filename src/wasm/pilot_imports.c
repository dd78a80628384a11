// A first game needs no pilot, so the game's module leaves it out. The linker sends each call of
// NAME to __wrap_NAME, which the page supplies from pilot.wasm. cmake/site.cmake reads this list.
#include "ouro/coach.h"
#include "ouro/opponent.h"
#include "ouro/pilot.h"

// The pointer makes the compiler tell the linker the import's type.
#define FROM_PILOT(name)                                                                           \
    __attribute__((import_module("pilot"), import_name(#name))) __typeof__(name) __wrap_##name;    \
    __attribute__((used)) static __typeof__(name) *const import_##name = __wrap_##name

FROM_PILOT(ouro_apple_move);
FROM_PILOT(ouro_coach_advise);
FROM_PILOT(ouro_opponent_move);
FROM_PILOT(ouro_pilot_move);
FROM_PILOT(ouro_pilot_plan);
