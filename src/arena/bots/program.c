// One question to a program and its answer, under a deadline and with no trust in the bot.
#include "arena/bots/program.h"

#include "arena/protocol.h"
#include "arena/report.h"
#include "os/clock.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_ANSWER = 256,
    QUOTED_LENGTH = 40,
};

static const char BLANKS[] = " \t\r\n";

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
    FILE *stream = report_open_text(&line, &length);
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

static Fault explain_exit(Program *program) {
    int status = process_stop(&program->process);
    if (status > PROCESS_SIGNAL_BASE) {
        return fault_of("crash", "ended without answering (%s)",
                        strsignal(status - PROCESS_SIGNAL_BASE));
    }
    return fault_of("crash", "exited with status %d without answering", status);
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
        return fault_of("nonsense", "answered \"%.*s\", which is no move", QUOTED_LENGTH, answer);
    }
    return more ? fault_of("flood", "wrote more than one line for a turn") : (Fault){0};
}

static Fault converse(Program *program, const OuroGame *game, int seat, int allowed_ms,
                      OuroDirection *move) {
    Process *process = &program->process;
    double deadline = clock_monotonic_seconds() + allowed_ms / 1000.0;
    if (!send_position(process, game, seat, deadline)) {
        return fault_of("timeout", "did not read its input within %d ms", allowed_ms);
    }

    char text[MAX_ANSWER + 1] = "";
    for (size_t length = 0; !strchr(text + strspn(text, BLANKS), '\n');) {
        if (length == MAX_ANSWER) {
            return fault_of("flood", "wrote more than %d bytes for a turn", MAX_ANSWER);
        }
        if (!wait_for(process->output, POLLIN, deadline)) {
            return fault_of("timeout", "gave no answer within %d ms (does it flush each line?)",
                            allowed_ms);
        }
        ssize_t count = read(process->output, text + length, MAX_ANSWER - length);
        if (count <= 0) {
            return explain_exit(program);
        }
        for (size_t end = length + (size_t)count; length < end; length++) {
            if (text[length] == '\0') {
                text[length] = '?'; // or it would hide what follows it
            }
        }
    }
    return read_answer(game, text + strspn(text, BLANKS), move);
}

Answer program_ask(Program *program, const OuroGame *game, int seat, int timeout_ms) {
    bool starts = program->process.keeper == 0;
    if (starts) {
        process_start(&program->process, program->command, program->silent);
        timeout_ms += ANSWER_START_MS;
    }
    double start = clock_monotonic_seconds();
    Answer answer = {.move = OURO_NO_INPUT};
    answer.fault = converse(program, game, seat, timeout_ms, &answer.move);
    answer.ms = starts ? NAN : (clock_monotonic_seconds() - start) * MS_PER_SECOND;
    answer.forfeits = answer.fault.reason != NULL;
    if (answer.forfeits) {
        process_stop(&program->process);
    }
    return answer;
}
