// Cuts an address down to its origin.
#include "server/http/origin.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

bool origin_add(Text *text, Span address) {
    regex_t pattern;
    if (regcomp(&pattern, "^(https?://(\\*\\.)?[a-z0-9-]+(\\.[a-z0-9-]+)*(:[0-9]{1,5})?)([/?#]|$)",
                REG_EXTENDED | REG_ICASE) != 0) {
        return false;
    }
    char *whole = strndup(address.start, address.length);
    regmatch_t parts[2];
    bool found = whole && regexec(&pattern, whole, 2, parts, 0) == 0;
    if (found) {
        text_add_lower_case(text, (Span){whole, (size_t)parts[1].rm_eo});
    }
    free(whole);
    regfree(&pattern);
    return found;
}
