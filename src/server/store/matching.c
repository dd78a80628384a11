// The teacher's students are indexed by each identifier and by name, so a row meets only the few
// that it resembles, however large the school.
#include "server/store/matching.h"

#include "server/store/members.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    KEY_SIZE = NAME_KEY_SIZE + 2,
    MAX_POSSIBLE = 20, // accounts that are offered for one row
};

static const char *const detail_names[] = {"name", "student_id", "email", "login", "canvas_id"};

bool match_is_in_class(const json_t *student) {
    return json_is_true(json_object_get(student, "is_in_class"));
}

bool match_is_known(const json_t *student) {
    return match_is_in_class(student) && !json_is_true(json_object_get(student, "is_removed"));
}

// ---- Comparing a row with a student

static bool share(const RosterRow *row, const json_t *student, Detail detail) {
    return row->details[detail][0] &&
           strcasecmp(row->details[detail], row_text(student, detail_names[detail])) == 0;
}

static bool differ(const RosterRow *row, const json_t *student, Detail detail) {
    return row->details[detail][0] && row_text(student, detail_names[detail])[0] &&
           !share(row, student, detail);
}

static bool is_someone_else(const RosterRow *row, const json_t *student) {
    return differ(row, student, DETAIL_STUDENT_ID) ||
           (differ(row, student, DETAIL_CANVAS_ID) && !share(row, student, DETAIL_STUDENT_ID));
}

static bool share_id(const RosterRow *row, const json_t *student) {
    return !is_someone_else(row, student) &&
           (share(row, student, DETAIL_STUDENT_ID) || share(row, student, DETAIL_CANVAS_ID) ||
            share(row, student, DETAIL_LOGIN));
}

// Whether each word of one name starts a word of the other, as "Sam Lee" does "Samuel J Lee".
static bool is_short_for(const char *brief, const char *full) {
    for (Span words = span_of(brief); words.length > 0;) {
        Span word = span_split(&words, ' ');
        word.length -= word.start[word.length - 1] == ',';
        bool is_found = false;
        for (Span others = span_of(full); others.length > 0 && !is_found;) {
            Span other = span_split(&others, ' ');
            is_found =
                other.length >= word.length && memcmp(other.start, word.start, word.length) == 0;
        }
        if (!is_found) {
            return false;
        }
    }
    return true;
}

static bool has_name(const RosterRow *row, const json_t *student, const char *field, bool loosely) {
    char ours[NAME_KEY_SIZE];
    char theirs[NAME_KEY_SIZE];
    if (!name_make_plain(ours, row->details[DETAIL_NAME]) ||
        !name_make_plain(theirs, row_text(student, field))) {
        return false;
    }
    return loosely ? is_short_for(ours, theirs) || is_short_for(theirs, ours)
                   : strcmp(ours, theirs) == 0;
}

// The teacher may have renamed the student since the roster last listed them.
static bool is_named(const RosterRow *row, const json_t *student, bool loosely) {
    return has_name(row, student, "listed_as", loosely) || has_name(row, student, "name", loosely);
}

// Two lists may use the same small numbers, so outside the class the name has to be the very same.
static bool is_identified(const RosterRow *row, const json_t *student) {
    if (share_id(row, student)) {
        return is_named(row, student, match_is_in_class(student));
    }
    return share(row, student, DETAIL_EMAIL) && !is_someone_else(row, student) &&
           is_named(row, student, false);
}

// A row that says only a name which an earlier roster listed gives nothing to anyone. This is what
// lets a plain list of names be imported twice.
static bool is_listed_already(const RosterRow *row, const json_t *student) {
    for (Detail detail = DETAIL_STUDENT_ID; detail <= DETAIL_CANVAS_ID; detail++) {
        if (row->details[detail][0]) {
            return false;
        }
    }
    return match_is_known(student) && has_name(row, student, "listed_as", false);
}

// ---- Finding the students that a row resembles

// Names are keyed in their plain form. False for a value that is empty.
static bool make_key(char key[KEY_SIZE], Detail detail, const char *value) {
    char plain[NAME_KEY_SIZE];
    Text text = text_in(key, KEY_SIZE);
    text_add_number(&text, detail);
    bool is_name = detail == DETAIL_NAME && name_make_plain(plain, value);
    text_add_lower_case(&text, span_of(is_name ? plain : value));
    return value[0];
}

static void add_to_index(json_t *index, Detail detail, const char *value, json_t *student) {
    char key[KEY_SIZE];
    if (make_key(key, detail, value)) {
        if (!json_object_get(index, key)) {
            json_object_set_new(index, key, json_array());
        }
        json_array_append(json_object_get(index, key), student);
    }
}

// The class's own students come first. Those who were removed count, so that importing one again
// brings their marks back. A class that is yet to be made will be the host's.
static json_t *index_students(Sql *sql, int64_t class_id) {
    json_t *students = sql_rows(
        sql,
        "SELECT account_id AS id, accounts.name AS sign_in, members.name, listed_as, student_id,"
        " email, login, canvas_id, classes.name AS class, class_id = ?1 AS is_in_class,"
        " members.removal_id IS NOT NULL AS is_removed"
        " FROM taught_by JOIN classes ON classes.id = class_id JOIN members USING (class_id)"
        " JOIN accounts ON accounts.id = account_id"
        " WHERE taught_by.teacher_id = coalesce((SELECT teacher_id FROM taught_by"
        "  WHERE class_id = ?1), (SELECT min(id) FROM accounts WHERE is_teacher), 0)"
        " ORDER BY class_id != ?1, account_id",
        SQL_VALUES({.number = class_id}));
    json_t *index = json_object();
    for (size_t i = 0; i < json_array_size(students); i++) {
        json_t *student = json_array_get(students, i);
        for (Detail detail = DETAIL_STUDENT_ID; detail <= DETAIL_CANVAS_ID; detail++) {
            add_to_index(index, detail, row_text(student, detail_names[detail]), student);
        }
        add_to_index(index, DETAIL_NAME, row_text(student, "name"), student);
        if (strcmp(row_text(student, "name"), row_text(student, "listed_as")) != 0) {
            add_to_index(index, DETAIL_NAME, row_text(student, "listed_as"), student);
        }
    }
    json_decref(students);
    return index;
}

static json_t *find_id(const json_t *students, int64_t id) {
    for (size_t i = 0; i < json_array_size(students); i++) {
        if (row_number(json_array_get(students, i), "id") == id) {
            return json_array_get(students, i);
        }
    }
    return NULL;
}

// Those with one of the row's identifiers come before its namesakes.
static json_t *find_possible(Sql *sql, const json_t *index, const RosterRow *row) {
    static const Detail order[] = {DETAIL_STUDENT_ID, DETAIL_CANVAS_ID, DETAIL_LOGIN, DETAIL_EMAIL,
                                   DETAIL_NAME};
    json_t *possible = json_array();
    char key[KEY_SIZE];
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        const json_t *students =
            make_key(key, order[i], row->details[order[i]]) ? json_object_get(index, key) : NULL;
        for (size_t each = 0; each < json_array_size(students); each++) {
            json_t *student = json_array_get(students, each);
            if (!find_id(possible, row_number(student, "id")) &&
                (match_is_in_class(student) ||
                 (json_array_size(possible) < MAX_POSSIBLE && !is_someone_else(row, student) &&
                  is_named(row, student, true)))) {
                json_array_append(possible, student);
            }
        }
    }
    json_t *unplaced = sql_rows(sql,
                                "SELECT id, name AS sign_in, name FROM accounts"
                                " WHERE name_plain = plain_name(?1) AND " ACCOUNT_IS_UNPLACED,
                                SQL_VALUES({.text = row->details[DETAIL_NAME]}));
    json_array_extend(possible, unplaced);
    json_decref(unplaced);
    return possible;
}

// ---- Deciding

// No two rows get one account, so a student is marked once a row has them.
typedef struct {
    Roster *roster;
    RosterMatch *matches;
    json_t *taken; // their names to sign in with, as keys
} Matching;

typedef bool Test(const RosterRow *row, const json_t *student);

static bool is_free(const Matching *matching, const json_t *student) {
    return !json_object_get(matching->taken, row_text(student, "sign_in"));
}

// Counts the accounts that no row has yet and that pass the test, and gives the first.
static int count_free(const Matching *matching, int row, Test *test, json_t **first) {
    const json_t *possible = matching->matches[row].possible;
    int count = 0;
    for (size_t i = 0; i < json_array_size(possible); i++) {
        json_t *student = json_array_get(possible, i);
        if (is_free(matching, student) && test(&matching->roster->rows[row], student) &&
            count++ == 0) {
            *first = student;
        }
    }
    return count;
}

static bool is_chosen(const RosterRow *row, const json_t *student) {
    return row->choice == ROW_SAME && row_number(student, "id") == row->account_id;
}

static bool is_identified_here(const RosterRow *row, const json_t *student) {
    return match_is_in_class(student) && is_identified(row, student);
}

static bool may_be_meant(const RosterRow *row, const json_t *student) {
    return row->choice == ROW_SAME && !row->account_id && !is_someone_else(row, student);
}

static bool may_be_meant_here(const RosterRow *row, const json_t *student) {
    return match_is_in_class(student) && may_be_meant(row, student);
}

// Nothing shows that this classmate is the row's student, or that they are not.
static bool is_open_question(const RosterRow *row, const json_t *student) {
    return is_identified(row, student) ||
           (match_is_in_class(student) && !is_someone_else(row, student) &&
            !differ(row, student, DETAIL_EMAIL) && is_named(row, student, false));
}

// The surest test goes first, over all rows, so that a namesake never takes another's place.
static void join_rows(Matching *matching) {
    static Test *const tests[] = {is_chosen,         is_identified_here, is_identified,
                                  is_listed_already, may_be_meant_here,  may_be_meant};
    for (size_t test = 0; test < sizeof tests / sizeof *tests; test++) {
        for (int i = 0; i < matching->roster->count; i++) {
            const RosterRow *row = &matching->roster->rows[i];
            json_t *student = NULL;
            if (matching->matches[i].student || row->choice == ROW_NEW ||
                (row->account_id && tests[test] != is_chosen)) {
                continue;
            }
            int count = count_free(matching, i, tests[test], &student);
            // Namesakes in a plain list are alike in every way, so they are taken in turn.
            if (count == 1 || (count > 1 && tests[test] == is_listed_already)) {
                matching->matches[i].student = student;
                json_object_set_new(matching->taken, row_text(student, "sign_in"), json_true());
            }
        }
    }
}

static void check_row(Matching *matching, int index) {
    RosterRow *row = &matching->roster->rows[index];
    const RosterMatch *match = &matching->matches[index];
    json_t *other = NULL;
    for (size_t i = 0; i < json_array_size(match->possible); i++) {
        other = json_array_get(match->possible, i);
        // Grades are imported by the ID, so a second student with it would overwrite the first's.
        if (other != match->student && match_is_in_class(other) &&
            (share(row, other, DETAIL_STUDENT_ID) || share_id(row, other))) {
            roster_refuse_row(matching->roster, row, REMARK_ID_TAKEN, row_text(other, "name"));
            return;
        }
    }
    if (match->student || row->choice == ROW_NEW) {
        return;
    }
    if (row->account_id || count_free(matching, index, may_be_meant, &other) > 0) {
        roster_refuse_row(matching->roster, row, REMARK_NO_MATCH, row->details[DETAIL_NAME]);
    } else if (count_free(matching, index, is_open_question, &other) > 0) {
        roster_refuse_row(matching->roster, row, REMARK_SAME_NAME, row_text(other, "sign_in"));
    }
}

// What another row has is not on offer.
static void withdraw_taken(const Matching *matching, RosterMatch *match) {
    for (size_t i = json_array_size(match->possible); i-- > 0;) {
        const json_t *student = json_array_get(match->possible, i);
        if (student != match->student && (!is_free(matching, student) || i >= MAX_POSSIBLE)) {
            json_array_remove(match->possible, i);
        }
    }
}

RosterMatch *matches_find(Sql *sql, int64_t class_id, Roster *roster) {
    Matching matching = {roster, calloc((size_t)roster->count, sizeof(RosterMatch)), NULL};
    if (!matching.matches) {
        return NULL;
    }
    matching.taken = json_object();
    json_t *index = index_students(sql, class_id);
    for (int i = 0; i < roster->count; i++) {
        if (roster->rows[i].is_taken && roster->rows[i].remark == REMARK_NONE) {
            matching.matches[i].possible = find_possible(sql, index, &roster->rows[i]);
        }
    }
    join_rows(&matching);
    for (int i = 0; i < roster->count; i++) {
        if (matching.matches[i].possible) {
            check_row(&matching, i);
            withdraw_taken(&matching, &matching.matches[i]);
        }
    }
    json_decref(index);
    json_decref(matching.taken);
    return matching.matches;
}

void matches_free(RosterMatch *matches, const Roster *roster) {
    for (int i = 0; matches && i < roster->count; i++) {
        json_decref(matches[i].possible);
    }
    free(matches);
}
