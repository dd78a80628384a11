// Puts a roster's students in a class, each of them once.
#ifndef SERVER_STORE_ENROLMENT_H
#define SERVER_STORE_ENROLMENT_H

#include "server/roster/roster.h"
#include "server/store/database.h"

// Both add `rows` to `reply`, as docs/reference/http-api.md lists for teach/import. They may find
// new faults in the roster, and give PROBLEM_BAD_ROSTER if it has any.

// Only reads, so it holds up nobody. A `class_id` of 0 is a class of the host's yet to be made.
Problem enrolment_preview(Database *database, int64_t class_id, Roster *roster, json_t *reply);

// Does all of it or none.
Problem enrolment_apply(Database *database, int64_t class_id, Roster *roster, json_t *reply);

#endif
