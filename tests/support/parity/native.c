// Runs a parity program natively, with its output on standard output.
#include "support/parity/parity.h"

#include <stdio.h>

void parity_emit(const void *bytes, size_t size) {
    fwrite(bytes, 1, size, stdout);
}

int main(void) {
    parity_run();
    return 0;
}
