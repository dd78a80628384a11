// A class's marks as CSV: for a spreadsheet, or for Moodle's or Canvas's grade import.
#ifndef SERVER_EXPORT_GRADES_H
#define SERVER_EXPORT_GRADES_H

#include "server/store/database.h"

#include <stdio.h>

typedef enum {
    GRADES_PLAIN,
    GRADES_ALL,    // the same, with the students and assignments that are removed
    GRADES_MOODLE, // in percent, since Moodle makes every new grade item out of 100
    GRADES_MOODLE_POINTS,
    GRADES_CANVAS,
} GradesFormat;

// In the same order.
#define GRADES_FORMAT_NAMES "plain all moodle moodle-points canvas"

// Moodle and Canvas take a blank as an order to erase the mark that they have. So unless blanks are
// allowed, their files leave out each row and column that has no mark, and one that would still
// have a blank is PROBLEM_MISSING_MARKS. That never happens with a single assignment.
typedef struct {
    int64_t class_id;
    GradesFormat format;
    int64_t assignment_id; // or 0 for all of them
    bool allows_blanks;
} GradesRequest;

Problem grades_print(Database *database, const GradesRequest *request, FILE *out);

#endif
