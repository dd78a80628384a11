// The result of an assignment's tournament, which a teacher's browser has played.
#ifndef SERVER_STORE_ENTRANTS_H
#define SERVER_STORE_ENTRANTS_H

#include "server/store/database.h"

// Replaces the last result. `standings` is an array of [student, attempt, rank, rating]. Each
// attempt's source is copied, since the student's later attempts may push it out.
Problem entrants_keep(Database *database, int64_t assignment_id, const char *seed,
                      const json_t *standings);

#endif
