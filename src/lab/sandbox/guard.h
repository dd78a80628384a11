// What is linked with a student's code so that its mistakes end in a plain message.
//
// This is a courtesy, not the defence: that is WebAssembly's. The module imports nothing, so it can
// reach only its own memory. web/lab/runner/sandbox/sandbox.js is the other side.
#ifndef LAB_SANDBOX_GUARD_H
#define LAB_SANDBOX_GUARD_H

#include <stddef.h>

// Gives a function the name by which clang or the C library calls it.
#define CALLED(name) __asm__(name)

// `line` is the student's, or 0. The words for `fault` are the catalogue's "lab.fault.<fault>".
_Noreturn void guard_stop(const char *fault, int line, int value);

void guard_print(const char *bytes, size_t length);

// ---- Exported

void guard_start(void);

// Sets how many branches the next call may take, and how many bytes it may print.
void guard_allow(int branches, int bytes);

// What has been printed since it was last asked for.
const char *guard_output(void);

// Why the latest call stopped, if the guard stopped it; otherwise "".
const char *guard_fault(void);
int guard_line(void);
int guard_value(void);

#endif
