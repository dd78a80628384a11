// A class's marks as CSV: for a spreadsheet, or for Moodle's or Canvas's grade import.
#ifndef SERVER_EXPORT_GRADES_H
#define SERVER_EXPORT_GRADES_H

#include "server/store/database.h"

#include <stdio.h>

typedef enum {
    GRADES_PLAIN,
    GRADES_MOODLE,
    GRADES_CANVAS,
} GradesFormat;

// In the same order.
#define GRADES_FORMAT_NAMES "plain moodle canvas"

Problem grades_print(Database *database, int64_t class_id, GradesFormat format, FILE *out);

#endif
