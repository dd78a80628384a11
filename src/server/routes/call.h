// A call of the API as its handler sees it, once api.c has checked it against its route.
#ifndef SERVER_ROUTES_CALL_H
#define SERVER_ROUTES_CALL_H

#include "server/auth/throttle.h"
#include "server/http/addresses.h"
#include "server/store/accounts.h"

#include <stdatomic.h>

enum {
    MAX_REQUIRED_FIELDS = 3
};

// What all calls share.
typedef struct {
    Database *database;
    const Reach *reach;
    bool framed; // other sites may show the game
    atomic_bool is_stopping;
    atomic_bool backup_has_failed; // today's
    // guesses.c says whom these four count against.
    Throttle password_guesses;
    Throttle account_guesses;
    Throttle code_guesses;
    Throttle sign_ups;
    Throttle costly_games; // by account: those that take the referee long
} Api;

typedef struct {
    Api *api;
    const Request *request;
    Response *response;
    const char *session; // the token in the caller's cookie, or an empty text
    json_t *fields;      // the request's body
    json_t *reply;       // an object for the handler to add to, unless it calls respond_bytes()
    Account account;     // the caller's; its id is 0 for no one. It is added to every reply.
    json_t *details;     // an object that goes with an error, unless it is empty
    bool has_bad_field;

    // What a route for one class is about, once it has proved to be the caller's.
    int64_t class_id;
    int64_t student_id;
    int64_t assignment_id;
} ApiCall;

typedef enum {
    FOR_ANYONE,
    FOR_STUDENTS, // or anyone else who is signed in
    FOR_TEACHERS,
    FOR_HOST,
    // The teacher of the field `class`. If the route requires a `student` or an `assignment`, those
    // must be the class's.
    FOR_CLASS_TEACHER,
} Access;

// Each file of handlers has a table of these, which ends in a row of zeros.
typedef struct {
    const char *method;
    const char *name; // the path below /api/
    Problem (*handler)(ApiCall *call);
    Access access;
    const char *required_fields[MAX_REQUIRED_FIELDS];
} Route;

extern const Route account_routes[];
extern const Route game_routes[];
extern const Route work_routes[];
extern const Route lab_routes[];
extern const Route teacher_routes[];
extern const Route class_routes[];
extern const Route member_routes[];
extern const Route assignment_routes[];
extern const Route removal_routes[];
extern const Route backup_routes[];

// A text field of the request, or an empty text.
const char *call_field(const ApiCall *call, const char *name);

// These read a field that may be absent or empty. The first whose value is not allowed sticks, as
// an error of SQL does, until call_fields_problem() is asked.
int64_t call_number(ApiCall *call, const char *name, int64_t most, int64_t absent);
int call_choice(ApiCall *call, const char *name, const char *words, int absent);
void call_label(ApiCall *call, const char *name, char *label, size_t size);
const char *call_text(ApiCall *call, const char *name, size_t most_bytes); // NULL if absent
void call_refuse_field(ApiCall *call, const char *name);
Problem call_fields_problem(const ApiCall *call);

// Finds the caller's account. A request may say in `account` whose it is, since another tab can
// change the cookie at any time; it is then refused to anyone else.
Problem call_identify(ApiCall *call);

#endif
