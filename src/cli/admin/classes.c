// Imports rosters, exports grades, and renames and removes students.
#include "cli/admin/classes.h"

#include "os/files.h"
#include "server/export/grades.h"
#include "server/export/points_list.h"
#include "server/store/classes.h"
#include "server/store/enrolment.h"
#include "server/store/members.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_ROSTER_BYTES = 4 * 1024 * 1024
};

static const char *text_of(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

void admin_list_classes(Course *course) {
    json_t *classes = NULL;
    insist(classes_list_all(course_open(course, false), &classes));
    puts("code    students  class");
    for (size_t i = 0; i < json_array_size(classes); i++) {
        const json_t *class = json_array_get(classes, i);
        const char *teacher = text_of(class, "teacher");
        printf("%-6s  %8d  %s%s%s\n", text_of(class, "code"),
               (int)json_integer_value(json_object_get(class, "students")), text_of(class, "name"),
               teacher[0] ? ", taught by " : "", teacher);
    }
    json_decref(classes);
}

// The last of them ends the program.
static void report_faults(const Roster *roster, const char *path) {
    for (int i = 0; i < roster->fault_count; i++) {
        const RosterFault *fault = &roster->faults[i];
        char words[FAILURE_TEXT_SIZE];
        snprintf(words, sizeof words, "line %d: %s%s%s", fault->line,
                 roster_fault_message(fault->kind), fault->text[0] ? ": " : "", fault->text);
        if (i == roster->fault_count - 1) {
            fail_with("%s, %s; nothing was imported", file_name(path), words);
        }
        fprintf(stderr, "ouro: %s, %s\n", file_name(path), words);
    }
}

// The name comes last, where neither its width nor its direction can disturb the columns.
static void print_rows(const json_t *rows, const char *class, bool preview) {
    size_t added = 0;
    printf("%-14s  %-12s  %-28s  %s\n", "password", "ID", "e-mail", "signs in as");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *fate = text_of(row, "fate");
        const char *password = strcmp(fate, "new") != 0 ? "(unchanged)"
                               : preview                ? "(new)"
                                                        : text_of(row, "password");
        printf("%-14s  %-12s  %-28s  %s\n", password, text_of(row, "student_id"),
               text_of(row, "email"), text_of(row, "sign_in"));
        added += strcmp(fate, "known") != 0;
    }
    printf("%s %zu to %s; %zu already there\n", preview ? "Would add" : "Added", added, class,
           json_array_size(rows) - added);
}

void admin_import(Course *course) {
    static Roster roster;
    if (!argument_given(course->arguments, "class")) {
        fail_with("name the class with --class");
    }
    char class[LABEL_SIZE];
    read_label(class, argument_text(course->arguments, "class", ""));
    const char *path = course_operand(course, 1);
    size_t length = 0;
    char *text = file_read(path, MAX_ROSTER_BYTES, &length);
    roster_read(&roster, (Span){text, length});
    free(text);
    report_faults(&roster, path);

    bool preview = argument_given(course->arguments, "preview");
    Database *database = course_open(course, !preview);
    int64_t class_id = course_class(course, true);
    if (!class_id && !preview) {
        insist(class_add(database, &(Account){.role = ROLE_HOST}, class, &class_id));
        printf("Made the class %s\n", class);
    }
    json_t *result = json_object();
    Problem problem = enrol_roster(database, class_id, &roster, preview, result);
    if (!problem) {
        print_rows(json_object_get(result, "rows"), class, preview);
    }
    json_decref(result);
    report_faults(&roster, path);
    insist(problem);
}

void admin_export(Course *course) {
    GradesFormat format = (GradesFormat)argument_choice(course->arguments, "format", GRADES_PLAIN);
    int64_t class_id = course_class(course, false);
    if (!class_id && format != GRADES_PLAIN) {
        fail_with("name the class with --class");
    }
    Database *database = course_open(course, false);
    insist(class_id ? grades_print(database, class_id, format, stdout)
                    : points_list_print_csv(database, stdout));
}

void admin_rename(Course *course) {
    char name[LABEL_SIZE];
    Name sign_in;
    read_label(name, course_operand(course, 2));
    Account account = course_student(course, course_operand(course, 1), false);
    insist(member_rename(course->database, account.id, name, &sign_in));
    printf("%s is now %s, and signs in as %s\n", account.name, name, sign_in.shown);
}

// A script is not asked.
static void ask_to_remove(const Account *account) {
    char answer[sizeof "yes\n"] = "";
    if (isatty(STDIN_FILENO)) {
        printf("Remove %s and their marks for good? [y/N] ", account->name);
        fflush(stdout);
        if (!fgets(answer, sizeof answer, stdin) || lower_case(answer[0]) != 'y') {
            fail_with("nothing was removed");
        }
    }
}

void admin_remove(Course *course) {
    Account account = course_student(course, course_operand(course, 1), false);
    int64_t class_id = course_class(course, false);
    ask_to_remove(&account);
    insist(class_id ? member_remove(course->database, (ClassMember){class_id, account.id})
                    : account_delete(course->database, &account));
    printf("Removed %s\n", account.name);
}
