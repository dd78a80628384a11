// Lets a long job end in good order at Ctrl-C. The signal only sets a flag, which the job looks at.
#ifndef OS_INTERRUPT_H
#define OS_INTERRUPT_H

#include <stdbool.h>

// Catches the first SIGINT, SIGTERM, SIGHUP or SIGQUIT. A second ends the program at once.
void interrupt_catch(void);

// Any thread may ask.
bool interrupt_has_come(void);

// If one has come, ends the program by it, so that a shell's loop stops too.
void interrupt_pass_on(void);

#endif
