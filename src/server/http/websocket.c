// A browser asks for a WebSocket with a random key. The server proves that it understood by
// answering with a hash of that key, and from then on the socket carries messages instead of HTTP.
#include "server/http/websocket.h"

#include <nettle/sha1.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>

enum {
    STATUS_SWITCHING = 101,
    KEY_LENGTH = 24,
};

void respond_websocket(Response *response, const Request *request, Takeover takeover) {
    static const char salt[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    const char *key = request_header(request, "Sec-WebSocket-Key");
    if (strcmp(request->method, "GET") != 0 || strlen(key) != KEY_LENGTH ||
        strcasecmp(request_header(request, "Upgrade"), "websocket") != 0 ||
        strcmp(request_header(request, "Sec-WebSocket-Version"), "13") != 0) {
        respond_header(response, "Sec-WebSocket-Version", "13");
        respond_problem(response, PROBLEM_NOT_WEBSOCKET);
        return;
    }
    struct sha1_ctx sum;
    uint8_t hash[SHA1_DIGEST_SIZE];
    sha1_init(&sum);
    sha1_update(&sum, KEY_LENGTH, (const uint8_t *)key);
    sha1_update(&sum, strlen(salt), (const uint8_t *)salt);
    sha1_digest(&sum, sizeof hash, hash);
    char accept[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
    sodium_bin2base64(accept, sizeof accept, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);

    response->status = STATUS_SWITCHING;
    response->takeover = takeover;
    respond_header(response, "Upgrade", "websocket");
    respond_header(response, "Sec-WebSocket-Accept", "%s", accept);
}
