// Turns a value, which is the logarithm of the odds, back into a chance.
#include "pilot/champion/values.h"

#include "base/numbers.h"

enum {
    SQUARINGS = 12
};

int ouro_chance_of_value(int value) {
    if (magnitude(value) > JUDGED_LIMIT) {
        return value > 0 ? OURO_CERTAIN : 0;
    }
    // Pure code has no exp(). For a large n, e to the power x is close to (1 + x/n) to the power n.
    double odds = 1 + (double)value / VALUE_SCALE / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++) {
        odds *= odds;
    }
    int chance = (int)((OURO_CERTAIN * odds + (1 + odds) / 2) / (1 + odds));
    return larger(1, smaller(chance, OURO_CERTAIN - 1));
}
