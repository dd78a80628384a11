// Fuzzes the reader of levels and of their links, and what is done with a level that it accepts.
#include "fuzz/fuzz.h"
#include "levels/link.h"
#include "levels/solver.h"
#include "levels/survey.h"

#include <string.h>

static void assert_written_as(const Level *level, const char *expected) {
    char bytes[LEVEL_TEXT_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    level_write(level, &text);
    assert(strcmp(bytes, expected) == 0);
}

// Its text and its link both give it back.
static void try_sharing(const Level *level) {
    char text_bytes[LEVEL_TEXT_SIZE];
    char link_bytes[LEVEL_LINK_SIZE];
    Text text = text_in(text_bytes, sizeof text_bytes);
    Text link = text_in(link_bytes, sizeof link_bytes);
    level_write(level, &text);
    level_link_write(level, &link);
    Level again;
    assert(level_read(&again, text_span(&text), NULL) == OURO_OK);
    assert(level_matches(level, &again.setup));
    assert_written_as(&again, text_bytes);
    assert(level_link_read(&again, text_span(&link)) == OURO_OK);
    assert_written_as(&again, text_bytes);
}

static void try_solving(OuroGame *game) {
    static max_align_t memory[SOLVER_LEAST_BYTES / sizeof(max_align_t)];
    Solution solution;
    solver_solve(game, memory, sizeof memory, &solution);
    for (uint32_t step = 0; solution.verdict == SOLVER_SOLVED && step < solution.steps; step++) {
        ouro_game_step(game, &(OuroDirection){solution.moves[step]});
    }
    assert((game->status == OURO_WON) == (solution.verdict == SOLVER_SOLVED));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span text = {(const char *)data, size};
    Level level;
    OuroPlace place;
    level_link_read(&level, text);
    OuroError error = level_read(&level, text, &place);
    if (error) {
        char error_span[OURO_ERROR_SPAN_SIZE];
        ouro_board_error_span(error, place, text.start, size, error_span);
        return 0;
    }
    try_sharing(&level);
    Survey survey;
    survey_of(&level.setup, &survey);
    assert(survey.score_cap <= survey.full_score);
    OuroGame game;
    assert(ouro_game_start(&game, &level.setup) == OURO_OK);
    if (level_is_puzzle(&level)) {
        try_solving(&game);
    }
    return 0;
}
