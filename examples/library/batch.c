// Steps many games at once, each with a random move among those that are safe.
#include <ouro/ouro.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    GAMES = 256,
    STEPS = 2000,
};

static uint8_t choose(const bool *safe) {
    int move = rand() % OURO_DIRECTIONS;
    for (int tries = 1; tries < OURO_DIRECTIONS && !safe[move]; tries++) {
        move = (move + 1) % OURO_DIRECTIONS;
    }
    return (uint8_t)move;
}

int main(void) {
    OuroBatchConfig config = {
        .setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = 1},
        .starvation_limit = 800,
    };
    OuroBatch *batch = malloc(ouro_batch_size(&config, GAMES));
    if (!batch || ouro_batch_start(batch, &config, GAMES) != OURO_OK) {
        free(batch);
        return EXIT_FAILURE;
    }

    static uint8_t actions[GAMES];
    static float rewards[GAMES];
    static bool safe[GAMES][OURO_DIRECTIONS];
    OuroBatchOutput output = {.rewards = rewards, .safe_moves = (bool *)safe};
    ouro_batch_observe(batch, 0, GAMES, &output);

    size_t episodes = 0;
    size_t foods = 0;
    for (int step = 0; step < STEPS; step++) {
        for (int game = 0; game < GAMES; game++) {
            actions[game] = choose(safe[game]);
        }
        episodes += ouro_batch_step(batch, 0, GAMES, actions, &output);
        for (int game = 0; game < GAMES; game++) {
            foods += rewards[game] > 0;
        }
    }
    free(batch);
    printf("%zu foods eaten, %zu episodes ended\n", foods, episodes);
    return EXIT_SUCCESS;
}
