// The table of genres, and which one a game belongs to.
#include "play/game/genre.h"

static const Genre genres[GENRE_COUNT] = {
    {GENRE_SNAKE, .turns = true, .has_coach = true, .press = steering_turn},
    {GENRE_APPLE, .press = steering_hold},
    {GENRE_DUEL, .turns = true, .has_rival = true, .press = steering_turn},
    {GENRE_MELEE, .turns = true, .has_rival = true, .press = steering_turn},
    {GENRE_PUZZLE, .waits = true, .press = steering_step},
};

const Genre *genre_of(const OuroRules *rules) {
    if (ouro_mode_info(rules->mode)->seats > 1) {
        return &genres[ouro_rules_have(rules, OURO_TRAIT_KNOCKOUTS) ? GENRE_MELEE : GENRE_DUEL];
    }
    return &genres[ouro_mode_info(rules->mode)->walks ? GENRE_APPLE : GENRE_SNAKE];
}

const Genre *genre_of_setup(const OuroSetup *setup) {
    return setup->maze.puzzle ? &genres[GENRE_PUZZLE] : genre_of(&setup->rules);
}
