// Removing, undoing and erasing.
//
// To remove a student, an assignment or a class only hides it: its row names a row of `removals`.
// For 30 days that can be undone. Erasing deletes it for good, at a teacher's word or when the days
// are up.
#ifndef SERVER_STORE_REMOVALS_H
#define SERVER_STORE_REMOVALS_H

#include "server/store/accounts.h"

enum {
    UNDO_DAYS = 30
};

// A class alone, or a class and one of its students or assignments. A student with no class stands
// for the whole account.
typedef struct {
    int64_t class_id;
    int64_t account_id;
    int64_t assignment_id;
} RemovalTarget;

// Signs out each account that this leaves with no use.
Problem removal_add(Database *database, RemovalTarget target, int64_t *removal_id);

// Adds `removals` to `reply`: those that the teacher can undo, or with 0, all of them.
Problem removals_list(Database *database, int64_t teacher_id, json_t *reply);

// PROBLEM_NOT_YOURS unless that list has it. `class_id` is 0 for a whole account.
Problem removal_check(Database *database, int64_t teacher_id, int64_t removal_id,
                      int64_t *class_id);

// PROBLEM_NAME_TAKEN if another class or assignment has taken its name meanwhile.
Problem removal_undo(Database *database, int64_t removal_id);

// An account that a class made goes when no class has it any more. Nothing erased stays in the
// database's files.
Problem removal_erase(Database *database, int64_t removal_id);

// Erases what was removed more than UNDO_DAYS ago.
void removals_expire(Database *database);

#endif
