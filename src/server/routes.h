// The handlers of the API's routes. api.c has checked a call before its handler sees it.
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "server/accounts.h"
#include "server/api.h"

typedef struct {
    Api *api;
    const Request *request;
    Response *response;
    json_t *fields;  // the request's body
    json_t *reply;   // an object for the handler to add to
    Account account; // the caller's; its id is 0 for no one. It is added to every reply.
} Call;

// A text field of the request, or an empty text.
const char *call_field(const Call *call, const char *name);

Problem route_me(Call *call);
Problem route_sign_up(Call *call);
Problem route_sign_in(Call *call);
Problem route_sign_out(Call *call);
Problem route_change_password(Call *call);
Problem route_delete_account(Call *call);

Problem route_new_seed(Call *call);
Problem route_submit_game(Call *call);

#endif
