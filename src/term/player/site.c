// Whole links, which open a game in the browser.
#include "term/player/site.h"

#include "os/fail.h"

#include <stdlib.h>
#include <string.h>

static const char LOCAL_SITE[] = "http://127.0.0.1:8000/";

const char *site_address(void) {
    const char *site = getenv("OURO_SITE");
    return site && *site != '\0' ? site : LOCAL_SITE;
}

char *site_link(App *app, LinkKind kind, const char *message) {
    const char *site = site_address();
    size_t size = strlen(message) + strlen(site) + 1 + LINK_SIZE;
    Text text = text_in(allocate(size, 1), size);
    text_add(&text, message);
    text_add(&text, site);
    text_add_char(&text, '#');
    app_write_link(app, kind, &text);
    return text.bytes;
}
