// Works out whose account each row of a roster is, without guessing.
//
// A row is joined to an account only by an identifier that is that student's alone, together with
// a name that fits, or by the teacher's choice. A name alone proves nothing, since anybody can sign
// up under it, and neither does an address, since a family may share one.
#ifndef SERVER_STORE_MATCHING_H
#define SERVER_STORE_MATCHING_H

#include "server/roster/roster.h"
#include "server/store/sql.h"

typedef struct {
    json_t *student;  // the account that the row is joined to, or NULL for a new student
    json_t *possible; // the accounts that it might be, that one included
} RosterMatch;

// Gives a match for each row of the roster, or NULL if memory runs out. An account has an `id`, a
// `sign_in`, a `name` and its `class`. A row that the teacher must
// decide on becomes a fault of the roster. It only reads.
RosterMatch *matches_find(Sql *sql, int64_t class_id, Roster *roster);
void matches_free(RosterMatch *matches, const Roster *roster);

// Whether the account has a place in the class, though it may have been removed. Takes NULL too.
bool match_is_in_class(const json_t *student);

// Whether the account is among the class's students today. Takes NULL too.
bool match_is_known(const json_t *student);

#endif
