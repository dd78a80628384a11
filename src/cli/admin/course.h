// What the actions of `ouro admin` share. Whatever fails here ends the program: see fail_with().
#ifndef CLI_ADMIN_COURSE_H
#define CLI_ADMIN_COURSE_H

#include "cli/arguments.h"
#include "server/store/accounts.h"

// Each action opens it once it has checked its own words, so that a mistyped one creates nothing.
typedef struct {
    const Arguments *arguments;
    Database *database;
} Course;

Database *course_open(Course *course, bool create);

void insist(Problem problem);

// What follows the action's name, from 1, or NULL.
const char *course_operand(const Course *course, int index);

void read_label(char label[LABEL_SIZE], const char *typed);

// The class that --class names. It is 0 without that option, or if `may_be_new` and there is none.
int64_t course_class(Course *course, bool may_be_new);

// The one account that a name, an ID or an address means, within --class if that is given. With
// `by_sign_in`, or --exact, a name to sign in with outweighs any namesakes in a roster.
Account course_student(Course *course, const char *typed, bool by_sign_in);

// ---- classes.c: the actions that work on classes and their students

void admin_list_classes(Course *course);
void admin_export(Course *course);
void admin_rename(Course *course);
void admin_slips(Course *course);

// ---- import.c: adds a roster's students to a class

void admin_import(Course *course);

// ---- removals.c: removes a student, and lists, undoes and erases removals

void admin_remove(Course *course);
void admin_list_removed(Course *course);
void admin_undo(Course *course);
void admin_erase(Course *course);

#endif
