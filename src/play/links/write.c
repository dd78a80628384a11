// Writing a game as a link.
#include "base/query.h"
#include "play/game/genre.h"
#include "play/links/link.h"
#include "play/options/mazes.h"
#include "play/records/daily.h"

// False for a map, or a maze that has no name and is no level, which only a replay can carry.
static bool add_board(const OuroSetup *setup, const GameIdentity *identity, Text *query) {
    if (identity->shipped) {
        query_add_name(query, "level");
        text_add(query, identity->level_id);
    } else if (identity->day) {
        query_add_name(query, daily_name(identity->day));
        daily_add_date(query, identity->day);
    } else if (identity->level_id[0]) {
        query_add_name(query, "level");
        level_link_write(&identity->level, query);
    } else if (setup->maze.present ? maze_of(setup) >= 0 && !setup->maze.puzzle
                                   : !setup->map.present) {
        options_query(setup, query);
        query_add_name(query, "seed");
        text_add_number(query, setup->seed);
    } else {
        return false;
    }
    return true;
}

void link_write(ReplayBuffer *buffer, LinkKind kind, const OuroReplay *replay,
                const GameIdentity *identity, ScoreToBeat result, Text *query) {
    // The name goes first, where the rest of a message cannot run into it.
    ScoreToBeat signature = result;
    signature.score = signature.time_ms = 0;
    score_to_beat_write(&signature, query);

    if (kind == LINK_SEED && !replay->given && add_board(&replay->setup, identity, query)) {
        result.sender[0] = '\0';
        score_to_beat_write(&result, query);
    } else if (kind == LINK_SEED && replay->setup.maze.puzzle) {
        query_add_name(query, "setup"); // the board without the moves that solve it
        ouro_replay_begin(&buffer->replay, &replay->setup);
        replay_text_write(buffer, &buffer->replay, query);
    } else {
        bool race = kind != LINK_REPLAY && replay_has_ghost(replay);
        query_add_name(query, race ? "ghost" : "replay");
        replay_text_write(buffer, replay, query);
        identity_write_level(identity, query);
    }
}
