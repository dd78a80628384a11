// Names for modes, options, runs and errors, in the player's language.
#include "term/ui/labels.h"

#include "levels/level.h"
#include "term/screen/paint.h"
#include "term/words/charset.h"

#include <errno.h>
#include <string.h>
#include <time.h>

Phrase label_option(const char *name) {
    return say_in("option", name);
}

Phrase label_choice(const char *group, const char *names, unsigned index) {
    Span name = word_at(names, (int)index);
    return say_in(group, phrase_of("%.*s", (int)name.length, name.start).text);
}

Phrase label_value(const char *option, Span value) {
    Span others = value; // of a set
    Span first = span_split(&others, ',');
    if (others.length > 0) {
        return phrase_of("%s + %s", label_value(option, first).text,
                         label_value(option, others).text);
    }
    Phrase word = phrase_of("%.*s", (int)value.length, value.start);
    Phrase keys[] = {phrase_of("option.%s.%s", option, word.text),
                     phrase_of("%s.%s", option, word.text), phrase_of("value.%s", word.text)};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (catalogue_find(keys[i].text)) {
            return phrase_of("%s", say(keys[i].text));
        }
    }
    const Language *language = strcmp(option, "language") == 0 ? language_named(value) : NULL;
    if (language) {
        return phrase_of("%s", charset_has(language->letter) ? language->name : language->code);
    }
    if (strcmp(option, "size") == 0) {
        Span width = span_split(&value, 'x');
        return phrase_of("%.*s×%.*s", (int)width.length, width.start, (int)value.length,
                         value.start);
    }
    return word;
}

Phrase label_name(const GameName *name) {
    Phrase label = say_message(&name->title);
    for (int index = 0; index < name->detail_count; index++) {
        label = phrase_of("%s · %s", label.text, say_message(&name->details[index]).text);
    }
    return label;
}

Phrase label_run(const Profile *profile, const Run *run) {
    GameName name;
    name_of_run(&name, profile, run);
    return label_name(&name);
}

Phrase label_setup(const OuroSetup *setup) {
    char buffer[OPTIONS_KEY_SIZE];
    Text query = text_in(buffer, sizeof buffer);
    options_query(setup, &query);
    GameName name;
    name_of_game(&name, query.bytes, "");
    return label_name(&name);
}

Phrase label_stars(int stars) {
    Phrase phrase;
    Text text = text_in(phrase.text, sizeof phrase.text);
    for (int star = 0; star < LEVEL_MAX_STARS; star++) {
        text_add(&text, star < stars ? paint_symbol("★", "*") : paint_symbol("·", "."));
    }
    return phrase;
}

Phrase label_result(const Run *run) {
    Message result = hud_result_of(run);
    return say_message(&result);
}

Phrase label_date(uint64_t unix_ms, bool with_time) {
    Phrase phrase;
    time_t seconds = (time_t)(unix_ms / 1000);
    strftime(phrase.text, sizeof phrase.text, with_time ? "%Y-%m-%d %H:%M" : "%Y-%m-%d",
             localtime(&seconds));
    return phrase;
}

static Phrase label_cause(OuroError error, OuroPlace place) {
    Phrase cause = say_in("error", ouro_error_name(error));
    if (place.line == 0) {
        return cause;
    }
    return SAY("terminal.at_place", {"cause", .text = cause.text}, {"line", .amount = {place.line}},
               {"column", .amount = {place.column}});
}

Phrase label_error(OuroError error, OuroPlace place) {
    return SAY("terminal.cannot_open", {"cause", .text = label_cause(error, place).text});
}

Phrase label_board_error(OuroError error, OuroPlace place, Span text) {
    char error_span[OURO_ERROR_SPAN_SIZE];
    ouro_board_error_span(error, place, text.start, text.length, error_span);
    Phrase cause = label_cause(error, place);
    if (error_span[0]) {
        cause = SAY("error.found", {"cause", .text = cause.text}, {"detail", .text = error_span});
    }
    return SAY("terminal.cannot_open", {"cause", .text = cause.text});
}

// The C library's own words are English, so the common failures have theirs in the catalogue.
static const char *failure_text(int failure) {
    switch (failure) {
    case ENOENT:
        return say("terminal.file.missing");
    case EACCES:
    case EROFS:
        return say("terminal.file.denied");
    case EEXIST:
        return say("terminal.file.exists");
    case EFBIG:
        return say("terminal.file.too_large");
    case ENOSPC:
        return say("terminal.file.disk_full");
    case EISDIR:
    case EINVAL:
        return say("terminal.file.irregular");
    default:
        return strerror(failure);
    }
}

Phrase label_file_error(const char *path, int failure) {
    return phrase_of("%s: %s", path, failure_text(failure));
}

Phrase label_store_problem(StoreResult result, bool in_full) {
    if (!in_full) {
        return say_in("terminal", "not_saved");
    }
    Phrase cause = result.error ? label_cause(result.error, (OuroPlace){0})
                                : phrase_of("%s", failure_text(result.system_error));
    return phrase_of("%s %s: %s", say("terminal.not_saved"), store_path(), cause.text);
}

Phrase label_damage(const StoreResult *result) {
    return SAY("terminal.damaged", {"count", .amount = {result->lost_lines}},
               {"file", .text = result->original.text});
}
