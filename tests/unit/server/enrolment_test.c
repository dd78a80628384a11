// A class at its limit, and what an import or new slips may do while all other writers wait.
#include "server/store/classes.h"
#include "server/store/enrolment.h"
#include "server/store/removals.h"
#include "server/store/slips.h"
#include "support/test.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

static char folder[] = "/tmp/ouro-enrolment-XXXXXX";
static Database *database;
static int hashes;

// This takes the place of libsodium's, and does the same. A writer holds a lock on the folder.
int crypto_pwhash_str_alg(char out[crypto_pwhash_STRBYTES], const char *const passwd,
                          unsigned long long passwdlen, unsigned long long opslimit,
                          size_t memlimit, int alg) {
    (void)alg;
    int other = open(folder, O_RDONLY);
    assert_int_equal(flock(other, LOCK_EX | LOCK_NB), 0);
    close(other);
    hashes++;
    return crypto_pwhash_argon2id_str(out, passwd, passwdlen, opslimit, memlimit);
}

static int64_t add_class(const char *name) {
    int64_t id = 0;
    assert_int_equal(class_add(database, &(Account){0}, name, &id), PROBLEM_NONE);
    return id;
}

// Imports a roster of one student, and gives their place.
static ClassMember import(int64_t class_id, const char *text, Problem expected) {
    Roster roster = {0};
    json_t *reply = json_object();
    roster_read(&roster, span_of(text), (RosterChoices){"name,id", ""});
    assert_int_equal(enrolment_apply(database, class_id, &roster, reply), expected);
    int64_t id = row_number(json_array_get(json_object_get(reply, "rows"), 0), "id");
    json_decref(reply);
    roster_free(&roster);
    return (ClassMember){class_id, id};
}

static void no_writer_waits_for_a_hash(void **state) {
    (void)state;
    ClassMember cy = import(add_class("7A"), "Name,ID\nCy,3", PROBLEM_NONE);
    json_t *reply = json_object();
    assert_int_equal(slips_make(database, cy, SLIPS_NEW_FOR_ALL, reply), PROBLEM_NONE);
    assert_int_equal(slip_for_account(database, &(Account){.id = cy.account_id}, reply),
                     PROBLEM_NONE);
    json_decref(reply);
    assert_true(hashes >= 3);
}

static void remove_member(ClassMember member) {
    int64_t removal = 0;
    RemovalTarget target = {.class_id = member.class_id, .account_id = member.account_id};
    assert_int_equal(removal_add(database, target, &removal), PROBLEM_NONE);
}

static void a_removed_student_comes_back_to_a_full_class(void **state) {
    (void)state;
    const char *roster = "Name,ID\nAda,1";
    ClassMember ada = import(add_class("7B"), roster, PROBLEM_NONE);
    const SqlValue values[] = {{.number = ada.class_id}, {.number = MAX_CLASS_SIZE}};
    Sql *sql = database_begin_write(database);
    sql_query(sql,
              "WITH counted (n) AS (SELECT 2 UNION SELECT n + 1 FROM counted WHERE n < ?2)"
              " INSERT INTO accounts (name, name_key, password_hash, created_ms)"
              " SELECT n, n, '', 0 FROM counted",
              values);
    sql_query(sql,
              "INSERT INTO members (class_id, account_id, name, listed_as)"
              " SELECT ?1, id, name, name FROM accounts WHERE created_ms = 0",
              values);
    assert_int_equal(database_end_write(database, PROBLEM_NONE), PROBLEM_NONE);

    remove_member(ada);
    import(ada.class_id, "Name,ID\nBo,2", PROBLEM_CLASS_FULL);
    assert_int_equal(import(ada.class_id, roster, PROBLEM_NONE).account_id, ada.account_id);

    ClassMember in_club = import(add_class("Club"), roster, PROBLEM_NONE);
    remove_member(ada);
    assert_int_equal(member_move(database, in_club, ada.class_id), PROBLEM_NONE);
    assert_int_equal(member_check(database, ada), PROBLEM_NONE);
}

static int set_up(void **state) {
    (void)state;
    Failure failure;
    database = database_open(mkdtemp(folder), true, &failure);
    return sodium_init() < 0 || !database;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int tear_down(void **state) {
    (void)state;
    database_close(database);
    return nftw(folder, remove_entry, 4, FTW_DEPTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_writer_waits_for_a_hash),
        cmocka_unit_test(a_removed_student_comes_back_to_a_full_class),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
