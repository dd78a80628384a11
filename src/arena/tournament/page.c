// Adds the results, the words, the colours and the whole game to the files in page/.
#include "arena/tournament/standings.h"

#include "arena/report.h"
#include "base/embedded.h"
#include "os/fail.h"
#include "os/files.h"
#include "view/theme.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

extern const EmbeddedFolder tournament_files; // page/, and the game as one file

static const char *text_of(const char *name) {
    return embedded_find(&tournament_files, name)->bytes;
}

// With no "<" left in it, nothing in a bot's name can end the element.
static void write_data(FILE *out, const char *id, char *json) {
    fprintf(out, "<script type=\"application/json\" id=\"%s\">", id);
    for (const char *letter = json; *letter; letter++) {
        if (*letter == '<') {
            fputs("\\u003c", out);
        } else {
            fputc(*letter, out);
        }
    }
    fputs("</script>\n", out);
    free(json);
}

static char *text_from(json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(json);
    return text;
}

// The page is for sharing, and a bot that was given no name has its URL or command for one. So that
// loses whatever may hold a key: a URL's password and query, and a command's options.
static json_t *public_name(const Bot *bot) {
    const char *name = bot->name;
    if (strncmp(name, bot->text, strlen(name)) != 0) {
        return json_string(name);
    }
    const char *scheme_end = strstr(name, "://");
    const char *host = scheme_end ? scheme_end + strlen("://") : name;
    const char *at_sign = scheme_end ? strrchr(host, '@') : NULL;
    if (at_sign && at_sign < host + strcspn(host, "/?")) {
        name = at_sign + 1;
    }
    size_t length = strcspn(name, "?#");
    const char *option = strstr(name, " -");
    return json_stringn(name, option && option < name + length ? (size_t)(option - name) : length);
}

// Names that have become alike are told apart by the bots' numbers.
static void hide_secrets(const Contest *contest, json_t *bots) {
    json_t *taken = json_object();
    for (int bot = 0; bot < contest->bot_count; bot++) {
        json_t *name = public_name(&contest->bots[bot]);
        const char *text = json_string_value(name);
        json_object_set_new(json_array_get(bots, (size_t)bot), "name",
                            json_object_get(taken, text) ? json_sprintf("%s (%d)", text, bot + 1)
                                                         : json_incref(name));
        json_object_set_new(taken, text, name);
    }
    json_decref(taken);
}

static char *results_of(const Standings *standings) {
    const GameLog *log = standings->log;
    json_t *results = standings_json(standings);
    hide_secrets(log->contest, json_object_get(results, "bots"));
    char *text = NULL;
    size_t length = 0;
    FILE *stream = require_memory(open_memstream(&text, &length));
    report_end_with_games(stream, results, log->lines, log->contest->game_count);
    fclose(stream);
    return text;
}

// The catalogues, as web/js/assets.js takes them. The game's have the names of modes and endings.
static json_t *words_json(void) {
    json_t *words = json_object();
    for (size_t index = 0; index < locale_files.count; index++) {
        const EmbeddedFile *file = &locale_files.files[index];
        if (strstr(file->path, "/tournament.json") || strstr(file->path, "/game.json") ||
            strstr(file->path, "/web.json")) {
            char path[PATH_MAX];
            snprintf(path, sizeof path, "locales/%s", file->path);
            json_object_set_new(words, path, json_string(file->bytes));
        }
    }
    return words;
}

static void write_colours(FILE *out, bool dark) {
    const Theme *theme = theme_named(span_of("auto"), dark);
    fputs(":root {", out);
    for (Colour colour = 0; colour < PAGE_COLOURS; colour++) {
        fprintf(out, " --%s: #%06x;", page_colour_name(colour), theme->colours[colour]);
    }
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        fprintf(out, " --seat-%d: #%06x;", seat, theme->colours[COLOUR_SKIN + SKIN_PLAYER + seat]);
    }
    fputs(" }\n", out);
}

void page_write(const Standings *standings, const char *path) {
    char *page = NULL;
    size_t length = 0;
    FILE *out = require_memory(open_memstream(&page, &length));
    fprintf(out, "%s<style>\n%s", text_of("page.html"), text_of("page.css"));
    write_colours(out, false);
    fputs("@media (prefers-color-scheme: dark) {\n", out);
    write_colours(out, true);
    fputs("}\n</style>\n", out);
    write_data(out, "results", results_of(standings));
    write_data(out, "packed", text_from(words_json()));
    write_data(out, "viewer", text_from(json_string(text_of("ouro.html"))));
    fprintf(out, "<script type=\"module\">\n%s</script>\n", text_of("page.js"));
    fclose(out);
    file_write(path, page, length);
    free(page);
}
