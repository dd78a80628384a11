// Scores the first bot against the second in each game, and puts the test's verdict into words.
#include "arena/contest/sprt.h"

#include <math.h>

void sprt_add(Sprt *sprt, const Contest *contest, const PlayedGame *game) {
    const int *bots = game->pairing->bots;
    int seat_count = game->result.seat_count;
    json_t *json = game_result_json(&game->result, game->index + 1, bots);
    for (int seat = 0; seat < seat_count; seat++) {
        if (bots[seat] < 2) {
            sprt->merits[bots[seat]] = seat_merit(json, seat);
        }
    }
    json_decref(json);
    // Bots that play alone are compared once the second has played the seed too.
    if (seat_count > 1 || bots[0] == 1) {
        double lead = sprt->merits[0] - sprt->merits[1];
        samples_add_to_group(&sprt->points, game->pairing->round, lead == 0 ? 0.5 : lead > 0);
    }
    bool ends_seed = (game->index + 1) % contest->bot_count == 0;
    if (ends_seed) {
        double if_stronger = 1 / (1 + pow(10, -sprt->elo / 400.0));
        sprt->evidence = log_likelihood_ratio(&sprt->points, 0.5, if_stronger);
    }
}

SprtVerdict sprt_verdict(const Sprt *sprt) {
    if (fabs(sprt->evidence) < SPRT_BOUND) {
        return SPRT_UNDECIDED;
    }
    return sprt->evidence > 0 ? SPRT_STRONGER : SPRT_NOT_STRONGER;
}

void sprt_print(const Sprt *sprt) {
    if (sprt_verdict(sprt) == SPRT_STRONGER) {
        printf("\nA is stronger than B.");
    } else if (sprt_verdict(sprt) == SPRT_NOT_STRONGER) {
        printf("\nA is not stronger than B, or by less than %d Elo.", sprt->elo);
    } else {
        printf("\nThese games cannot tell whether A is stronger than B.");
    }
    printf(" The evidence is %.2f, and %.2f either way decides.\n", sprt->evidence, SPRT_BOUND);
}

json_t *sprt_json(const Sprt *sprt) {
    static const char *const names[] = {"undecided", "stronger", "not_stronger"};
    return json_pack("{s:s, s:i, s:f}", "verdict", names[sprt_verdict(sprt)], "elo", sprt->elo,
                     "llr", sprt->evidence);
}
