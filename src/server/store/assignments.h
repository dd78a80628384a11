// What a class has been set. An assignment's task never changes, so every mark is for the same
// game.
#ifndef SERVER_STORE_ASSIGNMENTS_H
#define SERVER_STORE_ASSIGNMENTS_H

#include "server/grading/task.h"
#include "server/store/accounts.h"

enum {
    MAX_POINTS = 1000
};

typedef struct {
    char title[LABEL_SIZE]; // no two in a class are alike, since each names a column of grades
    int64_t points;
    int64_t due_ms; // or 0
} AssignmentSettings;

Problem assignment_add(Database *database, int64_t class_id, const AssignmentSettings *settings,
                       const GameTask *task, int64_t *assignment_id);
Problem assignment_change(Database *database, int64_t class_id, int64_t assignment_id,
                          const AssignmentSettings *settings);

// Its marks and attempts go with it.
Problem assignment_remove(Database *database, int64_t assignment_id);

// Both give PROBLEM_NOT_YOURS unless it is set to that class, or to a class of that student.
Problem assignment_check(Database *database, int64_t class_id, int64_t assignment_id);
Problem assignment_task(Database *database, const Account *student, int64_t assignment_id,
                        GameTask *task);

// The student's own assignment that marks move to from this one, or PROBLEM_NOT_YOURS.
Problem assignment_after_move(Database *database, const Account *student, int64_t *assignment_id);

// Pairs each assignment `here` with those `there` that have its title and its game.
#define FROM_TWINS                                                                                 \
    " FROM assignments AS here JOIN assignments AS there USING (title, link, bot_games)"

// The assignment ?2, if the account ?1 is in its class.
#define FROM_OWN_ASSIGNMENT                                                                        \
    " FROM assignments JOIN members USING (class_id) WHERE account_id = ?1 AND id = ?2"

#endif
