// Who may create an account. The teacher's choice is stored, so it takes effect at once.
#ifndef SERVER_STORE_SIGNUP_H
#define SERVER_STORE_SIGNUP_H

#include "server/common/name.h"
#include "server/store/database.h"

typedef enum {
    SIGNUP_OPEN,
    SIGNUP_CODE,
    SIGNUP_CLOSED,
    SIGNUP_MODE_COUNT
} SignupMode;

typedef struct {
    SignupMode mode;
    char code[NAME_SIZE]; // for SIGNUP_CODE
} Signup;

// "open", "code" or "closed".
const char *signup_mode_name(SignupMode mode);
bool signup_mode_read(SignupMode *mode, const char *name);

Problem signup_load(Database *database, Signup *signup);
Problem signup_save(Database *database, const Signup *signup);

// A code is compared like a name: letter case, stray spaces and the keyboard do not matter.
bool signup_code_matches(const Signup *signup, const char *typed);

#endif
