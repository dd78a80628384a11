// Who is in a class. A student may be in several, with one account.
#ifndef SERVER_STORE_MEMBERS_H
#define SERVER_STORE_MEMBERS_H

#include "server/store/accounts.h"

typedef struct {
    int64_t class_id;
    int64_t account_id;
} ClassMember;

// The values ?1 and ?2 of a query about a member.
#define MEMBER_KEY(member)                                                                         \
    {.number = (member).class_id}, {                                                               \
        .number = (member).account_id                                                              \
    }

// Whether the teacher of a row of `members` may change how that student signs in. Whoever sets a
// password can sign in with it, so the student must be in no other teacher's class. And the account
// must have been made for a class, or its owner must have joined one.
#define MEMBER_IS_MANAGED                                                                          \
    "(SELECT count(DISTINCT teacher_id) = 1 AND max(is_class_made OR has_joined)"                  \
    " FROM members AS places JOIN taught_by USING (class_id)"                                      \
    " JOIN accounts AS own ON own.id = places.account_id"                                          \
    " WHERE places.account_id = members.account_id)"

// What to set in a row of `members` to undo its removal. Grades are imported by the ID, so one that
// a classmate has been given meanwhile stays the classmate's.
#define MEMBER_COMES_BACK                                                                          \
    "removal_id = NULL, student_id = iif(EXISTS (SELECT 1 FROM members AS other"                   \
    " WHERE other.class_id = members.class_id AND other.account_id != members.account_id"          \
    " AND other.removal_id IS NULL AND lower(other.student_id) = lower(members.student_id)),"      \
    " '', student_id)"

// Whether a row of `accounts` is a student whom any teacher may take into a class.
#define ACCOUNT_IS_UNPLACED                                                                        \
    "(NOT is_teacher AND accounts.removal_id IS NULL"                                              \
    " AND id NOT IN (SELECT account_id FROM members))"

// PROBLEM_NOT_YOURS unless the account is in the class.
Problem member_check(Database *database, ClassMember member);

typedef enum {
    ENTRY_BY_SIGN_UP, // the class's code made the account
    ENTRY_BY_CODE,
    ENTRY_BY_TEACHER, // only for an account that is in no class
} ClassEntry;

// Entering again changes nothing. One who was removed comes back with their marks.
Problem member_enter(Database *database, ClassMember member, ClassEntry entry);

typedef struct {
    const char *name;       // for all of this teacher's classes, or NULL to leave it
    const char *student_id; // or NULL to leave both this and the address
    const char *email;
} MemberChange;

// Makes the whole change or none of it, and gives the name that the student now signs in with.
// PROBLEM_BAD_FIELD if a classmate has the ID.
Problem member_change(Database *database, ClassMember member, const MemberChange *change,
                      char sign_in[NAME_SIZE]);

// Renames an account in every teacher's classes, and gives the name that it now signs in with.
Problem member_rename(Database *database, int64_t account_id, const char *label, Name *sign_in);

// Their work goes with them. PROBLEM_BAD_FIELD if someone in that class has their ID.
Problem member_move(Database *database, ClassMember member, int64_t to_class_id);

// ---- For use inside a write

// The label as a name that no other account has, with the first free number after it if need be.
// `given` is NULL, or an object that starts empty and gathers the names chosen for one roster,
// which are not chosen again. False if the label makes no name.
bool member_choose_sign_in(Sql *sql, const char *label, int64_t account_id, json_t *given,
                           Name *name);

// Makes an account with no password for a row of a roster, and gives its id.
int64_t member_create_account(Sql *sql, const Name *sign_in);

// PROBLEM_CLASS_FULL unless the class can take so many more. The removed count until they are
// erased.
Problem members_check_room(Sql *sql, int64_t class_id, int more);

#endif
