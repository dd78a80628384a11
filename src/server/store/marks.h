// Each student's standing in each assignment, and the attempts behind it.
#ifndef SERVER_STORE_MARKS_H
#define SERVER_STORE_MARKS_H

#include "server/store/seeds.h"

enum {
    NOTE_SIZE = 500 * 4 + 1,
    NO_OVERRIDE = -1,
};

// For queries that join `marks` and `assignments`. The points are NULL before the first attempt.
#define MARK_POINTS                                                                                \
    "coalesce(override, CASE WHEN passed_ms THEN assignments.points WHEN tries THEN 0 END)"
#define MARK_IS_LATE "passed_ms > due_ms"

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
Problem mark_record_attempt(Database *database, const Account *student, int64_t assignment_id,
                            const JudgedGame *game, AttemptReceipt *receipt);

Problem mark_override(Database *database, MarkKey key, int64_t points, const char *note);

#endif
