// Opens the course, and finds the class and the student that a command names.
#include "cli/admin/course.h"

#include "server/store/classes.h"

#include <stdio.h>

Database *course_open(Course *course, bool create) {
    if (course->database) {
        return course->database;
    }
    Failure failure;
    const char *directory = argument_text(course->arguments, "data", NULL);
    course->database = database_open(directory, create, &failure);
    if (!course->database) {
        fail_with("%s", failure.text);
    }
    if (database_is_new(course->database)) {
        printf("Made a new course at %s\nIf you meant another, name its folder with --data.\n",
               database_path(course->database));
    }
    return course->database;
}

void insist(Problem problem) {
    if (problem) {
        fail_with("%s", problem_info(problem)->message);
    }
}

const char *course_operand(const Course *course, int index) {
    return index < course->arguments->operand_count ? course->arguments->operands[index] : NULL;
}

void read_label(char label[LABEL_SIZE], const char *typed) {
    if (!label_read(label, LABEL_SIZE, typed) || !label[0]) {
        fail_with("a name takes 1 to 100 printable characters");
    }
}

int64_t course_class(Course *course, bool may_be_new) {
    if (!argument_given(course->arguments, "class")) {
        return 0;
    }
    char name[LABEL_SIZE];
    int64_t class_id = 0;
    int count = 0;
    read_label(name, argument_text(course->arguments, "class", ""));
    insist(classes_named(course_open(course, false), name, &class_id, &count));
    if (count > 1) {
        fail_with("%d teachers have a class '%s'; give its code from `ouro admin classes`", count,
                  name);
    }
    if (count == 0 && !may_be_new) {
        fail_with("no class is called '%s'; `ouro admin classes` lists them", name);
    }
    return class_id;
}

Account course_student(Course *course, const char *typed, bool by_sign_in) {
    char label[LABEL_SIZE];
    Namesakes found;
    read_label(label, typed);
    int64_t class_id = course_class(course, false);
    insist(accounts_listed(course_open(course, false), class_id, label, &found));
    bool is_exact =
        found.first_is_exact && (by_sign_in || argument_given(course->arguments, "exact"));
    if (found.count > 1 && !is_exact) {
        fail_with("that could be %s or %s; give an ID, or copy the name from `ouro admin list`%s",
                  found.accounts[0].name, found.accounts[1].name,
                  by_sign_in ? "" : " and add --exact");
    }
    return found.accounts[0];
}
