// `ouro sim`: measures how long simulated players last in Reverse.
#include "arena/report.h"
#include "arena/reverse_players.h"
#include "base/text.h"
#include "cli/arguments.h"

#include <stdlib.h>

enum {
    DEFAULT_GAMES = 100,
    MAX_GAMES = 1000 * 1000,
    QUANTILES = 5,
    KEY_SIZE = 32,
};

static const Option OPTIONS[] = {
    {"mode", "NAME", "the game to simulate [reverse]", "reverse"},
    {"player", "NAME", "who plays [casual]", "idle casual expert"},
    {"games", "N", "games to play [100]", NULL},
    {"seed", "N", "the first game's seed; each next game adds 1 [1]", NULL},
    {"size", "WxH", "the board [20x20]", NULL},
    {"at", "X,Y", "where the apple starts [the middle]", NULL},
    {"growing", NULL, "new snakes are longer as the score rises", NULL},
    {"erratic", NULL, "yellow snakes turn at random moments", NULL},
    {"json", NULL, "print JSON", NULL},
    {0},
};

static const char *const player_names[] = {"idle", "casual", "expert"};
static const char *const quantile_names[QUANTILES] = {"p10", "p25", "median", "p75", "p90"};
static const double quantile_fractions[QUANTILES] = {0.1, 0.25, 0.5, 0.75, 0.9};

typedef struct {
    OuroSetup setup;
    AppleSkill skill;
    int games;
    double *seconds;
    double *scores;
    int endings[OURO_ENDING_COUNT];
    int met[OURO_HUNTER_KINDS];
    double snake_steps; // the snakes in play, summed over all steps
    double steps;
} Simulation;

static const char *kind_name(int kind) {
    return ouro_ending_name(ouro_hunter_ending(kind));
}

static OuroCell starting_cell(const Arguments *arguments, const OuroGame *game) {
    const char *text = argument_text(arguments, "at", NULL);
    if (!text) {
        return game->snakes[0].head;
    }
    Span rest = span_of(text);
    uint64_t x = 0;
    uint64_t y = 0;
    if (!span_number(span_split(&rest, ','), game->rules.width - 1U, &x) ||
        !span_number(rest, game->rules.height - 1U, &y)) {
        fail_with("--at must be X,Y from 0,0 to %d,%d, not '%s'", game->rules.width - 1,
                  game->rules.height - 1, text);
    }
    return ouro_cell_at(game, (int)x, (int)y);
}

static void simulate(Simulation *simulation, const Arguments *arguments) {
    OuroSetup setup = simulation->setup;
    for (int i = 0; i < simulation->games; i++, setup.seed++) {
        OuroGame game;
        ouro_game_start(&game, &setup);
        game.snakes[0].head = game.snakes[0].tail = starting_cell(arguments, &game);
        AppleRun run = apple_run(&game, simulation->skill, setup.seed);
        simulation->seconds[i] = game.elapsed_ms / 1000.0;
        simulation->scores[i] = game.score;
        simulation->endings[game.snakes[0].ending]++;
        for (int kind = 0; kind < OURO_HUNTER_KINDS; kind++) {
            simulation->met[kind] += run.met[kind];
        }
        simulation->snake_steps += run.snake_steps;
        simulation->steps += game.steps;
    }
}

static void print_quantiles(const char *title, double *values, int count) {
    printf("\n%-8s", title);
    for (int i = 0; i < QUANTILES; i++) {
        printf("%8.1f", quantile(values, count, quantile_fractions[i]));
    }
}

static void print_table(const Simulation *simulation) {
    report_heading(&simulation->setup, simulation->games);
    printf(", simulated %s player\n\n%8s", player_names[simulation->skill], "");
    for (int i = 0; i < QUANTILES; i++) {
        printf("%8s", quantile_names[i]);
    }
    print_quantiles("seconds", simulation->seconds, simulation->games);
    print_quantiles("score", simulation->scores, simulation->games);
    printf("\n\n%-8s%8s%8s\n", "snake", "met in", "ended");
    for (int kind = 0; kind < OURO_HUNTER_KINDS; kind++) {
        printf("%-8s%8d%8d\n", kind_name(kind), simulation->met[kind],
               simulation->endings[ouro_hunter_ending(kind)]);
    }
    printf("\nalive after ten minutes: %d\nsnakes in play, on average: %.1f\n",
           simulation->endings[OURO_ENDING_NONE], simulation->snake_steps / simulation->steps);
}

static void add_quantiles(json_t *report, const char *unit, double *values, int count) {
    for (int i = 0; i < QUANTILES; i++) {
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "%s_%s", quantile_names[i], unit);
        json_object_set_new(report, key, json_real(quantile(values, count, quantile_fractions[i])));
    }
}

static void print_json(const Simulation *simulation) {
    const OuroRules *rules = &simulation->setup.rules;
    json_t *report = report_begin(&simulation->setup, simulation->games);
    json_object_update_new(report,
                           json_pack("{s:s, s:b, s:b}", "player", player_names[simulation->skill],
                                     "growing", rules->growing, "erratic", rules->erratic));
    add_quantiles(report, "seconds", simulation->seconds, simulation->games);
    add_quantiles(report, "score", simulation->scores, simulation->games);
    json_t *deaths = json_object();
    json_t *met = json_object();
    for (int kind = 0; kind < OURO_HUNTER_KINDS; kind++) {
        json_object_set_new(deaths, kind_name(kind),
                            json_integer(simulation->endings[ouro_hunter_ending(kind)]));
        json_object_set_new(met, kind_name(kind), json_integer(simulation->met[kind]));
    }
    json_object_update_new(report,
                           json_pack("{s:o, s:i, s:o, s:f}", "deaths", deaths, "capped",
                                     simulation->endings[OURO_ENDING_NONE], "met", met,
                                     "mean_snakes", simulation->snake_steps / simulation->steps));
    report_end(report);
}

static int run(const Arguments *arguments) {
    argument_choice(arguments, "mode", 0);
    Simulation simulation = {
        .setup = {.rules = ouro_default_rules(OURO_MODE_REVERSE),
                  .seed = argument_uint64(arguments, "seed", 1)},
        .skill = (AppleSkill)argument_choice(arguments, "player", APPLE_CASUAL),
        .games = argument_int(arguments, "games", 1, MAX_GAMES, DEFAULT_GAMES),
    };
    OuroRules *rules = &simulation.setup.rules;
    argument_size(arguments, "size", &rules->width, &rules->height);
    rules->growing = argument_given(arguments, "growing");
    rules->erratic = argument_given(arguments, "erratic");
    simulation.seconds = allocate((size_t)simulation.games, sizeof(double));
    simulation.scores = allocate((size_t)simulation.games, sizeof(double));

    simulate(&simulation, arguments);
    (argument_given(arguments, "json") ? print_json : print_table)(&simulation);
    free(simulation.seconds);
    free(simulation.scores);
    return EXIT_SUCCESS;
}

const Command command_sim = {
    .name = "sim",
    .summary = "Measure how long simulated players last in Reverse",
    .help = "Plays with no screen, and reports survival times, scores and causes of death. idle "
            "never moves, casual sees the snakes 250 ms late and sometimes slips, and expert looks "
            "ahead. A run is stopped after ten minutes of game time.\n\n"
            "  ouro sim --mode reverse --player casual --games 1000 --json\n",
    .options = OPTIONS,
    .run = run,
};
