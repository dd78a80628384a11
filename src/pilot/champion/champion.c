// The way in to the champion. It picks the code for the board's size, and prepares the table.
//
// To read the rest, go from think.h to search.h, position.h and evaluation.h.
#include "ouro/champion.h"

#include "base/numbers.h"
#include "pilot/champion/sizes.h"

#include <string.h>

enum {
    TABLE_LIMIT = 1 << 17,
    POSITIONS_AN_ENTRY = 4, // most positions are leaves, which need none
    // As an opponent, a duel on 11 by 11 gets this many. A position costs more with more cells and
    // more snakes, and all the seats of a game must think within one of its steps.
    OPPONENT_POSITIONS = 1 << 13,
    USUAL_WORK = 11 * 11 * 2,
    FEWEST_POSITIONS = 16,
};

struct OuroChampion {
    TableEntry entries[TABLE_LIMIT];
};

size_t ouro_champion_size(void) {
    return sizeof(OuroChampion);
}

static bool can_run_small(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return true;
#endif
}

const ChampionSize *ouro_champion_size_for(const OuroGame *game) {
    int area = game->rules.width * game->rules.height;
    if (area <= ouro_champion_small.most_cells && can_run_small()) {
        return &ouro_champion_small;
    }
    if (area <= ouro_champion_medium.most_cells) {
        return &ouro_champion_medium;
    }
    return area <= ouro_champion_large.most_cells ? &ouro_champion_large : &ouro_champion_largest;
}

// A short search uses only the start of the entries, so that it has little to clear.
static OuroAppraisal appraise(TableEntry *entries, const OuroGame *game, int seat,
                              OuroThinking thinking) {
    if (game->status != OURO_PLAYING || game->match.between_rounds ||
        game->snakes[seat].length == 0) {
        return (OuroAppraisal){.move = (OuroDirection)game->snakes[seat].heading};
    }
    SearchTable table = {entries, TABLE_LIMIT};
    while (thinking.positions > 0 && table.size > 1 &&
           table.size * POSITIONS_AN_ENTRY > thinking.positions) {
        table.size /= 2;
    }
    memset(entries, 0, table.size * sizeof *entries);
    return ouro_champion_size_for(game)->think(table, game, seat, thinking);
}

static uint32_t opponent_positions(const OuroGame *game) {
    int work = game->rules.width * game->rules.height * larger(game->snake_count, 2);
    int positions = OPPONENT_POSITIONS * USUAL_WORK / larger(work, USUAL_WORK);
    return (uint32_t)larger(positions * 2 / larger(game->snake_count, 2), FEWEST_POSITIONS);
}

OuroAppraisal ouro_champion_think(OuroChampion *champion, const OuroGame *game, int seat,
                                  OuroThinking thinking) {
    if (thinking.positions == 0 && !thinking.is_late) {
        thinking.positions = opponent_positions(game);
    }
    return appraise(champion->entries, game, seat, thinking);
}

OuroDirection ouro_champion_move(const OuroGame *game, int seat) {
    TableEntry entries[OPPONENT_POSITIONS / POSITIONS_AN_ENTRY];
    return appraise(entries, game, seat, (OuroThinking){.positions = opponent_positions(game)})
        .move;
}
