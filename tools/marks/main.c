// Sets star marks from simulated players: marks GAMES FILE...
//
// Three stars is the practised player's median win. Two is the time within which the casual player
// has four wins in five.
//
// `marks GAMES daily` prints the tables of gold medals in src/play/records/daily.c instead.
#include "cli/user_files.h"
#include "engine/board/grid.h"
#include "engine/twists/common/step.h"
#include "os/clock.h"
#include "os/fail.h"
#include "play/records/daily.h"
#include "player.h"

#include <stdio.h>
#include <stdlib.h>

static const Skill PRACTISED = {"practised", .reaction_ms = 300, .timing_ms = 25,
                                .wander_percent = 5};
static const Skill CASUAL = {"casual", .reaction_ms = 500, .timing_ms = 40, .wander_percent = 20};

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// The player's look ahead reads the list of pieces, so even a plain game gets one.
static void start(OuroGame *game, OuroSetup setup) {
    ouro_game_start(game, &setup);
    if (!game->listed) {
        uint16_t interval_ms = game->interval_ms;
        ouro_grid_open(game, &setup);
        ouro_twisted_start(game, &setup.maze);
        game->interval_ms = interval_ms;
    }
}

// Returns the whole seconds within which `percent` of its wins came, or 0 if it had none.
static int measure(const Level *level, const Skill *skill, int games, int percent) {
    int *times = allocate((size_t)games, sizeof *times);
    int wins = 0;
    uint64_t random = 0;
    for (int seed = 1; seed <= games; seed++) {
        OuroGame game;
        start(&game, level_setup(level, (uint64_t)seed));
        player_play(skill, &game, UINT32_MAX, &random);
        times[wins] = (int)game.elapsed_ms;
        wins += game.status == OURO_WON;
    }
    qsort(times, (size_t)wins, sizeof *times, compare);
    int ms = wins > 0 ? times[wins * percent / 100] : 0;
    free(times);
    printf("%s wins %3d%%, ", skill->name, 100 * wins / games);
    return (ms + MS_PER_SECOND - 1) / MS_PER_SECOND;
}

enum {
    DAILY_MS = 2 * 60 * MS_PER_SECOND
};

// The casual player's median score within two minutes, over the first days from `day`, `stride`
// apart, whose games have those twists.
static int daily_median(uint32_t day, uint32_t stride, uint32_t twists, int games) {
    int *scores = allocate((size_t)games, sizeof *scores);
    uint64_t random = 0;
    for (int played = 0; played < games; day += stride) {
        OuroSetup setup = daily_setup(day);
        if ((setup.rules.twists & twists) == twists) {
            OuroGame game;
            start(&game, setup);
            player_play(&CASUAL, &game, DAILY_MS, &random);
            scores[played++] = (int)game.score;
        }
    }
    qsort(scores, (size_t)games, sizeof *scores, compare);
    int median = scores[games / 2];
    free(scores);
    return median;
}

static void print_daily_marks(int games) {
    for (uint32_t variant = 0; variant < DAILY_VARIANTS; variant++) {
        printf("variant %u: %d\n", variant, daily_median(variant, DAILY_VARIANTS, 0, games));
    }
    for (int twist = 0; twist < OURO_TWIST_PEACEFUL; twist++) {
        Span name = word_at(OURO_TWIST_NAMES, twist);
        printf("%.*s: %d\n", (int)name.length, name.start,
               daily_median(DAILY_MIX, 1, 1U << twist, games));
    }
}

int main(int argc, char **argv) {
    uint64_t games = 0;
    if (argc < 3 || !span_number(span_of(argv[1]), UINT16_MAX, &games) || games == 0) {
        fail_with("usage: marks GAMES FILE...|daily");
    }
    if (span_is(span_of(argv[2]), "daily")) {
        print_daily_marks((int)games);
        return EXIT_SUCCESS;
    }
    for (int index = 2; index < argc; index++) {
        Level level = level_from_file(argv[index]);
        printf("%-40s ", argv[index]);
        int two = measure(&level, &CASUAL, (int)games, 80);
        printf("stars: %d %d\n", two, measure(&level, &PRACTISED, (int)games, 50));
    }
    return EXIT_SUCCESS;
}
