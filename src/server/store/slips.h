// Sign-in slips: the passwords that the server makes up for a teacher to hand out.
#ifndef SERVER_STORE_SLIPS_H
#define SERVER_STORE_SLIPS_H

#include "server/store/members.h"

typedef enum {
    SLIPS_AGAIN, // the same passwords, for those who have not signed in with theirs
    SLIPS_NEW_FOR_UNUSED,
    SLIPS_NEW_FOR_ALL,
    SLIPS_NEW_FOR_ONE,
} SlipsWanted;

// Adds `slips` for the member's class to `reply`. A new password signs its student out. Students
// whose sign-in is not this teacher's to change are left out, and asking for one alone is
// PROBLEM_SHARED_ACCOUNT. `unshown` counts the slips that cannot be shown again, if there are any.
Problem slips_make(Database *database, ClassMember member, SlipsWanted wanted, json_t *reply);

// The host's way to a new slip for any student. Adds it to `reply` as `slips`.
Problem slip_for_account(Database *database, const Account *student, json_t *reply);

typedef struct {
    unsigned char nonce[crypto_secretbox_NONCEBYTES];
    unsigned char box[crypto_secretbox_MACBYTES + PASSWORD_INVENTED_SIZE];
} SealedSlip;

typedef struct {
    char password[PASSWORD_INVENTED_SIZE];
    PasswordHash hash;
    char sealed[2 * sizeof(SealedSlip) + 1]; // in hexadecimal, or empty if there is no key
} Slip;

// Hashing takes a while, so call this before a write begins. Gives an array for the caller to free,
// or NULL if memory is short.
Slip *slips_invent(const Database *database, size_t count);

// For use inside a write. Gives the account the slip's password, and adds that to `row`.
void slip_give(Sql *sql, const Slip *slip, int64_t account_id, json_t *row);

#endif
