// The queries that change marks.
#include "server/store/marks.h"

#include "os/clock.h"
#include "server/store/assignments.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    // The newest of a mark, besides the first that passed and the newest of the best.
    KEPT_ATTEMPTS = 20,
    KEPT_BOTS = 3,
};

#define KEY_OF(key)                                                                                \
    {.number = (key).account_id}, {                                                                \
        .number = (key).assignment_id                                                              \
    }

Problem mark_note_start(Database *database, MarkKey key) {
    bool is_own = sql_query(database_begin_write(database),
                            "INSERT INTO marks (account_id, assignment_id, starts, active_ms)"
                            " SELECT ?1, ?2, 1, ?3" FROM_OWN_ASSIGNMENT
                            " ON CONFLICT DO UPDATE SET starts = starts + 1, active_ms = ?3"
                            " RETURNING 1",
                            SQL_VALUES(KEY_OF(key), {.number = clock_wall_ms()}));
    return database_end_write(database, is_own ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

// A mark as it stands before an attempt.
typedef struct {
    int64_t tries;
    int64_t passed_ms; // or 0
    int64_t due_ms;    // or 0
    int worth;         // what passing would add
} Standing;

static Problem read_standing(Sql *sql, MarkKey key, Standing *standing) {
    if (!sql_query(sql,
                   "SELECT tries, passed_ms, due_ms, iif(override IS NULL, points, 0)"
                   " FROM (SELECT points, due_ms" FROM_OWN_ASSIGNMENT ")"
                   " LEFT JOIN marks ON account_id = ?1 AND assignment_id = ?2",
                   SQL_VALUES(KEY_OF(key)))) {
        return PROBLEM_NOT_YOURS;
    }
    *standing = (Standing){sql_number(sql, 0), sql_number(sql, 1), sql_number(sql, 2),
                           (int)sql_number(sql, 3)};
    return PROBLEM_NONE;
}

static void keep_bot(Sql *sql, MarkKey key, int64_t number, const JudgedGame *game) {
    char seed[sizeof "18446744073709551615"];
    snprintf(seed, sizeof seed, "%" PRIu64, game->seed);
    sql_query(sql,
              "INSERT INTO bots (account_id, assignment_id, number, seed, source, replays)"
              " VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
              SQL_VALUES(KEY_OF(key), {.number = number}, {.text = seed},
                         {.text = game->bot->source}, {.text = game->bot->replays}));
}

static void keep_attempt(Sql *sql, MarkKey key, int64_t number, const JudgedGame *game,
                         int64_t now_ms) {
    const SqlValue values[] = {KEY_OF(key),
                               {.number = number},
                               {.number = now_ms},
                               {.number = game->passed},
                               {.number = game->score},
                               {.number = game->elapsed_ms},
                               {.text = ouro_ending_name(game->ending)},
                               {.text = game->replay}};
    sql_query(sql,
              "INSERT INTO marks (account_id, assignment_id, tries, active_ms, best, best_try,"
              " passed_try, passed_ms)"
              " VALUES (?1, ?2, ?3, ?4, ?6, ?3, iif(?5, ?3, NULL), iif(?5, ?4, NULL))"
              " ON CONFLICT DO UPDATE SET tries = ?3, active_ms = ?4,"
              " best = iif(best > ?6, best, ?6), best_try = iif(best > ?6, best_try, ?3),"
              " passed_try = coalesce(passed_try, excluded.passed_try),"
              " passed_ms = coalesce(passed_ms, excluded.passed_ms)",
              values);
    sql_query(sql,
              "INSERT INTO attempts (account_id, assignment_id, number, received_ms, has_passed,"
              " score, elapsed_ms, ending, replay) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
              values);
    if (game->bot) {
        keep_bot(sql, key, number, game);
    }
    int kept = game->bot ? KEPT_BOTS : KEPT_ATTEMPTS;
    if (number > kept) {
        sql_query(sql,
                  "DELETE FROM attempts WHERE account_id = ?1 AND assignment_id = ?2"
                  " AND number <= ?3 AND NOT EXISTS (SELECT 1 FROM marks WHERE account_id = ?1"
                  "  AND assignment_id = ?2 AND number IN (best_try, passed_try))",
                  SQL_VALUES(KEY_OF(key), {.number = number - kept}));
    }
}

Problem mark_record_attempt(Database *database, const Account *student, int64_t assignment_id,
                            const JudgedGame *game, AttemptReceipt *receipt) {
    *receipt = (AttemptReceipt){0};
    MarkKey key = {student->id, assignment_id};
    Standing standing = {0};
    Sql *sql = database_begin_write(database);
    Problem problem = read_standing(sql, key, &standing);
    problem = problem ? problem : seed_use(sql, student, game, &receipt->repeat);
    if (!problem && !receipt->repeat) {
        int64_t now_ms = clock_wall_ms();
        keep_attempt(sql, key, standing.tries + 1, game, now_ms);
        if (game->passed && !standing.passed_ms) {
            standing.passed_ms = now_ms;
            receipt->awarded = standing.worth;
        }
    }
    receipt->late = standing.due_ms && standing.passed_ms > standing.due_ms;
    return database_end_write(database, problem);
}

Problem mark_override(Database *database, MarkKey key, int64_t points, const char *note) {
    return database_run(database,
                        "INSERT INTO marks (account_id, assignment_id, override, note)"
                        " SELECT ?1, ?2, iif(?3 < 0, NULL, ?3), ?4" FROM_OWN_ASSIGNMENT
                        " ON CONFLICT DO UPDATE SET override = excluded.override, note = ?4",
                        SQL_VALUES(KEY_OF(key), {.number = points}, {.text = note}));
}
