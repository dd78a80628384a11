// Random sequences of all that a person can do, in two tabs over one store.
//
// The test keeps a ledger of the games that it has seen played, and after every action holds the
// store and the screen against that. To add an action, write a function and give it a row in
// `deeds`. MODEL_SEED=N plays that sequence alone and prints it.
#include "base/query.h"
#include "levels/pack.h"
#include "play/records/daily.h"
#include "play/records/save.h"
#include "play/records/statistics.h"
#include "play/records/summary.h"
#include "support/hints.h"
#include "support/test.h"
#include "view/app_hud/app_hud.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEQUENCES = 30,
    ACTIONS = 250, // in each
    TEXT_SIZE = 128 * 1024,
    FIRST_DAY = 20484,
    FIRST_SEED = 1000, // that the server issues
    OWN_LEVELS = 3,
};

static const char *const shipped[] = {"meadow", "orchard", "nook", "glasses"};

enum {
    SHIPPED = sizeof shipped / sizeof *shipped
};

// ---- The world

typedef struct {
    AppMemory memory;
    Profile profile;
    App *app;
    const Play *play;
    uint64_t account;
    bool holds_seed;
    char resume_link[TEXT_SIZE]; // as a tab's own storage keeps it
} Tab;

// What the test itself knows of a game.
typedef struct {
    Run latest;        // as far as it has been played
    Run own;           // as far as it was played with no help
    uint64_t owner;    // the account that it earns points for, or 0
    bool was_given_up; // by a restart, or by starting another game after a warning
    bool is_puzzle;
    bool is_void; // a puzzle's try that was taken back before anything recorded it
} Game;

// One of My levels, as it was last edited in either tab.
typedef struct {
    uint32_t id;
    char text[128]; // empty once it is deleted
} OwnLevel;

static Tab tabs[2];
static Tab *tab; // the one in front
static Profile stored;
static Profile phone;   // the player's other device
static OuroPilot hands; // steer for the person

static struct {
    uint64_t random;
    uint64_t unix_ms; // stands still during an action, so it names a game that starts in one
    double now_ms;
    uint64_t signed_in;
    bool server_is_down;
    int seed_count;
    uint64_t seed_owners[2 * ACTIONS];
    bool seed_was_sent[2 * ACTIONS];
    int game_count;
    Game games[2 * ACTIONS];
    int best_count;
    Run bests[ACTIONS]; // as they last stood
    int stars[SHIPPED];
    OwnLevel levels[OWN_LEVELS];
    char store[TEXT_SIZE];
    char backup[TEXT_SIZE];
    char shared_link[TEXT_SIZE];
    char on_server[TEXT_SIZE]; // the records that are kept with the account
} world;

// Over all sequences, to show that they reach what the checks are about.
static struct {
    int finished, continued, helped_midway, sent, withheld, overtaken;
    int melees, handed_in, starred, undone, hinted, tried, starred_otherwise, named;
    int bests_carried, streaks_carried;
} seen;

static int pick(int bound) {
    return (int)test_random(&world.random, (uint32_t)bound);
}

static const char *pick_from(const char *const *words, size_t size) {
    return words[pick((int)(size / sizeof *words))];
}

static uint64_t read_calendar(void) {
    return world.unix_ms;
}

static void write_link(LinkKind kind, char *buffer) {
    Text text = text_in(buffer, TEXT_SIZE);
    app_write_link(tab->app, kind, &text);
}

static void open_link(const char *link) {
    Span bad_name;
    assert_int_equal(app_open_link(tab->app, span_of(link), &bad_name), OURO_OK);
}

static void merge(Profile *profile) {
    SaveReport report;
    assert_int_equal(save_merge(profile, span_of(world.store), &report), OURO_OK);
    assert_int_equal(save_lost_lines(&report), 0);
}

static void save(void) {
    merge(&tab->profile);
    Text text = text_in(world.store, TEXT_SIZE);
    save_write(&tab->profile, &text);
    save_done(&tab->profile);
    profile_clear(&stored);
    merge(&stored);
}

// What a front end does after everything.
static void advance(void) {
    if (app_advance(tab->app, world.now_ms) & APP_EVENT_SAVE) {
        save();
    }
}

// What the course's script does after everything.
static void follow_server(void) {
    tab->holds_seed &= tab->account == world.signed_in;
    tab->account = world.signed_in;
    app_set_account(tab->app, tab->account);
    if (tab->account && !tab->holds_seed && !world.server_is_down) {
        uint64_t seed = FIRST_SEED + (uint64_t)world.seed_count;
        world.seed_owners[world.seed_count++] = tab->account;
        app_offer_seed(tab->app, &seed);
        tab->holds_seed = true;
    }
    advance();
}

static void start_tab(void) {
    profile_clear(&tab->profile);
    tab->app = app_init(&tab->memory, &tab->profile, world.random, read_calendar);
    tab->play = app_play(tab->app);
    tab->account = 0;
    merge(&tab->profile);
    app_set_pack(tab->app, shipped_pack());
    app_recall_options(tab->app);
    open_link(tab->resume_link);
}

// ---- The ledger

static Game *game_started_at(uint64_t started_at) {
    Game *game = world.games;
    while (game < world.games + world.game_count && game->latest.started_at != started_at) {
        game++;
    }
    assert_true(game < world.games + world.game_count);
    return game;
}

// NULL unless one is under way.
static Game *game_on_board(void) {
    static char link[TEXT_SIZE];
    Span digits;
    uint64_t started_at = 0;
    write_link(LINK_RESUME, link);
    bool found = query_find(span_of(link), "started", &digits) &&
                 span_number(digits, UINT64_MAX, &started_at);
    return found ? game_started_at(started_at) : NULL;
}

// Which of the shipped levels has that board, or -1. A puzzle is the same on any seed.
static int shipped_level_of(OuroSetup setup, Level *level) {
    for (int index = 0; setup.maze.present && index < SHIPPED; index++) {
        pack_read(shipped_pack(), span_of(shipped[index]), level);
        setup.seed = level->setup.seed;
        if (level_matches(level, &setup)) {
            return index;
        }
    }
    return -1;
}

// The player's own levels aside, the setup alone says what kind of game it is, however it came onto
// the board.
static void name_kind(const OuroSetup *setup, char *buffer) {
    Text key = text_in(buffer, OPTIONS_KEY_SIZE);
    Level level;
    int index = shipped_level_of(*setup, &level);
    if (index >= 0 || app_level(tab->app)) {
        options_level_key(setup, index >= 0 ? shipped[index] : app_identity(tab->app)->level_id,
                          &key);
        return;
    }
    uint32_t kind = setup->rules.twists ? DAILY_MIX : 0;
    for (uint32_t day = FIRST_DAY - 1; day <= daily_date_at(world.unix_ms, 0); day++) {
        if (daily_seed(kind + day) == setup->seed) {
            daily_key(kind + day, &key);
            return;
        }
    }
    options_key(setup, &key);
}

static void warn_of_parked_game(void) {
    const Run *parked = app_parked(tab->app);
    if (parked && tab->play->runner.seats[0].source == SEAT_PERSON) {
        Hud hud;
        hud_describe(tab->app, &hud);
        assert_string_equal(hud.note.key, "state.ends_parked");
        game_started_at(parked->started_at)->was_given_up = true;
    }
}

static Game *begin_game(bool assisted) {
    const Play *play = tab->play;
    Game *game = &world.games[world.game_count++];
    game->latest = (Run){.started_at = world.unix_ms, .assisted = assisted};
    game->is_puzzle = play->runner.replay.setup.maze.puzzle;
    name_kind(&play->runner.replay.setup, game->latest.key);
    game->own = game->latest;
    if (source_is_issued(app_source(tab->app))) {
        game->owner = world.seed_owners[play->runner.replay.setup.seed - FIRST_SEED];
        tab->holds_seed = false;
    }
    return game;
}

static void send_result(const Game *game) {
    uint64_t seed = tab->play->runner.replay.setup.seed - FIRST_SEED;
    assert_false(game->latest.assisted || world.seed_was_sent[seed]);
    assert_int_equal(world.seed_owners[seed], world.signed_in);
    world.seed_was_sent[seed] = true;
    seen.sent++;
    seen.handed_in += app_source(tab->app)->assignment > 0;
}

static void note_position(Game *game) {
    const OuroGame *position = &tab->play->runner.game;
    game->latest.score = game->is_puzzle ? position->steps : position->score;
    game->latest.elapsed_ms = position->elapsed_ms;
    game->latest.status = position->status;
    if (!game->latest.assisted) {
        game->own = game->latest;
    }
    game->was_given_up = false;
}

// A puzzle's try that crashes or is taken back stays only as far as a pause has recorded it.
static void drop_try(Game *game) {
    const Run *record = profile_furthest(&stored, &game->latest);
    game->latest = record ? *record : (Run){.started_at = game->latest.started_at};
    game->is_void = !record;
    game->was_given_up = true;
}

// It goes by the board alone, and does not ask the app whether that is a level.
static void note_stars(const Game *game) {
    Level level;
    int index = shipped_level_of(tab->play->runner.replay.setup, &level);
    if (index < 0) {
        return;
    }
    int stars =
        game->latest.assisted ? game->is_puzzle : level_stars(&level, &tab->play->runner.game);
    seen.starred_otherwise += stars > 0 && app_source(tab->app)->kind != SOURCE_LEVEL;
    if (stars > world.stars[index]) {
        world.stars[index] = stars;
        seen.starred++;
    }
}

static void assert_same_words(const Message *a, const Message *b) {
    assert_string_equal(a->key, b->key);
    assert_int_equal(a->value_count, b->value_count);
    for (int index = 0; index < a->value_count; index++) {
        assert_string_equal(a->values[index].text, b->values[index].text);
        assert_int_equal(a->values[index].number, b->values[index].number);
    }
}

// What a control names is what it starts. `key` is that of the game named, and may go on with its
// players.
static void assert_started(const GameName *named, const char *key) {
    static Hud hud;
    hud_describe(tab->app, &hud);
    assert_same_words(&hud.title, &named->title);
    assert_memory_equal(key, app_key(tab->app), strlen(app_key(tab->app)));
    seen.named++;
}

// For an action that leaves the kind of game as it is.
static void act_on_same_game(Action action) {
    static GameName name;
    char key[OPTIONS_KEY_SIZE];
    name_of_board(&name, tab->app);
    memcpy(key, app_key(tab->app), sizeof key);
    app_do(tab->app, action);
    assert_started(&name, key);
}

static void step_once(void) {
    const Play *play = tab->play;
    for (uint32_t steps = play->runner.game.steps; play->runner.game.steps == steps;) {
        assert_int_equal(play->runner.state, PLAY_PLAYING);
        advance();
        world.now_ms += play->runner.game.steps == steps ? runner_wait_ms(&play->runner) + 0.01 : 0;
    }
}

static void play_a_step(Game *game) {
    const Play *play = tab->play;
    bool helped = play->runner.seats[0].source == SEAT_COMPUTER ||
                  (play->coached && runner_genre(&play->runner)->has_coach);
    step_once();
    if (game->is_puzzle && play->runner.game.status == OURO_DEAD) {
        drop_try(game);
        return;
    }
    seen.helped_midway += helped && !game->latest.assisted && game->own.score > 0;
    game->latest.assisted |= helped;
    note_position(game);
    seen.finished += play->runner.state == PLAY_OVER;
    if (play->runner.game.status == OURO_WON) {
        note_stars(game);
    }
    if (play->runner.state == PLAY_OVER && app_is_for_points(tab->app)) {
        send_result(game);
    }
}

// With twists the pilot searches, which would take most of this test's time.
static void steer(bool with_care) {
    const Play *play = tab->play;
    if (runner_genre(&play->runner)->waits) {
        OuroDirection way = with_care ? hint_for(&play->runner.game) : OURO_NO_INPUT;
        app_press(tab->app, 0, way == OURO_NO_INPUT ? play->runner.game.snakes[0].heading : way);
    } else if (with_care && runner_genre(&play->runner)->has_coach &&
               !play->runner.game.rules.twists) {
        app_press(tab->app, 0, ouro_pilot_move(&hands, &play->runner.game));
    }
}

static bool is_trial(void) {
    return app_source(tab->app)->kind == SOURCE_TRIAL;
}

static void play_steps(int count, bool with_care) {
    const Play *play = tab->play;
    if (play->runner.watching || play->runner.state == PLAY_OVER) {
        return;
    }
    Game *game = game_on_board();
    if (!game && !is_trial()) {
        warn_of_parked_game();
        game = begin_game(play->runner.replay.assisted);
        assert_true(play->runner.replay.assisted || play->runner.game.steps == 0);
    }
    assert_true(!game || (game->latest.assisted == play->runner.replay.assisted &&
                          game->latest.elapsed_ms ==
                              play->runner.game.elapsed_ms * app_is_under_way(tab->app)));
    seen.melees += play->runner.game.rules.snakes > 0;
    seen.tried += is_trial();
    if (play->runner.state != PLAY_PLAYING) {
        app_do(tab->app, ACTION_PAUSE);
    }
    // The computer searches, which would take most of this test's time.
    if (play->runner.seats[0].source == SEAT_COMPUTER) {
        count = 1;
    }
    for (int step = 0; step < count && play->runner.state == PLAY_PLAYING; step++) {
        steer(with_care);
        if (game) {
            play_a_step(game);
        } else {
            step_once();
        }
    }
}

// ---- What a person can do

static void play_a_little(void) {
    play_steps(1 + pick(runner_genre(&tab->play->runner)->waits ? 8
                        : app_level(tab->app)                   ? 150
                                                                : 25),
               true);
}

// For long enough to win a medal, and so a streak.
static void play_daily_game(void) {
    app_do(tab->app, ACTION_DAILY);
    advance();
    play_steps(600, true);
}

static void let_go(void) {
    play_steps(150, false);
}

static void pause_game(void) {
    app_pause(tab->app);
}

static void restart(void) {
    Game *game = game_on_board();
    if (game && game->is_puzzle) {
        drop_try(game);
    } else if (game) {
        bool lost = runner_is_left_to_computers(&tab->play->runner) &&
                    tab->play->runner.game.rules.rounds == 1;
        game->latest.status = lost ? OURO_DEAD : OURO_PLAYING;
        game->was_given_up = true;
    }
    // The player's options may have changed in the other tab, and today may be another day.
    const GameSource *source = app_source(tab->app);
    if (source_is_options(source) || source->kind == SOURCE_TODAY || tab->play->runner.watching) {
        app_do(tab->app, ACTION_RESTART);
    } else {
        act_on_same_game(ACTION_RESTART);
    }
}

static void undo(void) {
    if (!app_can(tab->app, ACTION_UNDO)) {
        return;
    }
    Game *game = game_on_board();
    bool assisted = tab->play->runner.replay.assisted;
    bool holds_seed = tab->holds_seed;
    if (game) {
        drop_try(game);
    }
    app_do(tab->app, ACTION_UNDO);
    advance();
    if (app_is_under_way(tab->app)) {
        note_position(begin_game(assisted));
        tab->holds_seed = holds_seed;
        seen.undone++;
    }
}

static void check_everything(void);

static void ask_for_hint(void) {
    if (!app_can_hint(tab->app)) {
        return;
    }
    Game *game = game_on_board();
    app_hint(tab->app, hint_for(&tab->play->runner.game));
    seen.hinted++;
    if (game) {
        game->latest.assisted = true;
    } else if (tab->play->runner.state == PLAY_PLAYING) {
        // It has started a game, which the ledger learns of by a move in the same action.
        advance();
        check_everything();
        play_steps(1, true);
    }
}

static void open_level(void) {
    assert_int_equal(app_open_level(tab->app, span_of(shipped[pick(SHIPPED)])), OURO_OK);
}

static void next_or_skip(void) {
    const char *id = app_identity(tab->app)->level_id;
    if (strcmp(id, shipped[0]) == 0 || strcmp(id, shipped[2]) == 0) {
        app_do(tab->app, app_can(tab->app, ACTION_NEXT) ? ACTION_NEXT : ACTION_SKIP);
    }
}

static void edit_own_level(void) {
    OwnLevel *level = &world.levels[pick(OWN_LEVELS)];
    snprintf(level->text, sizeof level->text, "name: %d\n%s\n.....*\n>>@.*.\n......\n......\n",
             pick(1000), pick(2) ? "kind: puzzle" : "kind: journey\ngoal: 2");
    level->id = app_keep_level(tab->app, level->id, span_of(level->text));
}

static void delete_own_level(void) {
    OwnLevel *level = &world.levels[pick(OWN_LEVELS)];
    app_delete_level(tab->app, level->id);
    level->text[0] = '\0';
}

static void play_or_try_own_level(void) {
    Span text = span_of(world.levels[pick(OWN_LEVELS)].text);
    assert_true(text.length == 0 || app_open_level_text(tab->app, text, pick(2), NULL) == OURO_OK);
}

// Of whatever game is on the board.
static void open_assignment(void) {
    static OuroReplay blank;
    static ReplayBuffer buffer;
    static char link[TEXT_SIZE];
    Text text = text_in(link, sizeof link);
    ouro_replay_begin(&blank, &tab->play->runner.replay.setup);
    text_add(&text, "#assignment=12&opponent=easy&setup=");
    replay_text_write(&buffer, &blank, &text);
    open_link(link);
}

static void continue_parked(void) {
    const Run *parked = app_parked(tab->app);
    if (parked) {
        Game *game = game_started_at(parked->started_at);
        static GameName name;
        Run offered = *parked;
        name_of_run(&name, &tab->profile, parked);
        app_do(tab->app, ACTION_CONTINUE);
        assert_started(&name, offered.key);
        assert_ptr_equal(game_on_board(), game);
        seen.continued++;
    }
}

static void toggle_autopilot(void) {
    app_do(tab->app, ACTION_AUTOPILOT);
    if (tab->play->runner.state == PLAY_PLAYING) {
        play_steps(1, false);
    }
}

static void use_viewer(void) {
    static const Action actions[] = {ACTION_WATCH,   ACTION_REVIEW,  ACTION_WAY_OUT,
                                     ACTION_PLAY_ON, ACTION_PLAY_ON, ACTION_STEP_FORWARD,
                                     ACTION_BACK,    ACTION_BACK,    ACTION_STEP_BACK};
    Action action = actions[pick(sizeof actions / sizeof *actions)];
    if (action == ACTION_BACK) {
        app_do(tab->app, action);
    } else {
        act_on_same_game(action);
    }
}

static void race_or_try_again_from_replay(void) {
    if (!app_can(tab->app, ACTION_WATCH)) {
        return;
    }
    act_on_same_game(ACTION_WATCH);
    act_on_same_game(pick(2) ? ACTION_RACE : ACTION_PLAY_ON);
    if (!tab->play->runner.watching) {
        restart();
    }
}

// The menu's Play. A game that it leaves on the board may be from before the window changed its
// size.
static void press_play(void) {
    static GameName name;
    char chosen[OPTIONS_KEY_SIZE];
    Text query = text_in(chosen, sizeof chosen);
    app_pause(tab->app);
    name_of_chosen(&name, tab->app);
    app_write_chosen(tab->app, &query);
    app_play_chosen(tab->app);
    assert_started(&name, app_key(tab->app));

    char started[OPTIONS_KEY_SIZE];
    Text setup = text_in(started, sizeof started);
    options_query(&tab->play->runner.replay.setup, &setup);
    for (Span rest = text_span(&query); rest.length > 0;) {
        Span value = span_split(&rest, '&');
        OptionId option = option_named(span_split(&value, '='));
        Span found;
        if (option < OPTION_SEED &&
            (option != OPTION_SIZE ||
             (app_source(tab->app)->kind == SOURCE_OWN && tab->play->runner.state == PLAY_READY))) {
            assert_true(query_find(text_span(&setup), option_name(option), &found) &&
                        span_equal(found, value));
        }
    }
    assert_false(app_identity(tab->app)->day || app_level(tab->app) || tab->play->runner.watching);
}

static void choose_game(void) {
    static const Action actions[] = {ACTION_DAILY,    ACTION_MIX,  ACTION_SURPRISE, ACTION_NEW_GAME,
                                     ACTION_NEW_GAME, ACTION_RACE, ACTION_RACE_BEST};
    app_do(tab->app, actions[pick(sizeof actions / sizeof *actions)]);
}

static void choose_option(void) {
    static const char *const choices[] = {
        "mode=classic",   "mode=classic",
        "mode=challenge", "mode=challenge",
        "mode=reverse",   "mode=feast",
        "maze=gates",     "maze=none",
        "foods=5",        "opponent=easy",
        "rounds=1",       "goal=3",
        "goal=0",         "twists=portals,gaps",
        "twists=none",    "coach=on",
        "coach=off",      "coach=off",
        "mode=melee",     "mode=melee",
        "snakes=3",       "people=2",
        "people=1",       "respawn=on",
        "respawn=off",    "size=fit",
        "twists=none",
    };
    Span value = span_of(pick_from(choices, sizeof choices));
    Span name = span_split(&value, '=');
    app_choose(tab->app, name, value); // one that the mode lacks is refused
}

static void toggle_twist(void) {
    app_toggle_twist(tab->app, word_at(OURO_TWIST_NAMES, pick(OURO_TWIST_COUNT)));
}

static void resize(void) {
    app_fit_board(tab->app, 10 + pick(2), 14);
    app_fit_screen(tab->app, 20 + 2 * pick(3));
}

static void share(void) {
    if (app_can(tab->app, ACTION_WATCH)) {
        write_link((LinkKind)pick(LINK_SEED + 1), world.shared_link);
    }
}

static void follow_link(void) {
    const char *const links[] = {"#daily",
                                 "#daily=2026-01-30&beat=2",
                                 "#size=8x8&seed=7&beat=3",
                                 "#mode=challenge&seed=1000",
                                 "#mix",
                                 "#level=nook",
                                 "#goal=2&seed=7&time=900&from=U2Ft",
                                 world.shared_link,
                                 world.shared_link};
    open_link(pick_from(links, sizeof links));
}

static void open_record(void) {
    const Profile *profile = &tab->profile;
    const Run *run = profile->run_count > 0 ? &profile->runs[pick(profile->run_count)] : NULL;
    if (run && run->replay_length > 0) {
        static GameName name;
        Run listed = *run;
        name_of_run(&name, profile, run);
        assert_int_equal(app_open_run(tab->app, run, pick(2)), OURO_OK);
        assert_started(&name, listed.key);
    }
}

static void export_records(void) {
    memcpy(world.backup, world.store, strlen(world.store) + 1);
}

static Span stored_text(const OwnLevel *level) {
    const StoredLevel *item = level_store_find(&stored.level_store, level->id);
    return item ? level_store_text(&stored.level_store, item) : span_of("");
}

static void import_records(void) {
    SaveReport report;
    if (!world.backup[0]) {
        return;
    }
    assert_int_equal(save_import(&tab->profile, span_of(world.backup), &report), OURO_OK);
    app_recall_options(tab->app);
    save();
    for (OwnLevel *level = world.levels; level < world.levels + OWN_LEVELS; level++) {
        if (!level->text[0]) { // it may have come back
            Text text = text_in(level->text, sizeof level->text);
            text_add_span(&text, stored_text(level));
        }
    }
}

// Only what has been stored is sure to have been carried.
static void assert_carried_to(const Profile *other, bool with_bests_of_levels) {
    for (const Run *run = stored.runs; run < stored.runs + stored.run_count; run++) {
        if (run->best && (with_bests_of_levels || !run_names(run, "level"))) {
            assert_false(run_beats(run, profile_best(other, run->key)));
            seen.bests_carried++;
        }
    }
    for (int index = 0; index < SHIPPED; index++) {
        assert_int_equal(stars_earned(&other->stars, span_of(shipped[index])), world.stars[index]);
    }
    int streak = statistics_streak(&stored, app_today(tab->app));
    assert_int_equal(statistics_streak(other, app_today(tab->app)), streak);
    seen.streaks_carried += streak > 0;
}

// As a browser does: it merges what the server has, and leaves the result there.
static void exchange_with_server(Profile *profile) {
    assert_int_equal(save_merge(profile, span_of(world.on_server), NULL), OURO_OK);
    Text text = text_in(world.on_server, TEXT_SIZE);
    save_write(profile, &text);
}

// The phone's copy grows stale between two of these, and must then undo nothing.
static void sync_phone(void) {
    if (!world.server_is_down) {
        exchange_with_server(&phone);
    }
}

static void sync_this_device(void) {
    if (world.server_is_down) {
        return;
    }
    exchange_with_server(&tab->profile);
    save();
    if (pick(2) && tab->play->runner.state != PLAY_PLAYING) {
        exchange_with_server(&tab->profile);
        sync_phone();
        assert_carried_to(&phone, true);
    }
}

static void carry_to_new_phone(void) {
    static Profile summary;
    static Profile new_phone;
    static char link[TEXT_SIZE];
    bool whole = pick(2);
    if (whole) {
        summary_make(&summary, &stored);
    } else {
        summary_make_brief(&summary, &stored, 0);
    }
    Text text = text_in(link, sizeof link);
    save_write(&summary, &text);
    profile_clear(&new_phone);
    assert_int_equal(save_import(&new_phone, text_span(&text), NULL), OURO_OK);
    assert_carried_to(&new_phone, whole);
    assert_int_equal(new_phone.replay_bytes, 0);
}

static void put_away(void) {
    app_pause(tab->app);
    advance();
    write_link(LINK_RESUME, tab->resume_link);
}

static void reload(void) {
    put_away();
    start_tab();
}

static void close_and_reopen(void) {
    put_away();
    tab->resume_link[0] = '\0';
    start_tab();
}

// A tab in the background may have been discarded, and then loads again as it comes to the front.
static void switch_tabs(void) {
    put_away();
    tab = &tabs[tab == tabs];
    if (pick(3) == 0) {
        start_tab();
    }
    merge(&tab->profile);
    advance();
    seen.overtaken += app_replaces_finished(tab->app);
}

static void cross_midnight(void) {
    world.unix_ms += DAILY_DAY_MS;
}

static void sign_in_or_out(void) {
    const Game *game = game_on_board();
    world.signed_in = (uint64_t)pick(3);
    seen.withheld += game && game->owner && game->owner != world.signed_in;
}

static void lose_or_find_server(void) {
    world.server_is_down = pick(3) == 0;
}

#define DEED(function, weight)                                                                     \
    { #function, function, weight }

static const struct {
    const char *name;
    void (*act)(void);
    int weight;
} deeds[] = {
    DEED(play_a_little, 18),
    DEED(play_daily_game, 1),
    DEED(let_go, 7),
    DEED(pause_game, 2),
    DEED(restart, 2),
    DEED(continue_parked, 8),
    DEED(toggle_autopilot, 2),
    DEED(use_viewer, 5),
    DEED(race_or_try_again_from_replay, 3),
    DEED(press_play, 3),
    DEED(choose_game, 3),
    DEED(choose_option, 7),
    DEED(toggle_twist, 1),
    DEED(open_level, 4),
    DEED(next_or_skip, 2),
    DEED(undo, 6),
    DEED(ask_for_hint, 3),
    DEED(edit_own_level, 2),
    DEED(delete_own_level, 1),
    DEED(play_or_try_own_level, 2),
    DEED(open_assignment, 3),
    DEED(resize, 1),
    DEED(share, 2),
    DEED(follow_link, 2),
    DEED(open_record, 3),
    DEED(export_records, 1),
    DEED(import_records, 1),
    DEED(sync_this_device, 2),
    DEED(sync_phone, 1),
    DEED(carry_to_new_phone, 1),
    DEED(reload, 2),
    DEED(close_and_reopen, 1),
    DEED(switch_tabs, 5),
    DEED(cross_midnight, 1),
    DEED(sign_in_or_out, 4),
    DEED(lose_or_find_server, 1),
};

// ---- What must always hold

static void check_bests(const Game *moving) {
    for (const Run *old = world.bests; old < world.bests + world.best_count; old++) {
        const Run *best = profile_best(&stored, old->key);
        assert_true(best && !run_beats(old, best));
    }
    world.best_count = 0;
    for (const Run *run = stored.runs; run < stored.runs + stored.run_count; run++) {
        if (run->best) {
            const Run *own = &game_started_at(run->started_at)->own;
            assert_string_equal(run->key, own->key);
            assert_true(run->score <= own->score && run->elapsed_ms <= own->elapsed_ms);
            world.bests[world.best_count++] = *run;
        }
    }
    for (const Game *game = world.games; game < world.games + world.game_count; game++) {
        assert_true(game == moving || !run_beats(&game->own, profile_best(&stored, game->own.key)));
    }
}

// Only the part that was played before any help may stand beside it.
static const Run *one_record_of(const Game *game) {
    const Run *record = stored.runs;
    int count = 0;
    for (const Run *run = stored.runs; run < stored.runs + stored.run_count; run++) {
        if (run->started_at != game->latest.started_at) {
            continue;
        }
        assert_memory_equal(run->key, game->own.key, strlen(game->own.key)); // a duel's goes on
        if (run->assisted != game->latest.assisted) {
            assert_true(run->elapsed_ms == game->own.elapsed_ms || game->is_puzzle);
            assert_false(run->parked);
        } else {
            count++;
            record = run;
        }
    }
    assert_int_equal(count, 1);
    assert_int_equal(record->elapsed_ms, game->latest.elapsed_ms);
    return record;
}

static void check_runs_under_way(const Game *on_board, const Game *moving) {
    for (const Game *game = world.games; game < world.games + world.game_count; game++) {
        if (game == moving || game->is_void || run_is_finished(&game->latest)) {
            continue;
        }
        const Run *record = one_record_of(game);
        bool busy = on_board || (is_trial() && tab->play->runner.state == PLAY_PLAYING);
        bool may_continue = !busy && (!game->owner || game->owner == world.signed_in);
        assert_true(record->parked || game->was_given_up);
        assert_true(!record->parked || !may_continue || app_can(tab->app, ACTION_CONTINUE));
    }
}

static void check_finished_runs(const Game *on_board, const Game *offered) {
    for (const Game *game = world.games; game < world.games + world.game_count; game++) {
        if (run_is_finished(&game->latest)) {
            assert_true(game != on_board && game != offered);
            assert_int_equal(one_record_of(game)->status, game->latest.status);
        }
    }
}

static void check_accounts(const Game *on_board, const Game *offered) {
    assert_true(!on_board || !on_board->owner || on_board->owner == world.signed_in);
    assert_true(!offered || !offered->owner || offered->owner == world.signed_in);
    if (source_is_issued(app_source(tab->app))) {
        uint64_t seed = tab->play->runner.replay.setup.seed - FIRST_SEED;
        assert_int_equal(world.seed_owners[seed], world.signed_in);
    } else {
        assert_true(!on_board || !on_board->owner);
    }
}

static void check_stars_and_levels(void) {
    for (int index = 0; index < SHIPPED; index++) {
        assert_int_equal(stars_earned(&stored.stars, span_of(shipped[index])), world.stars[index]);
    }
    for (const OwnLevel *level = world.levels; level < world.levels + OWN_LEVELS; level++) {
        assert_true(span_equal(stored_text(level), span_of(level->text)));
    }
}

static void check_nothing_else_is_recorded(void) {
    for (const Run *run = stored.runs; run < stored.runs + stored.run_count; run++) {
        assert_false(game_started_at(run->started_at)->is_void);
    }
}

static void check_everything(void) {
    const Game *on_board = game_on_board();
    const Game *moving = tab->play->runner.state == PLAY_PLAYING ? on_board : NULL;
    const Run *parked = app_parked(tab->app);
    const Game *offered = parked ? game_started_at(parked->started_at) : NULL;
    check_bests(moving);
    check_runs_under_way(on_board, moving);
    check_finished_runs(on_board, offered);
    check_accounts(on_board, offered);
    check_stars_and_levels();
    check_nothing_else_is_recorded();
}

static size_t pick_deed(void) {
    int total = 0;
    for (size_t index = 0; index < sizeof deeds / sizeof *deeds; index++) {
        total += deeds[index].weight;
    }
    size_t index = 0;
    for (int left = pick(total); left >= deeds[index].weight; index++) {
        left -= deeds[index].weight;
    }
    return index;
}

static uint64_t sequence;

static void play_sequence(bool aloud) {
    memset(&world, 0, sizeof world);
    world.random = sequence;
    world.unix_ms = (uint64_t)FIRST_DAY * DAILY_DAY_MS;
    profile_clear(&stored);
    profile_clear(&phone);
    ouro_pilot_reset(&hands, OURO_STRATEGY_SHORTCUT);
    for (tab = tabs; tab < tabs + 2; tab++) {
        tab->resume_link[0] = '\0';
        start_tab();
    }
    tab = tabs;
    for (int count = 0; count < ACTIONS; count++) {
        size_t deed = pick_deed();
        if (aloud) {
            printf("%3d tab %d, %s %s at %u: %s\n", count, (int)(tab - tabs), app_key(tab->app),
                   play_state_name(tab->play->runner.state), (unsigned)tab->play->runner.game.steps,
                   deeds[deed].name);
        }
        world.unix_ms += 1000;
        deeds[deed].act();
        follow_server();
        check_everything();
    }
}

static void nothing_that_a_person_does_loses_a_run_or_a_point(void **state) {
    (void)state;
    const char *chosen = getenv("MODEL_SEED");
    if (chosen) {
        sequence = strtoull(chosen, NULL, 10);
        play_sequence(true);
        return;
    }
    uint64_t count = getenv("OURO_SOAK") ? 50 * SEQUENCES : SEQUENCES;
    for (sequence = 1; sequence <= count; sequence++) {
        play_sequence(false);
    }
    assert_true(seen.finished > 100 && seen.continued > 100 && seen.helped_midway > 0);
    assert_true(seen.sent > 0 && seen.withheld > 0 && seen.overtaken > 0);
    assert_true(seen.melees > 0 && seen.handed_in > 0 && seen.starred > 0);
    assert_true(seen.undone > 0 && seen.hinted > 0 && seen.tried > 0);
    assert_true(seen.starred_otherwise > 0 && seen.named > 500);
    assert_true(seen.bests_carried > 100 && seen.streaks_carried > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_a_person_does_loses_a_run_or_a_point),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (failures) {
        printf("To see the sequence: MODEL_SEED=%d\n", (int)sequence);
    }
    return failures;
}
