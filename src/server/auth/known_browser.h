// Tells whether a browser has signed in to an account before. Such a browser has tries of its own
// at the password, so that someone who keeps guessing from the same school cannot lock its owner
// out.
//
// A cookie holds a mark for each of the latest accounts. A mark signs no one in, and the server
// stores nothing for it.
#ifndef SERVER_AUTH_KNOWN_BROWSER_H
#define SERVER_AUTH_KNOWN_BROWSER_H

#include "server/auth/password.h"

enum {
    BROWSER_MARK_LENGTH = 32,
    BROWSER_MARKS_SIZE = 8 * BROWSER_MARK_LENGTH + 1,
};

// Where `marks` has one for the account with this password, or NULL.
const char *browser_find_mark(const char *marks, const PasswordHash *password);

// Writes the old marks with a new one for that account before them. The oldest may not fit.
void browser_add_mark(char marks[BROWSER_MARKS_SIZE], const char *old,
                      const PasswordHash *password);

#endif
