// Games of the champion against itself, with what it thought of each position.
//
// A file holds the moves, and not the features, so that new features can be fitted to old games.
// Its bytes are those of the structs below, so it is of use only to the build that wrote it.
#ifndef CHAMPION_GAMES_H
#define CHAMPION_GAMES_H

#include "ouro/champion.h"

enum {
    MAX_PLAYED_TURNS = 1000
};

typedef struct {
    uint8_t moves[OURO_SEAT_LIMIT];
    bool explores; // one of them was made at random
    int16_t chances[OURO_SEAT_LIMIT];
    int16_t detour_chances[OURO_SEAT_LIMIT];
} PlayedTurn;

typedef struct {
    OuroRules rules;
    bool has_map; // which the seed decides
    uint64_t seed;
    size_t turn_count;
    PlayedTurn turns[MAX_PLAYED_TURNS]; // a file has only those in use
} SelfPlayedGame;

#define GAME_KINDS "duel crowd royale constrictor maps other"

// `kind` is a place in GAME_KINDS.
void play_against_itself(SelfPlayedGame *played, int kind, uint64_t seed, uint32_t positions);

void start_played_game(OuroGame *game, const SelfPlayedGame *played);
void step_played_game(OuroGame *game, const PlayedTurn *turn);

// Makes a few random moves, always the same ones for a position. A search judges far more such
// positions than good play ever reaches, so the network must know them too. False if they end it.
bool take_detour(OuroGame *detour, const OuroGame *game);

bool round_goes_on(const OuroGame *game);

#endif
