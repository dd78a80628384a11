// The status, code and message of each problem. docs/reference/http-api.md lists the same codes.
#include "server/common/problem.h"

#include <assert.h>

static const ProblemInfo problems[PROBLEM_COUNT] = {
    [PROBLEM_NONE] = {200, "ok", "done", 0},

    [PROBLEM_NOT_FOUND] = {404, "not_found", "there is nothing at this address", 0},
    [PROBLEM_WRONG_METHOD] = {405, "wrong_method", "this address does not take that method", 0},
    [PROBLEM_TOO_LARGE] = {413, "too_large", "the body is over its limit", 0},
    [PROBLEM_NOT_JSON] = {415, "not_json", "the Content-Type must be application/json", 0},
    [PROBLEM_BAD_JSON] = {400, "bad_json", "the body is not one JSON object", 0},
    [PROBLEM_MISSING_FIELD] = {400, "missing_field", "a field is missing or is not a string", 0},
    [PROBLEM_CROSS_SITE] = {403, "cross_site", "the request came from another site", 0},
    [PROBLEM_NEEDS_TLS] = {403, "needs_tls", "accounts work only at the https:// address", 0},

    [PROBLEM_BAD_NAME] = {422, "bad_name", "a name takes 1 to 40 printable characters", 0},
    [PROBLEM_BAD_PASSWORD] = {422, "bad_password", "a password takes 8 to 128 characters", 0},
    [PROBLEM_NAME_TAKEN] = {409, "name_taken", "that name is taken", 0},
    [PROBLEM_SIGNUP_CLOSED] = {403, "signup_closed", "sign-up is closed", 0},
    [PROBLEM_WRONG_CODE] = {403, "wrong_code", "the class code is wrong", 0},
    [PROBLEM_WRONG_PASSWORD] = {401, "wrong_password", "the name or the password is wrong", 0},
    [PROBLEM_SIGNED_OUT] = {401, "signed_out", "sign in first", 0},
    [PROBLEM_OTHER_ACCOUNT] = {409, "other_account", "another account is signed in", 0},
    [PROBLEM_TOO_MANY_TRIES] = {429, "too_many_tries", "too many wrong tries; wait half a minute",
                                30},
    [PROBLEM_TOO_MANY_ACCOUNTS] = {429, "too_many_accounts",
                                   "too many new accounts from this address; wait half a minute",
                                   30},
    [PROBLEM_NO_STUDENT] = {404, "no_student", "no student has that name", 0},

    [PROBLEM_BAD_REPLAY] = {422, "bad_replay", "the replay cannot be read or played", 0},
    [PROBLEM_CHANGED_RULES] = {422, "changed_rules", "the game has other rules than were set", 0},
    [PROBLEM_ASSISTED] = {422, "assisted", "a program helped with the game", 0},
    [PROBLEM_UNFINISHED] = {422, "unfinished", "the replay stops before the game ends", 0},
    [PROBLEM_UNKNOWN_SEED] = {403, "unknown_seed", "the seed was not handed to this account", 0},
    [PROBLEM_SEED_USED] = {409, "seed_used", "another game has used the seed", 0},
    [PROBLEM_TOO_SOON] = {422, "too_soon", "the game arrived sooner than it could be played", 0},

    [PROBLEM_NOT_TEACHER] = {403, "not_teacher", "only a teacher may do this", 0},
    [PROBLEM_NOT_HOST] = {403, "not_host", "only the teacher who runs the server may do this", 0},
    [PROBLEM_NOT_YOURS] = {403, "not_yours", "no such class, student or assignment is yours", 0},
    [PROBLEM_BAD_LINK] = {403, "bad_link", "the link is used, or a newer one was printed", 0},
    [PROBLEM_IN_CLASS] = {403, "in_class", "an account with a class cannot delete itself", 0},
    [PROBLEM_BAD_FIELD] = {422, "bad_field", "a field's value is not allowed", 0},
    [PROBLEM_BAD_ROSTER] = {422, "bad_roster", "the roster has faults; nothing was changed", 0},
    [PROBLEM_BAD_GAME] = {422, "bad_game", "this game cannot be assigned", 0},
    [PROBLEM_CLASS_FULL] = {409, "class_full", "a class takes 2000 students, 100 assignments", 0},
    [PROBLEM_ACCOUNT_FULL] = {409, "account_full", "an account keeps 8 MiB of games and code", 0},
    [PROBLEM_SHARED_ACCOUNT] = {403, "shared_account",
                                "only the host may change how this student signs in", 0},
    [PROBLEM_OVER_POINTS] = {422, "over_points", "the mark is more than the assignment is worth",
                             0},
    [PROBLEM_MISSING_MARKS] = {409, "missing_marks",
                               "the file would have blanks, which erase marks entered by hand", 0},

    [PROBLEM_ROOMS_OFF] = {404, "rooms_off", "this server was started with --no-rooms", 0},
    [PROBLEM_NOT_WEBSOCKET] = {426, "not_websocket", "this takes a WebSocket, version 13", 0},
    [PROBLEM_NO_REPLAY] = {404, "no_replay", "no match has ended in a room with that code", 0},

    [PROBLEM_BUSY] = {503, "busy", "the server is too busy; try again", 2},
    [PROBLEM_DATABASE_LOCKED] = {503, "database_locked",
                                 "another program has locked the database; nothing was saved", 2},
    [PROBLEM_DISK_FULL] = {507, "disk_full", "the disk is full; nothing was saved", 0},
    [PROBLEM_STORAGE_FAILED] = {500, "storage_failed",
                                "the database cannot be read or written; nothing was saved", 0},
    [PROBLEM_DAMAGED] = {500, "damaged", "the database is damaged; see `ouro admin restore`", 0},
    [PROBLEM_BAD_BACKUP] = {422, "bad_backup", "that is not a whole backup that this Ouro can read",
                            0},
};

const ProblemInfo *problem_info(Problem problem) {
    assert(problem < PROBLEM_COUNT && problems[problem].code);
    return &problems[problem];
}
