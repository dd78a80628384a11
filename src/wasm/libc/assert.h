// assert() for WebAssembly: a trap, which the browser reports with its stack.
#ifndef OURO_WASM_LIBC_ASSERT_H
#define OURO_WASM_LIBC_ASSERT_H

#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) ((condition) ? (void)0 : __builtin_trap())
#endif

#endif
