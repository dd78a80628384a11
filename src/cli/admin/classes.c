// Lists classes, prints slips, exports grades and renames students.
#include "cli/admin/course.h"

#include "server/export/grades.h"
#include "server/export/points_list.h"
#include "server/store/assignments.h"
#include "server/store/classes.h"
#include "server/store/slips.h"

void admin_list_classes(Course *course) {
    json_t *classes = NULL;
    insist(classes_list_all(course_open(course, false), &classes));
    puts("code        students  class");
    for (size_t i = 0; i < json_array_size(classes); i++) {
        const json_t *class = json_array_get(classes, i);
        const char *teacher = row_text(class, "teacher");
        printf("%-10s  %8d  %s%s%s\n", row_text(class, "code"), (int)row_number(class, "students"),
               row_text(class, "name"), teacher[0] ? ", taught by " : "", teacher);
    }
    json_decref(classes);
}

static int64_t required_class(Course *course) {
    int64_t class_id = course_class(course, false);
    if (!class_id) {
        fail_with("name the class with --class");
    }
    return class_id;
}

void admin_slips(Course *course) {
    ClassMember whole_class = {.class_id = required_class(course)};
    json_t *result = json_object();
    insist(slips_make(course->database, whole_class, SLIPS_AGAIN, result));
    const json_t *slips = json_object_get(result, "slips");
    printf("%-14s  %-12s  %s\n", "password", "ID", "signs in as");
    for (size_t i = 0; i < json_array_size(slips); i++) {
        const json_t *slip = json_array_get(slips, i);
        printf("%-14s  %-12s  %s\n", row_text(slip, "password"), row_text(slip, "student_id"),
               row_text(slip, "sign_in"));
    }
    int unshown = (int)row_number(result, "unshown");
    json_decref(result);
    if (unshown > 0) {
        fail_with("%d of the slips were made by an older Ouro or on another server, so they work "
                  "but cannot be shown; make new ones on the page, or with reset-password",
                  unshown);
    }
}

void admin_export(Course *course) {
    const Arguments *arguments = course->arguments;
    GradesRequest request = {.format =
                                 (GradesFormat)argument_choice(arguments, "format", GRADES_PLAIN),
                             .allows_blanks = argument_given(arguments, "blanks")};
    const char *title = argument_text(arguments, "assignment", NULL);
    if (!argument_given(arguments, "class") && request.format == GRADES_PLAIN && !title) {
        insist(points_list_print_csv(course_open(course, false), stdout));
        return;
    }
    request.class_id = required_class(course);
    if (title &&
        assignment_titled(course->database, request.class_id, title, &request.assignment_id)) {
        fail_with("the class has no assignment called '%s'", title);
    }
    Problem problem = grades_print(course->database, &request, stdout);
    if (problem == PROBLEM_MISSING_MARKS) {
        fail_with("%s; export one --assignment at a time, or add --blanks",
                  problem_info(problem)->message);
    }
    insist(problem);
}

void admin_rename(Course *course) {
    char name[LABEL_SIZE];
    Name sign_in;
    read_label(name, course_operand(course, 2));
    Account account = course_student(course, course_operand(course, 1), false);
    insist(member_rename(course->database, account.id, name, &sign_in));
    printf("%s is now %s, and signs in as %s\n", account.name, name, sign_in.shown);
}
