// Plays the games that the networks are fitted to.
#include "games.h"

#include "engine/board/random.h"
#include "maps.h"
#include "os/fail.h"

#include <stdlib.h>

enum {
    DUEL,
    CROWD,
    ROYALE,
    CONSTRICTOR,
    MAPS,
    OTHER,
};

enum {
    EXPLORES_ONE_IN = 50,
    OPENING_TURNS = 8, // these are often random, since good ones are all alike
    LONGEST_DETOUR = 4,
};

static bool one_in(uint64_t *dice, int count) {
    return ouro_random_below(dice, count) == 0;
}

// The games that tournaments seldom have, but people do.
static OuroRules other_rules(uint64_t *dice) {
    static const OuroModeId modes[] = {OURO_MODE_MELEE, OURO_MODE_MELEE, OURO_MODE_FEAST,
                                       OURO_MODE_BLOCKADE, OURO_MODE_BLOCKADE};
    static const uint8_t sides[] = {7, 11, 11, 15, 19, 20};
    OuroRules rules = ouro_default_rules(modes[ouro_random_below(dice, 5)]);
    rules.width = rules.height = sides[ouro_random_below(dice, sizeof sides)];
    rules.wrap = one_in(dice, rules.width == 11 ? 2 : 5);
    rules.rounds = 1;
    if (rules.mode == OURO_MODE_MELEE) {
        rules.snakes = (uint8_t)(2 + ouro_random_below(dice, rules.width / 3));
        rules.ruleset = (uint8_t)ouro_random_below(dice, OURO_RULESET_SOLO);
    }
    return rules;
}

static OuroRules rules_of_kind(int kind, uint64_t *dice) {
    if (kind == OTHER) {
        return other_rules(dice);
    }
    OuroRules rules = ouro_default_rules(OURO_MODE_MELEE);
    if (kind == CROWD || (kind >= CONSTRICTOR && one_in(dice, 4))) {
        rules.snakes = 4;
    }
    if (kind == ROYALE || (kind == CROWD && one_in(dice, 5))) {
        rules.ruleset = OURO_RULESET_ROYALE;
    }
    if (kind == CONSTRICTOR) {
        rules.ruleset = OURO_RULESET_CONSTRICTOR;
    }
    rules.wrap = kind == MAPS && one_in(dice, 2);
    return rules;
}

bool round_goes_on(const OuroGame *game) {
    return game->status == OURO_PLAYING && !game->match.between_rounds;
}

void start_played_game(OuroGame *game, const SelfPlayedGame *played) {
    OuroSetup setup = {.rules = played->rules, .seed = played->seed};
    if (played->has_map) {
        draw_random_map(&setup);
    }
    if (ouro_game_start(game, &setup) != OURO_OK) {
        fail_with("a game's rules are not valid; did another build write it?");
    }
}

void step_played_game(OuroGame *game, const PlayedTurn *turn) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        inputs[seat] = (OuroDirection)turn->moves[seat];
    }
    ouro_game_step(game, inputs);
}

static OuroDirection random_safe_move(const OuroGame *game, int seat, uint64_t *dice) {
    OuroDirection chosen = OURO_UP;
    int safe_count = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        if (ouro_move_is_safe(game, seat, way) && !ouro_input_reverses(game, seat, way) &&
            one_in(dice, ++safe_count)) {
            chosen = way;
        }
    }
    return chosen;
}

bool take_detour(OuroGame *detour, const OuroGame *game) {
    uint64_t dice = game->random + game->steps;
    ouro_game_copy(detour, game);
    for (int left = 1 + ouro_random_below(&dice, LONGEST_DETOUR); left > 0 && round_goes_on(detour);
         left--) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < game->snake_count; seat++) {
            inputs[seat] = random_safe_move(detour, seat, &dice);
        }
        ouro_game_step(detour, inputs);
    }
    return round_goes_on(detour);
}

static void think_for_all(OuroChampion *champion, const OuroGame *game, uint32_t positions,
                          uint8_t *moves, int16_t *chances) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroAppraisal appraisal =
            ouro_champion_think(champion, game, seat, (OuroThinking){.positions = positions});
        moves[seat] = (uint8_t)appraisal.move;
        chances[seat] = (int16_t)appraisal.chances[appraisal.move];
    }
}

void play_against_itself(SelfPlayedGame *played, int kind, uint64_t seed, uint32_t positions) {
    OuroChampion *champion = allocate(1, ouro_champion_size());
    OuroGame game;
    OuroGame detour;
    uint64_t dice = ~seed;
    played->rules = rules_of_kind(kind, &dice);
    played->has_map = kind == MAPS;
    played->seed = seed;
    played->turn_count = 0;
    start_played_game(&game, played);
    while (round_goes_on(&game) && played->turn_count < MAX_PLAYED_TURNS) {
        PlayedTurn *turn = &played->turns[played->turn_count++];
        *turn = (PlayedTurn){0};
        if (take_detour(&detour, &game)) {
            think_for_all(champion, &detour, positions / 2, turn->moves, turn->detour_chances);
        }
        think_for_all(champion, &game, positions, turn->moves, turn->chances);
        bool opens = game.steps < OPENING_TURNS;
        turn->explores = one_in(&dice, opens ? 3 : EXPLORES_ONE_IN);
        if (turn->explores) {
            int seat = ouro_random_below(&dice, game.snake_count);
            turn->moves[seat] = (uint8_t)random_safe_move(&game, seat, &dice);
        }
        step_played_game(&game, turn);
    }
    free(champion);
}
