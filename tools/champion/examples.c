// Works out what each position of a game was worth, by temporal-difference learning.
//
// Who won says little about an early position, and what the search thought there is only as good as
// the old network. So a position's worth is mostly the next one's, with a little of the search's
// opinion mixed in at each step back from the result.
#include "examples.h"

#include "os/fail.h"
#include "pilot/champion/sizes.h"

#include <stdlib.h>

static const float TRUST_IN_NEXT = 0.85F;

typedef struct {
    float of[OURO_SEAT_LIMIT];
} SeatChances;

// Each snake searches as if the rivals saw its moves, so their chances add up to less than 1.
static SeatChances shares_of(const int16_t *chances) {
    float sum = 0;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        sum += chances[seat];
    }
    SeatChances shares;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        shares.of[seat] = sum > 0 ? chances[seat] / sum : 0.5F;
    }
    return shares;
}

static void add_position(FitExamples *by_network, const OuroGame *game, SeatChances worth) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (game->snakes[seat].length == 0) {
            continue;
        }
        FitExample example = {.chance = worth.of[seat]};
        FitExamples *examples =
            &by_network[ouro_champion_size_for(game)->measure(game, seat, example.features)];
        if (examples->count == examples->capacity) {
            examples->capacity = 2 * examples->capacity + 1;
            examples->items =
                require_memory(realloc(examples->items, examples->capacity * sizeof example));
        }
        examples->items[examples->count++] = example;
    }
}

static void find_worths(const SelfPlayedGame *played, SeatChances *worths) {
    OuroGame game;
    start_played_game(&game, played);
    for (size_t i = 0; i < played->turn_count; i++) {
        step_played_game(&game, &played->turns[i]);
    }
    bool has_winner = !round_goes_on(&game) && game.match.round_winner != OURO_NOBODY;
    SeatChances next = shares_of(played->turns[played->turn_count - 1].chances);
    for (int seat = 0; seat < OURO_SEAT_LIMIT && has_winner; seat++) {
        next.of[seat] = seat == game.match.round_winner;
    }
    for (size_t i = played->turn_count; i-- > 0;) {
        // What followed a random move says nothing of the position before it.
        float trust = played->turns[i].explores ? 0 : TRUST_IN_NEXT;
        SeatChances searched = shares_of(played->turns[i].chances);
        for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
            next.of[seat] = trust * next.of[seat] + (1 - trust) * searched.of[seat];
        }
        worths[i] = next;
    }
}

void add_examples(FitExamples by_network[NETWORK_COUNT], const SelfPlayedGame *played) {
    static SeatChances worths[MAX_PLAYED_TURNS];
    find_worths(played, worths);
    OuroGame game;
    OuroGame detour;
    start_played_game(&game, played);
    for (size_t i = 0; i < played->turn_count; i++) {
        add_position(by_network, &game, worths[i]);
        if (take_detour(&detour, &game)) {
            add_position(by_network, &detour, shares_of(played->turns[i].detour_chances));
        }
        step_played_game(&game, &played->turns[i]);
    }
}
