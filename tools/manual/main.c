// Prints the man page or a shell's completions: manual man|bash|zsh
#include "manual.h"

#include "os/fail.h"

#include <string.h>

int main(int argc, char **argv) {
    const char *format = argc == 2 ? argv[1] : "";
    if (strcmp(format, "man") == 0) {
        print_man_page();
    } else if (strcmp(format, "bash") == 0) {
        print_bash_completion();
    } else if (strcmp(format, "zsh") == 0) {
        print_zsh_completion();
    } else {
        fail_with("usage: manual man|bash|zsh");
    }
    return 0;
}
