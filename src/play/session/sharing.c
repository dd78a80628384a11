// Games coming in and going out: links, files and kept runs.
#include "base/query.h"
#include "play/session/app.h"
#include "play/session/board.h"
#include "play/session/runs.h"

#include <assert.h>

enum {
    LONGEST_SAFE_LINK = 1900 // some messengers cut a link at 2,000 characters, address included
};

// Opens the replay that was last read.
static void open_replay(App *app, GameIdentity identity, bool race) {
    (race ? board_race : board_watch)(app, &app->link.buffer.replay, identity);
    if (app->board.play.runner.watching) {
        runner_resume(&app->board.play.runner);
    }
}

// `notes` came with that replay, and may hold the player's level that it is a try of.
static GameIdentity identify_replay(const App *app, Span notes) {
    Level level;
    return board_identify(app, &app->link.buffer.replay.setup,
                          identity_read_level(notes, &level) ? &level : NULL);
}

OuroError app_open_file(App *app, Span file) {
    OuroError error = replay_file_read(&app->link.buffer, file);
    if (!error) {
        open_replay(app, identify_replay(app, file), false);
    }
    return error;
}

OuroError app_open_run(App *app, const Run *run, bool race) {
    OuroError error = replay_text_read(&app->link.buffer, profile_replay(app->profile, run));
    if (error) {
        return error;
    }
    // A record that is no level's does not become one because My levels has the same maze.
    KnownGames shipped = {.today = app_today(app), .pack = app->pack};
    GameIdentity identity = run_names(run, "level")
                                ? identify_replay(app, profile_replay_with_notes(app->profile, run))
                                : identity_of(&app->link.buffer.replay.setup, shipped);
    open_replay(app, identity, race);
    return OURO_OK;
}

OuroError app_open_link(App *app, Span text, Span *bad_name) {
    const Link *link = &app->link;
    LinkReader reader = {&app->options, app->screen_side, app_today(app), app->pack,
                         app->make_puzzle};
    OuroError error = link_read(&app->link, text, reader, bad_name);
    if (error || link->kind == LINK_NOTHING) {
        return error;
    }
    app->options = link->options;
    switch (link->kind) {
    case LINK_RESUME:
        board_resume(app);
        return OURO_OK;
    case LINK_REPLAY:
    case LINK_GHOST:
        open_replay(app, identify_replay(app, link->query), link->kind == LINK_GHOST);
        break;
    case LINK_SEED:
        board_open_setup(app, &link->setup);
        break;
    case LINK_SETUP:
        board_assign(app, link->buffer.replay.setup, (uint32_t)link->assignment,
                     seating_of(&link->options, &link->buffer.replay.setup.rules).level);
        break;
    case LINK_LEVEL:
        board_level(app, SOURCE_LEVEL, &link->level, link->shipped);
        break;
    case LINK_TODAY:
        board_today(app, link->day & DAILY_MIX);
        break;
    default:
        board_new_game(app);
        break;
    }
    ScoreToBeat *to_beat = &app->board.source.to_beat;
    if (link->kind > LINK_GHOST) {
        *to_beat = link->to_beat;
    } else { // a replay's result is its own
        score_to_beat_set_sender(to_beat, span_of(link->to_beat.sender));
    }
    app->board.source.linked = true;
    return OURO_OK;
}

OuroError app_open_text(App *app, Span text, Span *bad_name) {
    OuroError error = app_open_link(app, text, bad_name);
    if (!error && app->link.kind == LINK_NOTHING) {
        *bad_name = span_of("replay");
        return app_open_file(app, text);
    }
    return error;
}

static void add_resume(App *app, Text *query) {
    const Board *board = &app->board;
    if (runs_is_under_way(board) && !board->play.runner.replay.overflowed) {
        query_add_number(query, "started", board->started_at);
        seating_write(board->seating, &board->play.runner.game.rules, query);
        query_add_name(query, "resume");
        runs_write_parked(app, query);
    }
}

// What a friend is to beat: the game on the board, or for a daily game the day's best.
static ScoreToBeat result_to_share(const App *app) {
    const OuroReplay *replay = &app_runner(app)->replay;
    const Run *best = profile_best(app->profile, app_key(app));
    ScoreToBeat result = {0};
    if (app->board.identity.day && best && !run_is_puzzle(best)) {
        result.score = best->score;
    } else if (!replay->assisted && !replay->setup.maze.puzzle) {
        OuroGame game;
        ouro_replay_verify(replay, &game);
        score_to_beat_set_result(&result, &game);
    }
    score_to_beat_set_sender(&result, span_of(profile_setting(app->profile, SENDER_NAME_SETTING)));
    return result;
}

LinkKind app_link_to_share(App *app) {
    const Runner *runner = app_runner(app);
    if (app->board.identity.day || runner_genre(runner)->waits) {
        return LINK_SEED;
    }
    if (runner->watching || !app_can(app, ACTION_RACE)) {
        return LINK_REPLAY;
    }
    Text link = text_in(app->run_text, sizeof app->run_text);
    app_write_link(app, LINK_GHOST, &link);
    return link.length <= LONGEST_SAFE_LINK ? LINK_GHOST : LINK_SEED;
}

void app_write_link(App *app, LinkKind kind, Text *text) {
    // A query of its own, so that no "&" follows whatever `text` holds already.
    size_t room = text->capacity - text->length;
    Text query = text_in(text->bytes + text->length, room < LINK_SIZE ? room : LINK_SIZE);
    if (kind == LINK_RESUME) {
        add_resume(app, &query);
    } else {
        ScoreToBeat result = kind == LINK_REPLAY ? (ScoreToBeat){0} : result_to_share(app);
        link_write(&app->link.buffer, kind, &app_runner(app)->replay, &app->board.identity, result,
                   &query);
    }
    assert(!query.overflowed);
    text->length += query.length;
}

Span app_write_file(App *app) {
    uint8_t *bytes = app->link.buffer.bytes;
    return (Span){(const char *)bytes, ouro_replay_encode(&app->board.play.runner.replay, bytes)};
}
