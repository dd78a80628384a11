// `ouro health`: asks a running server whether it is well. The container has no other program that
// could.
#include "arena/battlesnake/http_client.h"
#include "cli/arguments.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    STATUS_OK = 200,
    WAIT_MS = 5000,
};

static int run(const Arguments *arguments) {
    arguments_expect_operands(arguments, 0, 1, "");
    const char *url = arguments->operand_count ? arguments->operands[0] : "http://127.0.0.1:8000/";
    HttpClient *client = http_client_open(url);
    Reply reply = http_client_request(client, "healthz", NULL, WAIT_MS);
    json_decref(reply.object);
    http_client_close(client);
    if (reply.status != STATUS_OK) {
        printf("%s %s\n", url, reply.fault.detail);
        return EXIT_FAILURE;
    }
    printf("%s is well\n", url);
    return EXIT_SUCCESS;
}

const Command command_health = {
    .name = "health",
    .summary = "Ask a running server whether it is well",
    .operands = "[URL]",
    .help = "Exits with 0 if the server at URL [http://127.0.0.1:8000/] answers and can save, and "
            "with 1 if not.\n",
    .run = run,
};
