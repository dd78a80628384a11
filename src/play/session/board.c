// How one game gives way to another.
#include "play/session/board.h"

#include "base/query.h"
#include "engine/board/random.h"
#include "levels/pack.h"
#include "play/options/options.h"
#include "play/records/daily.h"
#include "play/session/runs.h"

#include <assert.h>

static uint32_t today(const App *app) {
    return daily_day(app->unix_ms());
}

// Links have a day of grace, so tomorrow's game is known too.
static uint32_t day_of(const App *app, const OuroSetup *setup) {
    return daily_of_setup(setup, today(app) + 1);
}

static void leave(App *app) {
    Board *board = &app->board;
    runner_pause(&board->play.runner);
    runs_record(app);
    if (runs_is_under_way(board) && !board->play.runner.replay.overflowed) {
        app->parked_at = board->started_at;
    }
}

// Half the bits make a seed that is short enough to read out.
static uint64_t new_seed(App *app) {
    return ouro_random_next(&app->random) >> 32;
}

static void write_key(Board *board) {
    Text key = text_in(board->key, sizeof board->key);
    if (board->source.day) {
        daily_key(board->source.day, &key);
    } else if (board->source.level[0]) {
        options_level_key(&board->play.runner.replay.setup, board->source.level, &key);
    } else {
        options_key(&board->play.runner.replay.setup, &key);
    }
    assert(!key.overflowed);
}

// Splits are measured against the ghost, or else against the best game that still has its replay.
static void find_rival(App *app) {
    Board *board = &app->board;
    Play *play = &board->play;
    OuroGame end;
    const Run *best = profile_best(app->profile, board->key);
    if (board->source.kind == SOURCE_RACE) {
        play->rival_splits = splits_of_replay(&play->ghost.replay, &end);
        score_to_beat_set_result(&board->source.to_beat, &end);
        play_start_ghost(play);
    } else if (best && best->started_at != board->started_at &&
               runner_genre(&play->runner)->has_coach &&
               !replay_text_read(&app->link.buffer, profile_replay(app->profile, best))) {
        play->rival_splits = splits_of_replay(&app->link.buffer.replay, &end);
    }
}

// Readies the game in `play` to be played and recorded: its key, its opponents, its coach.
// `started_at` is 0 for a game that has yet to run.
static void settle(App *app, GameSource source, Seating seating, uint64_t started_at) {
    Board *board = &app->board;
    Play *play = &board->play;
    board->source = source;
    write_key(board);
    board->seating = seating;
    board->started_at = started_at;
    board->first_step = board->recorded_steps = play->runner.game.steps;
    board->new_best = board->replaces_finished = false;
    if (play->runner.watching) {
        return;
    }

    app->options.mode = play->runner.game.rules.mode;
    play_set_strategy(play, app->options.strategy);
    for (int seat = seating.people; seat < OURO_SEAT_LIMIT; seat++) {
        play->runner.seats[seat] = seat_of_computer(seating.level, &play->pilot);
    }
    bool unaided = !play->runner.replay.assisted &&
                   (play->runner.game.steps || source_starts_unaided(&source));
    play_set_coach(play, app->options.coach && !unaided);
    find_rival(app);
}

static void lay_out_for(App *app, GameSource source, OuroSetup setup, Seating seating) {
    leave(app);
    play_start(&app->board.play, &setup);
    settle(app, source, seating, 0);
}

static void lay_out(App *app, GameSource source, OuroSetup setup) {
    lay_out_for(app, source, setup, seating_of(&app->options, &setup.rules));
}

// Only the Challenge under its own rules earns points, so nothing else uses a seed up.
static bool is_for_points(const App *app, const OuroSetup *setup) {
    OuroRules official = ouro_default_rules(OURO_MODE_CHALLENGE);
    return app->seed_offered && !app->options.seeded && !app->modified &&
           ouro_rules_equal(&setup->rules, &official);
}

void board_new_game(App *app) {
    OuroSetup setup = options_setup(&app->options, app->screen_side, new_seed(app));
    GameSource source = {.kind = SOURCE_OWN};
    if (is_for_points(app, &setup)) {
        source = (GameSource){SOURCE_POINTS, .account = app->account};
        setup.seed = app->offered_seed;
    }
    lay_out(app, source, setup);
}

void board_today(App *app, uint32_t kind) {
    uint32_t day = today(app) + kind;
    lay_out(app, (GameSource){SOURCE_TODAY, .day = day}, daily_setup(day));
}

void board_level(App *app, SourceKind kind, Span id, const Level *level) {
    GameSource source = {.kind = kind};
    Text name = text_in(source.level, sizeof source.level);
    if (kind == SOURCE_LEVEL) {
        text_add_lower_case(&name, id);
    } else {
        level_own_id(level, &name);
    }
    leave(app); // while it still has its own level
    app->board.level = *level;
    lay_out(app, source, level_setup(level, new_seed(app)));
}

void board_assign(App *app, OuroSetup setup, uint32_t assignment, OuroDifficulty opponent) {
    bool counts = assignment && app->seed_offered;
    setup.seed = counts ? app->offered_seed : new_seed(app);
    GameSource source = {SOURCE_ASSIGNMENT, .account = counts ? app->account : 0,
                         .assignment = assignment};
    lay_out_for(app, source, setup, (Seating){1, opponent});
}

void board_open_setup(App *app, const OuroSetup *setup) {
    uint32_t day = day_of(app, setup);
    lay_out(app, (GameSource){day ? SOURCE_DAILY : SOURCE_LINK, .day = day}, *setup);
}

void board_race(App *app, const OuroReplay *replay) {
    if (!genre_has_ghost(genre_of_setup(&replay->setup))) {
        board_watch(app, replay);
        return;
    }
    leave(app); // while it still has its own ghost
    app->board.play.ghost.replay = *replay;
    lay_out(app, (GameSource){SOURCE_RACE, .day = day_of(app, &replay->setup)}, replay->setup);
}

void board_watch(App *app, const OuroReplay *replay) {
    Play *play = &app->board.play;
    GameSource source = {SOURCE_REPLAY, .day = day_of(app, &replay->setup)};
    leave(app);
    if (!play->runner.watching) {
        app->behind = app->board;
    }
    if (replay == &play->runner.replay) {
        source.linked = app->board.source.linked;
    } else {
        play->runner.replay = *replay;
    }
    viewer_open(&app->viewer, play);
    settle(app, source, (Seating){0}, 0);
}

void board_back(App *app) {
    Play *play = &app->board.play;
    app->board = app->behind;
    play->runner.aftermath_ms = PLAY_AFTERMATH_MS;
    play_set_strategy(play, app->options.strategy);
    board_refresh(app);
}

void board_play_on(App *app) {
    Play *play = &app->board.play;
    OuroReplay *watched = &app->link.buffer.replay;
    *watched = play->runner.replay;
    watched->assisted = true;
    play_take_over(play, watched, play->runner.game.steps);
    uint32_t day = app->board.source.day;
    settle(app, (GameSource){day ? SOURCE_DAILY : SOURCE_LINK, .day = day},
           seating_of(&app->options, &play->runner.game.rules), 0);
}

// A record only ever goes forward, so the puzzle goes on as another game.
void board_undo(App *app) {
    Board *board = &app->board;
    Play *play = &board->play;
    runs_give_up(app);
    OuroReplay *moves = &app->link.buffer.replay;
    *moves = play->runner.replay;
    play_take_over(play, moves, moves->steps - 1);
    play->runner.state = play->runner.game.steps > 0 ? PLAY_PLAYING : PLAY_READY;
    board->started_at = board->recorded_steps = 0;
    board->first_step = board->first_step < play->runner.game.steps ? board->first_step : 0;
}

// Reads the level that a game's notes name. Anyone can write a link, so a shipped level comes from
// the pack, and another's id from the level itself.
static bool recall_level(App *app, GameSource *source, Span notes) {
    Level *level = &app->board.level;
    if (source->kind == SOURCE_LEVEL) {
        return pack_read(app->pack, span_of(source->level), level) == OURO_OK;
    }
    Span drawn;
    if (!query_find(notes, "drawn", &drawn) || level_link_read(level, drawn) != OURO_OK) {
        return false;
    }
    Text id = text_in(source->level, sizeof source->level);
    level_own_id(level, &id);
    return true;
}

// Puts the replay that was last read on the board, as the game that its notes describe.
// `seating` is a query that names its players.
static void go_on(App *app, Span notes, uint64_t started_at, Span seating) {
    Board *board = &app->board;
    ReplayBuffer *buffer = &app->link.buffer;
    GameSource source = source_read(notes);
    source.day = day_of(app, &buffer->replay.setup);
    if (source.day && source.kind == SOURCE_OWN) {
        source.kind = SOURCE_DAILY;
    }
    // After a reload, the page's own link has laid out this very kind of game.
    source.linked = board->source.linked &&
                    ouro_rules_equal(&board->play.runner.game.rules, &buffer->replay.setup.rules);
    play_take_over(&board->play, &buffer->replay, buffer->replay.steps);

    if (source.level[0] && !(recall_level(app, &source, notes) &&
                             level_matches(&board->level, &board->play.runner.replay.setup))) {
        source = (GameSource){.kind = SOURCE_LINK};
    }
    Span ghost;
    if (source.kind == SOURCE_RACE && query_find(notes, "against", &ghost) &&
        replay_text_read(buffer, ghost) == OURO_OK) {
        board->play.ghost.replay = buffer->replay;
    } else if (source.kind == SOURCE_RACE) {
        source.kind = SOURCE_LINK;
    }
    settle(app, source, seating_read(seating, &app->options, &board->play.runner.game.rules),
           started_at);
    board->first_step = 0;
}

// How long the game of the replay that was last read has run, or 0 if it is over.
static uint32_t unfinished_ms(const App *app) {
    OuroGame game;
    ouro_replay_verify(&app->link.buffer.replay, &game);
    return game.status == OURO_PLAYING ? game.elapsed_ms : 0;
}

// The board has nothing left to record, or the run could move in the profile meanwhile.
static bool go_on_with_run(App *app, const Run *run) {
    Span replay = profile_replay(app->profile, run);
    // A round that was left to the computers is finished, though its replay stops short.
    bool sound = !run_is_finished(run) && replay_text_read(&app->link.buffer, replay) == OURO_OK &&
                 run->elapsed_ms > 0 && unfinished_ms(app) == run->elapsed_ms;
    if (sound) {
        go_on(app, profile_replay_with_notes(app->profile, run), run->started_at,
              span_of(run->key));
    }
    return sound;
}

void board_continue(App *app) {
    if (!go_on_with_run(app, runs_parked(app))) {
        runs_end_parked(app); // it is damaged, and would be offered for ever
    }
}

static bool is_finished_since(const Profile *profile, uint64_t started_at) {
    bool finished = false;
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        finished |= run->started_at == started_at && run_is_finished(run);
    }
    return finished;
}

void board_resume(App *app) {
    const Link *link = &app->link;
    uint64_t owner = source_read(link->query).account;
    if (unfinished_ms(app) == 0 || is_finished_since(app->profile, link->started_at)) {
        return;
    }
    if (owner && owner != app->account) {
        app->parked_at = link->started_at;
        return;
    }
    leave(app);
    go_on(app, link->query, link->started_at ? link->started_at : app->unix_ms(), link->query);
    const Run *known = runs_furthest(app);
    if (!known || known->elapsed_ms < app->board.play.runner.game.elapsed_ms || !known->parked) {
        app->board.recorded_steps = 0; // the link may be all that is left of it
        runs_record(app);
    }
    board_catch_up(app);
}

static void lay_out_again(App *app) {
    Board *board = &app->board;
    GameSource source = board->source;
    if (source_traits(source.kind)->from_options) {
        board_new_game(app);
    } else if (source.kind == SOURCE_TODAY) {
        board_today(app, source.day & DAILY_MIX);
    } else if (source.kind == SOURCE_ASSIGNMENT) {
        board_assign(app, board->play.runner.replay.setup, source.assignment, board->seating.level);
    } else if (source.level[0]) {
        lay_out(app, source, level_setup(&board->level, new_seed(app)));
    } else {
        lay_out(app, source, board->play.runner.replay.setup);
    }
    board->source.to_beat = board->source.day == source.day ? source.to_beat : (ScoreToBeat){0};
    board->source.linked = source.linked;
}

void board_restart(App *app) {
    runs_give_up(app);
    uint64_t parked_at = app->parked_at;
    lay_out_again(app);
    app->parked_at = parked_at; // leaving the game must not park it again
}

void board_refresh(App *app) {
    const Board *board = &app->board;
    SourceKind kind = board->source.kind;
    if (board->play.runner.state == PLAY_READY &&
        (source_traits(kind)->from_options || kind == SOURCE_ASSIGNMENT)) {
        lay_out_again(app);
    }
}

bool board_catch_up(App *app) {
    Board *board = &app->board;
    if (board->play.runner.state == PLAY_READY && board->source.kind == SOURCE_TODAY &&
        board->source.day % DAILY_MIX != today(app)) {
        lay_out_again(app);
        return true;
    }
    if (board->play.runner.state != PLAY_PAUSED || !runs_is_under_way(board)) {
        return false;
    }
    runs_record(app);
    const Run *ahead = runs_ahead(app);
    if (ahead && !go_on_with_run(app, ahead)) {
        lay_out_again(app);
        board->replaces_finished = true;
    }
    return ahead != NULL;
}
