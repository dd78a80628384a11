// The queries behind drafts.
#include "server/store/drafts.h"

#include "os/clock.h"

#include <string.h>

enum {
    ROW_BYTES = 2 * MAX_DRAFT_NAME_BYTES // what a draft is charged besides its text
};

Problem drafts_list(Database *database, int64_t account_id, json_t *reply) {
    sql_list(database_begin_read(database), reply, "drafts",
             "SELECT name, revision, text FROM drafts WHERE account_id = ?1",
             SQL_VALUES({.number = account_id}));
    return database_end_read(database, PROBLEM_NONE);
}

// The stored draft has something that the arriving one was not made from. A browser's own earlier
// save does not count, since the reply to it may have been lost.
#define IS_RIVAL "(revision != ?5 AND (browser != ?4 OR ?4 = '') AND text NOT IN ('', ?3))"

// A revision is the time of the save, so a browser can tell when an older backup has been restored.
Problem draft_save(Database *database, int64_t account_id, const LabDraft *draft, json_t *reply) {
    const SqlValue values[] = {{.number = account_id},  {.text = draft->name},
                               {.text = draft->text},   {.text = draft->browser},
                               {.number = draft->base}, {.number = clock_wall_ms()},
                               {.number = ROW_BYTES}};
    Sql *sql = database_begin_write(database);
    if (!sql_query(sql,
                   "SELECT (SELECT total(length(CAST(text AS BLOB)) + ?7) FROM drafts"
                   "  WHERE account_id = ?1 AND (name != ?2 OR " IS_RIVAL "))"
                   " FROM accounts WHERE id = ?1",
                   values)) {
        return database_end_write(database, PROBLEM_SIGNED_OUT);
    }
    if (sql_number(sql, 0) + (int64_t)strlen(draft->text) + ROW_BYTES > MAX_DRAFTS_BYTES) {
        return database_end_write(database, PROBLEM_ACCOUNT_FULL);
    }
    bool has_copy = sql_query(sql,
                              "REPLACE INTO drafts SELECT ?1, name || '~' || revision, revision,"
                              " browser, text FROM drafts"
                              " WHERE account_id = ?1 AND name = ?2 AND " IS_RIVAL " RETURNING 1",
                              values);
    json_object_set_new(reply, "has_copy", json_boolean(has_copy));
    json_object_update_new(
        reply,
        sql_row(sql,
                "INSERT INTO drafts VALUES (?1, ?2, max(?6, ?5 + 1), ?4, ?3) ON CONFLICT DO UPDATE"
                " SET revision = max(excluded.revision, revision + 1), browser = ?4, text = ?3"
                " RETURNING revision",
                values));
    return database_end_write(database, PROBLEM_NONE);
}
