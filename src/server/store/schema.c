// The course's tables and the code that migrates them. Read the scripts in order: each later one
// alters what the earlier ones made.
#include "server/store/schema.h"

#include "server/store/moves.h"

#include <stdio.h>

enum {
    APPLICATION_ID = 0x4f55524f, // "OURO": marks the file as ours
    PRAGMAS_SIZE = 96,
};

// C promises strings of only 4,095 characters, but GCC and Clang take any length.
#pragma GCC diagnostic ignored "-Woverlength-strings"

// A released script never changes: add another. Times are milliseconds since 1970.
static const char *const scripts[] = {
    "CREATE TABLE accounts ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT," // a deleted account's id is never given again
    "  name TEXT NOT NULL,"
    "  name_key TEXT NOT NULL UNIQUE,"
    "  password_hash TEXT NOT NULL,"
    "  created_ms INTEGER NOT NULL);"

    "CREATE TABLE sessions ("
    "  token_hash TEXT PRIMARY KEY,"
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  expires_ms INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX sessions_by_account ON sessions (account_id);"

    "CREATE TABLE seeds ("
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  seed INTEGER NOT NULL,"
    "  issued_ms INTEGER NOT NULL,"
    "  replay_hash TEXT," // of the game that used it
    "  PRIMARY KEY (account_id, seed)) WITHOUT ROWID;"

    // The primary key is what makes a second award impossible.
    "CREATE TABLE awards ("
    "  account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,"
    "  points INTEGER NOT NULL,"
    "  seed INTEGER NOT NULL,"
    "  earned_ms INTEGER NOT NULL);"

    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;",

    "ALTER TABLE accounts ADD COLUMN name_plain TEXT;"
    "UPDATE accounts SET name_plain = plain_name(name);"
    "CREATE INDEX accounts_by_plain_name ON accounts (name_plain);"
    "ALTER TABLE accounts ADD COLUMN has_unused_slip INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE accounts ADD COLUMN is_teacher INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX teachers ON accounts (id) WHERE is_teacher;"

    "CREATE TABLE classes ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  teacher_id INTEGER REFERENCES accounts ON DELETE SET NULL," // with none it is the host's
    "  name TEXT NOT NULL,"
    "  code TEXT NOT NULL UNIQUE,"
    "  is_joinable INTEGER NOT NULL DEFAULT 1,"
    "  has_board INTEGER NOT NULL DEFAULT 0,"
    "  room TEXT,"
    "  room_until_ms INTEGER);"

    "CREATE TABLE members ("
    "  class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,"
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  name TEXT NOT NULL,"      // unlike an account's, two may share it
    "  listed_as TEXT NOT NULL," // in the roster, which may be imported again after a renaming
    "  student_id TEXT NOT NULL DEFAULT '',"
    "  email TEXT NOT NULL DEFAULT '',"
    "  login TEXT NOT NULL DEFAULT '',"
    "  canvas_id TEXT NOT NULL DEFAULT '',"
    "  section TEXT NOT NULL DEFAULT '',"
    "  PRIMARY KEY (class_id, account_id)) WITHOUT ROWID;"
    "CREATE INDEX members_by_account ON members (account_id);"

    "CREATE TABLE assignments ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,"
    "  title TEXT NOT NULL,"
    "  points INTEGER NOT NULL,"
    "  due_ms INTEGER,"
    "  goal INTEGER NOT NULL," // these four are a GameTask
    "  bot_games INTEGER NOT NULL,"
    "  game TEXT NOT NULL,"
    "  link TEXT NOT NULL);"
    "CREATE INDEX assignments_by_class ON assignments (class_id);"

    // Points are never added up: a student has one row an assignment, and it has passed or not.
    "CREATE TABLE marks ("
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,"
    "  starts INTEGER NOT NULL DEFAULT 0,"
    "  tries INTEGER NOT NULL DEFAULT 0," // those that were finished; each has its number
    "  best INTEGER,"
    "  best_try INTEGER,"
    "  passed_try INTEGER,"
    "  passed_ms INTEGER,"
    "  active_ms INTEGER,"
    "  override INTEGER,"
    "  note TEXT NOT NULL DEFAULT '',"
    "  PRIMARY KEY (account_id, assignment_id)) WITHOUT ROWID;"

    // With a rowid, new rows share the table's last page, and a commit has fewer pages to write.
    "CREATE TABLE attempts ("
    "  account_id INTEGER NOT NULL,"
    "  assignment_id INTEGER NOT NULL,"
    "  number INTEGER NOT NULL,"
    "  received_ms INTEGER NOT NULL,"
    "  has_passed INTEGER NOT NULL,"
    "  score INTEGER NOT NULL,"
    "  elapsed_ms INTEGER NOT NULL,"
    "  ending TEXT NOT NULL,"
    "  replay TEXT NOT NULL,"
    "  PRIMARY KEY (account_id, assignment_id, number),"
    "  FOREIGN KEY (account_id, assignment_id) REFERENCES marks"
    "    ON DELETE CASCADE ON UPDATE CASCADE);"

    // The rest of an attempt by a bot.
    "CREATE TABLE bots ("
    "  account_id INTEGER NOT NULL,"
    "  assignment_id INTEGER NOT NULL,"
    "  number INTEGER NOT NULL,"
    "  seed TEXT NOT NULL," // the first game's
    "  source TEXT NOT NULL,"
    "  replays TEXT NOT NULL,"
    "  PRIMARY KEY (account_id, assignment_id, number),"
    "  FOREIGN KEY (account_id, assignment_id, number) REFERENCES attempts"
    "    ON DELETE CASCADE ON UPDATE CASCADE);",

    // A row that names a removal is hidden. Deleting the removal brings the row back.
    "CREATE TABLE removals ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  class_id INTEGER REFERENCES classes ON DELETE CASCADE," // none for a whole account
    "  removed_ms INTEGER NOT NULL);"
    "ALTER TABLE accounts ADD COLUMN removal_id INTEGER REFERENCES removals ON DELETE SET NULL;"
    "ALTER TABLE classes ADD COLUMN removal_id INTEGER REFERENCES removals ON DELETE SET NULL;"
    "ALTER TABLE members ADD COLUMN removal_id INTEGER REFERENCES removals ON DELETE SET NULL;"
    "ALTER TABLE assignments ADD COLUMN removal_id INTEGER REFERENCES removals ON DELETE SET NULL;"
    "CREATE INDEX removed_accounts ON accounts (removal_id) WHERE removal_id NOT NULL;"
    "CREATE INDEX removed_members ON members (removal_id) WHERE removal_id NOT NULL;"
    "CREATE INDEX marks_by_assignment ON marks (assignment_id);"

    // An id may mean another row in another file, such as a backup of a different course. So across
    // files, an account is known by its id and its time, and a class or an assignment by its
    // birthmark. Those of older rows can be worked out in the backup from before this upgrade too.
    "ALTER TABLE classes ADD COLUMN birthmark TEXT;"
    "ALTER TABLE assignments ADD COLUMN birthmark TEXT;"
    "UPDATE classes SET birthmark = code;"
    "UPDATE assignments SET birthmark = (SELECT code FROM classes WHERE id = class_id) || id;"
    "CREATE TRIGGER class_born AFTER INSERT ON classes"
    "  BEGIN UPDATE classes SET birthmark = hex(randomblob(8)) WHERE id = new.id; END;"
    "CREATE TRIGGER assignment_born AFTER INSERT ON assignments"
    "  BEGIN UPDATE assignments SET birthmark = hex(randomblob(8)) WHERE id = new.id; END;"

    // What has been erased here, and must be erased from the backups: an account, a place, or one
    // account's part in a place. A place is the birthmark of a class or an assignment.
    "CREATE TABLE erasures ("
    "  account_id INTEGER,"
    "  created_ms INTEGER,"
    "  place TEXT,"
    "  is_new INTEGER NOT NULL DEFAULT 1);"
    "CREATE TRIGGER account_erased AFTER DELETE ON accounts"
    "  BEGIN INSERT INTO erasures (account_id, created_ms) VALUES (old.id, old.created_ms); END;"
    "CREATE TRIGGER class_erased AFTER DELETE ON classes"
    "  BEGIN INSERT INTO erasures (place) VALUES (old.birthmark); END;"
    "CREATE TRIGGER assignment_erased AFTER DELETE ON assignments"
    // A copy that was merely emptied may hold marks in a backup, which must keep them.
    "  WHEN old.origin_id IS NULL OR old.removal_id NOT NULL"
    "  BEGIN INSERT INTO erasures (place) VALUES (old.birthmark); END;"

    // An account that a roster or a class's code made goes with its last class. Of the older ones,
    // only those that still have a slip's cheap hash are known to be such.
    "ALTER TABLE accounts ADD COLUMN is_class_made INTEGER NOT NULL DEFAULT 0;"
    "UPDATE accounts SET is_class_made = 1"
    "  WHERE password_hash LIKE '%$m=256,%' AND id IN (SELECT account_id FROM members);"
    "ALTER TABLE members ADD COLUMN has_joined INTEGER NOT NULL DEFAULT 0;" // by their own act
    "UPDATE members SET has_joined = 1;"
    // A name that a student chose must not pass for one that a roster gave.
    "UPDATE members SET listed_as = '' WHERE student_id || email || login || canvas_id = ''"
    "  AND account_id NOT IN (SELECT id FROM accounts WHERE is_class_made);"

    // An unused slip's password, encrypted: see slips.c.
    "ALTER TABLE accounts ADD COLUMN slip TEXT;"
    "CREATE TRIGGER slip_spent AFTER UPDATE OF password_hash, has_unused_slip ON accounts"
    "  WHEN new.slip = old.slip"
    "  BEGIN UPDATE accounts SET slip = NULL WHERE id = new.id; END;"

    // The cookies of older sessions may have crossed a network unencrypted.
    "DELETE FROM sessions;"

    "ALTER TABLE marks ADD COLUMN override_of INTEGER;" // the points that it was out of
    "ALTER TABLE marks ADD COLUMN is_late INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE marks ADD COLUMN kept_bytes INTEGER NOT NULL DEFAULT 0;" // of its attempts
    "CREATE VIEW attempt_sizes AS SELECT account_id, assignment_id,"
    "  length(replay) + coalesce(length(CAST(source AS BLOB)) + length(replays), 0) AS bytes"
    "  FROM attempts LEFT JOIN bots USING (account_id, assignment_id, number);"
    "UPDATE marks SET override_of = iif(override IS NULL, NULL, points),"
    "  is_late = coalesce(passed_ms > due_ms, 0),"
    "  kept_bytes = (SELECT total(bytes) FROM attempt_sizes AS sizes"
    "   WHERE sizes.account_id = marks.account_id AND sizes.assignment_id = marks.assignment_id)"
    "  FROM assignments WHERE id = assignment_id;"

    // An assignment with an origin holds work that students brought from another class, and a
    // forward says where a student's work for an old assignment now goes: see moves.c.
    "ALTER TABLE assignments ADD COLUMN origin_id INTEGER;"
    "ALTER TABLE assignments ADD COLUMN origin_class TEXT;"
    "CREATE TABLE forwards ("
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  from_id INTEGER NOT NULL,"
    "  from_place TEXT NOT NULL," // that assignment's birthmark
    "  to_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,"
    "  PRIMARY KEY (account_id, from_id)) WITHOUT ROWID;"
    "CREATE INDEX forwards_by_target ON forwards (to_id);"
    // A forward goes when its work is erased, and older backups have that work in its old place.
    "CREATE TRIGGER moved_work_erased AFTER DELETE ON forwards WHEN NOT EXISTS"
    "  (SELECT 1 FROM marks WHERE account_id = old.account_id AND assignment_id = old.from_id)"
    "  BEGIN INSERT INTO erasures (account_id, created_ms, place)"
    "   SELECT id, created_ms, old.from_place FROM accounts WHERE id = old.account_id; END;"

    // An exercise is an assignment whose link names one, and its hand-ins are rows of `bots` with
    // no seed or replays. Code that falls short of its goal earns a credit, in percent.
    "ALTER TABLE assignments ADD COLUMN exercise TEXT"
    "  AS (iif(link LIKE 'exercise=%', substr(link, length('exercise=') + 1), NULL));"
    "ALTER TABLE assignments ADD COLUMN instructions TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE assignments ADD COLUMN starter TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE marks ADD COLUMN credit INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE marks ADD COLUMN is_sent_back INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE attempts ADD COLUMN credit INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE bots ADD COLUMN claimed INTEGER;" // the score that it came with
    "ALTER TABLE bots ADD COLUMN verdict TEXT NOT NULL DEFAULT 'unconfirmed';"

    // The result of an assignment's latest tournament, with all that plays it again.
    "CREATE TABLE entrants ("
    "  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,"
    "  class_id INTEGER NOT NULL,"
    "  account_id INTEGER NOT NULL,"
    "  seed TEXT NOT NULL," // the first round's
    "  source TEXT NOT NULL,"
    "  rank INTEGER NOT NULL,"
    "  rating INTEGER NOT NULL,"
    "  PRIMARY KEY (assignment_id, account_id),"
    "  FOREIGN KEY (class_id, account_id) REFERENCES members ON DELETE CASCADE);"
    "CREATE INDEX entrants_by_member ON entrants (class_id, account_id);"

    // What a student has typed in the lab: see drafts.h.
    "CREATE TABLE drafts ("
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  name TEXT NOT NULL,"
    "  revision INTEGER NOT NULL,"
    "  browser TEXT NOT NULL,"
    "  text TEXT NOT NULL,"
    "  PRIMARY KEY (account_id, name));"

    // A player's saved data, if they have asked for that: see kept_records.h.
    "CREATE TABLE kept_records ("
    "  account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,"
    "  version INTEGER NOT NULL,"
    "  text TEXT NOT NULL);"

    // The medals of the daily games, where a class compares them: see medals.h.
    "ALTER TABLE classes ADD COLUMN has_medals INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE members ADD COLUMN medals_date INTEGER;"
    "ALTER TABLE members ADD COLUMN medals TEXT;"

    // A class with no teacher is the host's.
    "CREATE VIEW taught_by AS SELECT id AS class_id,"
    "  coalesce(teacher_id, (SELECT min(id) FROM accounts WHERE is_teacher), 0) AS teacher_id"
    "  FROM classes;"
    "CREATE VIEW enrolled AS SELECT members.* FROM members JOIN classes ON id = class_id"
    "  WHERE members.removal_id IS NULL AND classes.removal_id IS NULL;"
    "CREATE VIEW assigned AS SELECT * FROM assignments"
    "  WHERE removal_id IS NULL AND origin_id IS NULL;",
};

static void finish_migration(Sql *sql, int old_version) {
    if (old_version == 2) {
        moves_carry_stranded_work(sql);
    }
}

const Schema course_schema = {scripts, sizeof scripts / sizeof *scripts, finish_migration};

bool schema_read_version(Sql *sql, const Schema *schema, int *version, Failure *failure) {
    bool empty = sql_value(sql, "SELECT count(*) FROM sqlite_master", NULL) == 0;
    bool ours = sql_value(sql, "PRAGMA application_id", NULL) == APPLICATION_ID;
    *version = (int)sql_value(sql, "PRAGMA user_version", NULL);
    if (sql->error) {
        return fail_because(failure, "%s", sqlite3_errstr(sql->error));
    }
    if (*version > schema->count) {
        return fail_because(failure, "it is from a newer Ouro (schema %d; this one reads up to %d)",
                            *version, schema->count);
    }
    if ((!ours && !empty) || *version < 0) {
        return fail_because(failure, "it is not an Ouro course database");
    }
    return true;
}

static bool upgrade(Sql *sql, const Schema *schema, Failure *failure) {
    // Another process may have migrated since the first look, so look again under the lock.
    sql_script(sql, "PRAGMA foreign_keys = ON; BEGIN IMMEDIATE");
    int version = 0;
    if (!schema_read_version(sql, schema, &version, failure)) {
        sql_script(sql, "ROLLBACK");
        return false;
    }
    for (int script = version; script < schema->count; script++) {
        sql_script(sql, schema->scripts[script]);
    }
    if (schema->finish) {
        schema->finish(sql, version);
    }
    char pragmas[PRAGMAS_SIZE];
    snprintf(pragmas, sizeof pragmas, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, schema->count);
    sql_script(sql, pragmas);
    sql_script(sql, "COMMIT");
    // The connection's own message names a bad script, but not a full disk.
    const char *cause =
        sql->error == SQLITE_FULL ? sqlite3_errstr(SQLITE_FULL) : sqlite3_errmsg(sql->connection);
    return !sql->error || fail_because(failure, "it could not be migrated: %s", cause);
}

bool schema_migrate(Sql *sql, const Schema *schema, Failure *failure) {
    int version = 0;
    bool current = schema_read_version(sql, schema, &version, failure) &&
                   (version == schema->count || upgrade(sql, schema, failure));
    sql_finish(sql);
    return current;
}
