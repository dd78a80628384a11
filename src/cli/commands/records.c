// `ouro records`: list the terminal game's bests, or carry its records to and from a file.
#include "arena/report.h"
#include "cli/verbs.h"
#include "os/files.h"
#include "play/records/save.h"
#include "term/player/bests.h"
#include "term/ui/labels.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Option OPTIONS[] = {
    {"json", NULL, "list: print JSON", NULL},
    {0},
};

static Profile profile;

static void check(StoreResult result) {
    if (store_failed(result)) {
        fail_with("%s: %s", store_path(),
                  result.error ? ouro_error_text(result.error) : strerror(result.system_error));
    }
}

static void load(void) {
    StoreResult result = store_load(&profile);
    check(result);
    catalogue_open(language_english());
    if (result.lost_lines > 0) {
        fprintf(stderr, "ouro: %s\n", label_damage(&result).text);
    }
}

static void print_json(const Run **bests, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const Run *run = bests[i];
        json_array_append_new(list, json_pack("{ss sI sI sI}", "key", run->key, "score",
                                              (json_int_t)run->score, "elapsed_ms",
                                              (json_int_t)run->elapsed_ms, "started_at",
                                              (json_int_t)run->started_at));
    }
    report_end(list);
}

static void print_table(const Run **bests, int count) {
    if (count == 0) {
        puts("No records yet.");
    }
    for (int i = 0; i < count; i++) {
        printf("%8s  %s  %s\n", label_result(bests[i]).text,
               label_date(bests[i]->started_at, false).text, bests[i]->key);
    }
}

static int run_list(const Arguments *arguments) {
    static const Run *bests[PROFILE_MAX_RUNS];
    arguments_expect_operands(arguments, 0, 1, "");
    load();
    int count = bests_list(&profile, bests);
    (argument_given(arguments, "json") ? print_json : print_table)(bests, count);
    return EXIT_SUCCESS;
}

static int run_export(const Arguments *arguments) {
    static char buffer[SAVE_MAX_BYTES + 1];
    arguments_expect_operands(arguments, 1, 2, "");
    load();
    Text text = text_in(buffer, sizeof buffer);
    save_write(&profile, &text);
    file_write(arguments->operand_count > 1 ? arguments->operands[1] : "-", text.bytes,
               text.length);
    return EXIT_SUCCESS;
}

static int run_import(const Arguments *arguments) {
    arguments_expect_operands(arguments, 2, 2, "the file to import");
    const char *path = arguments->operands[1];
    size_t length = 0;
    char *bytes = file_read(path, SAVE_MAX_BYTES, &length);
    SaveReport report;
    load();
    OuroError error = save_import(&profile, (Span){bytes, length}, &report);
    free(bytes);
    if (error) {
        fail_with("%s: %s", file_name(path), ouro_error_text(error));
    }
    check(store_save(&profile));
    printf("Merged %d %s into %s\n", report.runs, report.runs == 1 ? "run" : "runs", store_path());
    for (ImportFigure figure = IMPORT_ADDED + 1; figure < IMPORT_FIGURES; figure++) {
        if (report.figures[figure] > 0) {
            Phrase key = phrase_of("import.%s", import_figure_name(figure));
            puts(SAY(key.text, {"count", .amount = {report.figures[figure]}}).text);
        }
    }
    return EXIT_SUCCESS;
}

static int run(const Arguments *arguments) {
    static const Verb VERBS[] = {
        {"list", "json", run_list},
        {"export", "", run_export},
        {"import", "", run_import},
        {0},
    };
    return verbs_run(VERBS, arguments->operand_count > 0 ? arguments->operands[0] : "list",
                     arguments);
}

const Command command_records = {
    .name = "records",
    .summary = "List, export or import your records",
    .operands = "[list|export|import] [FILE]",
    .help = "list prints the best of each set of options. export writes every record, replay and\n"
            "setting to FILE or to standard output. import merges such a file, from here or from\n"
            "the browser game, with what is stored. Settings made here stay, and anything that a\n"
            "limit drops is named.\n\n"
            "  ouro records export backup.txt\n"
            "  ouro records import backup.txt\n",
    .options = OPTIONS,
    .run = run,
};
