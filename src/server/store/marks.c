// The queries that change marks.
#include "server/store/marks.h"

#include "os/clock.h"
#include "server/store/assignments.h"
#include "server/store/points.h"

#include <string.h>

enum {
    // The newest of a mark, besides the first that passed and the newest of the best.
    KEPT_ATTEMPTS = 20,
    KEPT_SOURCES = 3,
};

#define KEY_OF(key)                                                                                \
    {.number = (key).account_id}, {                                                                \
        .number = (key).assignment_id                                                              \
    }

Problem mark_note_start(Database *database, MarkKey key) {
    bool is_own = sql_query(database_begin_write(database),
                            "INSERT INTO marks (account_id, assignment_id, starts, active_ms)"
                            " SELECT ?1, ?2, 1, ?3 FROM assigned JOIN enrolled USING (class_id)"
                            " WHERE account_id = ?1 AND id = ?2"
                            " ON CONFLICT DO UPDATE SET starts = starts + 1, active_ms = ?3"
                            " RETURNING 1",
                            SQL_VALUES(KEY_OF(key), {.number = clock_wall_ms()}));
    return database_end_write(database, is_own ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

// A mark as it stands before an attempt.
typedef struct {
    MarkKey key;
    int64_t tries;
    bool has_passed;
    bool is_late; // the pass was, or one now would be
    int worth;    // what passing would add
    int64_t goal;
} MarkState;

// One who was moved is on time if either class's date allows it.
static Problem read_state(Sql *sql, MarkKey named, MarkState *state) {
    if (!sql_query(sql,
                   "SELECT id, tries, passed_ms NOT NULL,"
                   " iif(passed_ms, is_late, due_ms < ?3 AND NOT EXISTS"
                   "  (SELECT 1 FROM assignments WHERE id = ?2 AND coalesce(due_ms, ?3) >= ?3)),"
                   " iif(override IS NULL, points, 0), goal"
                   " FROM assignments LEFT JOIN marks ON account_id = ?1 AND assignment_id = id"
                   " WHERE id = " HAND_IN_TARGET,
                   SQL_VALUES(KEY_OF(named), {.number = clock_wall_ms()}))) {
        return PROBLEM_NOT_YOURS;
    }
    *state = (MarkState){.key = {named.account_id, sql_number(sql, 0)},
                         .tries = sql_number(sql, 1),
                         .has_passed = sql_number(sql, 2),
                         .is_late = sql_number(sql, 3),
                         .worth = (int)sql_number(sql, 4),
                         .goal = sql_number(sql, 5)};
    return PROBLEM_NONE;
}

// ---- Storage

static int64_t bytes_of(const JudgedGame *game) {
    size_t code_bytes = game->code ? strlen(game->code->source) + strlen(game->code->replays) : 0;
    return (int64_t)(strlen(game->replay) + code_bytes);
}

// Drops a mark's attempts up to `last_number`, but for its first pass and its best.
static void drop_attempts(Sql *sql, MarkKey key, int64_t last_number) {
    const SqlValue values[] = {KEY_OF(key), {.number = last_number}};
    sql_query(sql,
              "DELETE FROM attempts WHERE account_id = ?1 AND assignment_id = ?2"
              " AND number <= ?3 AND NOT EXISTS (SELECT 1 FROM marks WHERE account_id = ?1"
              "  AND assignment_id = ?2 AND number IN (best_try, passed_try))",
              values);
    sql_query(sql,
              "UPDATE marks SET kept_bytes = (SELECT total(bytes) FROM attempt_sizes"
              "  WHERE account_id = ?1 AND assignment_id = ?2)"
              " WHERE account_id = ?1 AND assignment_id = ?2",
              values);
}

static bool has_room(Sql *sql, int64_t account_id, int64_t bytes) {
    int64_t kept = sql_value(sql, "SELECT total(kept_bytes) FROM marks WHERE account_id = ?1",
                             SQL_VALUES({.number = account_id}));
    return kept + bytes <= MAX_ACCOUNT_BYTES;
}

// A full account gives up the attempts that decide nothing, a mark at a time, the oldest first.
static Problem make_room(Sql *sql, int64_t account_id, int64_t bytes) {
    while (!has_room(sql, account_id, bytes)) {
        if (!sql_query(
                sql,
                "SELECT assignment_id FROM marks JOIN attempts USING (account_id, assignment_id)"
                " WHERE account_id = ?1 AND number IS NOT best_try AND number IS NOT passed_try"
                " ORDER BY received_ms",
                SQL_VALUES({.number = account_id}))) {
            return PROBLEM_ACCOUNT_FULL;
        }
        drop_attempts(sql, (MarkKey){account_id, sql_number(sql, 0)}, INT64_MAX);
    }
    return PROBLEM_NONE;
}

// ---- Attempts

static int64_t credit_for(int64_t score, int64_t goal) {
    return goal == 0 || score >= goal ? 100 : 100 * score / goal;
}

static void keep_code(Sql *sql, MarkKey key, int64_t number, const JudgedGame *game) {
    sql_query(sql,
              "INSERT INTO bots (account_id, assignment_id, number, seed, source, replays, claimed)"
              " VALUES (?1, ?2, ?3, coalesce(nullif(?4, 0), ''), ?5, ?6, ?7)",
              SQL_VALUES(KEY_OF(key), {.number = number}, {.number = (int64_t)game->seed},
                         {.text = game->code->source}, {.text = game->code->replays},
                         {.number = game->score}));
}

static bool is_latest_code(Sql *sql, const MarkState *state, const JudgedGame *game) {
    return sql_query(sql,
                     "SELECT 1 FROM bots WHERE account_id = ?1 AND assignment_id = ?2"
                     " AND number = ?3 AND source = ?4 AND claimed = ?5",
                     SQL_VALUES(KEY_OF(state->key), {.number = state->tries},
                                {.text = game->code->source}, {.number = game->score}));
}

// Credit counts before the score, since a bot's attempts of schema 2 have none.
#define BEST_STANDS "(credit, best) > (?12, ?6)"

static void keep_attempt(Sql *sql, const MarkState *state, const JudgedGame *game) {
    int64_t number = state->tries + 1;
    const SqlValue values[] = {KEY_OF(state->key),
                               {.number = number},
                               {.number = clock_wall_ms()},
                               {.number = game->passed},
                               {.number = game->score},
                               {.number = game->elapsed_ms},
                               {.text = ouro_ending_name(game->ending)},
                               {.text = game->replay},
                               {.number = state->is_late && (state->has_passed || game->passed)},
                               {.number = bytes_of(game)},
                               {.number = game->code ? credit_for(game->score, state->goal) : 0}};
    sql_query(sql,
              "INSERT INTO marks (account_id, assignment_id, tries, active_ms, best, best_try,"
              " passed_try, passed_ms, is_late, kept_bytes, credit)"
              " VALUES (?1, ?2, ?3, ?4, ?6, ?3, iif(?5, ?3, NULL), iif(?5, ?4, NULL), ?10, ?11,"
              " ?12)"
              " ON CONFLICT DO UPDATE SET tries = ?3, active_ms = ?4, is_late = ?10,"
              " best = iif(" BEST_STANDS ", best, ?6),"
              " best_try = iif(" BEST_STANDS ", best_try, ?3),"
              " credit = max(credit, ?12), is_sent_back = 0,"
              " passed_try = coalesce(passed_try, excluded.passed_try),"
              " passed_ms = coalesce(passed_ms, excluded.passed_ms), kept_bytes = kept_bytes + ?11",
              values);
    sql_query(sql,
              "INSERT INTO attempts (account_id, assignment_id, number, received_ms, has_passed,"
              " score, elapsed_ms, ending, replay, credit)"
              " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?12)",
              values);
    if (game->code) {
        keep_code(sql, state->key, number, game);
    }
    int kept = game->code ? KEPT_SOURCES : KEPT_ATTEMPTS;
    if (number > kept) {
        drop_attempts(sql, state->key, number - kept);
    }
}

static Problem record_attempt(Sql *sql, Account *student, int64_t assignment_id,
                              const JudgedGame *game, AttemptReceipt *receipt) {
    MarkState state;
    Problem problem = read_state(sql, (MarkKey){student->id, assignment_id}, &state);
    if (!problem && game->code) {
        receipt->repeat = is_latest_code(sql, &state, game);
    } else if (!problem) {
        problem = seed_allows(sql, student, game, &receipt->repeat);
    }
    if (!problem && !receipt->repeat) {
        problem = make_room(sql, student->id, bytes_of(game));
    }
    if (problem) {
        return problem;
    }
    receipt->late = state.is_late && (state.has_passed || game->passed);
    if (receipt->repeat) {
        return PROBLEM_NONE;
    }
    if (!game->code) {
        seed_use(sql, student, game);
    }
    keep_attempt(sql, &state, game);
    if (game->passed && !state.has_passed) {
        receipt->awarded = state.worth;
    }
    if (game->is_official) {
        points_settle_reward(sql, student, game, &(Receipt){0});
    }
    return PROBLEM_NONE;
}

Problem mark_record_attempt(Database *database, Account *student, int64_t assignment_id,
                            const JudgedGame *game, AttemptReceipt *receipt) {
    *receipt = (AttemptReceipt){0};
    Sql *sql = database_begin_write(database);
    return database_end_write(database, record_attempt(sql, student, assignment_id, game, receipt));
}

// ---- What a teacher does

// Works a mark out afresh from the attempts that are kept. The values start with its key.
static void recount(Sql *sql, const SqlValue *values) {
    sql_query(sql,
              "UPDATE marks SET (best, best_try, credit) = (SELECT score, number, credit"
              "  FROM attempts WHERE account_id = ?1 AND assignment_id = ?2"
              "  ORDER BY credit DESC, score DESC, number DESC),"
              " (passed_try, passed_ms, is_late) = (SELECT number, min(received_ms),"
              "  coalesce(iif(number = passed_try, is_late, received_ms > due_ms), 0)"
              "  FROM attempts JOIN assignments ON id = ?2"
              "  WHERE account_id = ?1 AND assignment_id = ?2 AND has_passed)"
              " WHERE account_id = ?1 AND assignment_id = ?2",
              values);
}

// An attempt of schema 2 has no `claimed`. The server dealt its seeds, and its mark stays.
Problem mark_confirm(Database *database, MarkKey key, int64_t number, int64_t score) {
    Sql *sql = database_begin_write(database);
    int64_t goal =
        sql_value(sql, "SELECT goal FROM assignments WHERE id = ?2", SQL_VALUES(KEY_OF(key)));
    const SqlValue values[] = {
        KEY_OF(key), {.number = number}, {.number = score}, {.number = credit_for(score, goal)}};
    if (!sql_query(sql,
                   "UPDATE bots SET verdict = CASE WHEN ?4 = coalesce(claimed, (SELECT score"
                   "  FROM attempts WHERE account_id = ?1 AND assignment_id = ?2 AND number = ?3))"
                   "  THEN 'confirmed' WHEN claimed IS NULL THEN 'differs' ELSE 'corrected' END"
                   " WHERE account_id = ?1 AND assignment_id = ?2 AND number = ?3"
                   " RETURNING verdict",
                   values)) {
        return database_end_write(database, PROBLEM_NOT_YOURS);
    }
    if (strcmp(sql_text(sql, 0), "differs") != 0 &&
        sql_query(sql,
                  "UPDATE attempts SET score = ?4, credit = ?5, has_passed = ?5 = 100"
                  " WHERE account_id = ?1 AND assignment_id = ?2 AND number = ?3 AND score != ?4"
                  " RETURNING 1",
                  values)) {
        recount(sql, values);
    }
    return database_end_write(database, PROBLEM_NONE);
}

Problem mark_override(Database *database, MarkKey key, const Override *override) {
    Sql *sql = database_begin_write(database);
    if (!sql_query(sql,
                   "SELECT points FROM assignments JOIN enrolled USING (class_id)"
                   " WHERE account_id = ?1 AND id = ?2",
                   SQL_VALUES(KEY_OF(key)))) {
        return database_end_write(database, PROBLEM_NOT_YOURS);
    }
    int64_t points = sql_number(sql, 0);
    if (override->hundredths > points * 100 && !override->may_exceed) {
        return database_end_write(database, PROBLEM_OVER_POINTS);
    }
    sql_query(
        sql,
        "INSERT INTO marks (account_id, assignment_id, override, override_of, note, is_sent_back)"
        " VALUES (?1, ?2, iif(?3 < 0, NULL, ?3 / 100.0), ?4, ?5, ?6)"
        " ON CONFLICT DO UPDATE SET override = excluded.override, override_of = ?4, note = ?5,"
        " is_sent_back = ?6",
        SQL_VALUES(KEY_OF(key), {.number = override->hundredths}, {.number = points},
                   {.text = override->note}, {.number = override->sends_back}));
    return database_end_write(database, PROBLEM_NONE);
}
