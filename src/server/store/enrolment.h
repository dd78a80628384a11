// Puts a roster's students in a class, each of them once.
#ifndef SERVER_STORE_ENROLMENT_H
#define SERVER_STORE_ENROLMENT_H

#include "server/roster/roster.h"
#include "server/store/database.h"

#include <jansson.h>

// Does all of it or none; with `preview`, none. A `class_id` of 0 previews a class that is yet to
// be made. Adds `rows` to `reply`, as docs/reference/http-api.md lists for teach/import. On
// PROBLEM_BAD_ROSTER the roster has new faults.
Problem enrol_roster(Database *database, int64_t class_id, Roster *roster, bool preview,
                     json_t *reply);

#endif
