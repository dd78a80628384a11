// Counts a student's branches and output, and takes the reports of clang's checks.
#include "lab/sandbox/guard.h"

#include <stdint.h>
#include <string.h>

enum {
    OUTPUT_SIZE = 16 * 1024
};

// The start of what clang tells each handler below.
typedef struct {
    const char *file;
    int line;
    int column;
} SourceLocation;

typedef struct {
    SourceLocation place;
    const uint16_t *array_type;
    const uint16_t *index_type; // its kind; then twice the logarithm of its bits, plus 1 if signed
} Subscript;

void run_constructors(void) CALLED("__wasm_call_ctors");
int flush(void *stream) CALLED("fflush");
void on_branch(void) CALLED("__sanitizer_cov_trace_pc");
void on_bad_index(const Subscript *at, const int *index)
    CALLED("__ubsan_handle_out_of_bounds_abort");
void on_null(const SourceLocation *at, int pointer) CALLED("__ubsan_handle_type_mismatch_v1_abort");
void on_zero(const SourceLocation *at, int left, int right)
    CALLED("__ubsan_handle_divrem_overflow_abort");
void on_assertion(const char *condition, const char *file, int line, const char *function)
    CALLED("__assert_fail");

static int branches_left;
static int bytes_left;
static char output[OUTPUT_SIZE + 1];
static size_t output_length;
static const char *stopped_by = "";
static int stopped_at;
static int stopped_with;

_Noreturn void guard_stop(const char *fault, int line, int value) {
    stopped_by = fault;
    stopped_at = line;
    stopped_with = value;
    __builtin_trap();
}

void guard_print(const char *bytes, size_t length) {
    size_t kept = length < OUTPUT_SIZE - output_length ? length : OUTPUT_SIZE - output_length;
    memcpy(output + output_length, bytes, kept);
    output_length += kept;
    if (length > (size_t)bytes_left) {
        guard_stop("flood", 0, 0);
    }
    bytes_left -= (int)length;
}

void guard_start(void) {
    run_constructors();
}

void guard_allow(int branches, int bytes) {
    branches_left = branches;
    bytes_left = bytes;
}

const char *guard_output(void) {
    bytes_left = INT32_MAX; // the rest of a line is no flood
    flush(NULL);
    output[output_length] = '\0';
    output_length = 0;
    return output;
}

const char *guard_fault(void) {
    return stopped_by;
}

int guard_line(void) {
    return stopped_at;
}

int guard_value(void) {
    return stopped_with;
}

// A count, unlike a clock, stops a bot at the same move on every computer.
void on_branch(void) {
    if (--branches_left < 0) {
        guard_stop("endless", 0, 0);
    }
}

// The student's is the only C file that is compiled with checks. A header's line would mislead.
static int own_line(const char *file, int line) {
    return file[strlen(file) - 1] == 'c' ? line : 0;
}

// An index of up to 32 bits is passed in place of the pointer.
void on_bad_index(const Subscript *at, const int *index) {
    int bits = 1 << at->index_type[1] / 2;
    guard_stop("index", own_line(at->place.file, at->place.line),
               bits > 32 ? *index : (int)(intptr_t)index);
}

void on_null(const SourceLocation *at, int pointer) {
    guard_stop("null", own_line(at->file, at->line), pointer);
}

void on_zero(const SourceLocation *at, int left, int right) {
    (void)right;
    guard_stop("zero", own_line(at->file, at->line), left);
}

void on_assertion(const char *condition, const char *file, int line, const char *function) {
    (void)condition, (void)function;
    guard_stop("assert", own_line(file, line), 0);
}
