// `ouro bot`: our own players, answering bot lines on standard input.
#include "arena/battlesnake/service.h"
#include "arena/builtin.h"
#include "arena/position.h"
#include "arena/protocol.h"
#include "base/text.h"
#include "cli/contest_options.h"
#include "server/http/listener.h"

#include <stdlib.h>
#include <string.h>

static const Option OPTIONS[] = {
    {"strategy", "NAME", "how to play a snake on its own [lanes]", "lanes cycle shortcut tail"},
    {"level", "NAME", "how well to play a duel or Melee [hard]", "easy medium hard champion"},
    THINKING_OPTIONS,
    {"listen", "PORT", "be a Battlesnake server on this port; 0 for any free one", NULL},
    {"host", "HOST", "the address to listen on; 0.0.0.0 for every one [127.0.0.1]", NULL},
    {0},
};

// Reads a line into PROTOCOL_MAX_LINE bytes, without blanks before it. False at the input's end.
static bool read_line(char *line, size_t *length, int number) {
    int byte = 0;
    for (*length = 0; (byte = getchar_unlocked()) != EOF && byte != '\n';) {
        if (*length == PROTOCOL_MAX_LINE) {
            fail_with("line %d: longer than %d bytes", number, PROTOCOL_MAX_LINE);
        }
        if (*length > 0 || (byte != ' ' && byte != '\t' && byte != '\r')) {
            line[(*length)++] = (char)byte;
        }
        if (*length == strlen(UTF8_MARK) && memcmp(line, UTF8_MARK, *length) == 0) {
            *length = 0;
        }
    }
    return byte != EOF || *length > 0;
}

static void serve(const Arguments *arguments, const Builtin *builtin) {
    if (argument_given(arguments, "strategy")) {
        fail_with("--strategy does not go with --listen, which plays Melee; use --level");
    }
    Listener listener;
    Failure failure;
    if (!listener_open(&listener, argument_text(arguments, "host", "127.0.0.1"),
                       argument_int(arguments, "listen", 0, UINT16_MAX, 0), &failure)) {
        // What follows a semicolon is advice for `ouro serve`.
        fail_with("%.*s", (int)strcspn(failure.text, ";"), failure.text);
    }
    service_run(listener.socket, listener.url, builtin->level, builtin->limits);
}

static int run(const Arguments *arguments) {
    static char line[PROTOCOL_MAX_LINE];
    static Builtin builtin;
    builtin.strategy = (OuroStrategy)argument_choice(arguments, "strategy", OURO_STRATEGY_LANES);
    builtin.level = (OuroDifficulty)argument_choice(arguments, "level", OURO_DIFFICULTY_HARD);
    builtin.limits = contest_options_limits(arguments, builtin.level == OURO_DIFFICULTY_CHAMPION);
    if (argument_given(arguments, "listen")) {
        serve(arguments, &builtin);
        return EXIT_SUCCESS;
    }
    if (argument_given(arguments, "host")) {
        fail_with("--host goes with --listen only");
    }
    size_t length = 0;
    for (int number = 1; read_line(line, &length, number); number++) {
        if (length == 0) {
            continue;
        }
        OuroGame game;
        int seat = 0;
        OuroSketchError error = position_read(line, length, &game, &seat);
        if (error.cause) {
            char message[POSITION_ERROR_SIZE];
            position_describe_error(error, message);
            fail_with("line %d: %s", number, message);
        }
        puts(protocol_move_word(builtin_move(&builtin, &game, seat)));
        fflush(stdout);
    }
    builtin_free(&builtin);
    return EXIT_SUCCESS;
}

const Command command_bot = {
    .name = "bot",
    .summary = "Be a bot: answer bot lines, or Battlesnake's requests",
    .help = "Reads one position a line, as JSON, and answers each at once with up, right, down or "
            "left. It plays every mode; as the apple of Reverse it may also answer stay. "
            "docs/reference/bot-lines.md specifies the lines.\n\n"
            "With --listen it is a Battlesnake server instead, which plays Melee until it is "
            "stopped. There the champion thinks for as long as each request's timeout allows.\n\n"
            "  ouro arena 'ouro bot --strategy tail'\n"
            "  ouro bot --listen 8001 --level champion\n",
    .options = OPTIONS,
    .run = run,
};
