// Pairs the assignments of two classes, and merges two marks into one.
#include "server/store/moves.h"

// The assignments `here` and `there` ask for the same thing.
#define SAME_GAME                                                                                  \
    "here.link = there.link AND here.goal = there.goal AND here.bot_games = there.bot_games"

// Of several such pairs, the likeliest comes first: work going back to where it was set, and then
// the same title.
#define BEST_PAIR_FIRST                                                                            \
    "here.origin_id IS there.id DESC, here.title = there.title DESC, here.id, there.id"

// A mark as a share of the full points, or -1 if it has none.
#define SHARE(mark)                                                                                \
    "coalesce(1.0 * " mark ".override / max(" mark ".override_of, 1),"                             \
    " iif(" mark ".tries, iif(" mark ".passed_ms, 1, " mark ".credit / 100.0), -1))"
#define OLD_IS_BETTER "(" SHARE("old") ", old.override NOT NULL) > (" SHARE("new") ", 0)"
#define NEW_HAS_BEST "(new.credit, new.best) >= (old.credit, coalesce(old.best, 0))"
#define OLD_PASSED_FIRST "coalesce(old.passed_ms <= new.passed_ms, new.passed_ms IS NULL)"

// Adds the account ?1's mark for ?3 to its mark for ?2. The attempts for ?3 are numbered on from
// those for ?2. Any other table whose rows belong to a mark must be merged here too.
static void merge_marks(Sql *sql, const SqlValue *values) {
    sql_query(sql,
              "UPDATE attempts SET assignment_id = ?2, number = number +"
              " (SELECT tries FROM marks WHERE account_id = ?1 AND assignment_id = ?2)"
              " WHERE account_id = ?1 AND assignment_id = ?3",
              values);
    sql_query(
        sql,
        "UPDATE marks AS old SET starts = old.starts + new.starts,"
        " tries = old.tries + new.tries, kept_bytes = old.kept_bytes + new.kept_bytes,"
        " active_ms = coalesce(max(old.active_ms, new.active_ms), old.active_ms, new.active_ms),"
        " best = iif(" NEW_HAS_BEST ", new.best, old.best),"
        " best_try = iif(" NEW_HAS_BEST ", old.tries + new.best_try, old.best_try),"
        " credit = max(old.credit, new.credit),"
        " is_sent_back = old.is_sent_back OR new.is_sent_back,"
        " passed_try = iif(" OLD_PASSED_FIRST ", old.passed_try, old.tries + new.passed_try),"
        " passed_ms = iif(" OLD_PASSED_FIRST ", old.passed_ms, new.passed_ms),"
        " is_late = (old.is_late OR new.is_late) AND (old.is_late OR old.passed_ms IS NULL)"
        "  AND (new.is_late OR new.passed_ms IS NULL),"
        " override = iif(" OLD_IS_BETTER ", old.override, new.override),"
        " override_of = iif(" OLD_IS_BETTER ", old.override_of, new.override_of),"
        " note = CASE WHEN old.note IN ('', new.note) THEN new.note"
        "  WHEN new.note = '' THEN old.note ELSE old.note || ' / ' || new.note END"
        " FROM marks AS new WHERE old.account_id = ?1 AND old.assignment_id = ?2"
        " AND new.account_id = ?1 AND new.assignment_id = ?3",
        values);
    sql_query(sql, "DELETE FROM marks WHERE account_id = ?1 AND assignment_id = ?3", values);
}

// Moves a student's work from one assignment to another, with any that is still to arrive.
static void carry(Sql *sql, int64_t account_id, int64_t from_id, int64_t to_id) {
    const SqlValue values[] = {{.number = account_id}, {.number = from_id}, {.number = to_id}};
    if (sql_query(sql, "SELECT 1 FROM marks WHERE account_id = ?1 AND assignment_id = ?2",
                  values)) {
        merge_marks(sql, values);
        sql_query(sql,
                  "UPDATE marks SET assignment_id = ?3, is_late = is_late AND"
                  " EXISTS (SELECT 1 FROM assignments WHERE id = ?3 AND passed_ms > due_ms)"
                  " WHERE account_id = ?1 AND assignment_id = ?2",
                  values);
    }
    sql_query(sql,
              "INSERT OR IGNORE INTO drafts SELECT ?1, 'assignment=' || ?3, revision, browser, text"
              " FROM drafts WHERE account_id = ?1 AND name = 'assignment=' || ?2",
              values);
    sql_query(sql, "UPDATE forwards SET to_id = ?3 WHERE account_id = ?1 AND to_id = ?2", values);
    sql_query(sql,
              "REPLACE INTO forwards (account_id, from_id, from_place, to_id)"
              " SELECT ?1, id, birthmark, ?3 FROM assignments WHERE id = ?2",
              values);
}

// The class's copy of an assignment, made now unless an earlier student needed the same one.
static int64_t copy_for_class(Sql *sql, int64_t assignment_id, int64_t class_id) {
    const SqlValue values[] = {{.number = assignment_id}, {.number = class_id}};
    bool found =
        sql_query(
            sql,
            "SELECT copy.id FROM assignments AS here JOIN assignments AS copy USING (title, points)"
            " WHERE here.id = ?1 AND copy.class_id = ?2 AND copy.removal_id IS NULL"
            " AND copy.origin_id = coalesce(here.origin_id, ?1) AND copy.due_ms IS here.due_ms",
            values) ||
        sql_query(sql,
                  "INSERT INTO assignments (class_id, title, points, due_ms, goal, bot_games, game,"
                  " link, origin_id, origin_class) SELECT ?2, title, points, due_ms, goal,"
                  " bot_games, game, link, coalesce(origin_id, ?1),"
                  " coalesce(origin_class, (SELECT name FROM classes WHERE id = class_id))"
                  " FROM assignments WHERE id = ?1 RETURNING id",
                  values);
    return found ? sql_number(sql, 0) : 0;
}

// Whether the student of a row of `members` has work for the assignment `here`, or may yet send
// some.
#define HAS_WORK_HERE                                                                              \
    "(here.id IN (SELECT assignment_id FROM marks WHERE account_id = members.account_id)"          \
    " OR here.id IN (SELECT to_id FROM forwards WHERE account_id = members.account_id))"

static bool has_id(const json_t *pairs, const char *side, const json_t *pair) {
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        if (row_number(json_array_get(pairs, i), side) == row_number(pair, side)) {
            return true;
        }
    }
    return false;
}

// Each old assignment is offered the new class's assignments of its game, and last of all none.
// They pair off one to one, so that two marks for one game stay two marks.
void moves_carry_work(Sql *sql, int64_t account_id, int64_t from_class_id, int64_t to_class_id) {
    json_t *offers = sql_rows(
        sql,
        "SELECT here.id AS from_id, there.id AS to_id FROM assignments AS here"
        " JOIN (SELECT ?1 AS account_id) AS members"
        " JOIN (SELECT id, title, link, goal, bot_games FROM assigned WHERE class_id = ?3"
        "  UNION ALL SELECT NULL, NULL, NULL, NULL, NULL) AS there"
        " ON there.id IS NULL OR " SAME_GAME
        " WHERE here.class_id = ?2 AND (here.origin_id IS NULL OR " HAS_WORK_HERE ")"
        " ORDER BY there.id IS NULL, " BEST_PAIR_FIRST,
        SQL_VALUES({.number = account_id}, {.number = from_class_id}, {.number = to_class_id}));
    json_t *taken = json_array();
    for (size_t i = 0; i < json_array_size(offers); i++) {
        json_t *offer = json_array_get(offers, i);
        int64_t from_id = row_number(offer, "from_id");
        int64_t to_id = row_number(offer, "to_id");
        if (!has_id(taken, "from_id", offer) && !(to_id && has_id(taken, "to_id", offer))) {
            carry(sql, account_id, from_id,
                  to_id ? to_id : copy_for_class(sql, from_id, to_class_id));
            json_array_append(taken, offer);
        }
    }
    json_decref(taken);
    json_decref(offers);
}

// A student who has brought work to it before keeps their other marks apart.
void moves_adopt_work(Sql *sql, int64_t assignment_id) {
    json_t *offers =
        sql_rows(sql,
                 "SELECT account_id, here.id AS from_id FROM assigned AS there"
                 " JOIN assignments AS here USING (class_id) JOIN members USING (class_id)"
                 " WHERE there.id = ?1 AND here.origin_id NOT NULL AND here.removal_id IS NULL"
                 " AND " SAME_GAME " AND " HAS_WORK_HERE
                 " AND account_id NOT IN (SELECT account_id FROM forwards WHERE to_id = ?1)"
                 " ORDER BY account_id, " BEST_PAIR_FIRST,
                 SQL_VALUES({.number = assignment_id}));
    int64_t latest = 0; // each student's first offer is the one to take
    for (size_t i = 0; i < json_array_size(offers); i++) {
        const json_t *offer = json_array_get(offers, i);
        if (row_number(offer, "account_id") != latest) {
            latest = row_number(offer, "account_id");
            carry(sql, latest, row_number(offer, "from_id"), assignment_id);
        }
    }
    json_decref(offers);
}

void moves_carry_stranded_work(Sql *sql) {
    json_t *moves =
        sql_rows(sql,
                 "SELECT account_id, was.class_id AS from_class, min(now.class_id) AS to_class"
                 " FROM (SELECT DISTINCT account_id, class_id"
                 "  FROM marks JOIN assignments ON id = assignment_id)"
                 " JOIN taught_by AS was USING (class_id) JOIN members USING (account_id)"
                 " JOIN taught_by AS now ON now.class_id = members.class_id"
                 " WHERE now.teacher_id = was.teacher_id"
                 " GROUP BY account_id, from_class HAVING NOT max(now.class_id = was.class_id)",
                 NULL);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        moves_carry_work(sql, row_number(move, "account_id"), row_number(move, "from_class"),
                         row_number(move, "to_class"));
    }
    json_decref(moves);
}
