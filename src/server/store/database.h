// The course's SQLite file, shared by every thread of the server and with `ouro admin`.
#ifndef SERVER_STORE_DATABASE_H
#define SERVER_STORE_DATABASE_H

#include "os/folders.h"
#include "server/common/failure.h"
#include "server/store/sql.h"

typedef struct Database Database;

// The database's file in `directory`, or in the default one when that is NULL.
Path database_file(const char *directory);

// Opens that file. An older one is backed up and then migrated. With `create`, makes whatever is
// missing. Returns NULL on failure.
Database *database_open(const char *directory, bool create, Failure *failure);
void database_close(Database *database);

const char *database_path(const Database *database);

// Whether opening it made its file.
bool database_is_new(const Database *database);

// Queries may call plain_name(name), which is name_make_plain().
// They go between a begin and its end. The end passes on `outcome`, what the caller made of
// the queries, unless the database itself failed. Reads never wait for writes.
Sql *database_begin_read(Database *database);
Problem database_end_read(Database *database, Problem outcome);

// The writes between this pair happen together or not at all, and are on the disk when the end
// returns. An `outcome` undoes nothing: refuse first, then write.
Sql *database_begin_write(Database *database);
Problem database_end_write(Database *database, Problem outcome);

// A write of one statement.
Problem database_run(Database *database, const char *statement, const SqlValue *values);

// PROBLEM_NOT_YOURS unless the query gives a row.
Problem database_check(Database *database, const char *statement, const SqlValue *values);

// Keeps every other writer waiting, in any program, and starts no transaction.
Sql *database_begin_alone(Database *database);
Problem database_end_alone(Database *database, Problem outcome);

// Empties the write-ahead log, where deleted rows live on. Another program that is reading can
// prevent it, and then database_patrol() tries again.
void database_erase_log(Database *database);

// Call this once a second. It also keeps the log small enough for the disk.
void database_patrol(Database *database);

// Whether the disk is down to the reserve that is kept for teachers and for signing in.
bool database_is_short_of_room(const Database *database);

// Why a student's game could not be saved now, or PROBLEM_NONE.
Problem database_health(Database *database);

#endif
