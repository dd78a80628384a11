// Each removal has a number, by which `undo` and `erase` name it.
#include "cli/admin/course.h"

#include "base/text.h"
#include "os/clock.h"
#include "server/store/removals.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum {
    MS_PER_DAY = 24 * 60 * 60 * MS_PER_SECOND,
    DESCRIPTION_SIZE = 3 * LABEL_SIZE,
};

void admin_remove(Course *course) {
    Account account = course_student(course, course_operand(course, 1), false);
    if (account.role != ROLE_STUDENT) {
        fail_with("%s is a teacher", account.name);
    }
    RemovalTarget target = {.class_id = course_class(course, false), .account_id = account.id};
    int64_t number = 0;
    insist(removal_add(course->database, target, &number));
    printf("Removed %s\nFor %d days, `ouro admin undo %" PRId64 "` brings them back.\n",
           account.name, UNDO_DAYS, number);
}

static json_t *read_removals(Course *course) {
    json_t *reply = json_object();
    insist(removals_list(course_open(course, false), 0, reply));
    json_t *removals = json_incref(json_object_get(reply, "removals"));
    json_decref(reply);
    return removals;
}

static void describe(const json_t *removal, char text[DESCRIPTION_SIZE]) {
    const char *kind = row_text(removal, "kind");
    bool is_in_class = word_index("student assignment", span_of(kind)) >= 0;
    snprintf(text, DESCRIPTION_SIZE, "the %s %s%s%s", kind, row_text(removal, "name"),
             is_in_class ? " of " : "", is_in_class ? row_text(removal, "class_name") : "");
}

void admin_list_removed(Course *course) {
    json_t *removals = read_removals(course);
    puts("number  days left  class code  what");
    for (size_t i = 0; i < json_array_size(removals); i++) {
        const json_t *removal = json_array_get(removals, i);
        char text[DESCRIPTION_SIZE];
        describe(removal, text);
        int64_t days =
            (row_number(removal, "until_ms") - clock_wall_ms() + MS_PER_DAY - 1) / MS_PER_DAY;
        printf("%6" PRId64 "  %9" PRId64 "  %-10s  %s\n", row_number(removal, "id"), days,
               row_text(removal, "code"), text);
    }
    json_decref(removals);
}

// Gives the number that the command names, and describes its removal.
static int64_t find_removal(Course *course, char text[DESCRIPTION_SIZE]) {
    uint64_t number = 0;
    span_number(span_of(course_operand(course, 1)), INT64_MAX, &number);
    json_t *removals = read_removals(course);
    text[0] = '\0';
    for (size_t i = 0; i < json_array_size(removals); i++) {
        if (row_number(json_array_get(removals, i), "id") == (int64_t)number) {
            describe(json_array_get(removals, i), text);
        }
    }
    json_decref(removals);
    if (!text[0]) {
        fail_with("no removal has the number '%s'; `ouro admin removed` lists them",
                  course_operand(course, 1));
    }
    return (int64_t)number;
}

void admin_undo(Course *course) {
    char text[DESCRIPTION_SIZE];
    int64_t number = find_removal(course, text);
    Problem problem = removal_undo(course->database, number);
    if (problem == PROBLEM_NAME_TAKEN) {
        fail_with("another has taken the name of %s; rename that one first", text);
    }
    insist(problem);
    printf("Brought back %s\n", text);
}

void admin_erase(Course *course) {
    char text[DESCRIPTION_SIZE];
    int64_t number = find_removal(course, text);
    // A script is not asked.
    if (isatty(STDIN_FILENO)) {
        char answer[sizeof "yes\n"] = "";
        printf("Erase %s, with all marks, for good? [y/N] ", text);
        fflush(stdout);
        if (!fgets(answer, sizeof answer, stdin) || lower_case(answer[0]) != 'y') {
            fail_with("nothing was erased");
        }
    }
    insist(removal_erase(course->database, number));
    printf("Erased %s\n", text);
}
