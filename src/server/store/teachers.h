// Makes teachers' accounts: the first by a link, and the others by name.
#ifndef SERVER_STORE_TEACHERS_H
#define SERVER_STORE_TEACHERS_H

#include "server/store/accounts.h"

// While there is no teacher, makes the secret of a link that creates one. Any earlier link stops
// working. False if there is a teacher, or the secret could not be stored.
bool teachers_invite_first(Database *database, Token *invitation);

Problem teachers_check_invitation(Database *database, const char *invitation);

// Uses the invitation up, and creates the account with its first session.
Problem teacher_create_first(Database *database, const char *invitation, const Name *name,
                             const PasswordHash *password, Account *account, Token *token);

// Adds a teacher, or signs out the one of that name, and makes up a password. A student's name is
// PROBLEM_NAME_TAKEN.
Problem teacher_add_or_recover(Database *database, const Name *name, Account *account,
                               char password[PASSWORD_INVENTED_SIZE], bool *is_new);

#endif
