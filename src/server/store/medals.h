// The medals of the daily games, which a class may compare. They are the student's own word, and
// count for no grade. A member's row holds one date's, so they are erased with it.
#ifndef SERVER_STORE_MEDALS_H
#define SERVER_STORE_MEDALS_H

#include "server/store/members.h"

// Whether it is that date somewhere on Earth, near enough. Dates are days from 1970-01-01.
bool medals_date_is_current(int64_t date);

// `medals` has a digit for each game. PROBLEM_NOT_YOURS unless they are in a class that compares.
Problem medals_keep(Database *database, ClassMember member, int64_t date, const char *medals);

// Adds `medals` to each of the student's `classes` that compares them.
Problem medals_list(Database *database, int64_t account_id, json_t *classes);

// Forgets those whose date is over everywhere.
Problem medals_expire(Database *database);

#endif
