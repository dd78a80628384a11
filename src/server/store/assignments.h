// What a class has been set. An assignment's task never changes, so every mark is for the same
// game.
#ifndef SERVER_STORE_ASSIGNMENTS_H
#define SERVER_STORE_ASSIGNMENTS_H

#include "server/grading/task.h"
#include "server/store/accounts.h"

enum {
    MAX_POINTS = 1000,
    MAX_INSTRUCTIONS_BYTES = 8 * 1024,
};

typedef struct {
    char title[LABEL_SIZE]; // no two in a class are alike, since each names a column of grades
    int64_t points;
    int64_t due_ms; // or 0
    // For code, the teacher's own words and starting text. NULL leaves one as it is.
    const char *instructions;
    const char *starter;
} AssignmentSettings;

Problem assignment_add(Database *database, int64_t class_id, const AssignmentSettings *settings,
                       const GameTask *task, int64_t *assignment_id);

// A later date forgives those who were late. An earlier one makes nobody late who was on time.
Problem assignment_change(Database *database, int64_t class_id, int64_t assignment_id,
                          const AssignmentSettings *settings);

// PROBLEM_NOT_YOURS unless the class has it.
Problem assignment_check(Database *database, int64_t class_id, int64_t assignment_id);

// PROBLEM_NOT_YOURS unless the class is set one with this title.
Problem assignment_titled(Database *database, int64_t class_id, const char *title,
                          int64_t *assignment_id);

// PROBLEM_NOT_YOURS unless the student may hand in work for it.
Problem assignment_task(Database *database, const Account *student, int64_t assignment_id,
                        GameTask *task);

// The id of the assignment that takes what the account ?1 hands in for the assignment ?2. That is
// ?2 itself, unless the student was moved while the game was played or waited to be sent. A removal
// does not stop it, so that the game counts if the removal is undone.
#define HAND_IN_TARGET                                                                             \
    "coalesce((SELECT id FROM assignments JOIN members USING (class_id)"                           \
    "  WHERE account_id = ?1 AND id = ?2 AND origin_id IS NULL),"                                  \
    " (SELECT to_id FROM forwards WHERE account_id = ?1 AND from_id = ?2))"

#endif
