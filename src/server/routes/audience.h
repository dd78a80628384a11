// Keeps each route to its audience, so that no handler has to.
#ifndef SERVER_ROUTES_AUDIENCE_H
#define SERVER_ROUTES_AUDIENCE_H

#include "server/routes/call.h"

// What can be told before the request's body is read: whether a teacher's route has a teacher.
Problem audience_check_role(Call *call, const Route *route);

// The rest: whose account the call is meant for, and whose class it is about.
Problem audience_check_fields(Call *call, const Route *route);

#endif
