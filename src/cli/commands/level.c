// `ouro level`: list the levels that ship, and solve, check or share any level.
#include "arena/report.h"
#include "cli/user_files.h"
#include "cli/verbs.h"
#include "levels/link.h"
#include "levels/pack.h"
#include "levels/solver.h"
#include "levels/survey.h"
#include "ouro/pilot.h"
#include "ouro/replay.h"
#include "play/records/daily.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MIB = 1 << 20,
    MOST_MIB = 8192,
    PILOT_TRIES = 20,
    PILOT_STEPS = 2 * 1000 * 1000, // over all tries, or a hundredth of it where moves are not plain
};

static const Option OPTIONS[] = {
    {"json", NULL, "print JSON", NULL},
    {"record", "FILE", "solve: save the solution as a replay", NULL},
    {"memory", "MIB", "solve: the memory at which a puzzle's search gives up [192]", NULL},
    {0},
};

static OuroReplay replay;

static json_t *twists_json(const OuroRules *rules) {
    json_t *twists = json_array();
    for (OuroTwistId twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        Span name = word_at(OURO_TWIST_NAMES, (int)twist);
        if (ouro_has_twist(rules, twist)) {
            json_array_append_new(twists, json_stringn(name.start, name.length));
        }
    }
    return twists;
}

static json_t *level_json(Span id, const Level *level) {
    const OuroRules *rules = &level->setup.rules;
    return json_pack("{ss% ss ss si si so sb si si si}", "id", id.start, id.length, "kind",
                     level_kind(level), "name", level->name, "width", rules->width, "height",
                     rules->height, "twists", twists_json(rules), "wrap", rules->wrap, "goal",
                     rules->goal, "two_stars", level->two_stars, "three_stars", level->three_stars);
}

static void print_row(Span id, const Level *level) {
    const OuroRules *rules = &level->setup.rules;
    printf("%-14.*s %-8s %2dx%-2d %4u %s", (int)id.length, id.start, level_kind(level),
           rules->width, rules->height, level->three_stars, level_is_puzzle(level) ? "moves" : "s");
    int indent = level_is_puzzle(level) ? 2 : 6;
    for (OuroTwistId twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        Span name = word_at(OURO_TWIST_NAMES, (int)twist);
        if (ouro_has_twist(rules, twist)) {
            printf("%*s%.*s", indent, "", (int)name.length, name.start);
            indent = 1;
        }
    }
    putchar('\n');
}

static int run_list(const Arguments *arguments) {
    arguments_expect_operands(arguments, 0, 1, "");
    json_t *levels = argument_given(arguments, "json") ? json_array() : NULL;
    if (!levels) {
        puts("id             kind     size  three stars twists");
    }
    Span pack = shipped_pack();
    for (PackEntry entry; pack_next(&pack, &entry);) {
        Level level;
        level_read(&level, entry.text, NULL);
        if (levels) {
            json_array_append_new(levels, level_json(entry.id, &level));
        } else {
            print_row(entry.id, &level);
        }
    }
    if (levels) {
        report_end(json_pack("{so}", "levels", levels));
    }
    return EXIT_SUCCESS;
}

// An id, a link or a file. Adds the level's id to `id`.
static Level load_level(const Arguments *arguments, Text *id) {
    arguments_expect_operands(arguments, 2, 2, "the level's id or file");
    const char *name = arguments->operands[1];
    const char *link = strstr(name, "#level=");
    Span value = span_of(link ? link + strlen("#level=") : name);
    Level level;
    if (pack_read(shipped_pack(), value, &level) == OURO_OK) {
        text_add_lower_case(id, value);
        return level;
    }
    uint32_t day = daily_of_level_id(value);
    if (day) {
        static Generator generator;
        daily_add_level_id(id, day);
        return *generator_puzzle(&generator, daily_date_of(day));
    }
    if (link) {
        OuroError error = level_link_read(&level, value);
        if (error) {
            fail_with("%s", ouro_error_text(error));
        }
    } else if (strcmp(name, "-") != 0 && access(name, F_OK) != 0) {
        fail_with("%s: no such file, nor the id of a level; `ouro level list` has those", name);
    } else {
        level = level_from_file(name);
    }
    level_own_id(&level, id);
    return level;
}

static void begin_try(const Level *level, uint64_t seed, OuroGame *game) {
    OuroSetup setup = level_setup(level, seed);
    ouro_game_start(game, &setup);
    ouro_replay_begin(&replay, &setup);
    replay.assisted = true;
}

// Each of these two leaves a win in `game` and the replay, and adds its own facts to `report`.
static SolverVerdict solve_puzzle(const Level *level, int mib, OuroGame *game, json_t *report) {
    static Solution solution;
    char letters[SOLVER_MAX_MOVES + 1] = "";
    void *memory = allocate((size_t)mib, MIB);
    begin_try(level, 0, game);
    solver_solve(game, memory, (size_t)mib * MIB, &solution);
    free(memory);
    json_object_set_new(report, "positions", json_integer(solution.positions));
    if (solution.verdict == SOLVER_SOLVED) {
        for (uint32_t step = 0; step < solution.steps; step++) {
            letters[step] = "URDL"[solution.moves[step]];
            ouro_replay_record(&replay, game, &(OuroDirection){solution.moves[step]});
        }
        json_object_set_new(report, "moves", json_string(letters));
    } else if (solution.verdict == SOLVER_GAVE_UP) {
        json_object_set_new(report, "at_least", json_integer(solution.steps));
        json_object_set_new(report, "limit",
                            solution.steps < SOLVER_MAX_MOVES
                                ? json_sprintf("%d MiB of memory", mib)
                                : json_sprintf("%d moves", SOLVER_MAX_MOVES));
    }
    return solution.verdict;
}

static SolverVerdict solve_journey(const Level *level, OuroGame *game, json_t *report) {
    Survey survey;
    survey_of(&level->setup, &survey);
    if (survey.hopeless) {
        return SOLVER_NO_SOLUTION;
    }
    OuroPilot *pilot = allocate(1, ouro_pilot_size());
    begin_try(level, 1, game);
    int limit = ouro_moves_are_plain(game) ? PILOT_STEPS : PILOT_STEPS / 100;
    int steps = 0;
    for (uint64_t seed = 1; seed <= PILOT_TRIES && game->status != OURO_WON; seed++) {
        begin_try(level, seed, game);
        ouro_pilot_reset(pilot, OURO_STRATEGY_LANES);
        for (; game->status == OURO_PLAYING && steps < limit; steps++) {
            ouro_replay_record(&replay, game, &(OuroDirection){ouro_pilot_move(pilot, game)});
        }
    }
    free(pilot);
    if (game->status != OURO_WON) {
        json_object_set_new(report, "limit",
                            steps < limit ? json_sprintf("%d tries by the autopilot", PILOT_TRIES)
                                          : json_sprintf("%d steps by the autopilot", limit));
        return SOLVER_GAVE_UP;
    }
    json_object_set_new(report, "seed", json_sprintf("%ju", (uintmax_t)replay.setup.seed));
    return SOLVER_SOLVED;
}

static void print_verdict(SolverVerdict verdict, const OuroGame *game, const json_t *report) {
    const char *moves = json_string_value(json_object_get(report, "moves"));
    if (verdict == SOLVER_NO_SOLUTION) {
        puts("no solution");
    } else if (verdict == SOLVER_GAVE_UP) {
        printf("gave up at the limit of %s\n", json_string_value(json_object_get(report, "limit")));
    } else if (moves) {
        printf("solved in %u steps, the minimum: %s\n", game->steps, moves);
    } else {
        printf("solved in %u steps by the autopilot, on seed %ju\n", game->steps,
               (uintmax_t)replay.setup.seed);
    }
}

static int run_solve(const Arguments *arguments) {
    char id[LEVEL_ID_SIZE];
    Text id_text = text_in(id, sizeof id);
    Level level = load_level(arguments, &id_text);
    int mib = argument_int(arguments, "memory", 1, MOST_MIB, SOLVER_USUAL_BYTES / MIB);
    const char *record = argument_text(arguments, "record", NULL);

    OuroGame game;
    json_t *report = json_pack("{ss ss}", "id", id, "kind", level_kind(&level));
    SolverVerdict verdict = level_is_puzzle(&level) ? solve_puzzle(&level, mib, &game, report)
                                                    : solve_journey(&level, &game, report);
    bool solved = verdict == SOLVER_SOLVED;
    json_object_update_new(report, json_pack("{sb ss so}", "solved", solved, "result",
                                             solver_verdict_name(verdict), "steps",
                                             solved ? json_integer(game.steps) : json_null()));
    if (solved && record) {
        replay_save(&replay, record);
    }
    bool quiet = solved && record && strcmp(record, "-") == 0; // the replay has the output
    if (!quiet && argument_given(arguments, "json")) {
        report_end(json_incref(report));
    } else if (!quiet) {
        print_verdict(verdict, &game, report);
    }
    json_decref(report);
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_show(const Arguments *arguments) {
    char id[LEVEL_ID_SIZE];
    char text_bytes[LEVEL_TEXT_SIZE];
    char link_bytes[LEVEL_LINK_SIZE];
    Text id_text = text_in(id, sizeof id);
    Text text = text_in(text_bytes, sizeof text_bytes);
    Text link = text_in(link_bytes, sizeof link_bytes);
    Level level = load_level(arguments, &id_text);
    level_write(&level, &text);
    if (!argument_given(arguments, "json")) {
        fputs(text.bytes, stdout);
        return EXIT_SUCCESS;
    }
    Survey survey;
    survey_of(&level.setup, &survey);
    level_link_write(&level, &link);
    json_t *json = level_json(text_span(&id_text), &level);
    json_object_update_new(
        json,
        json_pack("{ss ss+ si si si so}", "text", text.bytes, "link", "#level=", link.bytes,
                  "sealed", survey.counts[SURVEY_SEALED], "dead_ends",
                  survey.counts[SURVEY_DEAD_END], "doors", survey.counts[SURVEY_DOOR], "score_cap",
                  survey.score_cap < 0 ? json_null() : json_integer(survey.score_cap)));
    report_end(json);
    return EXIT_SUCCESS;
}

static int run(const Arguments *arguments) {
    static const Verb VERBS[] = {
        {"list", "json", run_list},
        {"solve", "json record memory", run_solve},
        {"show", "json", run_show},
        {0},
    };
    return verbs_run(VERBS, arguments->operand_count > 0 ? arguments->operands[0] : "list",
                     arguments);
}

const Command command_level = {
    .name = "level",
    .summary = "List, solve or show levels and puzzles",
    .operands = "[list|solve|show] [ID|FILE]",
    .help = "list prints the journey and the puzzles. solve finds the fewest moves for a puzzle,\n"
            "and has the autopilot win any other level. It exits with 1 if there is no solution\n"
            "or it gives up, and says which. show prints a level as Ouro has read it; with --json\n"
            "it adds the level's link and the editor's warnings.\n\n"
            "  ouro level solve meadow --record win.ouro\n"
            "  ouro level solve daily-2027-03-10\n"
            "  ouro level solve my-puzzle.txt --json\n",
    .options = OPTIONS,
    .run = run,
};
