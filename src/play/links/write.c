// Writing a game as a link.
#include "base/query.h"
#include "play/game/genre.h"
#include "play/links/link.h"
#include "play/options/mazes.h"
#include "play/records/daily.h"

static void add_board(const OuroSetup *setup, LinkWriter writer, Text *query) {
    if (writer.day) {
        query_add_name(query, daily_name(writer.day));
        daily_add_date(query, writer.day);
    } else if (writer.level_id) {
        query_add_name(query, "level");
        text_add(query, writer.level_id);
    } else if (writer.level) {
        query_add_name(query, "level");
        level_link_write(writer.level, query);
    } else {
        options_query(setup, query);
        query_add_name(query, "seed");
        text_add_number(query, setup->seed);
    }
}

void link_write(ReplayBuffer *buffer, LinkKind kind, const OuroReplay *replay, LinkWriter writer,
                Text *query) {
    // The name goes first, where the rest of a message cannot run into it.
    ScoreToBeat signature = {0};
    if (kind != LINK_REPLAY) {
        score_to_beat_set_sender(&signature, span_of(writer.sender));
        score_to_beat_write(&signature, query);
    }

    // Only a level or a replay can carry the player's own maze.
    const OuroSetup *setup = &replay->setup;
    if (kind == LINK_SEED && (writer.level || !setup->maze.present || maze_of(setup) >= 0)) {
        OuroGame game;
        ScoreToBeat result = {0};
        ouro_replay_verify(replay, &game);
        if (!replay->assisted && !setup->maze.puzzle) {
            score_to_beat_set_result(&result, &game);
        }
        add_board(setup, writer, query);
        score_to_beat_write(&result, query);
        return;
    }
    bool race = kind != LINK_REPLAY && genre_has_ghost(genre_of_setup(setup));
    query_add_name(query, race ? "ghost" : "replay");
    replay_text_write(buffer, replay, query);
}
