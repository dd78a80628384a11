// Writing a game as a link.
#include "base/query.h"
#include "play/game/genre.h"
#include "play/links/link.h"
#include "play/options/mazes.h"
#include "play/records/daily.h"

static void add_seed(const OuroReplay *replay, uint32_t day, Text *query) {
    if (day) {
        query_add_name(query, "daily");
        daily_add_date(query, day);
    } else {
        options_query(&replay->setup, query);
        query_add_name(query, "seed");
        text_add_number(query, replay->setup.seed);
    }
    OuroGame game;
    ouro_replay_verify(replay, &game);
    if (game.score > 0 && !replay->assisted &&
        ouro_rules_ranking(&game.rules) == OURO_RANK_BY_SCORE) {
        query_add_name(query, "beat");
        text_add_number(query, game.score);
    }
}

void link_write(ReplayBuffer *buffer, LinkKind kind, const OuroReplay *replay, uint32_t day,
                Text *query) {
    // Only a replay can carry the player's own maze.
    bool own_maze = replay->setup.maze.present && maze_of(&replay->setup) < 0;
    if (kind == LINK_SEED && !own_maze) {
        add_seed(replay, day, query);
        return;
    }
    bool race = kind != LINK_REPLAY && !genre_of(&replay->setup.rules)->has_rival;
    query_add_name(query, race ? "ghost" : "replay");
    replay_text_write(buffer, replay, query);
}
