// Games going out and coming in, as links and as files.
#include "view/app_hud/app_hud.h"
#include "wasm/bridge.h"
#include "wasm/hud_json.h"

#include <assert.h>

// Takes "replay", "ghost", "seed" or "resume".
EXPORT(const char *, write_link, size_t length) {
    Text *link = begin_answer();
    int kind = word_index(LINK_WRITTEN_NAMES, inbox(length));
    assert(kind >= 0);
    app_write_link(app, (LinkKind)kind, link);
    return link->bytes;
}

// The name of the game on the board, and the kind of link that a friend would most like.
EXPORT(const char *, to_share, void) {
    GameName name;
    name_of_board(&name, app);
    Text *json = begin_json('{');
    json_name(json, &name);
    json_span(json, "kind", word_at(LINK_WRITTEN_NAMES, (int)app_link_to_share(app)));
    return end_json(json);
}

EXPORT(const char *, open_link, size_t length) {
    Span bad_name = span_of("");
    OuroError error = app_open_link(app, inbox(length), &bad_name);
    return answer_error(error, (OuroPlace){0}, bad_name);
}

// Takes whatever was pasted.
EXPORT(const char *, open_text, size_t length) {
    Span bad_name = span_of("");
    OuroError error = app_open_text(app, inbox(length), &bad_name);
    return answer_error(error, (OuroPlace){0}, bad_name);
}

EXPORT(const char *, open_file, size_t length) {
    return answer_plain_error(app_open_file(app, inbox(length)));
}

EXPORT(const char *, open_run, int run, bool race) {
    assert(run >= 0 && run < profile.run_count);
    return answer_plain_error(app_open_run(app, &profile.runs[run], race));
}

// The address of two words: the address of the file's bytes, and their number.
EXPORT(const Span *, write_file, void) {
    static Span file;
    file = app_write_file(app);
    return &file;
}
