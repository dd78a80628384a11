// Names the cookies, and says how long and how far a browser may carry them.
#include "server/routes/cookies.h"

#include "base/text.h"
#include "server/auth/known_browser.h"

#include <stdio.h>
#include <string.h>

enum {
    UNTIL_CLOSED = -1, // as a cookie's life: until the browser is
    MARK_SECONDS = 365 * 24 * 60 * 60,
    COOKIE_NAME_SIZE = 64,
};

typedef struct {
    char text[COOKIE_NAME_SIZE];
} CookieName;

// A browser shares cookies between all the ports of a host, so the name includes the port, or two
// servers would sign each other's students out. A browser also keeps apart the cookies of frames
// and of TLS. Under one name, a stale one of either kind could hide the other.
static CookieName name_cookie(const ApiCall *call, const char *name) {
    const char *colon = strrchr(request_header(call->request, "Host"), ':');
    uint64_t port = 0;
    CookieName full;
    Text text = text_in(full.text, sizeof full.text);
    text_add(&text, call->request->is_tls ? "__Secure-" : "");
    text_add(&text, call->api->framed ? "ouro_framed_" : "ouro_");
    text_add(&text, name);
    if (colon && span_number(span_of(colon + 1), UINT16_MAX, &port)) {
        text_add(&text, "_");
        text_add_number(&text, port);
    }
    return full;
}

// The cookie names no Path, so the browser keeps it to the API's own folder, wherever a proxy has
// put that.
static void set_cookie(ApiCall *call, const char *name, const char *value, int seconds) {
    char life[sizeof "; Max-Age=2147483647"] = "";
    if (seconds >= 0) {
        snprintf(life, sizeof life, "; Max-Age=%d", seconds);
    }
    const char *reach = "SameSite=Strict";
    if (request_is_encrypted(call->request)) {
        // Browsers let a frame on another site have a cookie only over TLS, and for that site
        // alone.
        reach =
            call->api->framed ? "SameSite=None; Partitioned; Secure" : "SameSite=Strict; Secure";
    }
    respond_header(call->response, "Set-Cookie", "%s=%s%s; HttpOnly; %s",
                   name_cookie(call, name).text, value, life, reach);
}

const char *cookie_session(const ApiCall *call) {
    return request_cookie(call->request, name_cookie(call, "session").text);
}

const char *cookie_marks(const ApiCall *call) {
    return request_cookie(call->request, name_cookie(call, "known").text);
}

void cookie_sign_in(ApiCall *call, const Token *token) {
    bool stays = call->account.role == ROLE_STUDENT &&
                 strcmp(call_field(call, "stay"), "yes") == 0 &&
                 !session_extend(call->api->database, token->text, STAY_SECONDS);
    set_cookie(call, "session", token->text, stays ? STAY_SECONDS : UNTIL_CLOSED);
    cookie_mark_browser(call, &call->account.password);
}

void cookie_sign_out(ApiCall *call) {
    call->account = (Account){0};
    set_cookie(call, "session", "", 0);
}

void cookie_mark_browser(ApiCall *call, const PasswordHash *password) {
    char marks[BROWSER_MARKS_SIZE];
    browser_add_mark(marks, cookie_marks(call), password);
    set_cookie(call, "known", marks, MARK_SECONDS);
}
