// Serves the lab's C compiler. It is too large to be part of the program, so it lies on disk.
#ifndef SERVER_HTTP_COMPILER_H
#define SERVER_HTTP_COMPILER_H

#include "server/http/exchange.h"

typedef struct Compiler Compiler;

// Looks for share/ouro/compiler beside the program and one folder up. NULL if it is not there.
Compiler *compiler_open(void);
void compiler_close(Compiler *compiler);

// False unless the request is for one of its files. `compiler` may be NULL.
bool compiler_respond(const Compiler *compiler, const Request *request, Response *response);

#endif
