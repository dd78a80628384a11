// Writers of the man page and the completions. Each prints what the commands' tables say.
#ifndef OURO_TOOLS_MANUAL_H
#define OURO_TOOLS_MANUAL_H

#include "cli/command.h"

void print_man_page(void);
void print_bash_completion(void);
void print_zsh_completion(void);

#endif
