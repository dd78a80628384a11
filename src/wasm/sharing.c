// Games going out and coming in, as links and as files.
#include "play/session/link.h"
#include "wasm/bridge.h"

// Takes "replay", "ghost", "seed" or "resume".
EXPORT(const char *, write_link, size_t length) {
    static const char *const kinds[] = {[LINK_REPLAY] = "replay",
                                        [LINK_GHOST] = "ghost",
                                        [LINK_SEED] = "seed",
                                        [LINK_RESUME] = "resume"};
    Text *link = begin_answer();
    for (LinkKind kind = 0; kind <= LINK_RESUME; kind++) {
        if (span_is(inbox(length), kinds[kind])) {
            link_write(&app, kind, link);
        }
    }
    return link->bytes;
}

EXPORT(const char *, open_link, size_t length) {
    Span culprit = span_of("");
    OuroError error = link_open(&app, inbox(length), &culprit);
    return answer_error(error, (OuroPlace){0}, culprit);
}

EXPORT(const char *, open_file, size_t length) {
    return answer_plain_error(link_open_file(&app, inbox(length)));
}

EXPORT(const char *, open_run, int run, bool race) {
    return answer_plain_error(link_open_run(&app, &app.profile.runs[run], race));
}

// The address of two words: the address of the file's bytes, and their number.
EXPORT(const Span *, write_file, void) {
    static Span file;
    file = link_file(&app);
    return &file;
}
