// The course's SQLite file, shared by every thread.
#ifndef SERVER_STORE_DATABASE_H
#define SERVER_STORE_DATABASE_H

#include "server/common/failure.h"
#include "server/store/sql.h"

typedef struct Database Database;

// Opens and migrates the database in `directory`, or in the default one when that is NULL. With
// `create`, makes whatever is missing. Returns NULL on failure.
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

// Empties the write-ahead log, where deleted rows live on. Another program that is reading can
// prevent it, and then database_patrol(), which is to be called once a second, tries again.
void database_erase_log(Database *database);
void database_patrol(Database *database);

// A consistent copy of the file, even while a server is running, for the caller to sqlite3_free().
// NULL if it cannot be read into memory.
char *database_copy(Database *database, size_t *size);

// Writes such a copy to a new file.
bool database_backup(Database *database, const char *path, Failure *failure);

#endif
