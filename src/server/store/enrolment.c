// An import is first planned and then written. A preview is the plan alone, so the two agree.
#include "server/store/enrolment.h"

#include "server/store/connection.h"
#include "server/store/matching.h"
#include "server/store/slips.h"

#include <stdlib.h>
#include <string.h>

// ---- The plan

// What the row leaves out stays, and so does a name that the teacher has changed.
static json_t *plan_row(Sql *sql, json_t *given, const RosterRow *row, const RosterMatch *match) {
    const json_t *student = match->student;
    bool is_known = match_is_known(student);
    const json_t *before = is_known ? student : NULL;
    const char *name = row->details[DETAIL_NAME];
    const char *id = row->details[DETAIL_STUDENT_ID];
    const char *email = row->details[DETAIL_EMAIL];
    char plain[2][NAME_KEY_SIZE];
    if (name_make_plain(plain[0], name) &&
        name_make_plain(plain[1], row_text(before, "listed_as")) &&
        strcmp(plain[0], plain[1]) == 0) {
        name = row_text(before, "name");
    }
    Name sign_in = {0};
    if (!student) {
        member_choose_sign_in(sql, name, 0, given, &sign_in);
    }
    return json_pack("{s:i, s:s, s:s, s:s, s:s, s:s, s:O*, s:O}", "line", row->line, "fate",
                     is_known  ? "known"
                     : student ? "linked"
                               : "new",
                     "name", name, "sign_in",
                     student ? row_text(student, "sign_in") : sign_in.shown, "student_id",
                     id[0] ? id : row_text(before, "student_id"), "email",
                     email[0] ? email : row_text(before, "email"), "id",
                     json_object_get(student, "id"), "possible", match->possible);
}

static Problem plan(Sql *sql, int64_t class_id, Roster *roster, json_t *rows) {
    RosterMatch *matches = roster->count > 0 ? matches_find(sql, class_id, roster) : NULL;
    if (!matches) {
        return roster->fault_count > 0 ? PROBLEM_BAD_ROSTER : PROBLEM_BUSY;
    }
    json_t *given = json_object();
    int newcomers = 0;
    for (int i = 0; i < roster->count; i++) {
        if (matches[i].possible) {
            json_array_append_new(rows, plan_row(sql, given, &roster->rows[i], &matches[i]));
            newcomers += !match_is_in_class(matches[i].student);
        }
    }
    json_decref(given);
    matches_free(matches, roster);
    if (roster->fault_count > 0) {
        return PROBLEM_BAD_ROSTER;
    }
    return class_id ? members_check_room(sql, class_id, newcomers) : PROBLEM_NONE;
}

// In a large school this takes long, so it does not use the connection that every request shares.
Problem enrolment_preview(Database *database, int64_t class_id, Roster *roster, json_t *reply) {
    json_t *rows = json_array();
    json_object_set_new(reply, "rows", rows);
    Sql sql;
    Failure unused;
    connection_open(&sql, database_path(database), SQLITE_OPEN_READONLY);
    sql_script(&sql, "BEGIN"); // so that every query sees the same students
    Problem problem = plan(&sql, class_id, roster, rows);
    Problem reading = connection_close(&sql, "", "", &unused);
    return reading ? reading : problem;
}

// ---- Writing

static void write_row(Sql *sql, int64_t class_id, const RosterRow *row, json_t *planned,
                      const Slip *slip) {
    Account account = {.id = row_number(planned, "id")};
    Name sign_in;
    if (!account.id && name_read(&sign_in, row_text(planned, "sign_in"))) {
        account.id = member_create_account(sql, &sign_in);
        slip_give(sql, slip, account.id, planned);
        json_object_set_new(planned, "id", json_integer(account.id));
    }
    SqlValue values[3 + DETAIL_COUNT] = {
        {.number = class_id}, {.number = account.id}, {.text = row_text(planned, "name")}};
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        values[3 + detail].text = row->details[detail];
    }
    sql_query(sql,
              "INSERT INTO members (class_id, account_id, name, listed_as, student_id, email,"
              " login, canvas_id, section) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
              " ON CONFLICT DO UPDATE SET removal_id = NULL, name = ?3, listed_as = ?4,"
              " student_id = iif(?5 = '', student_id, ?5), email = iif(?6 = '', email, ?6),"
              " login = iif(?7 = '', login, ?7), canvas_id = iif(?8 = '', canvas_id, ?8),"
              " section = iif(?9 = '', section, ?9)",
              values);
}

Problem enrolment_apply(Database *database, int64_t class_id, Roster *roster, json_t *reply) {
    if (roster->fault_count > 0) {
        return enrolment_preview(database, class_id, roster, reply);
    }
    // Only the plan tells which rows are new, so each has a slip ready.
    Slip *slips = slips_invent(database, (size_t)roster->count);
    if (!slips) {
        return PROBLEM_BUSY;
    }
    json_t *rows = json_array();
    json_object_set_new(reply, "rows", rows);
    Sql *sql = database_begin_write(database);
    Problem problem = plan(sql, class_id, roster, rows);
    // With no fault, the plan has an entry for each row that is taken.
    size_t planned = 0;
    for (int i = 0; i < roster->count && !problem; i++) {
        if (roster->rows[i].is_taken) {
            write_row(sql, class_id, &roster->rows[i], json_array_get(rows, planned++), &slips[i]);
        }
    }
    free(slips);
    return database_end_write(database, problem);
}
