// The certificate with which the server speaks TLS: one that it is given, or one of its own.
#ifndef SERVER_HTTP_CERTIFICATE_H
#define SERVER_HTTP_CERTIFICATE_H

#include "server/common/failure.h"

enum {
    PEM_SIZE = 64 * 1024,
    FINGERPRINT_BYTES = 32,
};

typedef struct {
    char chain[PEM_SIZE];
    char key[PEM_SIZE];
    char fingerprint[3 * FINGERPRINT_BYTES]; // SHA-256, written as browsers show it: "3F:A0:..."
    bool is_self_made;                       // so browsers ask before they trust it
} Certificate;

// Reads two PEM files, which may be the same one, and checks that the key is the certificate's.
bool certificate_load(Certificate *certificate, const char *chain_path, const char *key_path,
                      Failure *failure);

// Reads the server's own from `path`. If there is none yet, or it has expired, first makes one for
// `host`, which is a name or an IP address.
bool certificate_load_own(Certificate *certificate, const char *path, const char *host,
                          Failure *failure);

#endif
