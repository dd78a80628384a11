// Serves the site's files, which the build has put into the program.
//
// A file goes out as small as the browser allows. Brotli is smallest but slow to make, so the build
// makes it, as NAME.br, and only for what the first board waits for. Browsers ask for Brotli only
// over HTTPS or from their own computer. So every file is also gzipped, when it is first asked for.
#include "server/http/site.h"

#include "server/common/digest.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

// The built page carries this tag empty, so on a static host it never asks for an API.
#define API_TAG "<meta name=\"ouro-course\" content=\""

enum {
    PATH_SIZE = 512,
    ETAG_DIGITS = 16,
    GZIP_WINDOW_BITS = MAX_WBITS + 16, // adding 16 asks zlib for the gzip format
    GZIP_MEMORY_LEVEL = 8,             // zlib's default, which packs the modules best
    STATUS_MOVED = 301,
    STATUS_NOT_MODIFIED = 304,
};

typedef struct {
    const char *bytes;
    size_t size;
    bool prepared;
    char etag[ETAG_DIGITS + 1];
    char *gzip; // NULL where it would not pay
    size_t gzip_size;
    const EmbeddedFile *brotli; // or NULL
} Asset;

struct Site {
    const EmbeddedFolder *folder;
    char *page_with_api;
    pthread_mutex_t prepare_lock;
    Asset assets[]; // one for each of the folder's files
};

typedef struct {
    const char *extension;
    const char *name;
    bool compresses;
} MediaType;

static const MediaType *media_type(const char *path) {
    static const MediaType types[] = {
        {".html", "text/html; charset=utf-8", true},
        {".css", "text/css; charset=utf-8", true},
        {".js", "text/javascript; charset=utf-8", true},
        {".json", "application/json", true},
        {".webmanifest", "application/manifest+json", true},
        {".wasm", "application/wasm", true},
        {".svg", "image/svg+xml", true},
        {".br", "application/octet-stream", false},
        {".png", "image/png", false},
        {".zip", "application/zip", false},
        {NULL, "text/plain; charset=utf-8", true}, // the sources that the viewer shows
    };
    const char *extension = strrchr(path, '.');
    const MediaType *type = types;
    while (type->extension && !(extension && strcmp(extension, type->extension) == 0)) {
        type++;
    }
    return type;
}

static Asset *find_asset(Site *site, const char *path) {
    const EmbeddedFile *file = embedded_find(site->folder, path);
    return file ? &site->assets[file - site->folder->files] : NULL;
}

static bool announce_api(Site *site) {
    Asset *page = find_asset(site, "index.html");
    const char *tag = page ? strstr(page->bytes, API_TAG) : NULL;
    if (!tag) {
        return true;
    }
    const char *rest = tag + strlen(API_TAG);
    int size =
        asprintf(&site->page_with_api, "%.*sapi/%s", (int)(rest - page->bytes), page->bytes, rest);
    *page = (Asset){.bytes = site->page_with_api, .size = (size_t)size};
    return size >= 0;
}

Site *site_open(const EmbeddedFolder *folder, bool has_api) {
    Site *site = calloc(1, sizeof *site + folder->count * sizeof(Asset));
    if (!site) {
        return NULL;
    }
    site->folder = folder;
    pthread_mutex_init(&site->prepare_lock, NULL);
    for (size_t i = 0; i < folder->count; i++) {
        const EmbeddedFile *file = &folder->files[i];
        char brotli_path[PATH_SIZE];
        snprintf(brotli_path, sizeof brotli_path, "%s.br", file->path);
        site->assets[i] = (Asset){
            .bytes = file->bytes, .size = file->size, .brotli = embedded_find(folder, brotli_path)};
    }
    if (has_api && !announce_api(site)) {
        free(site);
        return NULL;
    }
    return site;
}

void site_close(Site *site) {
    for (size_t i = 0; i < site->folder->count; i++) {
        free(site->assets[i].gzip);
    }
    free(site->page_with_api);
    free(site);
}

// The build writes a line for the scripts and a line for the styles: see tools/site/packing.js.
InlineHashes site_inline_hashes(const Site *site, const Request *request) {
    bool is_game = strcmp(request->path, "/") == 0 || strcmp(request->path, "/index.html") == 0;
    const EmbeddedFile *file = is_game ? embedded_find(site->folder, "inline-hashes.txt") : NULL;
    Span lines = span_of(file ? file->bytes : "");
    Span scripts = span_split(&lines, '\n');
    Span styles = span_split(&lines, '\n');
    return (InlineHashes){scripts, styles};
}

static void gzip_asset(Asset *asset) {
    char *gzip = malloc(asset->size + 1);
    z_stream stream = {
        .next_in = (const Bytef *)asset->bytes,
        .avail_in = (uInt)asset->size,
        .next_out = (Bytef *)gzip,
        .avail_out = (uInt)asset->size, // so that it finishes only if it saves something
    };
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS, GZIP_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) == Z_OK &&
        deflate(&stream, Z_FINISH) == Z_STREAM_END) {
        asset->gzip = gzip;
        asset->gzip_size = stream.total_out;
    } else {
        free(gzip);
    }
    deflateEnd(&stream);
}

static void prepare(Site *site, Asset *asset, const MediaType *type) {
    pthread_mutex_lock(&site->prepare_lock);
    if (!asset->prepared) {
        Digest digest = digest_of(asset->bytes, asset->size);
        memcpy(asset->etag, digest.text, ETAG_DIGITS);
        if (type->compresses) {
            gzip_asset(asset);
        }
        asset->prepared = true;
    }
    pthread_mutex_unlock(&site->prepare_lock);
}

static bool accepts(const Request *request, const char *encoding) {
    const char *offer = strcasestr(request_header(request, "Accept-Encoding"), encoding);
    if (!offer) {
        return false;
    }
    const char *weight = offer + strcspn(offer, "=,"); // "gzip;q=0" is a refusal
    return *weight != '=' || strtod(weight + 1, NULL) > 0;
}

static void send_asset(const Asset *asset, const MediaType *type, const Request *request,
                       Response *response) {
    if (asset->brotli && accepts(request, "br")) {
        respond_header(response, "Content-Encoding", "br");
        response->body = asset->brotli->bytes;
        response->body_size = asset->brotli->size;
    } else if (asset->gzip && accepts(request, "gzip")) {
        respond_header(response, "Content-Encoding", "gzip");
        response->body = asset->gzip;
        response->body_size = asset->gzip_size;
    } else {
        response->body = asset->bytes;
        response->body_size = asset->size;
    }
    respond_header(response, "Content-Type", "%s", type->name);
    respond_header(response, "Vary", "Accept-Encoding");
    // Browsers ask every time whether their copy is current, so a new build shows at once.
    respond_header(response, "Cache-Control", "no-cache");
    respond_header(response, "ETag", "W/\"%s\"", asset->etag);
    if (strstr(request_header(request, "If-None-Match"), asset->etag)) {
        response->status = STATUS_NOT_MODIFIED; // which goes out without its body
    }
}

// A folder's page needs the final slash for its relative links. The new address is relative too,
// since a proxy may have put the whole site under a path of its own.
static bool redirect_to_folder(Site *site, const char *path, Response *response) {
    char index[PATH_SIZE];
    snprintf(index, sizeof index, "%s/index.html", path + 1);
    if (!find_asset(site, index)) {
        return false;
    }
    response->status = STATUS_MOVED;
    respond_header(response, "Location", "%s/", strrchr(path, '/') + 1);
    return true;
}

void site_respond(Site *site, const Request *request, Response *response) {
    if (request->path[0] != '/') {
        respond_problem(response, PROBLEM_NOT_FOUND);
        return;
    }
    bool is_folder = request->path[strlen(request->path) - 1] == '/';
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", request->path + 1, is_folder ? "index.html" : "");

    Asset *asset = find_asset(site, path);
    if (asset && request_is(request, "GET")) {
        const MediaType *type = media_type(path);
        prepare(site, asset, type);
        send_asset(asset, type, request, response);
    } else if (asset) {
        respond_header(response, "Allow", "GET, HEAD");
        respond_problem(response, PROBLEM_WRONG_METHOD);
    } else if (!redirect_to_folder(site, request->path, response)) {
        respond_problem(response, PROBLEM_NOT_FOUND);
    }
}
