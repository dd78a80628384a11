// The game on the board as a run in the profile: parked, finished or given up.
#include "play/session/runs.h"

#include "base/query.h"
#include "play/options/options.h"

#include <assert.h>

static bool has_run(const Board *board) {
    return !board->play.watching && board->play.game.steps > board->first_step;
}

bool runs_is_under_way(const Board *board) {
    return has_run(board) && board->play.state != PLAY_OVER;
}

void runs_add_opponent(const Board *board, Text *query) {
    if (play_genre(&board->play)->has_rival) {
        query_add_name(query, option_name(OPTION_OPPONENT));
        text_add(query, board->opponent == OPTIONS_HUMAN
                            ? "human"
                            : ouro_level_name((OuroLevel)board->opponent));
    }
}

static Run run_of(const Board *board) {
    const Play *play = &board->play;
    Run run = {
        .started_at = board->started_at,
        .score = play->game.score,
        .elapsed_ms = play->game.elapsed_ms,
        .status = play->game.status,
        .ending = play->game.snakes[0].ending,
        .assisted = play->replay.assisted,
    };
    Text key = text_in(run.key, sizeof run.key);
    text_add(&key, board->key);
    runs_add_opponent(board, &key);
    assert(!key.overflowed);
    return run;
}

void runs_write_parked(App *app, Text *text) {
    enum {
        SPARE = 16 // for "&ended"
    };
    const Board *board = &app->board;
    replay_text_write(&app->link.buffer, &board->play.replay, text);
    source_write(&board->source, text);
    assert(text->length + SPARE < text->capacity && !text->overflowed);
    if (board->play.ghost.present) {
        // A ghost that does not fit is left out, and the race goes on against its score.
        Text with_ghost = *text;
        with_ghost.capacity -= SPARE;
        query_add_name(&with_ghost, "against");
        replay_text_write(&app->link.buffer, &board->play.ghost.replay, &with_ghost);
        text->length = with_ghost.overflowed ? text->length : with_ghost.length;
        text->bytes[text->length] = '\0';
    }
}

static void add_run(App *app, const Run *run, const Text *replay) {
    profile_add_run(app->profile, run, text_span(replay));
    profile_prune(app->profile);
    app->must_save = true;
}

void runs_record(App *app) {
    Board *board = &app->board;
    const Play *play = &board->play;
    if (!has_run(board) || board->recorded_steps == play->game.steps) {
        return;
    }
    board->recorded_steps = play->game.steps;
    Run run = run_of(board);
    Text text = text_in(app->run_text, sizeof app->run_text);
    if (play->state == PLAY_OVER || play->replay.overflowed) {
        replay_text_write(&app->link.buffer, &play->replay, &text);
    } else {
        runs_write_parked(app, &text);
    }
    add_run(app, &run, &text);
    const Run *best = profile_best(app->profile, board->key);
    board->new_best = play->state == PLAY_OVER && !run.assisted && best &&
                      best->started_at == run.started_at && best->score == run.score;
}

const Run *runs_furthest(const App *app) {
    Run run = run_of(&app->board);
    return profile_furthest(app->profile, &run);
}

static void end_run(App *app, const Run *run) {
    if (run && run->parked) {
        Run ended = *run;
        Text text = text_in(app->run_text, sizeof app->run_text);
        text_add_span(&text, profile_replay(app->profile, run));
        text_add(&text, "&ended");
        add_run(app, &ended, &text);
    }
    app->parked_at = run && run->started_at == app->parked_at ? 0 : app->parked_at;
}

void runs_give_up(App *app) {
    if (runs_is_under_way(&app->board)) {
        runs_record(app);
        end_run(app, runs_furthest(app));
    }
}

void runs_end_parked(App *app) {
    end_run(app, runs_parked(app));
}

// A game parked here comes first, and waits here even if a new game in another window ended it.
const Run *runs_parked(const App *app) {
    const Run *newest = NULL;
    for (int index = app->profile->run_count - 1; index >= 0; index--) {
        const Run *run = &app->profile->runs[index];
        if ((run->account && run->account != app->account) || run_is_finished(run) ||
            run->started_at == app->board.started_at) {
            continue;
        }
        if (run->started_at == app->parked_at && !run->overtaken && run->replay_length > 0) {
            return run;
        }
        newest = !newest && run->parked ? run : newest;
    }
    return newest;
}
