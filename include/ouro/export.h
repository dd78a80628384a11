// Marks the functions that the shared library exports.
#ifndef OURO_EXPORT_H
#define OURO_EXPORT_H

#ifdef __cplusplus
#define OURO_LINKAGE extern "C"
#else
#define OURO_LINKAGE extern
#endif

#if defined(__GNUC__) && !defined(__wasm__)
#define OURO_API OURO_LINKAGE __attribute__((visibility("default")))
#else
#define OURO_API OURO_LINKAGE
#endif

#endif
