// Students' and teachers' accounts and their sessions, as stored.
#ifndef SERVER_STORE_ACCOUNTS_H
#define SERVER_STORE_ACCOUNTS_H

#include "server/auth/password.h"
#include "server/common/digest.h"
#include "server/common/name.h"
#include "server/store/database.h"

enum {
    // Some browsers keep a session's cookie after they are closed, so the server ends it too.
    SESSION_SECONDS = 12 * 60 * 60,
    STAY_SECONDS = 30 * 24 * 60 * 60, // for a student who asks to stay signed in
    TEACHER_IDLE_SECONDS = 60 * 60,
    TOKEN_BYTES = 32,
    MAX_NAMESAKES = 4,
};

// Whether a row of `accounts` may be used. One that was removed, or that a class made and no class
// has now, only waits to be brought back or erased.
#define ACCOUNT_IS_ACTIVE                                                                          \
    "(NOT is_class_made AND accounts.removal_id IS NULL"                                           \
    " OR EXISTS (SELECT 1 FROM enrolled WHERE enrolled.account_id = accounts.id))"

typedef enum {
    ROLE_STUDENT,
    ROLE_TEACHER,
    ROLE_HOST, // the oldest teacher's account: the one who runs the server
} Role;

typedef struct {
    int64_t id;
    int64_t public_id; // unlike `id`, no other course has it, so a browser can tell whose a game is
    char name[NAME_SIZE];
    PasswordHash password;
    int points; // of the Challenge
    Role role;
    bool is_in_class;
} Account;

// What a signed-in browser holds. Only its hash is stored, so a stolen database signs no one in.
typedef struct {
    char text[2 * TOKEN_BYTES + 1];
} Token;

Token token_invent(void);
Digest token_hash(const char *token);

// The accounts that a typed name may mean, the one that is spelled that way first. Only those made
// before names had a plain form can share one.
typedef struct {
    Account accounts[MAX_NAMESAKES];
    int count;
    bool first_is_exact;
} Namesakes;

// PROBLEM_NO_STUDENT if there is none.
Problem accounts_named(Database *database, const Name *name, Namesakes *found);

// The same, but by a name, ID or e-mail address in a roster too. `class_id` may be 0 for any class.
Problem accounts_listed(Database *database, int64_t class_id, const char *label, Namesakes *found);

// Leaves `account` alone when there is none.
Problem account_of_session(Database *database, const char *token, Account *account);

// Creates the account and its first session.
Problem account_create(Database *database, const Name *name, const PasswordHash *password,
                       Account *account, Token *token);

// Ends every session of the account but that of `kept_token`, which may be empty.
Problem account_set_password(Database *database, const Account *account,
                             const PasswordHash *password, const char *kept_token);

// Its sessions, seeds and points go with it, and no trace stays in the files. PROBLEM_IN_CLASS
// while a class has it, or could have it back.
Problem account_delete(Database *database, const Account *account);

Problem session_open(Database *database, const Account *account, Token *token);
// Makes it last about that long from now, unless it already does.
Problem session_extend(Database *database, const char *token, int seconds);

Problem session_close(Database *database, const char *token);

// ---- For use inside a write

bool account_read_named(Sql *sql, const Name *name, Namesakes *found);

// Both take a name that no other account has. The first reads the new account into `account`.
void account_insert(Sql *sql, const Name *name, const PasswordHash *password, bool is_teacher,
                    Account *account);
void account_set_name(Sql *sql, int64_t account_id, const Name *name);

void session_insert(Sql *sql, const Account *account, Token *token);

#endif
