// Works out who each row of a roster is: a student of the class, another account, or someone new.
#include "server/store/enrolment.h"

#include "base/text.h"
#include "server/store/members.h"
#include "server/store/rows.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Of a row of `classes`. One with no teacher is the host's.
#define CLASS_TEACHER "coalesce(teacher_id, (SELECT min(id) FROM accounts WHERE is_teacher))"

// A row of the roster, or a student who is in the class already.
typedef struct {
    RosterRow row;
    char plain_name[NAME_KEY_SIZE];
    char plain_listed[NAME_KEY_SIZE];
    int64_t account_id; // of a row: 0 until it is matched
    bool taken;         // of a student: a row is theirs
} Person;

typedef struct {
    Person rows[MAX_CLASS_SIZE];
    Person students[MAX_CLASS_SIZE];
    int student_count;
} People;

// ---- Matching the class's students

static bool same(const Person *a, const Person *b, Detail detail) {
    return a->row.details[detail][0] &&
           strcasecmp(a->row.details[detail], b->row.details[detail]) == 0;
}

static bool differ(const Person *a, const Person *b, Detail detail) {
    return a->row.details[detail][0] && b->row.details[detail][0] && !same(a, b, detail);
}

static bool same_name(const Person *row, const Person *student) {
    return strcmp(row->plain_name, student->plain_name) == 0 ||
           strcmp(row->plain_name, student->plain_listed) == 0;
}

static bool by_id(const Person *row, const Person *student) {
    return same(row, student, DETAIL_STUDENT_ID) || same(row, student, DETAIL_CANVAS_ID) ||
           same(row, student, DETAIL_LOGIN);
}

static bool by_email(const Person *row, const Person *student) {
    return same(row, student, DETAIL_EMAIL) && !differ(row, student, DETAIL_STUDENT_ID);
}

static bool by_email_and_name(const Person *row, const Person *student) {
    return by_email(row, student) && same_name(row, student);
}

static bool by_name(const Person *row, const Person *student) {
    return same_name(row, student) && !differ(row, student, DETAIL_STUDENT_ID) &&
           !differ(row, student, DETAIL_CANVAS_ID) && !differ(row, student, DETAIL_EMAIL);
}

// A corrected name keeps some word. With none, two lists have more likely used the same numbers.
static bool is_like(const Person *row, const Person *student) {
    for (Span rest = span_of(row->plain_name); rest.length > 0;) {
        Span word = span_split(&rest, ' ');
        if (word_index(student->plain_name, word) >= 0 ||
            word_index(student->plain_listed, word) >= 0) {
            return true;
        }
    }
    return same(row, student, DETAIL_EMAIL);
}

// The surest sign goes first, over all rows, so that a namesake never takes another's place.
static void match_students(People *people, Roster *roster) {
    static bool (*const signs[])(const Person *, const Person *) = {by_id, by_email_and_name,
                                                                    by_name, by_email};
    for (size_t sign = 0; sign < sizeof signs / sizeof *signs; sign++) {
        for (Person *row = people->rows; row < people->rows + roster->count; row++) {
            for (int i = 0; i < people->student_count && !row->account_id; i++) {
                Person *student = &people->students[i];
                if (student->taken || !signs[sign](row, student)) {
                    continue;
                }
                student->taken = true;
                row->account_id = student->account_id;
                if (!is_like(row, student)) {
                    roster_fault(roster, row->row.line, FAULT_ID_TAKEN,
                                 student->row.details[DETAIL_NAME]);
                }
            }
        }
    }
}

static void read_people(Sql *sql, int64_t class_id, const Roster *roster, People *people) {
    for (int i = 0; i < roster->count; i++) {
        people->rows[i].row = roster->rows[i];
        name_make_plain(people->rows[i].plain_name, roster->rows[i].details[DETAIL_NAME]);
    }
    for (bool more = sql_query(sql,
                               "SELECT name, student_id, email, login, canvas_id, section,"
                               " listed_as, account_id FROM members WHERE class_id = ?1",
                               SQL_VALUES({.number = class_id}));
         more && people->student_count < MAX_CLASS_SIZE; more = sql_next_row(sql)) {
        Person *student = &people->students[people->student_count++];
        for (int detail = 0; detail < DETAIL_COUNT; detail++) {
            sql_copy_text(sql, detail, student->row.details[detail], LABEL_SIZE);
        }
        name_make_plain(student->plain_name, student->row.details[DETAIL_NAME]);
        name_make_plain(student->plain_listed, sql_text(sql, DETAIL_COUNT));
        student->account_id = sql_number(sql, DETAIL_COUNT + 1);
    }
}

// ---- Writing

// The same name with the same ID or address in another class of this teacher, or else an account
// of that name that is in no class. Gives 0 for neither.
static int64_t find_account(Sql *sql, int64_t class_id, const Person *person) {
    const RosterRow *row = &person->row;
    const SqlValue values[] = {{.number = class_id},
                               {.text = person->plain_name},
                               {.text = row->details[DETAIL_STUDENT_ID]},
                               {.text = row->details[DETAIL_EMAIL]}};
    bool found =
        sql_query(sql,
                  "SELECT account_id FROM members WHERE class_id IN (SELECT id FROM classes"
                  "  WHERE id != ?1 AND " CLASS_TEACHER " IS"
                  "  (SELECT " CLASS_TEACHER " FROM classes WHERE id = ?1))"
                  " AND iif(student_id = nullif(?3, '') OR lower(email) = lower(nullif(?4, '')),"
                  "  plain_name(listed_as) = ?2, 0)"
                  " AND account_id NOT IN (SELECT account_id FROM members WHERE class_id = ?1)",
                  values) ||
        sql_query(sql,
                  "SELECT id FROM accounts WHERE name_plain = ?2 AND NOT is_teacher"
                  " AND NOT EXISTS (SELECT 1 FROM members WHERE account_id = id)",
                  values);
    return found ? sql_number(sql, 0) : 0;
}

static int64_t create_account(Sql *sql, const RosterRow *row) {
    Name name;
    Account account = {0};
    if (member_find_sign_in(sql, row->details[DETAIL_NAME], 0, &name)) {
        account_insert(sql, &name, &(PasswordHash){0}, false, &account);
    }
    return account.id;
}

// What the row leaves out stays, and so does a name that the teacher has changed.
static void write_member(Sql *sql, ClassMember member, const RosterRow *row) {
    SqlValue values[2 + DETAIL_COUNT] = {{.number = member.class_id},
                                         {.number = member.account_id}};
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        values[2 + detail].text = row->details[detail];
    }
    sql_query(sql,
              "INSERT INTO members (class_id, account_id, name, listed_as, student_id, email,"
              " login, canvas_id, section) VALUES (?1, ?2, ?3, ?3, ?4, ?5, ?6, ?7, ?8)"
              " ON CONFLICT DO UPDATE SET"
              " name = iif(plain_name(listed_as) = plain_name(?3), name, ?3), listed_as = ?3,"
              " student_id = iif(?4 = '', student_id, ?4), email = iif(?5 = '', email, ?5),"
              " login = iif(?6 = '', login, ?6), canvas_id = iif(?7 = '', canvas_id, ?7),"
              " section = iif(?8 = '', section, ?8)",
              values);
}

static json_t *enrol_row(Sql *sql, int64_t class_id, const Person *person, bool preview) {
    ClassMember member = {class_id, person->account_id};
    const char *fate = "known";
    if (!member.account_id) {
        member.account_id = find_account(sql, class_id, person);
        fate = member.account_id ? "linked" : "new";
    }
    bool is_new = !member.account_id;
    if (is_new) {
        member.account_id = create_account(sql, &person->row);
    }
    write_member(sql, member, &person->row);
    json_t *result =
        sql_row(sql,
                "SELECT ?3 AS line, ?4 AS fate, members.name, accounts.name AS sign_in, student_id,"
                " email FROM members JOIN accounts ON id = ?2"
                " WHERE class_id = ?1 AND account_id = ?2",
                SQL_VALUES({.number = class_id}, {.number = member.account_id},
                           {.number = person->row.line}, {.text = fate}));
    if (is_new && !preview) {
        member_give_slip(sql, member.account_id, result);
    }
    return result;
}

static Problem plan(Sql *sql, int64_t class_id, Roster *roster, People *people) {
    read_people(sql, class_id, roster, people);
    match_students(people, roster);
    int newcomers = 0;
    for (int i = 0; i < roster->count; i++) {
        newcomers += !people->rows[i].account_id;
    }
    return roster->fault_count ? PROBLEM_BAD_ROSTER : members_check_room(sql, class_id, newcomers);
}

Problem enrol_roster(Database *database, int64_t class_id, Roster *roster, bool preview,
                     json_t *reply) {
    People *people = calloc(1, sizeof *people);
    if (!people) {
        return PROBLEM_BUSY;
    }
    json_t *rows = json_array();
    json_object_set_new(reply, "rows", rows);
    // A preview is the real import, undone, so that the two cannot disagree.
    Sql *sql = database_begin_write(database);
    sql_script(sql, "SAVEPOINT import");
    if (preview && !class_id) {
        sql_script(sql, "INSERT INTO classes (id, name, code) VALUES (0, '', '')");
    }
    Problem problem = plan(sql, class_id, roster, people);
    for (int i = 0; i < roster->count && !problem; i++) {
        json_array_append_new(rows, enrol_row(sql, class_id, &people->rows[i], preview));
    }
    sql_script(sql, preview ? "ROLLBACK TO import; RELEASE import" : "RELEASE import");
    free(people);
    return database_end_write(database, problem);
}
