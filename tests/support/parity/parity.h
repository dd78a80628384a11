// What a program in tests/wasm/ needs to run both natively and as WebAssembly. See parity.js.
#ifndef OURO_TESTS_PARITY_H
#define OURO_TESTS_PARITY_H

#include <stddef.h>

#ifdef __wasm__
#define PARITY_EXPORT __attribute__((export_name("run")))
#define PARITY_IMPORT __attribute__((import_module("parity"), import_name("emit")))
#else
#define PARITY_EXPORT
#define PARITY_IMPORT
#endif

// The program defines this in place of main().
PARITY_EXPORT void parity_run(void);

// Adds bytes to the output that is compared.
PARITY_IMPORT void parity_emit(const void *bytes, size_t size);

#endif
