// For a command whose first operand says what to do.
#include "cli/verbs.h"

#include "base/text.h"

#include <string.h>

enum {
    NAMES_SIZE = 128
};

int verbs_run(const Verb *verbs, const char *name, const Arguments *arguments) {
    char buffer[NAMES_SIZE];
    Text names = text_in(buffer, sizeof buffer);
    const Verb *verb = verbs;
    for (; verb->name && strcmp(verb->name, name) != 0; verb++) {
        text_add(&names, " ");
        text_add(&names, verb->name);
    }
    if (!verb->name) {
        fail_with("unknown action '%s'; choose from:%s", name, names.bytes);
    }
    for (int i = 0; i < arguments->given_count; i++) {
        const char *flag = arguments->given[i].option->name;
        if (word_index(verb->flags, span_of(flag)) < 0) {
            fail_with("--%s does not go with '%s'", flag, name);
        }
    }
    return verb->run(arguments);
}
