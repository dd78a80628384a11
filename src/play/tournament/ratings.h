// Elo ratings, from how often each bot of a tournament has come out ahead of each other.
// docs/bots/tournaments.md says what the numbers mean.
#ifndef PLAY_TOURNAMENT_RATINGS_H
#define PLAY_TOURNAMENT_RATINGS_H

#include "play/tournament/schedule.h"

enum {
    MEAN_RATING = 1500,
};

// How one bot did in a game.
typedef struct {
    int bot;
    double merit; // the higher, the better
} Placing;

// How one bot has done against another.
typedef struct {
    int ahead;
    int level;
    int behind;
} HeadToHead;

typedef struct {
    int rank; // from 1; bots of equal rating share one, so a tournament can be drawn
    int elo;
    int low; // the ends of the 95% confidence interval
    int high;
} Rating;

// It has room for the largest tournament. Only the part in use is ever touched.
typedef struct {
    int bot_count;
    int field;                           // how many bots each result compares
    Rating of[TOURNAMENT_MAX_BOTS];      // as ratings_fit() has left them
    int best_first[TOURNAMENT_MAX_BOTS]; // the bots, likewise
    HeadToHead records[TOURNAMENT_MAX_BOTS * TOURNAMENT_MAX_BOTS];
    double matrix[TOURNAMENT_MAX_BOTS * TOURNAMENT_MAX_BOTS]; // working space for the fit
} Ratings;

void ratings_start(Ratings *ratings, int bot_count, int field);

// Takes `field` placings: those of one game, or where bots play alone, of all on one seed.
void ratings_add(Ratings *ratings, const Placing *placings);

// Rates the bots by all the results so far, whose order does not matter.
void ratings_fit(Ratings *ratings);

static inline HeadToHead ratings_record(const Ratings *ratings, int bot, int rival) {
    return ratings->records[bot * ratings->bot_count + rival];
}

#endif
