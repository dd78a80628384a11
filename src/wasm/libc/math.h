// The part of <math.h> that code compiled to WebAssembly may use. Each is one instruction there.
#ifndef OURO_WASM_LIBC_MATH_H
#define OURO_WASM_LIBC_MATH_H

#define fabs __builtin_fabs
#define floor __builtin_floor
#define sqrt __builtin_sqrt

#endif
