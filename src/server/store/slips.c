// Makes slips, and shows them again.
//
// A printer jams, or a reply is lost, and the teacher needs the same slips once more. So a slip's
// password is kept until its first use, encrypted. The key is in a file beside the database and in
// no backup, so a copy of the database gives no password away. Without the key, a slip still
// works but cannot be shown.
#include "server/store/slips.h"

#include "os/disk.h"
#include "os/folders.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Makes the key if there is none yet. If two threads do that at once, both then read the first's.
static bool read_key(const Database *database, unsigned char key[crypto_secretbox_KEYBYTES]) {
    Path path = path_beside(database_path(database), "course.db.slip-key");
    if (access(path.text, F_OK) != 0) {
        crypto_secretbox_keygen(key);
        disk_write(path.text, (Span){(char *)key, crypto_secretbox_KEYBYTES},
                   DISK_NEW | DISK_PRIVATE);
    }
    char *bytes = NULL;
    size_t length = 0;
    bool is_whole = disk_read(path.text, crypto_secretbox_KEYBYTES, &bytes, &length) == 0 &&
                    length == crypto_secretbox_KEYBYTES;
    if (is_whole) {
        memcpy(key, bytes, length);
    }
    free(bytes);
    return is_whole;
}

static void seal(Slip *slip, const unsigned char key[crypto_secretbox_KEYBYTES]) {
    SealedSlip sealed;
    randombytes_buf(sealed.nonce, sizeof sealed.nonce);
    crypto_secretbox_easy(sealed.box, (unsigned char *)slip->password, sizeof slip->password,
                          sealed.nonce, key);
    sodium_bin2hex(slip->sealed, sizeof slip->sealed, (unsigned char *)&sealed, sizeof sealed);
}

Slip *slips_invent(const Database *database, size_t count) {
    unsigned char key[crypto_secretbox_KEYBYTES];
    bool has_key = read_key(database, key);
    Slip *slips = calloc(count + 1, sizeof *slips); // calloc() may give NULL for none
    for (size_t i = 0; slips && i < count; i++) {
        if (!password_invent_hashed(slips[i].password, &slips[i].hash)) {
            free(slips);
            return NULL;
        }
        if (has_key) {
            seal(&slips[i], key);
        }
    }
    return slips;
}

void slip_give(Sql *sql, const Slip *slip, int64_t account_id, json_t *row) {
    const SqlValue values[] = {
        {.number = account_id}, {.text = slip->hash.text}, {.text = slip->sealed}};
    sql_query(
        sql, "UPDATE accounts SET password_hash = ?2, has_unused_slip = 1, slip = ?3 WHERE id = ?1",
        values);
    sql_query(sql, "DELETE FROM sessions WHERE account_id = ?1", values);
    json_object_set_new(row, "password", json_string(slip->password));
}

static bool show_again(const Database *database, Sql *sql, int64_t account_id, json_t *slip) {
    unsigned char key[crypto_secretbox_KEYBYTES];
    SealedSlip sealed;
    char password[PASSWORD_INVENTED_SIZE];
    bool is_open = sql_query(sql, "SELECT slip FROM accounts WHERE id = ?1 AND slip != ''",
                             SQL_VALUES({.number = account_id})) &&
                   sodium_hex2bin((unsigned char *)&sealed, sizeof sealed, sql_text(sql, 0),
                                  strlen(sql_text(sql, 0)), NULL, NULL, NULL) == 0 &&
                   read_key(database, key) &&
                   crypto_secretbox_open_easy((unsigned char *)password, sealed.box,
                                              sizeof sealed.box, sealed.nonce, key) == 0;
    if (is_open) {
        json_object_set_new(slip, "password", json_string(password));
    }
    return is_open;
}

static json_t *list_students(Sql *sql, ClassMember member, SlipsWanted wanted) {
    return sql_rows(sql,
                    "SELECT id, members.name, accounts.name AS sign_in, student_id, email"
                    " FROM members JOIN accounts ON id = account_id"
                    " WHERE class_id = ?1 AND members.removal_id IS NULL"
                    " AND iif(?3, id = ?2, ?4 OR has_unused_slip) AND " MEMBER_IS_MANAGED,
                    SQL_VALUES(MEMBER_KEY(member), {.number = wanted == SLIPS_NEW_FOR_ONE},
                               {.number = wanted == SLIPS_NEW_FOR_ALL}));
}

// This never replaces a slip, which may be in a student's hands by now.
static Problem show_all_again(Database *database, ClassMember member, json_t *reply) {
    Sql *sql = database_begin_read(database);
    json_t *rows = list_students(sql, member, SLIPS_AGAIN);
    int unshown = 0;
    for (size_t i = json_array_size(rows); i-- > 0;) {
        json_t *row = json_array_get(rows, i);
        if (!show_again(database, sql, row_number(row, "id"), row)) {
            json_array_remove(rows, i);
            unshown++;
        }
    }
    if (unshown > 0) {
        json_object_set_new(reply, "unshown", json_integer(unshown));
    }
    json_object_set_new(reply, "slips", rows);
    return database_end_read(database, PROBLEM_NONE);
}

Problem slips_make(Database *database, ClassMember member, SlipsWanted wanted, json_t *reply) {
    if (wanted == SLIPS_AGAIN) {
        return show_all_again(database, member, reply);
    }
    json_t *rows = list_students(database_begin_read(database), member, wanted);
    size_t count = json_array_size(rows);
    json_decref(rows);
    Problem problem = database_end_read(database, PROBLEM_NONE);
    Slip *slips = problem ? NULL : slips_invent(database, count);
    if (!slips) {
        return problem ? problem : PROBLEM_BUSY;
    }
    // The class may have changed meanwhile.
    Sql *sql = database_begin_write(database);
    rows = list_students(sql, member, wanted);
    if (json_array_size(rows) > count) {
        problem = PROBLEM_BUSY;
    } else if (json_array_size(rows) == 0 && wanted == SLIPS_NEW_FOR_ONE) {
        problem = PROBLEM_SHARED_ACCOUNT;
    }
    for (size_t i = 0; !problem && i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        slip_give(sql, &slips[i], row_number(row, "id"), row);
    }
    free(slips);
    json_object_set_new(reply, "slips", rows);
    return database_end_write(database, problem);
}

Problem slip_for_account(Database *database, const Account *student, json_t *reply) {
    Slip *slip = slips_invent(database, 1);
    if (!slip) {
        return PROBLEM_BUSY;
    }
    json_t *row = json_pack("{s:s, s:s}", "name", student->name, "sign_in", student->name);
    slip_give(database_begin_write(database), slip, student->id, row);
    free(slip);
    json_object_set_new(reply, "slips", json_pack("[o]", row));
    return database_end_write(database, PROBLEM_NONE);
}
