// Opening links, replay files and kept runs.
#include "base/base64.h"
#include "base/query.h"
#include "play/game/viewer.h"
#include "play/options/option_table.h"
#include "play/records/daily.h"
#include "play/session/games.h"
#include "play/session/link.h"

static OuroError read_bytes(const uint8_t *bytes, size_t length, OuroReplay *replay,
                            OuroGame *game) {
    OuroError error = ouro_replay_decode(replay, bytes, length);
    return error ? error : ouro_replay_verify(replay, game);
}

static OuroError read_base64(Span text, uint8_t *scratch, OuroReplay *replay, OuroGame *game) {
    size_t length = 0;
    OuroError error = base64_decode(text, scratch, OURO_REPLAY_MAX_BYTES, &length);
    return error ? error : read_bytes(scratch, length, replay, game);
}

OuroError link_read_replay(Span file, uint8_t *scratch, OuroReplay *replay, OuroGame *game) {
    OuroError error = read_bytes((const uint8_t *)file.start, file.length, replay, game);
    if (error == OURO_REPLAY_NOT_A_REPLAY && file.length > LINK_MAX_BYTES) {
        return OURO_REPLAY_TOO_LARGE;
    }
    // As text, the replay is all of it or the value after one of its equals signs.
    while (error == OURO_REPLAY_NOT_A_REPLAY && file.length > 0) {
        error = read_base64(file, scratch, replay, game);
        span_split(&file, '=');
    }
    return error;
}

static void watch_incoming(App *app) {
    app_leave_game(app);
    app->play.tape = app->incoming;
    viewer_open(&app->play);
    app_seat_players(app);
    play_resume(&app->play);
}

static void race_incoming(App *app, uint32_t daily) {
    if (ouro_mode_info(app->incoming.setup.rules.mode)->seats == 1) {
        app_race(app, &app->incoming, daily);
    } else {
        watch_incoming(app);
    }
}

static void resume_incoming(App *app, uint32_t daily, uint64_t started_at) {
    Play *play = &app->play;
    // After a reload, the page's own link has laid out this very game: its ghost and goal stay.
    const OuroSetup *setup = &app->incoming.setup;
    bool linked = app->borrowed_setup && play->replay.setup.seed == setup->seed &&
                  ouro_rules_equal(&play->game.rules, &setup->rules);
    bool racing = linked && app->racing;
    uint32_t score_to_beat = linked ? app->score_to_beat : 0;

    watch_incoming(app);
    viewer_seek(play, play->tape.steps);
    viewer_take_over(play);
    app->options.mode = play->game.rules.mode;
    app->daily = daily;
    app->borrowed_setup = linked || daily != 0;
    app->racing = racing;
    app->score_to_beat = score_to_beat;
    app_seat_players(app);
    app->started_at = started_at;
    if (racing) {
        ghost_start(&play->ghost);
        ghost_follow(&play->ghost, play->game.elapsed_ms);
    }
}

OuroError link_open_file(App *app, Span file) {
    OuroGame game;
    OuroError error = link_read_replay(file, app->replay_bytes, &app->incoming, &game);
    if (!error) {
        watch_incoming(app);
    }
    return error;
}

// The day that a query names, or 0.
static OuroError read_day(const App *app, Span query, uint32_t *day) {
    Span date;
    *day = 0;
    if (!query_find(query, "daily", &date)) {
        return OURO_OK;
    }
    uint32_t today = daily_day(app->unix_ms());
    *day = today;
    // One day of grace, for a friend whose clock is a little ahead.
    bool known = date.length == 0 || (daily_read_date(date, day) && *day > 0 && *day <= today + 1);
    return known ? OURO_OK : OURO_BAD_VALUE;
}

OuroError link_open_run(App *app, const Run *run, bool race) {
    OuroGame game;
    uint32_t daily = 0;
    read_day(app, span_of(run->key), &daily);
    OuroError error =
        read_base64(profile_replay(&app->profile, run), app->replay_bytes, &app->incoming, &game);
    if (!error && race) {
        race_incoming(app, daily);
    } else if (!error) {
        watch_incoming(app);
    }
    return error;
}

// What a link asks for, read whole before anything is changed.
typedef struct {
    Options options;
    bool seeded;
    uint32_t daily;
    uint64_t beat;
    uint64_t started_at;
    enum {
        OPENS_OPTIONS,
        OPENS_REPLAY,
        OPENS_GHOST,
        OPENS_RESUME,
        OPENS_COUNT
    } opens;
} Request;

static OuroError read_number(Span query, const char *name, uint64_t most, uint64_t *number,
                             Span *culprit) {
    Span value;
    *culprit = span_of(name);
    bool sound = !query_find(query, name, &value) || span_number(value, most, number);
    return sound ? OURO_OK : OURO_BAD_VALUE;
}

static OuroError read_request(App *app, Span query, Request *request, Span *culprit) {
    static const char *const replay_names[OPENS_COUNT] = {NULL, "replay", "ghost", "resume"};
    Span value;
    *request = (Request){.options = app->options, .seeded = query_find(query, "seed", &value)};
    if (request->seeded) {
        // A seed names one game for everybody, whatever they have chosen before.
        options_init(&request->options);
    }
    OuroError error = options_apply(&request->options, query, culprit);
    error = error ? error : read_number(query, "beat", INT32_MAX, &request->beat, culprit);
    error =
        error ? error : read_number(query, "started", RUN_LATEST_MS, &request->started_at, culprit);
    if (!error) {
        *culprit = span_of("daily");
        error = read_day(app, query, &request->daily);
    }
    for (int opens = OPENS_REPLAY; !error && opens < OPENS_COUNT; opens++) {
        if (query_find(query, replay_names[opens], &value)) {
            OuroGame game;
            *culprit = span_of(replay_names[opens]);
            request->opens = opens;
            return read_base64(value, app->replay_bytes, &app->incoming, &game);
        }
    }
    return error;
}

// Returns whether the query names any option. The rules that come with a seed are lent for that
// game alone, and do not replace the player's own.
static bool take_options(App *app, const Request *request, Span query) {
    bool named = false;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        Span value;
        if (query_find(query, option_name(option), &value)) {
            named = true;
            if (!request->seeded || !(option_is_rule(option) || option == OPTION_SEED)) {
                option_set(&app->options, option, value);
            }
        }
    }
    return named;
}

static void open_options(App *app, const Request *request) {
    if (request->daily) {
        app_borrow_game(app, daily_setup(request->daily), request->daily);
    } else if (request->seeded) {
        app_borrow_game(app, options_setup(&request->options, app->screen_side, 0), 0);
    } else {
        app_new_game(app);
    }
    app->score_to_beat = (uint32_t)request->beat;
}

OuroError link_open(App *app, Span link, Span *culprit) {
    Text query = text_in(app->replay_text, sizeof app->replay_text);
    *culprit = span_of("replay");
    if (link.length <= LINK_MAX_BYTES) {
        query_clean(&query, link);
    }
    if (link.length > LINK_MAX_BYTES || query.overflowed) {
        return OURO_REPLAY_TOO_LARGE;
    }
    Request request;
    OuroError error = read_request(app, text_span(&query), &request, culprit);
    if (error) {
        return error;
    }

    if (!take_options(app, &request, text_span(&query)) && request.opens == OPENS_OPTIONS &&
        !request.daily) {
        return OURO_OK; // nothing in it is about the game
    }
    switch (request.opens) {
    case OPENS_REPLAY:
        watch_incoming(app);
        break;
    case OPENS_GHOST:
        race_incoming(app, 0);
        break;
    case OPENS_RESUME:
        resume_incoming(app, request.daily, request.started_at);
        break;
    default:
        open_options(app, &request);
        break;
    }
    return OURO_OK;
}
