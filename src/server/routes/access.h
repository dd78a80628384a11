// Keeps each route to its audience, so that no handler has to.
#ifndef SERVER_ROUTES_ACCESS_H
#define SERVER_ROUTES_ACCESS_H

#include "server/routes/call.h"

// What can be told before the request's body is read: whether a teacher's route has a teacher.
Problem access_check_role(ApiCall *call, const Route *route);

// The rest: whose account the call is meant for, and whose class it is about.
Problem access_check_fields(ApiCall *call, const Route *route);

#endif
