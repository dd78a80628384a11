// Reads and makes certificates with GnuTLS. One that the server makes is signed by its own key, and
// is kept, since a browser that has accepted a certificate asks again when it changes.
#include "server/http/certificate.h"

#include "os/disk.h"

#include <arpa/inet.h>
#include <errno.h>
#include <gnutls/crypto.h>
#include <gnutls/x509.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DAY_SECONDS = 24 * 60 * 60,
    LIFE_DAYS = 820, // Apple's systems refuse more than 825
    SERIAL_BYTES = 16,
};

static bool read_pem(char pem[PEM_SIZE], const char *path, Failure *failure) {
    char *bytes = NULL;
    size_t length = 0;
    int error = disk_read(path, PEM_SIZE - 1, &bytes, &length);
    if (!error) {
        snprintf(pem, PEM_SIZE, "%.*s", (int)length, bytes);
    }
    free(bytes);
    return !error || fail_because(failure, "cannot read %s: %s", path, strerror(error));
}

static gnutls_datum_t datum_of(char *text) {
    return (gnutls_datum_t){(unsigned char *)text, (unsigned)strlen(text)};
}

static void write_fingerprint(Certificate *certificate, const gnutls_datum_t *encoded) {
    unsigned char hash[FINGERPRINT_BYTES];
    gnutls_hash_fast(GNUTLS_DIG_SHA256, encoded->data, encoded->size, hash);
    char *end = certificate->fingerprint;
    for (int i = 0; i < FINGERPRINT_BYTES; i++) {
        end += sprintf(end, i == 0 ? "%02X" : ":%02X", hash[i]);
    }
}

bool certificate_load(Certificate *certificate, const char *chain_path, const char *key_path,
                      Failure *failure) {
    if (!read_pem(certificate->chain, chain_path, failure) ||
        !read_pem(certificate->key, key_path, failure)) {
        return false;
    }
    gnutls_datum_t chain = datum_of(certificate->chain);
    gnutls_datum_t key = datum_of(certificate->key);
    gnutls_datum_t first = {0};
    gnutls_certificate_credentials_t pair = NULL;
    int error = gnutls_certificate_allocate_credentials(&pair);
    if (!error) {
        error = gnutls_certificate_set_x509_key_mem(pair, &chain, &key, GNUTLS_X509_FMT_PEM);
    }
    if (!error) {
        error = gnutls_certificate_get_crt_raw(pair, 0, 0, &first);
    }
    if (!error) {
        write_fingerprint(certificate, &first);
    }
    gnutls_certificate_free_credentials(pair);
    return !error ||
           fail_because(failure, "%s and %s are not a PEM certificate and its unencrypted key: %s",
                        chain_path, key_path, gnutls_strerror(error));
}

static int name_host(gnutls_x509_crt_t made, const char *host) {
    struct in6_addr bytes;
    bool is_ipv4 = inet_pton(AF_INET, host, &bytes) == 1;
    if (is_ipv4 || inet_pton(AF_INET6, host, &bytes) == 1) {
        unsigned size = is_ipv4 ? sizeof(struct in_addr) : sizeof bytes;
        return gnutls_x509_crt_set_subject_alt_name(made, GNUTLS_SAN_IPADDRESS, &bytes, size,
                                                    GNUTLS_FSAN_SET);
    }
    return gnutls_x509_crt_set_subject_alt_name(made, GNUTLS_SAN_DNSNAME, host,
                                                (unsigned)strlen(host), GNUTLS_FSAN_SET);
}

// Each of these calls returns 0 when it works.
static bool fill_and_sign(gnutls_x509_crt_t made, gnutls_x509_privkey_t key, const char *host) {
    time_t yesterday = time(NULL) - DAY_SECONDS; // a browser's clock may be behind
    unsigned char serial[SERIAL_BYTES] = {1};    // the first byte keeps the number positive
    return !(
        gnutls_rnd(GNUTLS_RND_NONCE, serial + 1, sizeof serial - 1) ||
        gnutls_x509_privkey_generate(key, GNUTLS_PK_ECDSA,
                                     GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1), 0) ||
        gnutls_x509_crt_set_version(made, 3) ||
        gnutls_x509_crt_set_serial(made, serial, sizeof serial) ||
        gnutls_x509_crt_set_dn(made, "CN=Ouro", NULL) || name_host(made, host) ||
        gnutls_x509_crt_set_activation_time(made, yesterday) ||
        gnutls_x509_crt_set_expiration_time(made, yesterday + (time_t)LIFE_DAYS * DAY_SECONDS) ||
        gnutls_x509_crt_set_key(made, key) ||
        gnutls_x509_crt_set_basic_constraints(made, false, -1) ||
        gnutls_x509_crt_set_key_purpose_oid(made, GNUTLS_KP_TLS_WWW_SERVER, false) ||
        gnutls_x509_crt_sign2(made, made, key, GNUTLS_DIG_SHA256, 0));
}

// The certificate and its key go into one file, so that a crash cannot leave one without the other.
static bool make_own(const char *path, const char *host, Failure *failure) {
    gnutls_x509_crt_t made = NULL;
    gnutls_x509_privkey_t key = NULL;
    char pem[PEM_SIZE];
    size_t first = sizeof pem / 2;
    size_t second = sizeof pem / 2;
    bool is_made =
        !gnutls_x509_crt_init(&made) && !gnutls_x509_privkey_init(&key) &&
        fill_and_sign(made, key, host) &&
        !gnutls_x509_crt_export(made, GNUTLS_X509_FMT_PEM, pem, &first) &&
        !gnutls_x509_privkey_export(key, GNUTLS_X509_FMT_PEM, pem + strlen(pem), &second);
    gnutls_x509_crt_deinit(made);
    gnutls_x509_privkey_deinit(key);
    if (!is_made) {
        return fail_because(failure, "cannot make a certificate for %s", host);
    }
    int error = disk_write(path, span_of(pem), DISK_PRIVATE);
    return !error || fail_because(failure, "cannot write %s: %s", path, strerror(error));
}

static bool has_expired(Certificate *certificate) {
    gnutls_datum_t pem = datum_of(certificate->chain);
    gnutls_x509_crt_t read = NULL;
    bool expired = !gnutls_x509_crt_init(&read) &&
                   !gnutls_x509_crt_import(read, &pem, GNUTLS_X509_FMT_PEM) &&
                   gnutls_x509_crt_get_expiration_time(read) < time(NULL);
    gnutls_x509_crt_deinit(read);
    return expired;
}

bool certificate_load_own(Certificate *certificate, const char *path, const char *host,
                          Failure *failure) {
    certificate->is_self_made = true;
    bool is_missing = access(path, F_OK) != 0 && errno == ENOENT;
    if (!is_missing && !certificate_load(certificate, path, path, failure)) {
        return false;
    }
    if (is_missing || has_expired(certificate)) {
        return make_own(path, host, failure) && certificate_load(certificate, path, path, failure);
    }
    return true;
}
