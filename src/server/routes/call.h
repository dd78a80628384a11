// A call of the API as its handler sees it, once api.c has checked it against its route.
#ifndef SERVER_ROUTES_CALL_H
#define SERVER_ROUTES_CALL_H

#include "server/checks/throttle.h"
#include "server/http/exchange.h"
#include "server/store/accounts.h"

enum {
    MAX_REQUIRED_FIELDS = 2
};

// What all calls share.
typedef struct {
    Database *database;
    bool framed;               // other sites may show the game
    Throttle password_guesses; // by account, so that a class behind one address is never slowed
    Throttle code_guesses;     // by address
} Api;

// A cookie that works in a frame is kept apart by the browser. Under one name, a stale one of
// either kind could hide the other, and so sign the wrong student in.
static inline const char *api_cookie(const Api *api) {
    return api->framed ? "ouro_framed_session" : "ouro_session";
}

typedef struct {
    Api *api;
    const Request *request;
    Response *response;
    json_t *fields;  // the request's body
    json_t *reply;   // an object for the handler to add to
    Account account; // the caller's; its id is 0 for no one. It is added to every reply.
} Call;

typedef enum {
    FOR_ANYONE,
    FOR_STUDENTS, // who are signed in
} Audience;

// Each file of handlers has a table of these, which ends in a row of zeros.
typedef struct {
    const char *method;
    const char *name; // the path below /api/
    Problem (*handler)(Call *call);
    Audience audience;
    const char *required_fields[MAX_REQUIRED_FIELDS];
} Route;

extern const Route account_routes[];
extern const Route game_routes[];

// A text field of the request, or an empty text.
const char *call_field(const Call *call, const char *name);

// Finds the caller's account. A request may say in `account` whose it is, since another tab can
// change the cookie at any time; it is then refused to anyone else.
Problem call_identify(Call *call);

#endif
