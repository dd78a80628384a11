// The rasteriser, and GIFs as giflib reads them back.
#include "cli/animation/animation.h"
#include "cli/animation/raster.h"
#include "cli/user_files.h"
#include "support/test.h"

#include <gif_lib.h>
#include <math.h>

enum {
    SCALE = 10,
    SIDE = 4 * SCALE,
};

static DrawList list;
static App *app;

static Raster paint_on_black(const Shape *shapes, int count) {
    list.count = 0;
    list.shapes[list.count++] = (Shape){SHAPE_BOX, 0x000000ff, -1, -1, 5, 5, 0};
    for (int i = 0; i < count; i++) {
        list.shapes[list.count++] = shapes[i];
    }
    Raster raster = raster_new(4, 4, SCALE);
    raster_paint(&raster, &list);
    return raster;
}

static void assert_area(Shape shape, double cells) {
    Raster raster = paint_on_black(&shape, 1);
    double covered = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        covered += (raster.pixels[i] & 0xff) / 255.0;
    }
    assert_true(fabs(covered / (SCALE * SCALE) - cells) < 0.01);
    raster_free(&raster);
}

static void shapes_cover_their_true_area(void **state) {
    (void)state;
    assert_area((Shape){SHAPE_BOX, 0xffffffff, 0.6F, 1, 3, 2.3F, 0}, 2.4 * 1.3);
    assert_area((Shape){SHAPE_BOX, 0xffffffff, 1, 1, 3, 3, 0.5F}, 3 + M_PI / 4);
    assert_area((Shape){SHAPE_STROKE, 0xffffffff, 2, 2, 2, 2, 2}, M_PI);
    assert_area((Shape){SHAPE_STROKE, 0xffffffff, 1, 1, 2.2F, 2.6F, 1}, 2 + M_PI / 4);
    assert_area((Shape){SHAPE_STROKE, 0xffffffff, 0, 0, 0, 0, 2}, M_PI / 4); // clipped
}

static void one_translucent_coat_does_not_deepen_but_two_do(void **state) {
    (void)state;
    Shape shapes[] = {{SHAPE_STROKE, 0xffffff80, 0, 2, 4, 2, 1},
                      {SHAPE_STROKE, 0xffffff80, 2, 0, 2, 4, 1}};
    for (int coats = 1; coats <= 2; coats++) {
        shapes[1].size = (float)coats;
        Raster raster = paint_on_black(shapes, 2);
        assert_int_equal(raster.pixels[SIDE / 2 * SIDE + SIDE / 2],
                         coats == 1 ? 0x808080 : 0xc0c0c0);
        raster_free(&raster);
    }
}

static void boxes_that_meet_within_a_pixel_leave_no_seam(void **state) {
    (void)state;
    float edge = 2 + 0.4F / SCALE;
    Shape shapes[] = {{SHAPE_BOX, 0xffffffff, 0, 0, 4, edge, 0},
                      {SHAPE_BOX, 0xffffffff, 0, edge, 4, 4, 0}};
    Raster raster = paint_on_black(shapes, 2);
    assert_int_equal(raster.pixels[SIDE / 2 * SIDE + SIDE / 2], 0xffffff);
    raster_free(&raster);
}

static int read_bytes(GifFileType *gif, GifByteType *bytes, int count) {
    return (int)fread(bytes, 1, (size_t)count, gif->UserData);
}

static uint64_t no_clock(void) {
    return 0;
}

// Leaves the app on the film's last position.
static GifFileType *film(const char *replay, AnimationSettings *settings) {
    static AppMemory memory;
    static Profile profile;
    app = app_init(&memory, &profile, 0, no_clock);
    replay_source_open(app, replay);
    settings->theme = theme_named(span_of("dark"), true);
    if (!settings->last_step) {
        settings->last_step = app_runner(app)->replay.steps;
    }
    app_seek(app, settings->last_step);
    FILE *file = tmpfile();
    settings->speed = animation_write(file, &app_runner(app)->replay, *settings);
    rewind(file);
    int error = 0;
    GifFileType *gif = DGifOpen(file, read_bytes, &error);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    fclose(file);
    return gif;
}

// The colour that a viewer shows at the middle of a cell once every frame is laid down.
static uint32_t last_colour(GifFileType *gif, OuroPoint cell) {
    int scale = gif->SWidth / app_runner(app)->game.rules.width;
    for (int frame = gif->ImageCount - 1; frame >= 0; frame--) {
        const SavedImage *image = &gif->SavedImages[frame];
        int x = cell.x * scale + scale / 2 - image->ImageDesc.Left;
        int y = cell.y * scale + scale / 2 - image->ImageDesc.Top;
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, frame, &control);
        if (x >= 0 && y >= 0 && x < image->ImageDesc.Width && y < image->ImageDesc.Height &&
            image->RasterBits[y * image->ImageDesc.Width + x] != control.TransparentColor) {
            GifColorType rgb =
                gif->SColorMap->Colors[image->RasterBits[y * image->ImageDesc.Width + x]];
            return (uint32_t)rgb.Red << 16 | (uint32_t)rgb.Green << 8 | rgb.Blue;
        }
    }
    fail();
    return 0;
}

static void a_gif_takes_the_games_time_and_ends_on_its_last_position(void **state) {
    (void)state;
    AnimationSettings settings = {200, 10, 1, .first_step = 2, .last_step = 12};
    GifFileType *gif = film("tests/corpus/classic-crash.ouro", &settings);
    assert_int_equal(gif->SWidth, 200);
    assert_int_equal(gif->ImageCount, 1 + 10 * 170 / 100);
    for (int i = 0; i < 20 * 20; i++) {
        OuroPoint cell = {(int8_t)(i % 20), (int8_t)(i / 20)};
        uint32_t colour = last_colour(gif, cell);
        bool is_floor = colour == settings.theme->colours[COLOUR_FLOOR] ||
                        colour == settings.theme->colours[COLOUR_FLOOR_EVEN];
        OuroTile tile =
            ouro_tile(&app_runner(app)->game, ouro_cell_at(&app_runner(app)->game, cell.x, cell.y));
        assert_int_equal(is_floor, tile == OURO_TILE_FREE);
    }
    DGifCloseFile(gif, NULL);
}

static void a_long_replay_is_played_faster_to_stay_within_the_frames(void **state) {
    (void)state;
    AnimationSettings settings = {.size = 16, .frames_per_second = 50, .speed = 1};
    GifFileType *gif = film("tests/corpus/classic-full-board.ouro", &settings);
    assert_int_equal(gif->ImageCount, ANIMATION_MAX_FRAMES);
    assert_true(settings.speed > 6 && settings.speed < 6.5);
    OuroPoint tail = scene_point(&app_runner(app)->game, app_runner(app)->game.snakes[0].tail);
    assert_int_not_equal(last_colour(gif, tail), settings.theme->colours[COLOUR_FLOOR]);
    assert_int_not_equal(last_colour(gif, tail), settings.theme->colours[COLOUR_FLOOR_EVEN]);
    DGifCloseFile(gif, NULL);
}

static void a_replay_too_long_to_follow_is_a_time_lapse(void **state) {
    (void)state;
    AnimationSettings settings = {.size = 16, .frames_per_second = 20, .speed = 1};
    GifFileType *gif = film("tests/unit/cli/won.ouro", &settings);
    assert_true(settings.last_step > 2 * ANIMATION_MAX_FRAMES);
    assert_int_equal(gif->ImageCount, ANIMATION_TIME_LAPSE_FRAMES);
    DGifCloseFile(gif, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_area),
        cmocka_unit_test(one_translucent_coat_does_not_deepen_but_two_do),
        cmocka_unit_test(boxes_that_meet_within_a_pixel_leave_no_seam),
        cmocka_unit_test(a_gif_takes_the_games_time_and_ends_on_its_last_position),
        cmocka_unit_test(a_long_replay_is_played_faster_to_stay_within_the_frames),
        cmocka_unit_test(a_replay_too_long_to_follow_is_a_time_lapse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
