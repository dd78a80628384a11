// A game only runs forward. So the viewer plays the replay through once and keeps snapshots, and
// reaches any other step by playing on from the snapshot before it.
#include "play/game/viewer.h"

#include <assert.h>

enum {
    REVIEW_MS = 2000,
    REVIEW_SPEED = 25,
    WAY_OUT_STEPS = 1024, // how far before a crash the last way out is looked for
    LEAST_SPACING = 256,
};

static void copy_moment(Moment *to, const Moment *from) {
    ouro_game_copy(&to->game, &from->game);
    to->cursor = from->cursor;
}

static void run_to(Moment *moment, const OuroReplay *replay, uint32_t step) {
    ouro_replay_run_to(replay, &moment->cursor, &moment->game, step);
}

static void find_moment(const Viewer *viewer, const OuroReplay *replay, uint32_t step,
                        Moment *moment) {
    assert(step <= replay->steps);
    copy_moment(moment, &viewer->snapshots[step / viewer->spacing]);
    run_to(moment, replay, step);
}

static int32_t find_way_out(const Viewer *viewer, const OuroReplay *replay, OuroAdvice *advice) {
    uint32_t first = replay->steps > WAY_OUT_STEPS ? replay->steps - WAY_OUT_STEPS : 0;
    Moment start;
    Moment moment;
    find_moment(viewer, replay, first, &start);
    find_moment(viewer, replay, replay->steps, &moment);
    if (moment.game.status != OURO_DEAD || !genre_of_setup(&replay->setup)->has_coach) {
        return -1;
    }
    for (uint32_t step = replay->steps; step-- > first;) {
        copy_moment(&moment, &start);
        run_to(&moment, replay, step);
        *advice = ouro_coach_advise(&moment.game);
        if (advice->suggestion != OURO_NO_INPUT) {
            return (int32_t)step;
        }
    }
    return -1;
}

void viewer_open(Viewer *viewer, Play *play) {
    const OuroReplay *replay = &play->runner.replay;
    Moment *snapshots = viewer->snapshots;
    viewer->spacing = replay->steps / VIEWER_SNAPSHOTS + LEAST_SPACING;
    ouro_replay_rewind(replay, &snapshots[0].cursor, &snapshots[0].game);
    for (uint32_t index = 1; index <= replay->steps / viewer->spacing; index++) {
        copy_moment(&snapshots[index], &snapshots[index - 1]);
        run_to(&snapshots[index], replay, index * viewer->spacing);
    }
    play_watch_from(play, &snapshots[0].game, snapshots[0].cursor);
    play->way_out_step = find_way_out(viewer, replay, &play->advice);
    Moment end;
    find_moment(viewer, replay, replay->steps, &end);
    play->study = (Study){.state = analysis_losers(&end.game) ? STUDY_POSSIBLE : STUDY_NONE};
}

void viewer_seek(const Viewer *viewer, Play *play, uint32_t step) {
    bool running = play->runner.state == PLAY_PLAYING;
    int speed = play->runner.speed;
    if (step > play->runner.replay.steps) {
        step = play->runner.replay.steps;
    }

    // The last step is really played, so that the picture knows what it did.
    Moment moment;
    find_moment(viewer, &play->runner.replay, step > 0 ? step - 1 : 0, &moment);
    play_watch_from(play, &moment.game, moment.cursor);
    if (step > moment.game.steps) {
        play_step(play);
    }
    play->runner.speed = speed;
    play->runner.owed_ms = play->runner.game.interval_ms;
    play->runner.aftermath_ms = PLAY_AFTERMATH_MS;
    if (running) {
        runner_resume(&play->runner);
    }
}

void viewer_review(const Viewer *viewer, Play *play) {
    Moment moment;
    find_moment(viewer, &play->runner.replay, play->runner.replay.steps, &moment);
    uint32_t end_ms = moment.game.elapsed_ms;
    const Moment *start = &viewer->snapshots[play->runner.replay.steps / viewer->spacing];
    while (start > viewer->snapshots && start->game.elapsed_ms + REVIEW_MS > end_ms) {
        start--;
    }
    play_watch_from(play, &start->game, start->cursor);
    while (play->runner.game.elapsed_ms + REVIEW_MS < end_ms) {
        play_step(play);
    }
    play->runner.owed_ms = play->runner.game.interval_ms;
    play->runner.speed = REVIEW_SPEED;
    runner_resume(&play->runner);
}

const LossFinding *viewer_finding(const Play *play) {
    const Runner *runner = &play->runner;
    const LossFinding *finding = &play->study.found.findings[play->study.shown];
    bool is_shown = runner->watching && runner->state == PLAY_PAUSED &&
                    play->study.state == STUDY_DONE &&
                    runner->game.steps == finding_step_to_show(finding);
    return is_shown ? finding : NULL;
}

bool viewer_shows_way_out(const Play *play) {
    return play->runner.watching && play->runner.state != PLAY_OVER &&
           (int32_t)play->runner.game.steps == play->way_out_step;
}
