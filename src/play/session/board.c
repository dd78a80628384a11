// How one game gives way to another.
//
// A game on the board has an identity, which says what it is, and a source, which says how it came.
// Every way onto the board ends in settle(), which is given both.
#include "play/session/board.h"

#include "base/query.h"
#include "engine/board/random.h"
#include "play/session/runs.h"
#include "replay/given.h"

#include <string.h>

uint32_t board_date(const App *app) {
    return daily_date_at(app->unix_ms(), app->zone_seconds);
}

GameIdentity board_identify(const App *app, const OuroSetup *setup, const Level *level) {
    return identity_of(setup, (KnownGames){board_date(app), level, app->pack,
                                           &app->profile->level_store, app->make_puzzle});
}

// A game made from options is no level, even if one happens to have the same board.
static GameIdentity identify_options(const App *app, const OuroSetup *setup) {
    return identity_of(setup, (KnownGames){.today = board_date(app)});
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

// Splits are measured against the ghost, or else against the best game that still has its replay.
static void find_rival(App *app) {
    Board *board = &app->board;
    Play *play = &board->play;
    OuroGame end;
    const Run *best = profile_best(app->profile, board->identity.key);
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

// Whether help would cost a streak, points or stars, so that the coach has to be asked for anew.
static bool starts_unaided(const Board *board) {
    return board->identity.day || board->identity.shipped || board->source.kind == SOURCE_POINTS ||
           board->source.kind == SOURCE_ASSIGNMENT;
}

// Readies the game in `play` to be played and recorded: its opponents, its coach, its ghost.
static void settle(App *app, const GameIdentity *identity, GameSource source, Seating seating) {
    Board *board = &app->board;
    Play *play = &board->play;
    Runner *runner = &play->runner;
    board->identity = *identity;
    board->source = source;
    board->seating = seating;
    board->started_at = 0;
    board->first_step = board->recorded_steps = runner->game.steps;
    board->new_best = board->replaces_finished = board->covers_result = false;
    board->begun_on_its_day = false;
    if (runner->watching) {
        return;
    }

    app->options.mode = runner->game.rules.mode;
    play_set_strategy(play, app->options.strategy);
    for (int seat = seating.people; seat < OURO_SEAT_LIMIT; seat++) {
        runner->seats[seat] = seat_of_computer(seating.level, &play->pilot);
    }
    bool unaided = !runner->replay.assisted && (runner->game.steps || starts_unaided(board));
    play_set_coach(play, app->options.coach && !unaided);
    find_rival(app);
}

static void lay_out_for(App *app, GameIdentity identity, GameSource source, OuroSetup setup,
                        Seating seating) {
    leave(app);
    play_start(&app->board.play, &setup);
    settle(app, &identity, source, seating);
}

static void lay_out(App *app, GameIdentity identity, GameSource source, OuroSetup setup) {
    lay_out_for(app, identity, source, setup, seating_of(&app->options, &setup.rules));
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
    lay_out(app, identify_options(app, &setup), source, setup);
}

static void describe_game(const OuroSetup *setup, Seating seating, char *buffer) {
    Text query = text_in(buffer, OPTIONS_KEY_SIZE);
    options_query(setup, &query);
    seating_write(seating, &setup->rules, &query);
}

bool board_matches(const Board *board, const Options *options) {
    const OuroSetup *setup = &board->play.runner.replay.setup;
    // Where the screen decides the size, a game from before the window changed is still that game.
    Options sized = *options;
    sized.fit_columns = sized.most_side = setup->rules.width;
    sized.fit_rows = setup->rules.height;
    OuroSetup wanted = options_setup(&sized, setup->rules.width, 0);

    char queries[2][OPTIONS_KEY_SIZE];
    describe_game(setup, board->seating, queries[0]);
    describe_game(&wanted, seating_of(options, &wanted.rules), queries[1]);
    return !board->identity.day && !board->identity.level_id[0] &&
           !board->play.runner.replay.given && strcmp(queries[0], queries[1]) == 0;
}

void board_today(App *app, uint32_t kind) {
    OuroSetup setup = daily_setup(board_date(app) + kind);
    lay_out(app, identify_options(app, &setup), (GameSource){.kind = SOURCE_TODAY}, setup);
}

void board_level(App *app, SourceKind kind, const Level *level, bool shipped) {
    OuroSetup setup = level_setup(level, new_seed(app));
    lay_out(app, board_identify(app, &setup, shipped ? NULL : level), (GameSource){.kind = kind},
            setup);
}

void board_assign(App *app, OuroSetup setup, uint32_t assignment, OuroDifficulty opponent) {
    bool counts = assignment && app->seed_offered;
    setup.seed = counts ? app->offered_seed : new_seed(app);
    GameSource source = {SOURCE_ASSIGNMENT, .account = counts ? app->account : 0,
                         .assignment = assignment};
    // Another try keeps its level, even if that has been deleted from My levels meanwhile.
    const GameIdentity *last = &app->board.identity;
    bool again = app->board.source.kind == SOURCE_ASSIGNMENT && last->level_id[0] && !last->shipped;
    GameIdentity identity = board_identify(app, &setup, again ? &last->level : NULL);
    lay_out_for(app, identity, source, setup, (Seating){1, opponent});
}

void board_open_setup(App *app, const OuroSetup *setup) {
    lay_out(app, identify_options(app, setup), (GameSource){.kind = SOURCE_LINK}, *setup);
}

void board_race(App *app, const OuroReplay *replay, GameIdentity identity) {
    if (!replay_has_ghost(replay)) {
        board_watch(app, replay, identity);
        return;
    }
    leave(app); // while it still has its own ghost
    app->board.play.ghost.replay = *replay;
    lay_out(app, identity, (GameSource){.kind = SOURCE_RACE}, replay->setup);
}

void board_watch(App *app, const OuroReplay *replay, GameIdentity identity) {
    Play *play = &app->board.play;
    GameSource source = {.kind = SOURCE_REPLAY};
    bool is_own = replay == &play->runner.replay;
    leave(app);
    // However often a game is played on from its replay, the way back leads to the real result.
    if (!play->runner.watching && !(is_own && app->board.covers_result)) {
        app->behind = app->board;
        app->behind.covers_result = false;
    }
    if (is_own) {
        source.linked = app->board.source.linked;
    } else {
        play->runner.replay = *replay;
    }
    viewer_open(&app->viewer, play);
    settle(app, &identity, source, (Seating){0});
}

void board_back(App *app) {
    Play *play = &app->board.play;
    leave(app);
    app->board = app->behind;
    play->runner.aftermath_ms = PLAY_AFTERMATH_MS;
    play_set_strategy(play, app->options.strategy);
    board_refresh(app);
}

// A game that is taken up in the middle may not be what the player's options describe by now.
// Playing again then gives its own rules, and "Usual game" leads back to the options.
static void sort_out_source(App *app) {
    Board *board = &app->board;
    if (board->source.kind == SOURCE_OWN || board->source.kind == SOURCE_RULES) {
        board->source.kind = board_matches(board, &app->options) ? SOURCE_OWN : SOURCE_RULES;
    }
}

// Whether the game being watched is a bot's to learn from, in a position that can stand alone.
static bool is_case_study(const Play *play) {
    const Runner *runner = &play->runner;
    return (runner->replay.given || play->study.state == STUDY_DONE) &&
           ouro_can_be_given(&runner->replay.setup) && !runner->game.match.between_rounds;
}

// The loser whose move was shown last, or else the first snake that lives.
static int seat_to_study(const Play *play) {
    const OuroGame *game = &play->runner.game;
    int seat = play->study.found.findings[play->study.shown].seat;
    for (int next = 0; ouro_seat_is_out(game, seat) && next < game->snake_count; next++) {
        seat = next;
    }
    return seat;
}

void board_play_on(App *app) {
    Board *board = &app->board;
    const Board *behind = &app->behind;
    OuroReplay *watched = &app->link.buffer.replay;
    *watched = board->play.runner.replay;
    watched->assisted = true;
    GameSource source = {.kind = SOURCE_RULES};
    Seating seating = seating_of(&app->options, &watched->setup.rules);

    // Practice of the game just played keeps its source, but for the claim to points.
    if (behind->play.runner.replay.setup.seed == watched->setup.seed &&
        strcmp(behind->identity.key, board->identity.key) == 0) {
        source = behind->source;
        source.account = 0;
        if (source.kind == SOURCE_POINTS) {
            source.kind = SOURCE_OWN;
        }
        seating = behind->seating;
    } else if (is_case_study(&board->play)) {
        // A person sits in seat 0, so the position becomes a game of its own with that snake there.
        ouro_replay_begin_as(watched, new_seed(app), &board->play.runner.game,
                             seat_to_study(&board->play));
        seating = (Seating){1, OURO_DIFFICULTY_CHAMPION};
    }
    play_take_over(&board->play, watched, board->play.runner.game.steps);
    settle(app, &board->identity, source, seating);
    sort_out_source(app);
    board->covers_result = behind->play.runner.state == PLAY_OVER;
}

// A record only ever goes forward, so the puzzle goes on as another game.
void board_undo(App *app) {
    Board *board = &app->board;
    Play *play = &board->play;
    runs_give_up(app);
    board->begun_on_its_day = runs_timing(app) == TIMING_ON_ITS_DAY;
    OuroReplay *moves = &app->link.buffer.replay;
    *moves = play->runner.replay;
    play_take_over(play, moves, moves->steps - 1);
    play->runner.state = play->runner.game.steps > 0 ? PLAY_PLAYING : PLAY_READY;
    board->started_at = board->recorded_steps = 0;
    if (board->first_step >= play->runner.game.steps) {
        board->first_step = 0;
    }
}

// Puts the replay that was last read on the board, as the game that its notes describe.
// `seating` is a query that names its players.
static void go_on(App *app, Span notes, uint64_t started_at, Span seating) {
    Board *board = &app->board;
    ReplayBuffer *buffer = &app->link.buffer;
    const OuroSetup *setup = &buffer->replay.setup;
    GameSource source = source_read(notes);
    Level level;
    KnownGames known = {.today = board_date(app), .make_puzzle = app->make_puzzle};
    if (!source_is_options(&source)) {
        known.level = identity_read_level(notes, &level) ? &level : NULL;
        known.pack = app->pack;
    }
    GameIdentity identity = identity_of(setup, known);
    // After a reload, the page's own link has laid out this very kind of game.
    source.linked =
        board->source.linked && ouro_rules_equal(&board->play.runner.game.rules, &setup->rules);
    play_take_over(&board->play, &buffer->replay, buffer->replay.steps);

    Span ghost;
    if (source.kind == SOURCE_RACE && query_find(notes, "against", &ghost) &&
        replay_text_read(buffer, ghost) == OURO_OK) {
        board->play.ghost.replay = buffer->replay;
    } else if (source.kind == SOURCE_RACE) {
        source.kind = SOURCE_LINK;
    }
    settle(app, &identity, source,
           seating_read(seating, &app->options, &board->play.runner.game.rules));
    sort_out_source(app);
    board->started_at = started_at;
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
    } else if (source_is_options(&app->board.source)) {
        choices_remember(app, OPTION_MODE); // to go back to a game is to choose its mode again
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

// A given game's position and hazards are in its replay, and not in its setup.
static void lay_out_given_again(App *app) {
    Board *board = &app->board;
    leave(app);
    OuroReplay *given = &app->link.buffer.replay;
    *given = board->play.runner.replay;
    given->setup.seed = new_seed(app);
    play_take_over(&board->play, given, given->first_step);
    board->play.runner.state = PLAY_READY;
    settle(app, &board->identity, board->source, board->seating);
}

static void lay_out_again(App *app) {
    Board *board = &app->board;
    GameSource source = board->source;
    OuroSetup setup = board->play.runner.replay.setup;
    uint32_t day = board->identity.day;
    if (board->play.runner.replay.given) {
        lay_out_given_again(app);
    } else if (source_is_options(&source)) {
        board_new_game(app);
    } else if (source.kind == SOURCE_TODAY) {
        board_today(app, day & DAILY_MIX);
    } else if (source.kind == SOURCE_ASSIGNMENT) {
        board_assign(app, setup, source.assignment, board->seating.level);
    } else {
        // A race or a friend's seed is the same game again. Otherwise the food falls anew.
        if (board->identity.level_id[0] && source.kind != SOURCE_RACE) {
            setup = level_setup(&board->identity.level, new_seed(app));
        } else if (source.kind == SOURCE_RULES && !day) {
            setup.seed = new_seed(app);
        }
        lay_out_for(app, board->identity, source, setup, board->seating);
    }
    if (board->identity.day == day) {
        board->source.to_beat = source.to_beat;
    }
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
    if (board->play.runner.state == PLAY_READY &&
        (source_is_options(&board->source) || board->source.kind == SOURCE_ASSIGNMENT)) {
        lay_out_again(app);
    }
}

bool board_catch_up(App *app) {
    Board *board = &app->board;
    if (board->play.runner.state == PLAY_READY && board->source.kind == SOURCE_TODAY &&
        daily_date_of(board->identity.day) != board_date(app)) {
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
