// Lists classes, exports grades, and renames and removes students.
#include "cli/admin/classes.h"

#include "base/text.h"
#include "server/export/grades.h"
#include "server/export/points_list.h"
#include "server/store/classes.h"
#include "server/store/members.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
