// Each student's standing in each assignment, and the attempts behind it.
#ifndef SERVER_STORE_MARKS_H
#define SERVER_STORE_MARKS_H

#include "server/store/seeds.h"

enum {
    NOTE_SIZE = 500 * 4 + 1,
    NO_OVERRIDE = -1,
    MAX_ACCOUNT_BYTES = 8 * 1024 * 1024, // of one account's replays and source code
};

// A number of points to two places, and with none if it is whole.
#define ROUNDED(points) "CAST(printf('%.2f', " points ") AS NUMERIC)"

// For queries that join `marks` and `assignments`. An override keeps its share when the
// assignment's points change. The points are NULL before the first attempt.
#define SCALED "iif(override_of, 1.0 * override * assignments.points / override_of, override)"
#define MARK_OVERRIDE "iif(override IS NULL, NULL, " ROUNDED(SCALED) ")"
#define PARTIAL ROUNDED("assignments.points * marks.credit / 100.0")
#define MARK_EARNED "CASE WHEN passed_ms THEN assignments.points WHEN tries THEN " PARTIAL " END"
#define MARK_POINTS "coalesce(" MARK_OVERRIDE ", " MARK_EARNED ")"

// The row of `bots` is the code that the row of `marks` rests on.
#define DECIDES_MARK                                                                               \
    "(bots.account_id, bots.assignment_id, bots.number) ="                                         \
    " (marks.account_id, marks.assignment_id, coalesce(passed_try, best_try))"
// What the teacher's browser made of that attempt, or NULL if it is not code.
#define MARK_VERDICT "(SELECT verdict FROM bots WHERE " DECIDES_MARK ")"
// Partial credit is late too if no attempt earned it in time.
#define MARK_IS_LATE                                                                               \
    "(is_late OR (marks.credit AND passed_ms IS NULL AND due_ms < (SELECT min(received_ms)"        \
    " FROM attempts WHERE (account_id, assignment_id, credit) ="                                   \
    " (marks.account_id, marks.assignment_id, marks.credit))))"

typedef struct {
    int64_t account_id;
    int64_t assignment_id;
} MarkKey;

typedef struct {
    int awarded; // the assignment's points, if this very call passed it
    bool repeat; // the same game had arrived before
    bool late;   // the assignment has been passed, after it was due
} AttemptReceipt;

// Counts a game that has begun, so that one who keeps giving up is seen to be stuck.
Problem mark_note_start(Database *database, MarkKey key);

// Keeps the attempt, and uses up a person's seed. The same game or code again changes nothing.
// A first win of the official Challenge earns its reward too, which is added to student->points.
Problem mark_record_attempt(Database *database, Account *student, int64_t assignment_id,
                            const JudgedGame *game, AttemptReceipt *receipt);

// Notes the score that a teacher's browser found for an attempt's code. If the student's was
// another, this one takes its place, and the mark is worked out again.
Problem mark_confirm(Database *database, MarkKey key, int64_t number, int64_t score);

typedef struct {
    int64_t hundredths; // of a point, or NO_OVERRIDE
    bool may_exceed;    // without this, more than the assignment is worth is PROBLEM_OVER_POINTS
    bool sends_back;    // asks the student for another attempt
    char note[NOTE_SIZE];
} Override;

Problem mark_override(Database *database, MarkKey key, const Override *override);

#endif
