// Limits on guessing and on signing up. A whole school may share one address, so each limit is
// meant to stop a pest and spare the class. docs/teach/hosting.md has them in a table.
#ifndef SERVER_ROUTES_GUESSES_H
#define SERVER_ROUTES_GUESSES_H

#include "server/routes/call.h"

void guesses_init(Api *api);

// Checks the field `password` against `call->account`. `name` tells apart those that do not exist.
// `session` is the caller's token if they are signed in to that account, or else empty.
Problem guess_password(ApiCall *call, const char *name, const char *session);

// Answers a guess in the field `code`, which the caller has looked up. It may take its time.
Problem guess_code(ApiCall *call, bool is_right, int64_t class_id);

// Counts a new account, and takes that back if none came of it. `class_id` is 0 for no class.
Problem count_sign_up(ApiCall *call, int64_t class_id);
void uncount_sign_up(ApiCall *call, int64_t class_id);

#endif
