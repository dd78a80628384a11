// Finds the mix by fictitious play: round after round, each side makes its best answer to all that
// the other has done so far. The shares of those answers approach the best mix.
#include "pilot/champion/gamble.h"

#include "base/numbers.h"
#include "engine/board/random.h"
#include "pilot/champion/values.h"

enum {
    ROUNDS = 64,
    SETTLING_ROUNDS = 16, // the first answers are to too little, and are not counted
    CHANCE_WORTH = 256,
};

// Between equal chances, a later loss is better: it leaves the rival more time to go wrong.
static int worth_of(int value) {
    return CHANCE_WORTH * ouro_chance_of_value(value) + smaller(value + WON, CHANCE_WORTH - 1);
}

static int place_of_most(const int *numbers, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        if (numbers[i] > numbers[best]) {
            best = i;
        }
    }
    return best;
}

int ouro_gamble(const Payoffs *payoffs, uint64_t dice) {
    Payoffs worths = *payoffs;
    int row_totals[OURO_DIRECTIONS] = {0};
    int column_totals[OURO_DIRECTIONS * OURO_SEAT_LIMIT] = {0};
    // Each side starts as if the other had made every move once, which breaks ties hopefully.
    for (int row = 0; row < worths.rows; row++) {
        for (int column = 0; column < worths.columns; column++) {
            worths.values[row][column] = worth_of(payoffs->values[row][column]);
            row_totals[row] += worths.values[row][column];
            column_totals[column] -= worths.values[row][column];
        }
    }
    // The answer of a round that the dice pick is a move drawn from the mix.
    int rounds = SETTLING_ROUNDS + ouro_random_below(&dice, ROUNDS);
    for (int round = 0; round < rounds; round++) {
        int move = place_of_most(row_totals, worths.rows);
        for (int column = 0; column < worths.columns; column++) {
            column_totals[column] -= worths.values[move][column];
        }
        int reply = place_of_most(column_totals, worths.columns);
        for (int row = 0; row < worths.rows; row++) {
            row_totals[row] += worths.values[row][reply];
        }
    }
    return place_of_most(row_totals, worths.rows);
}
