// Games coming in and going out: links, files and kept runs.
#include "base/query.h"
#include "play/records/daily.h"
#include "play/session/app.h"
#include "play/session/board.h"
#include "play/session/runs.h"

#include <assert.h>

static void open_replay(App *app, bool race) {
    const OuroReplay *replay = &app->link.buffer.replay;
    (race ? board_race : board_watch)(app, replay);
    if (app->board.play.runner.watching) {
        runner_resume(&app->board.play.runner);
    }
}

OuroError app_open_file(App *app, Span file) {
    OuroError error = replay_file_read(&app->link.buffer, file);
    if (!error) {
        open_replay(app, false);
    }
    return error;
}

OuroError app_open_run(App *app, const Run *run, bool race) {
    OuroError error = replay_text_read(&app->link.buffer, profile_replay(app->profile, run));
    if (!error) {
        open_replay(app, race && !run_names(run, "level")); // a race would earn no stars
    }
    return error;
}

OuroError app_open_link(App *app, Span text, Span *bad_name) {
    const Link *link = &app->link;
    LinkReader reader = {&app->options, app->screen_side, app_today(app), app->pack};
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
        open_replay(app, link->kind == LINK_GHOST);
        break;
    case LINK_SEED:
        board_open_setup(app, &link->setup);
        break;
    case LINK_SETUP:
        board_assign(app, link->buffer.replay.setup, (uint32_t)link->assignment,
                     seating_of(&link->options, &link->buffer.replay.setup.rules).level);
        break;
    case LINK_LEVEL:
        board_level(app, link->level_id[0] ? SOURCE_LEVEL : SOURCE_OWN_LEVEL,
                    span_of(link->level_id), &link->level);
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

void app_write_link(App *app, LinkKind kind, Text *text) {
    // A query of its own, so that no "&" follows whatever `text` holds already.
    size_t room = text->capacity - text->length;
    Text query = text_in(text->bytes + text->length, room < LINK_SIZE ? room : LINK_SIZE);
    if (kind == LINK_RESUME) {
        add_resume(app, &query);
    } else {
        const GameSource *source = &app->board.source;
        LinkWriter writer = {source->day, app_level(app),
                             source->kind == SOURCE_LEVEL ? source->level : NULL,
                             profile_setting(app->profile, SENDER_NAME_SETTING)};
        link_write(&app->link.buffer, kind, &app->board.play.runner.replay, writer, &query);
    }
    assert(!query.overflowed);
    text->length += query.length;
}

Span app_write_file(App *app) {
    uint8_t *bytes = app->link.buffer.bytes;
    return (Span){(const char *)bytes, ouro_replay_encode(&app->board.play.runner.replay, bytes)};
}
