// Who is in a class. A student may be in several, with one account.
#ifndef SERVER_STORE_MEMBERS_H
#define SERVER_STORE_MEMBERS_H

#include "server/store/accounts.h"

#include <jansson.h>

typedef struct {
    int64_t class_id;
    int64_t account_id;
} ClassMember;

// PROBLEM_NOT_YOURS unless the account is in the class.
Problem member_check(Database *database, ClassMember member);

// A student joins. Joining again changes nothing.
Problem member_join(Database *database, ClassMember member);

// A teacher takes in a student, who must be in no class yet.
Problem member_place(Database *database, ClassMember member);

// Renames an account in all its classes, and gives the name that it now signs in with.
Problem member_rename(Database *database, int64_t account_id, const char *label, Name *sign_in);

Problem member_set_details(Database *database, ClassMember member, const char *student_id,
                           const char *email);

// Marks follow where the new class has the same assignment. The others wait for a move back.
Problem member_move(Database *database, ClassMember member, int64_t to_class_id);

// The marks in this class go too, and so does an account that is in no other.
Problem member_remove(Database *database, ClassMember member);

typedef enum {
    SLIPS_FOR_ONE,
    SLIPS_FOR_UNUSED, // those who have not signed in with their last slip
    SLIPS_FOR_ALL,
} SlipsFor;

// Gives students of the member's class new passwords, signs them out, and adds `slips` to `reply`.
Problem members_renew_slips(Database *database, ClassMember member, SlipsFor whom, json_t *reply);

// ---- For use inside a write

// The label as a name that no other account has, with a number after it if need be.
bool member_find_sign_in(Sql *sql, const char *label, int64_t account_id, Name *name);

// Adds `password` to `slip`.
void member_give_slip(Sql *sql, int64_t account_id, json_t *slip);

// PROBLEM_CLASS_FULL unless the class can take so many more.
Problem members_check_room(Sql *sql, int64_t class_id, int more);

#endif
