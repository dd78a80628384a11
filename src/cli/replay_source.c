// A replay that the user names by its file, or by its link.
#include "cli/replay_source.h"

#include "os/fail.h"
#include "os/files.h"
#include "play/session/app.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void replay_source_open(App *app, const char *source) {
    bool is_link = strchr(source, '=') && access(source, F_OK) != 0;
    size_t length = strlen(source);
    char *file = is_link ? NULL : file_read(source, LINK_MAX_BYTES, &length);
    OuroError error = app_open_file(app, (Span){is_link ? source : file, length});
    free(file);
    if (error) {
        fail_with("%s: %s", is_link ? "the link" : file_name(source), ouro_error_text(error));
    }
}
