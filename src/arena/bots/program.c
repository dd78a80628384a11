// Talks to several programs from one thread: it writes each its line, and then one poll() waits for
// whichever answers first. So a turn costs little more than the pipes do. No bot is trusted to
// read, to answer or to stop writing.
#include "arena/bots/program.h"

#include "arena/protocol.h"
#include "os/clock.h"
#include "os/fail.h"
#include "os/interrupt.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LONGEST_WAIT_MS = 100, // between looks at whether the user has pressed Ctrl-C
    QUOTED_LENGTH = 40,
};

static const char BLANKS[] = " \t\r\n";

int program_stop(Program *program) {
    if (program->stream) {
        fclose(program->stream);
        free(program->line);
        program->stream = NULL;
    }
    return process_stop(&program->process);
}

static Fault explain_exit(Program *program) {
    int status = program_stop(program);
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

static double ms_taken(const ProgramTurn *turn) {
    return (clock_monotonic_seconds() - turn->started) * MS_PER_SECOND;
}

static void end_turn(ProgramTurn *turn, Fault fault) {
    turn->answer->fault = fault;
    turn->answer->forfeits = fault.reason != NULL;
    turn->answer->ms = turn->is_first ? NAN : ms_taken(turn);
    turn->is_over = true;
}

static bool is_sending(const Program *program) {
    return program->turn.sent < program->line_length;
}

// A closed pipe is left for the missing answer to explain.
static void send_more(Program *program) {
    size_t left = program->line_length - program->turn.sent;
    ssize_t count = write(program->process.input, program->line + program->turn.sent, left);
    if (count >= 0 || errno == EPIPE) {
        program->turn.sent += count >= 0 ? (size_t)count : left;
    }
}

static void receive_more(Program *program) {
    ProgramTurn *turn = &program->turn;
    ssize_t count = read(program->process.output, turn->text + turn->received,
                         PROGRAM_MAX_ANSWER - turn->received);
    for (ssize_t i = 0; i < count; i++, turn->received++) {
        if (turn->text[turn->received] == '\0') {
            turn->text[turn->received] = '?'; // or it would hide what follows it
        }
    }
    char *word = turn->text + strspn(turn->text, BLANKS);
    if (count <= 0) {
        turn->has_exited = true;
        end_turn(turn, (Fault){.reason = "crash"});
    } else if (strchr(word, '\n')) {
        end_turn(turn, read_answer(turn->game, word, &turn->answer->move));
    } else if (turn->received == PROGRAM_MAX_ANSWER) {
        end_turn(turn,
                 fault_of("flood", "wrote more than %d bytes for a turn", PROGRAM_MAX_ANSWER));
    }
}

static Fault explain_silence(const Program *program) {
    int ms = program->turn.allowed_ms;
    if (is_sending(program)) {
        return fault_of("timeout", "did not read its input within %d ms", ms);
    }
    return fault_of("timeout", "gave no answer within %d ms (does it flush each line?)", ms);
}

void program_ask(Program *program, const OuroGame *game, int seat, int timeout_ms, int startup_ms,
                 Answer *answer) {
    bool is_first = !program->stream;
    if (is_first) {
        process_start(&program->process, program->command, program->silent);
        program->stream = require_memory(open_memstream(&program->line, &program->line_length));
    }
    rewind(program->stream);
    protocol_write_position(program->stream, game, seat);
    fflush(program->stream);
    *answer = (Answer){.move = OURO_NO_INPUT};
    program->turn = (ProgramTurn){.game = game,
                                  .answer = answer,
                                  .is_first = is_first,
                                  .allowed_ms = timeout_ms + (is_first ? startup_ms : 0),
                                  .started = clock_monotonic_seconds()};
    send_more(program);
}

// Waits once, and serves the programs that are ready. Returns false if none was left to wait for.
static bool serve_programs(Program *const *programs, int count) {
    struct pollfd pipes[OURO_SEAT_LIMIT];
    double left_ms[OURO_SEAT_LIMIT];
    double wait_ms = INFINITY;
    for (int i = 0; i < count; i++) {
        const Program *program = programs[i];
        pipes[i] = is_sending(program) ? (struct pollfd){program->process.input, POLLOUT, 0}
                                       : (struct pollfd){program->process.output, POLLIN, 0};
        left_ms[i] = program->turn.allowed_ms - ms_taken(&program->turn);
        if (program->turn.is_over) {
            pipes[i].fd = -1; // which poll() passes over
        } else {
            wait_ms = fmin(wait_ms, fmax(0, ceil(left_ms[i])));
        }
    }
    if (wait_ms == INFINITY) {
        return false;
    }
    poll(pipes, (nfds_t)count, (int)fmin(wait_ms, LONGEST_WAIT_MS));
    // Only a look that began after the deadline makes a bot late, so the time for which we were
    // suspended is no bot's fault.
    for (int i = 0; i < count; i++) {
        if (pipes[i].revents) {
            (is_sending(programs[i]) ? send_more : receive_more)(programs[i]);
        } else if (pipes[i].fd >= 0 && (left_ms[i] <= 0 || interrupt_has_come())) {
            end_turn(&programs[i]->turn, explain_silence(programs[i]));
        }
    }
    return true;
}

void programs_wait(Program *const *programs, int count) {
    while (serve_programs(programs, count)) {
    }
    // Stopping a program takes a moment, which must not count as the others' time.
    for (int i = 0; i < count; i++) {
        if (programs[i]->turn.has_exited) {
            programs[i]->turn.answer->fault = explain_exit(programs[i]);
        } else if (programs[i]->turn.answer->forfeits) {
            program_stop(programs[i]);
        }
    }
}
