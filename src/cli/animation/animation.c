// A replay as an animated GIF: which moments become frames.
#include "cli/animation/animation.h"

#include "cli/animation/gif.h"
#include "os/fail.h"
#include "play/game/viewer.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MS_PER_CENTISECOND = 10,
    FIRST_HOLD_CENTISECONDS = 50,
    LAST_HOLD_CENTISECONDS = 150,
    COLOUR_SAMPLES = 24,
};

typedef struct {
    Play *play;
    Viewer *viewer;
    AnimationSettings settings;
    Raster raster;
    double start_ms; // game time
    double end_ms;
    int centiseconds; // a frame
    int game_frames;  // after these come the frames of a crash or a win
    int frames;
    bool time_lapse;
} Film;

// A step happens at once and the picture catches up during the next interval, so the position
// after a step is at rest one interval later.
static double resting_time(const Film *film, uint32_t step) {
    Play *play = film->play;
    viewer_seek(film->viewer, play, step);
    return play->runner.game.elapsed_ms +
           (play->runner.state == PLAY_OVER ? 0 : play->runner.game.interval_ms);
}

static void plan(Film *film) {
    AnimationSettings *settings = &film->settings;
    film->centiseconds = (int)lround(100.0 / settings->frames_per_second);
    double frame_ms = film->centiseconds * MS_PER_CENTISECOND;
    film->end_ms = resting_time(film, settings->last_step);
    int aftermath =
        film->play->runner.state == PLAY_OVER ? (int)ceil(PLAY_AFTERMATH_MS / frame_ms) : 0;
    film->start_ms = resting_time(film, settings->first_step);

    double frames_as_played = (film->end_ms - film->start_ms) / frame_ms;
    int most = ANIMATION_MAX_FRAMES - aftermath - 1;
    bool too_long = frames_as_played / settings->speed > most;
    film->time_lapse =
        too_long && settings->last_step - settings->first_step > 2U * ANIMATION_MAX_FRAMES;
    if (film->time_lapse) {
        most = ANIMATION_TIME_LAPSE_FRAMES - aftermath - 1;
    }
    settings->speed = MAX(settings->speed, frames_as_played / most);
    film->game_frames = 1 + MIN(most, (int)ceil(frames_as_played / settings->speed));
    film->frames = film->game_frames + aftermath;
}

// Frames must come in order, after a viewer_seek() to the first step.
static void paint_frame(Film *film, int frame) {
    static Scene scene;
    static DrawList list;
    Play *play = film->play;
    double frame_ms = film->centiseconds * MS_PER_CENTISECOND;
    double time_ms = film->start_ms + frame * frame_ms * film->settings.speed;
    if (frame >= film->game_frames - 1) {
        time_ms = film->end_ms;
    }
    while (play->runner.game.steps < film->settings.last_step &&
           play->runner.game.elapsed_ms + play->runner.game.interval_ms <= time_ms) {
        play_step(play);
    }
    play->runner.owed_ms = time_ms - play->runner.game.elapsed_ms;
    if (film->time_lapse && frame < film->game_frames - 1) {
        // At rest, so that the cells which the snake has not left look as they did.
        play->runner.owed_ms = play->runner.game.interval_ms;
    }
    play->runner.aftermath_ms = (frame - film->game_frames + 1) * frame_ms;
    scene_of_play(&scene, play);
    draw_scene(&list, &scene, film->settings.theme, false);
    raster_paint(&film->raster, &list);
}

static void choose_colours(Film *film, ColourTable *table) {
    viewer_seek(film->viewer, film->play, film->settings.first_step);
    int stride = film->frames / COLOUR_SAMPLES + 1;
    for (int frame = 0; frame < film->frames; frame++) {
        if (frame % stride == 0 || frame >= film->game_frames) {
            paint_frame(film, frame);
            colour_table_sample(table, &film->raster);
        }
    }
    colour_table_choose(table, film->settings.theme);
}

static int delay_of(const Film *film, int frame) {
    if (frame == film->frames - 1) {
        return LAST_HOLD_CENTISECONDS;
    }
    return frame == 0 ? FIRST_HOLD_CENTISECONDS : film->centiseconds;
}

double animation_write(FILE *file, const OuroReplay *replay, AnimationSettings settings) {
    const OuroRules *rules = &replay->setup.rules;
    int scale = MAX(1, settings.size / MAX(rules->width, rules->height));
    Film film = {.play = allocate(1, sizeof(Play)),
                 .viewer = allocate(1, sizeof(Viewer)),
                 .settings = settings,
                 .raster = raster_new(rules->width, rules->height, scale)};
    ColourTable *table = allocate(1, sizeof *table);
    film.play->runner.replay = *replay;
    viewer_open(film.viewer, film.play);
    plan(&film);
    choose_colours(&film, table);

    Gif *gif = gif_open(file, &film.raster, table);
    viewer_seek(film.viewer, film.play, settings.first_step);
    for (int frame = 0; frame < film.frames; frame++) {
        paint_frame(&film, frame);
        gif_add_frame(gif, &film.raster, delay_of(&film, frame));
    }
    gif_close(gif);
    free(table);
    free(film.play);
    free(film.viewer);
    raster_free(&film.raster);
    return film.settings.speed;
}
