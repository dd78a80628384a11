// Marks as a teacher and a student see them. docs/reference/http-api.md lists the members of each
// reply.
#ifndef SERVER_STORE_PROGRESS_H
#define SERVER_STORE_PROGRESS_H

#include "server/store/marks.h"

// All the marks of a class as JSON text, which the caller frees.
Problem progress_grid(Database *database, int64_t class_id, char **json);

// Adds `earlier_work` to `reply`: the marks that the class's students brought with them.
Problem progress_earlier_work(Database *database, int64_t class_id, json_t *reply);

// Adds one mark's `override`, `note` and `attempts` to `reply`, and what they are for.
Problem progress_attempts(Database *database, MarkKey key, json_t *reply);

// Adds the assignment's `title`, and each student's best hand-in as `bots`.
Problem progress_bots(Database *database, int64_t assignment_id, json_t *reply);

// Adds a student's `classes`, `assignments` and `earlier_work` to `reply`.
Problem progress_work(Database *database, const Account *student, json_t *reply);

#endif
