// One question to a bot and its answer, under a deadline and with no trust in the bot.
#include "arena/entrant.h"

#include "arena/protocol.h"
#include "os/clock.h"
#include "os/fail.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_ANSWER = 256,
    QUOTED_LENGTH = 40,
    NOT_FOUND_STATUS = 127,
};

static const char BLANKS[] = " \t\r\n";

__attribute__((format(printf, 2, 3))) static Fault fault(const char *reason, const char *format,
                                                         ...) {
    Fault made = {.reason = reason};
    va_list values;
    va_start(values, format);
    vsnprintf(made.detail, sizeof made.detail, format, values);
    va_end(values);
    return made;
}

// Looks once more after the deadline, so that time for which we were suspended is no bot's fault.
static bool wait_for(int file, short event, double deadline) {
    struct pollfd watched = {.fd = file, .events = event};
    int ready = 0;
    do {
        double left_ms = ceil(1000 * (deadline - clock_monotonic_seconds()));
        ready = poll(&watched, 1, (int)fmax(0, left_ms));
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

// False if the time ran out. A closed pipe is left for the missing answer to explain.
static bool send_position(const Process *process, const OuroGame *game, int seat, double deadline) {
    char *line = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&line, &length);
    if (!stream) {
        fail_with("out of memory");
    }
    protocol_write_position(stream, game, seat);
    fclose(stream);

    bool in_time = true;
    for (size_t sent = 0; sent < length && in_time;) {
        ssize_t count = write(process->input, line + sent, length - sent);
        if (count >= 0) {
            sent += (size_t)count;
        } else if (errno == EPIPE) {
            break;
        } else {
            in_time = wait_for(process->input, POLLOUT, deadline);
        }
    }
    free(line);
    return in_time;
}

static Fault explain_exit(Process *process) {
    int status = process_stop(process);
    if (status > PROCESS_SIGNAL_BASE) {
        return fault("crash", "ended without answering (%s)",
                     strsignal(status - PROCESS_SIGNAL_BASE));
    }
    return fault("crash", "exited with status %d%s", status,
                 status == NOT_FOUND_STATUS ? " (command not found)" : " without answering");
}

// Keeps a bot's bytes from steering the terminal that shows them.
static void make_printable(char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (!isprint((unsigned char)text[i]) && (text[i] == 0 || !strchr(BLANKS, text[i]))) {
            text[i] = '?';
        }
    }
}

// `answer` starts with no blank, and holds a newline.
static Fault read_answer(const OuroGame *game, char *answer, OuroDirection *move) {
    char *end = strchr(answer, '\n');
    bool more = end[strspn(end, BLANKS)] != '\0';
    while (strchr(BLANKS, end[-1])) {
        end--;
    }
    *end = '\0';
    if (!protocol_read_move(game, answer, move)) {
        answer[strcspn(answer, "\r")] = '\0';
        return fault("nonsense", "answered \"%.*s\", which is no move", QUOTED_LENGTH, answer);
    }
    return more ? fault("flood", "wrote more than one line for a turn") : (Fault){0};
}

static Fault converse(Entrant *entrant, const OuroGame *game, int seat, OuroDirection *move) {
    Process *process = &entrant->process;
    int allowed_ms = entrant->timeout_ms;
    if (process->keeper == 0) {
        process_start(process, entrant->name, entrant->silent);
        allowed_ms += ENTRANT_START_MS;
    }
    double deadline = clock_monotonic_seconds() + allowed_ms / 1000.0;
    if (!send_position(process, game, seat, deadline)) {
        return fault("timeout", "did not read its input within %d ms", allowed_ms);
    }

    char text[MAX_ANSWER + 1] = "";
    for (size_t length = 0; !strchr(text + strspn(text, BLANKS), '\n');) {
        if (length == MAX_ANSWER) {
            return fault("flood", "wrote more than %d bytes for a turn", MAX_ANSWER);
        }
        if (!wait_for(process->output, POLLIN, deadline)) {
            return fault("timeout", "gave no answer within %d ms (does it flush each line?)",
                         allowed_ms);
        }
        ssize_t count = read(process->output, text + length, MAX_ANSWER - length);
        if (count <= 0) {
            return explain_exit(process);
        }
        make_printable(text + length, (size_t)count);
        length += (size_t)count;
    }
    return read_answer(game, text + strspn(text, BLANKS), move);
}

Fault entrant_move(Entrant *entrant, const OuroGame *game, int seat, OuroDirection *move) {
    if (entrant->is_builtin) {
        *move = builtin_move(&entrant->builtin, game, seat);
        return (Fault){0};
    }
    Fault found = converse(entrant, game, seat, move);
    if (found.reason) {
        process_stop(&entrant->process);
    }
    return found;
}

void entrant_close(Entrant *entrant) {
    process_stop(&entrant->process);
    builtin_free(&entrant->builtin);
}
