// What the libFuzzer targets share.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "play/session/app.h"
#include "view/app_hud/app_hud.h"
#include "view/cells.h"
#include "view/draw.h"

#include <assert.h>

// libFuzzer calls it with each input. A failed assertion counts as a find, like a crash.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline uint64_t fuzz_unix_ms(void) {
    return UINT64_C(1800000000000);
}

static Profile fuzz_profile;

static inline App *fuzz_reopen(void) {
    static AppMemory memory;
    return app_init(&memory, &fuzz_profile, 1, fuzz_unix_ms);
}

static inline App *fuzz_app(void) {
    profile_clear(&fuzz_profile);
    return fuzz_reopen();
}

// Whatever a reader accepts must be safe to draw in both front ends.
static inline void fuzz_draw(const Scene *scene) {
    static CellGrid grid;
    static DrawList list;
    cells_of_scene(&grid, scene, (CellLook){0});
    draw_scene(&list, scene, theme_named(span_of(scene->game->steps % 2 ? "pixel" : "dark"), true),
               false);
}

static inline void fuzz_show(App *app) {
    static Scene scene;
    Hud hud;
    hud_describe(app, &hud);
    scene_of_play(&scene, app_play(app));
    fuzz_draw(&scene);
}

#endif
