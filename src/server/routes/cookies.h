// The server's two cookies: the session, and the marks of auth/known_browser.h.
#ifndef SERVER_ROUTES_COOKIES_H
#define SERVER_ROUTES_COOKIES_H

#include "server/routes/call.h"

// The token in the caller's cookie, or an empty text.
const char *cookie_session(const ApiCall *call);
const char *cookie_marks(const ApiCall *call);

// Gives the browser the new session of `call->account`, and a mark. The session ends with the
// browser, unless the request's field `stay` is "yes".
void cookie_sign_in(ApiCall *call, const Token *token);
void cookie_sign_out(ApiCall *call);

void cookie_mark_browser(ApiCall *call, const PasswordHash *password);

#endif
