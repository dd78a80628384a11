// Makes slips, and shows them again.
//
// A printer jams, or a reply is lost, and the teacher needs the same slips once more. So a slip's
// password is kept until its first use, encrypted. The key is in a file beside the database and in
// no backup, so a copy of the database gives no password away. Without the key, a slip still
// works but cannot be shown.
#include "server/store/slips.h"

#include "os/disk.h"
#include "os/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    unsigned char nonce[crypto_secretbox_NONCEBYTES];
    unsigned char box[crypto_secretbox_MACBYTES + PASSWORD_INVENTED_SIZE];
} SealedSlip;

// Makes the key if there is none yet.
static bool read_key(Sql *sql, unsigned char key[crypto_secretbox_KEYBYTES]) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s.slip-key",
             sqlite3_db_filename(sql->connection, "main"));
    if (access(path.text, F_OK) != 0) {
        crypto_secretbox_keygen(key);
        return disk_write(path.text, (Span){(char *)key, crypto_secretbox_KEYBYTES},
                          DISK_NEW | DISK_PRIVATE) == 0;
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

void member_give_slip(Sql *sql, int64_t account_id, json_t *slip) {
    char password[PASSWORD_INVENTED_SIZE];
    PasswordHash hash = {0};
    if (!password_invent_hashed(password, &hash) && !sql->error) {
        sql->error = SQLITE_NOMEM;
    }
    unsigned char key[crypto_secretbox_KEYBYTES];
    SealedSlip sealed;
    char hex[2 * sizeof sealed + 1] = "";
    if (read_key(sql, key)) {
        randombytes_buf(sealed.nonce, sizeof sealed.nonce);
        crypto_secretbox_easy(sealed.box, (unsigned char *)password, sizeof password, sealed.nonce,
                              key);
        sodium_bin2hex(hex, sizeof hex, (unsigned char *)&sealed, sizeof sealed);
    }
    const SqlValue values[] = {{.number = account_id}, {.text = hash.text}, {.text = hex}};
    sql_query(
        sql, "UPDATE accounts SET password_hash = ?2, has_unused_slip = 1, slip = ?3 WHERE id = ?1",
        values);
    sql_query(sql, "DELETE FROM sessions WHERE account_id = ?1", values);
    json_object_set_new(slip, "password", json_string(password));
}

static bool show_again(Sql *sql, int64_t account_id, json_t *slip) {
    unsigned char key[crypto_secretbox_KEYBYTES];
    SealedSlip sealed;
    char password[PASSWORD_INVENTED_SIZE];
    bool is_open = sql_query(sql, "SELECT slip FROM accounts WHERE id = ?1 AND slip != ''",
                             SQL_VALUES({.number = account_id})) &&
                   sodium_hex2bin((unsigned char *)&sealed, sizeof sealed, sql_text(sql, 0),
                                  strlen(sql_text(sql, 0)), NULL, NULL, NULL) == 0 &&
                   read_key(sql, key) &&
                   crypto_secretbox_open_easy((unsigned char *)password, sealed.box,
                                              sizeof sealed.box, sealed.nonce, key) == 0;
    if (is_open) {
        json_object_set_new(slip, "password", json_string(password));
    }
    return is_open;
}

Problem slips_make(Database *database, ClassMember member, SlipsWanted wanted, json_t *reply) {
    Sql *sql = database_begin_write(database);
    json_t *slips = sql_rows(sql,
                             "SELECT id, members.name, accounts.name AS sign_in, student_id, email"
                             " FROM members JOIN accounts ON id = account_id"
                             " WHERE class_id = ?1 AND members.removal_id IS NULL"
                             " AND iif(?3, id = ?2, ?4 OR has_unused_slip) AND " MEMBER_IS_MANAGED,
                             SQL_VALUES(MEMBER_KEY(member), {.number = wanted == SLIPS_NEW_FOR_ONE},
                                        {.number = wanted == SLIPS_NEW_FOR_ALL}));
    // Showing slips again never replaces one, which may be in a student's hands by now.
    int unshown = 0;
    for (size_t i = json_array_size(slips); i-- > 0;) {
        json_t *slip = json_array_get(slips, i);
        if (wanted != SLIPS_AGAIN) {
            member_give_slip(sql, row_number(slip, "id"), slip);
        } else if (!show_again(sql, row_number(slip, "id"), slip)) {
            json_array_remove(slips, i);
            unshown++;
        }
    }
    if (unshown > 0) {
        json_object_set_new(reply, "unshown", json_integer(unshown));
    }
    bool is_refused = wanted == SLIPS_NEW_FOR_ONE && json_array_size(slips) == 0;
    json_object_set_new(reply, "slips", slips);
    return database_end_write(database, is_refused ? PROBLEM_SHARED_ACCOUNT : PROBLEM_NONE);
}

Problem slip_for_account(Database *database, const Account *student, json_t *reply) {
    json_t *slip = json_pack("{s:s, s:s}", "name", student->name, "sign_in", student->name);
    member_give_slip(database_begin_write(database), student->id, slip);
    json_object_set_new(reply, "slips", json_pack("[o]", slip));
    return database_end_write(database, PROBLEM_NONE);
}
