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
#define MARK_EARNED "CASE WHEN passed_ms THEN assignments.points WHEN tries THEN 0 END"
#define MARK_POINTS "coalesce(" MARK_OVERRIDE ", " MARK_EARNED ")"

typedef struct {
    int64_t account_id;
    int64_t assignment_id;
} MarkKey;

typedef struct {
    int awarded; // the points that this very call added
    bool repeat; // the same game had arrived before
    bool late;   // the assignment has been passed, after it was due
} AttemptReceipt;

// Counts a game that has begun, so that one who keeps giving up is seen to be stuck.
Problem mark_note_start(Database *database, MarkKey key);

// Uses up the game's seed and keeps the attempt. Recording the same game again changes nothing.
// A first win of the official Challenge earns its reward too, which is added to student->points.
Problem mark_record_attempt(Database *database, Account *student, int64_t assignment_id,
                            const JudgedGame *game, AttemptReceipt *receipt);

typedef struct {
    int64_t hundredths; // of a point, or NO_OVERRIDE
    bool may_exceed;    // without this, more than the assignment is worth is PROBLEM_OVER_POINTS
    char note[NOTE_SIZE];
} Override;

Problem mark_override(Database *database, MarkKey key, const Override *override);

#endif
