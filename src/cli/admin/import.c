// Says how it read each column and which lines it left out. Where it is unsure it imports nothing,
// and names the option that settles the question.
#include "cli/admin/course.h"

#include "os/files.h"
#include "server/store/classes.h"
#include "server/store/enrolment.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ROSTER_BYTES = 4 * 1024 * 1024
};

// As --columns takes them.
static void print_columns(const Columns *columns, FILE *out) {
    for (int i = 0; i < columns->count; i++) {
        Span word = word_at(COLUMN_KIND_WORDS, (int)columns->kinds[i]);
        fprintf(out, "%s%.*s", i > 0 ? "," : "", (int)word.length, word.start);
    }
}

static void print_possible(const json_t *row, FILE *out) {
    const json_t *possible = json_object_get(row, "possible");
    for (size_t i = 0; i < json_array_size(possible); i++) {
        const json_t *account = json_array_get(possible, i);
        fprintf(out, "  --rows %d=%lld: it is %s\n", (int)row_number(row, "line"),
                (long long)row_number(account, "id"), row_text(account, "sign_in"));
    }
}

static void print_remedy(const Roster *roster, const RosterFault *fault, const json_t *rows) {
    if (fault->kind >= REMARK_FIRST_DOUBT && fault->kind <= REMARK_EXTRA_CELLS) {
        fprintf(stderr, "  say --rows %d=take or --rows %d=skip\n", fault->line, fault->line);
    } else if (fault->kind == REMARK_SAME_NAME || fault->kind == REMARK_NO_MATCH) {
        fprintf(stderr, "  --rows %d=new: it is somebody else\n", fault->line);
    } else if (fault->kind >= REMARK_NO_NAME_COLUMN && fault->kind <= REMARK_BAD_COLUMNS) {
        fputs("  say each column's kind, as in --columns ", stderr);
        print_columns(&roster->columns, stderr);
        fputs("\n  the kinds are: " COLUMN_KIND_WORDS "\n", stderr);
    }
    for (size_t i = 0; i < json_array_size(rows) && !fault->column; i++) {
        if (row_number(json_array_get(rows, i), "line") == fault->line) {
            print_possible(json_array_get(rows, i), stderr);
        }
    }
}

// Ends the program if there are any.
static void report_faults(const Roster *roster, const json_t *rows, const char *path) {
    for (int i = 0; i < roster->fault_count; i++) {
        const RosterFault *fault = &roster->faults[i];
        fprintf(stderr, "ouro: %s", file_name(path));
        if (fault->column > 0) {
            fprintf(stderr, ", column %d", fault->column);
        } else if (fault->line > 0) {
            fprintf(stderr, ", line %d", fault->line);
        }
        fprintf(stderr, ": %s%s%s\n", remark_message(fault->kind), fault->text[0] ? ": " : "",
                fault->text);
        print_remedy(roster, fault, rows);
    }
    if (roster->fault_count > 0) {
        fail_with("nothing was imported");
    }
}

// The name comes last, where neither its width nor its direction can disturb the columns.
static void print_rows(const json_t *rows, const char *class, bool preview) {
    size_t added = 0;
    printf("%-14s  %-12s  %-28s  %s\n", "password", "ID", "e-mail", "signs in as");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *fate = row_text(row, "fate");
        const char *password = strcmp(fate, "new") != 0 ? "(unchanged)"
                               : preview                ? "(new)"
                                                        : row_text(row, "password");
        printf("%-14s  %-12s  %-28s  %s\n", password, row_text(row, "student_id"),
               row_text(row, "email"), row_text(row, "sign_in"));
        added += strcmp(fate, "known") != 0;
    }
    printf("%s %zu to %s; %zu already there\n", preview ? "Would add" : "Added", added, class,
           json_array_size(rows) - added);
}

static void print_reading(const Roster *roster, const json_t *rows, bool preview) {
    fputs("Read the columns as ", stdout);
    print_columns(&roster->columns, stdout);
    putchar('\n');
    for (const RosterRow *row = roster->rows; row < roster->rows + roster->count; row++) {
        if (!row->is_taken && row->remark != REMARK_HEADINGS) {
            printf("Left out line %d: %s\n", row->line, remark_message(row->remark));
        }
    }
    for (size_t i = 0; i < json_array_size(rows) && preview; i++) {
        const json_t *row = json_array_get(rows, i);
        if (!json_object_get(row, "id") && json_array_size(json_object_get(row, "possible")) > 0) {
            printf("Line %d would be a new student, unless you say:\n",
                   (int)row_number(row, "line"));
            print_possible(row, stdout);
        }
    }
}

// These outlive a fail_with(), which is no leak.
static Roster roster;
static json_t *result;

void admin_import(Course *course) {
    const Arguments *arguments = course->arguments;
    if (!argument_given(arguments, "class")) {
        fail_with("name the class with --class");
    }
    char class[LABEL_SIZE];
    read_label(class, argument_text(arguments, "class", ""));
    const char *path = course_operand(course, 1);
    size_t length = 0;
    char *text = file_read(path, MAX_ROSTER_BYTES, &length);
    bool is_workbook = length > 4 && memcmp(text, "PK\3\4", 4) == 0;
    roster_read(&roster, (Span){text, length},
                (RosterChoices){argument_text(arguments, "columns", ""),
                                argument_text(arguments, "rows", "")});
    free(text);
    if (is_workbook) {
        fail_with("%s is a workbook; open it in the teacher's page, or save it as \"CSV UTF-8\"",
                  file_name(path));
    }
    report_faults(&roster, NULL, path);

    bool preview = argument_given(arguments, "preview");
    Database *database = course_open(course, !preview);
    int64_t class_id = course_class(course, true);
    result = json_object();
    // A class is made only for a roster that has proved sound.
    Problem problem = enrolment_preview(database, class_id, &roster, result);
    if (!problem && !preview) {
        if (!class_id) {
            insist(class_add(database, &(Account){.role = ROLE_HOST}, class, &class_id));
            printf("Made the class %s\n", class);
        }
        problem = enrolment_apply(database, class_id, &roster, result);
    }
    report_faults(&roster, json_object_get(result, "rows"), path);
    insist(problem);
    print_reading(&roster, json_object_get(result, "rows"), preview);
    print_rows(json_object_get(result, "rows"), class, preview);
    if (!preview && (fflush(stdout) != 0 || ferror(stdout))) {
        fail_with("the students were imported, but their passwords could not be written; "
                  "`ouro admin slips --class NAME` prints them again");
    }
}
