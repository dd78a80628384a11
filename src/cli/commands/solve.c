// `ouro solve`: lets the autopilot play, and reports how well and how fast it did.
#include "arena/report.h"
#include "arena/statistics.h"
#include "cli/game_options.h"
#include "cli/trials.h"
#include "cli/user_files.h"
#include "os/clock.h"
#include "os/threads.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_GAMES = 1000 * 1000,
};

static const Option OPTIONS[] = {
    {"strategy", "NAME", "how to play [lanes]", "lanes cycle shortcut tail"},
    {"mode", "MODE", "the game to play [classic]", "classic challenge"},
    {"games", "N", "games to play, each with the next seed from 1 or --seed [1]", NULL},
    {"jobs", "N", "games to play at once [one for each processor]", NULL},
    {"record", "FILE", "save the game as a replay; - prints it in place of the report", NULL},
    {"json", NULL, "print JSON", NULL},
    {0},
};

typedef struct {
    int wins;
    Estimate steps;
    double steps_deviation;
    double least_steps;
    double median_steps;
    double most_steps;
    double mean_score;
    double game_seconds;
    double move_ms;
    double slowest_move_ms;
} Summary;

static Summary summarise(const Trial *trials, int games) {
    Summary summary = {0};
    Samples samples = {0};
    double *steps = allocate((size_t)games, sizeof *steps);
    for (int i = 0; i < games; i++) {
        steps[i] = trials[i].steps;
        samples_add(&samples, steps[i]);
        summary.wins += trials[i].won;
        summary.mean_score += trials[i].score;
        summary.game_seconds += trials[i].seconds;
        summary.slowest_move_ms =
            fmax(summary.slowest_move_ms, MS_PER_SECOND * trials[i].slowest_move_seconds);
    }
    summary.steps = estimate_mean(&samples);
    summary.steps_deviation = sqrt(samples_variance(&samples));
    summary.least_steps = quantile(steps, games, 0);
    summary.median_steps = quantile(steps, games, 0.5);
    summary.most_steps = quantile(steps, games, 1);
    summary.mean_score /= games;
    summary.game_seconds /= games;
    summary.move_ms = MS_PER_SECOND * summary.game_seconds / summary.steps.value;
    free(steps);
    return summary;
}

static void print_table(const TrialPlan *plan, const Summary *summary) {
    report_heading(&plan->setup, plan->games);
    printf(", strategy %s\n\n", ouro_strategy_name(plan->strategy));
    printf("wins        %d of %d\n", summary->wins, plan->games);
    printf("mean score  %.1f\n", summary->mean_score);
    printf("mean steps  %.1f", summary->steps.value);
    if (plan->games > 1) {
        printf(" (95%% interval %.1f to %.1f)\n", summary->steps.low, summary->steps.high);
        printf("spread      least %.0f, median %.0f, most %.0f, standard deviation %.1f",
               summary->least_steps, summary->median_steps, summary->most_steps,
               summary->steps_deviation);
    }
    printf("\nCPU time    %.3f s a game, %.4f ms a move, slowest move %.2f ms\n",
           summary->game_seconds, summary->move_ms, summary->slowest_move_ms);
}

static void print_json(const TrialPlan *plan, const Summary *summary) {
    const struct {
        const char *key;
        double value;
    } figures[] = {
        {"mean_score", summary->mean_score},         {"mean_steps", summary->steps.value},
        {"sd_steps", summary->steps_deviation},      {"min_steps", summary->least_steps},
        {"median_steps", summary->median_steps},     {"max_steps", summary->most_steps},
        {"seconds_per_game", summary->game_seconds}, {"mean_move_ms", summary->move_ms},
        {"max_move_ms", summary->slowest_move_ms},
    };
    json_t *report = report_begin(&plan->setup, plan->games);
    json_object_set_new(report, "strategy", json_string(ouro_strategy_name(plan->strategy)));
    json_object_set_new(report, "wins", json_integer(summary->wins));
    for (size_t i = 0; i < sizeof figures / sizeof figures[0]; i++) {
        json_object_set_new(report, figures[i].key, json_real(figures[i].value));
    }
    report_end(report);
}

static int run(const Arguments *arguments) {
    static OuroReplay replay;
    const char *record = argument_text(arguments, "record", NULL);
    argument_choice(arguments, "mode", 0);
    TrialPlan plan = {
        .strategy = (OuroStrategy)argument_choice(arguments, "strategy", OURO_STRATEGY_LANES),
        .setup = game_options_setup(arguments, 1),
        .games = argument_int(arguments, "games", 1, MAX_GAMES, 1),
        .jobs = argument_int(arguments, "jobs", 1, THREADS_LIMIT, threads_usual_count()),
        .replay = record ? &replay : NULL,
    };
    if (record && plan.games > 1) {
        fail_with("--record keeps one game, so it does not go with --games %d", plan.games);
    }

    Trial *trials = allocate((size_t)plan.games, sizeof *trials);
    trials_run(&plan, trials);
    Summary summary = summarise(trials, plan.games);
    free(trials);
    if (record) {
        replay_save(&replay, record);
    }
    if (!record || strcmp(record, "-") != 0) {
        (argument_given(arguments, "json") ? print_json : print_table)(&plan, &summary);
    }
    return EXIT_SUCCESS;
}

const Command command_solve = {
    .name = "solve",
    .summary = "Let the autopilot play, and measure it",
    .help = "Plays with no screen, and reports the wins, the steps and the processor time. Lost "
            "games count in the steps too. All but the times depend only on the options.\n\n"
            "lanes searches for quick routes that it can prove safe. cycle follows one loop over "
            "the whole board, shortcut cuts across that loop where it safely can, and tail goes "
            "straight for the food unless that would cut it off from its tail. With a twist that "
            "changes how a snake moves, the pilot instead tries its moves on copies of the game, "
            "and can lose.\n\n"
            "  ouro solve --games 100\n"
            "  ouro solve --size 10x10 --strategy shortcut --games 1000 --json\n"
            "  ouro solve --maze rooms --record rooms.ouro\n",
    .options = OPTIONS,
    .shared_options = classic_flags,
    .run = run,
};
