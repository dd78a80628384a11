// The game on the board as a run in the profile: parked, finished or given up.
#include "play/session/runs.h"

#include "base/query.h"

#include <assert.h>
#include <string.h>

static bool has_run(const Board *board) {
    return !board->play.runner.watching && board->play.runner.game.steps > board->first_step &&
           board->source.kind != SOURCE_TRIAL;
}

bool runs_is_under_way(const Board *board) {
    return has_run(board) && board->play.runner.state != PLAY_OVER;
}

// A hint leaves one star of a puzzle's three. The coach and the autopilot leave none.
static int stars_of_win(const Level *level, const Runner *runner) {
    return runner->replay.assisted ? level_is_puzzle(level) : level_stars(level, &runner->game);
}

int runs_stars(const Board *board) {
    const Runner *runner = &board->play.runner;
    bool won = board->identity.level_id[0] && runner->game.status == OURO_WON && !runner->watching;
    return won ? stars_of_win(&board->identity.level, runner) : -1;
}

// It is the board that earns a shipped level's stars, even in a copy under another name.
static void award_stars(App *app) {
    const Runner *runner = &app->board.play.runner;
    GameIdentity won = identity_of(&runner->replay.setup, (KnownGames){.pack = app->pack});
    if (won.shipped) {
        stars_award(&app->profile->stars, span_of(won.level_id), stars_of_win(&won.level, runner));
    }
}

// Undo in two windows can fork one try of a puzzle, but an issued seed counts only once.
static bool seed_is_spent(App *app) {
    const Board *board = &app->board;
    const Profile *profile = app->profile;
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        if (run->account == board->source.account && run->status == OURO_WON &&
            run->started_at != board->started_at && strcmp(run->key, board->identity.key) == 0 &&
            replay_text_read(&app->link.buffer, profile_replay(profile, run)) == OURO_OK &&
            app->link.buffer.replay.setup.seed == board->play.runner.replay.setup.seed) {
            return true;
        }
    }
    return false;
}

RunTiming runs_timing(const App *app) {
    const Board *board = &app->board;
    if (!board->identity.day) {
        return TIMING_UNSAID;
    }
    uint32_t date = daily_date_at(board->started_at, app->zone_seconds);
    bool on_its_day = board->begun_on_its_day || date == daily_date_of(board->identity.day);
    return on_its_day ? TIMING_ON_ITS_DAY : TIMING_ANOTHER_DAY;
}

static Run run_of(const App *app) {
    const Board *board = &app->board;
    const Runner *runner = &board->play.runner;
    Run run = {
        .started_at = board->started_at,
        .score = runner_genre(runner)->waits ? runner->game.steps : runner->game.score,
        .elapsed_ms = runner->game.elapsed_ms,
        .status = runner->game.status,
        .ending = runner->game.snakes[0].ending,
        .assisted = runner->replay.assisted,
        .timing = runs_timing(app),
    };
    if (board->identity.day & DAILY_PUZZLE && run.status == OURO_WON && !run.assisted) {
        // If the marks have yet to load, all that is known is that it was solved.
        run.puzzle_medal =
            board->identity.level.three_stars ? (Medal)runs_stars(board) : MEDAL_BRONZE;
    }
    Text key = text_in(run.key, sizeof run.key);
    text_add(&key, board->identity.key);
    seating_write(board->seating, &runner->game.rules, &key);
    assert(!key.overflowed);
    return run;
}

void runs_write_parked(App *app, Text *text) {
    const Board *board = &app->board;
    replay_text_write(&app->link.buffer, &board->play.runner.replay, text);
    source_write(&board->source, text);
    identity_write_level(&board->identity, text);
    assert(!text->overflowed);
    if (board->play.has_ghost) {
        // A ghost that does not fit is left out, and the race goes on against its score.
        Text with_ghost = *text;
        query_add_name(&with_ghost, "against");
        replay_text_write(&app->link.buffer, &board->play.ghost.replay, &with_ghost);
        if (!with_ghost.overflowed) {
            text->length = with_ghost.length;
        }
        text->bytes[text->length] = '\0';
    }
}

static void add_run(App *app, Run *run, Span replay) {
    // If the clock has been put back, this game must still count as the latest.
    uint64_t latest = profile_latest_place(app->profile);
    if (latest > app->unix_ms() && !run->place) {
        run->place = latest < RUN_LATEST_MS ? latest + 1 : latest;
    }
    profile_add_run(app->profile, run, replay);
    profile_prune(app->profile);
    app->must_save = true;
}

const Run *runs_furthest(const App *app) {
    Run run = run_of(app);
    return profile_furthest(app->profile, &run);
}

const Run *runs_ahead(const App *app) {
    Run run = run_of(app);
    const Run *furthest = profile_furthest(app->profile, &run);
    return furthest && run_is_further(furthest, &run) ? furthest : NULL;
}

static void end_run(App *app, const Run *run) {
    if (run && run->parked) {
        Run ended = *run;
        ended.given_up = true;
        add_run(app, &ended, span_of(""));
    }
    if (run && run->started_at == app->parked_at) {
        app->parked_at = 0;
    }
}

void runs_record(App *app) {
    Board *board = &app->board;
    const Runner *runner = &board->play.runner;
    if (!has_run(board) || board->recorded_steps == runner->game.steps) {
        return;
    }
    board->recorded_steps = runner->game.steps;
    if (runner_genre(runner)->waits && runner->game.status == OURO_DEAD) {
        end_run(app, runs_furthest(app)); // a crash that can be undone is no result
        return;
    }
    if (runner->game.status == OURO_WON) {
        award_stars(app);
    }
    if (runner->state == PLAY_OVER && board->source.assignment && board->source.account &&
        seed_is_spent(app)) {
        board->source.account = 0;
    }
    Run run = run_of(app);
    Text text = text_in(app->run_text, sizeof app->run_text);
    run.parked = runner->state != PLAY_OVER && !runner->replay.overflowed;
    if (run.parked) {
        runs_write_parked(app, &text);
    } else {
        replay_text_write(&app->link.buffer, &runner->replay, &text);
        query_add_number(&text, "account", board->source.account);
        identity_write_level(&board->identity, &text);
    }
    add_run(app, &run, text_span(&text));
    const Run *best = profile_best(app->profile, board->identity.key);
    board->new_best = runner->state == PLAY_OVER && !run.assisted && best &&
                      best->started_at == run.started_at && best->score == run.score;
}

// Leaving the last round to the computers is losing it, and not giving it up.
static void record_defeat(App *app) {
    Run run = run_of(app);
    run.status = OURO_DEAD;
    Text text = text_in(app->run_text, sizeof app->run_text);
    replay_text_write(&app->link.buffer, &app->board.play.runner.replay, &text);
    add_run(app, &run, text_span(&text));
}

void runs_give_up(App *app) {
    Board *board = &app->board;
    const Runner *runner = &board->play.runner;
    if (!runs_is_under_way(board)) {
        return;
    }
    if (runner_is_left_to_computers(runner) && runner->game.rules.rounds == 1) {
        record_defeat(app);
    } else if (!runner_genre(runner)->waits) { // a puzzle's tries would crowd the history
        runs_record(app);
    }
    board->recorded_steps = runner->game.steps;
    end_run(app, runs_furthest(app));
}

void runs_end_parked(App *app) {
    end_run(app, runs_parked(app));
}

// A game parked here comes first, and waits here even if a new game in another window ended it.
const Run *runs_parked(const App *app) {
    // A puzzle's try that has crashed here may have gone on in another window.
    uint64_t on_board = app->board.play.runner.state == PLAY_OVER ? 0 : app->board.started_at;
    const Run *newest = NULL;
    for (int index = app->profile->run_count - 1; index >= 0; index--) {
        const Run *run = &app->profile->runs[index];
        if ((run->account && run->account != app->account) || run_is_finished(run) ||
            run->started_at == on_board) {
            continue;
        }
        if (run->started_at == app->parked_at && !run->overtaken && run->replay_length > 0) {
            return run;
        }
        if (run->parked && (!newest || run->place > newest->place)) {
            newest = run;
        }
    }
    return newest;
}
