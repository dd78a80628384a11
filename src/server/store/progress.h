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

// Adds what the assignment is, each student's best hand-in as `bots`, and its last `tournament`.
Problem progress_bots(Database *database, int64_t assignment_id, json_t *reply);

// Adds `hand_ins`: the code that the class's marks rest on, where no teacher has checked it yet.
Problem progress_unconfirmed(Database *database, int64_t class_id, json_t *reply);

// Appends to `open` those of the `steps` whose model answers the reader may have. A model holds the
// answers to all earlier steps too, so it must give away none that a class is still working on.
Problem progress_open_models(Database *database, const Account *reader, const json_t *steps,
                             json_t *open);

// Adds a student's `classes`, `assignments` and `earlier_work` to `reply`.
Problem progress_work(Database *database, const Account *student, json_t *reply);

#endif
