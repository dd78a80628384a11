// Plays the newest twist, for twist-recipe.test.js, which has just added it.
#include "ouro/ouro.h"
#include "play/options/options.h"
#include "view/previews.h"

#include <stdio.h>
#include <stdlib.h>

static OuroReplay recorded, decoded;
static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
static Preview preview;
static Scene scene;

int main(void) {
    Options options;
    options_init(&options);
    if (options_set(&options, span_of("twists"), span_of("bonus")) != OURO_OK) {
        return EXIT_FAILURE;
    }
    OuroSetup setup = {.rules = options.rules[OURO_MODE_CLASSIC], .seed = 1};
    OuroGame game;
    ouro_game_start(&game, &setup);
    ouro_replay_begin(&recorded, &setup);
    OuroPilot *pilot = malloc(ouro_pilot_size());
    ouro_pilot_reset(pilot, OURO_STRATEGY_TAIL);
    while (game.status == OURO_PLAYING && game.lists.meals < 5 && game.steps < 1000) {
        ouro_replay_record(&recorded, &game, &(OuroDirection){ouro_pilot_move(pilot, &game)});
    }
    free(pilot);

    OuroGame replayed;
    if (ouro_replay_decode(&decoded, bytes, ouro_replay_encode(&recorded, bytes)) ||
        ouro_replay_verify(&decoded, &replayed)) {
        return EXIT_FAILURE;
    }
    scene_of_preview(&scene, &preview, PREVIEW_TWIST, OURO_TWIST_COUNT - 1, PREVIEW_LOOP_MS - 1);
    printf("{\"meals\":%u,\"score\":%u,\"replayed\":%u,\"rules_kept\":%d,\"previewed\":%u}\n",
           game.lists.meals, game.score, replayed.score,
           ouro_rules_equal(&replayed.rules, &setup.rules), preview.game.score);
    return EXIT_SUCCESS;
}
