// Writing the game on the board as a link or a file.
#include "base/query.h"
#include "play/options/mazes.h"
#include "play/records/daily.h"
#include "play/session/games.h"
#include "play/session/link.h"

static const OuroReplay *shown_replay(const App *app) {
    return app->play.watching ? &app->play.tape : &app->play.replay;
}

Span link_file(App *app) {
    return (Span){(const char *)app->replay_bytes,
                  ouro_replay_encode(shown_replay(app), app->replay_bytes)};
}

static void add_number(Text *query, const char *name, uint64_t number) {
    query_add_name(query, name);
    text_add_number(query, number);
}

static void add_day(const App *app, Text *query) {
    if (app->daily) {
        query_add_name(query, "daily");
        daily_add_date(query, app->daily);
    }
}

// The replay goes last, so that a link cut short is noticed.
static void add_replay(App *app, Text *query, const char *name) {
    query_add_name(query, name);
    text_add_span(query, app_encode_replay(app, shown_replay(app)));
}

static void add_seed(App *app, Text *query) {
    const OuroReplay *replay = shown_replay(app);
    if (replay->setup.maze.present && maze_of(&replay->setup) < 0) {
        add_replay(app, query, "ghost"); // only a replay can carry the player's own maze
        return;
    }
    add_day(app, query);
    if (!app->daily) {
        options_query(&replay->setup, query);
        add_number(query, "seed", replay->setup.seed);
    }
    OuroGame game;
    ouro_replay_verify(replay, &game);
    if (game.score > 0 && !replay->assisted &&
        play_mode(&app->play)->ranking == OURO_RANK_BY_SCORE) {
        add_number(query, "beat", game.score);
    }
}

static void add_resume(App *app, Text *query) {
    const Play *play = &app->play;
    if (play->watching || play->state == PLAY_OVER || play->game.steps == 0) {
        return;
    }
    add_day(app, query);
    add_number(query, "started", app->started_at);
    if (play_mode(play)->seats > 1) {
        query_add_name(query, "opponent");
        options_get(&app->options, "opponent", query);
    }
    add_replay(app, query, "resume");
}

void link_write(App *app, LinkKind kind, Text *text) {
    // A query of its own, so that no "&" follows whatever `text` holds already.
    Text query = text_in(text->bytes + text->length, text->capacity - text->length);
    if (kind == LINK_SEED) {
        add_seed(app, &query);
    } else if (kind == LINK_RESUME) {
        add_resume(app, &query);
    } else {
        bool race = kind == LINK_GHOST && play_mode(&app->play)->seats == 1;
        add_replay(app, &query, race ? "ghost" : "replay");
    }
    text->length += query.length;
    text->overflowed |= query.overflowed;
}
