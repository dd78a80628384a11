// Every way in which the course server can refuse or fail a request.
#ifndef SERVER_COMMON_PROBLEM_H
#define SERVER_COMMON_PROBLEM_H

typedef enum {
    PROBLEM_NONE,

    PROBLEM_NOT_FOUND,
    PROBLEM_WRONG_METHOD,
    PROBLEM_TOO_LARGE,
    PROBLEM_NOT_JSON,
    PROBLEM_BAD_JSON,
    PROBLEM_MISSING_FIELD,
    PROBLEM_CROSS_SITE,

    PROBLEM_BAD_NAME,
    PROBLEM_BAD_PASSWORD,
    PROBLEM_NAME_TAKEN,
    PROBLEM_SIGNUP_CLOSED,
    PROBLEM_WRONG_CODE,
    PROBLEM_WRONG_PASSWORD,
    PROBLEM_SIGNED_OUT,
    PROBLEM_OTHER_ACCOUNT,
    PROBLEM_TOO_MANY_TRIES,
    PROBLEM_NO_STUDENT,

    PROBLEM_BAD_REPLAY,
    PROBLEM_CHANGED_RULES,
    PROBLEM_ASSISTED,
    PROBLEM_UNFINISHED,
    PROBLEM_UNKNOWN_SEED,
    PROBLEM_SEED_USED,
    PROBLEM_TOO_SOON,

    PROBLEM_NOT_TEACHER,
    PROBLEM_NOT_HOST,
    PROBLEM_NOT_YOURS,
    PROBLEM_BAD_LINK,
    PROBLEM_IN_CLASS,
    PROBLEM_BAD_FIELD,
    PROBLEM_BAD_ROSTER,
    PROBLEM_BAD_GAME,
    PROBLEM_CLASS_FULL,

    PROBLEM_ROOMS_OFF,
    PROBLEM_NOT_WEBSOCKET,
    PROBLEM_NO_REPLAY,

    PROBLEM_BUSY,
    PROBLEM_DATABASE_LOCKED,
    PROBLEM_DISK_FULL,
    PROBLEM_STORAGE_FAILED,

    PROBLEM_COUNT
} Problem;

typedef struct {
    unsigned status;     // of the HTTP reply
    const char *code;    // stable: programs and translations rely on it
    const char *message; // the cause in plain English
    int retry_seconds;   // for Retry-After, or 0
} ProblemInfo;

const ProblemInfo *problem_info(Problem problem);

#endif
