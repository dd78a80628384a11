// Takes a student's work along when they change class.
//
// A mark follows its game: it goes to the new class's assignment of the same game, whatever that is
// called. Where there is none, the class gets a copy of the old assignment to hold the mark. A copy
// is set to nobody, and pages show its marks as "earlier work". So every mark is always in one of
// its student's classes, and nothing that happens to the old class can touch it.
#ifndef SERVER_STORE_MOVES_H
#define SERVER_STORE_MOVES_H

#include "server/store/sql.h"

// All are for use inside a write.
void moves_carry_work(Sql *sql, int64_t account_id, int64_t from_class_id, int64_t to_class_id);

// Hands a newly set assignment the earlier work that its class's students did on the same game.
void moves_adopt_work(Sql *sql, int64_t assignment_id);

// Under schema 2, a move left some marks behind where nobody saw them. This takes them along.
void moves_carry_stranded_work(Sql *sql);

#endif
