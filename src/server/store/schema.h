// The database's tables, and the migrations that bring an older file up to date.
#ifndef SERVER_STORE_SCHEMA_H
#define SERVER_STORE_SCHEMA_H

#include "server/common/failure.h"
#include "server/store/sql.h"

// Script n takes a database from version n to n + 1, so `count` is the newest version.
typedef struct {
    const char *const *scripts;
    int count;
    void (*finish)(Sql *sql, int old_version); // or NULL; runs last, on the newest tables
} Schema;

extern const Schema course_schema;

// The version is 0 for an empty file. False for a newer database, or another program's.
bool schema_read_version(Sql *sql, const Schema *schema, int *version, Failure *failure);

// Applies every missing script or none. A newer database, or another program's, is refused
// before anything is written.
bool schema_migrate(Sql *sql, const Schema *schema, Failure *failure);

#endif
