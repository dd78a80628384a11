// The words that rosters use, in headings and in rows that are no student's.
//
// No list will ever cover every school. These only make the first guess, which the teacher sees
// and can change.
#ifndef SERVER_ROSTER_WORDS_H
#define SERVER_ROSTER_WORDS_H

#include <stdbool.h>

typedef enum {
    HEADING_UNKNOWN,
    HEADING_NAME, // the whole of it, or in some languages whichever half the other column lacks
    HEADING_LAST_FIRST,
    HEADING_FIRST_NAME,
    HEADING_MIDDLE_NAME,
    HEADING_LAST_NAME,
    HEADING_SECOND_SURNAME,
    HEADING_STUDENT_ID,
    HEADING_BARE_ID, // "ID": Canvas's own number in its files, and elsewhere the student's
    HEADING_EMAIL,
    HEADING_LOGIN,
    HEADING_SECTION,
    HEADING_ROLE,
    HEADING_OTHER, // well known, and of no use here
    HEADING_COUNT
} Heading;

Heading heading_of(const char *cell);

bool is_summary_word(const char *cell); // such as "Total: 2" or "Points Possible"
bool is_staff_word(const char *cell);   // such as "Teacher"

bool has_digit(const char *cell);

#endif
