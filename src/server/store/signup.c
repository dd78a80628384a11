// Keeps the sign-up setting.
#include "server/store/signup.h"

#include "server/common/digest.h"

#include <string.h>
#include <strings.h>

const char *signup_mode_name(SignupMode mode) {
    static const char *const names[SIGNUP_MODE_COUNT] = {"open", "code", "closed"};
    return names[mode];
}

bool signup_mode_read(SignupMode *mode, const char *name) {
    for (SignupMode each = SIGNUP_OPEN; each < SIGNUP_MODE_COUNT; each++) {
        if (strcasecmp(name, signup_mode_name(each)) == 0) {
            *mode = each;
            return true;
        }
    }
    return false;
}

Problem signup_load(Database *database, Signup *signup) {
    *signup = (Signup){.mode = SIGNUP_OPEN};
    Sql *sql = database_begin_read(database);
    if (sql_query(sql,
                  "SELECT value, (SELECT value FROM settings WHERE name = 'class_code')"
                  " FROM settings WHERE name = 'signup'",
                  NULL)) {
        signup_mode_read(&signup->mode, sql_text(sql, 0));
        sql_copy_text(sql, 1, signup->code, sizeof signup->code);
    }
    return database_end_read(database, PROBLEM_NONE);
}

Problem signup_save(Database *database, const Signup *signup) {
    return database_run(
        database, "REPLACE INTO settings (name, value) VALUES ('signup', ?1), ('class_code', ?2)",
        SQL_VALUES({.text = signup_mode_name(signup->mode)}, {.text = signup->code}));
}

bool signup_code_matches(const Signup *signup, const char *typed) {
    Name code;
    Name guess;
    if (!name_read(&code, signup->code) || !name_read(&guess, typed)) {
        return false;
    }
    // Compared in constant time, so that timing does not tell how much of a guess was right.
    Digest wanted = digest_of(code.plain, strlen(code.plain));
    Digest given = digest_of(guess.plain, strlen(guess.plain));
    return sodium_memcmp(&wanted, &given, sizeof wanted) == 0;
}
