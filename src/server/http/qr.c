// Draws the squares that libqrencode works out.
#include "server/http/qr.h"

#include <qrencode.h>
#include <string.h>

enum {
    LONGEST_LINK = 1000,
    MARGIN = 4, // of white squares, which scanners need
};

static QRcode *encode(const char *link) {
    return QRcode_encodeString(link, 0, QR_ECLEVEL_M, QR_MODE_8, 1);
}

// Counted from the margin's corner.
static bool is_black(const QRcode *code, int x, int y) {
    x -= MARGIN;
    y -= MARGIN;
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1U;
}

static void write_svg(FILE *svg, const QRcode *code) {
    int side = code->width + 2 * MARGIN;
    fprintf(svg,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
            "shape-rendering=\"crispEdges\"><path fill=\"#fff\" d=\"M0 0h%dv%dH0z\"/><path d=\"",
            side, side, side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (is_black(code, x, y)) {
                fprintf(svg, "M%d %dh1v1h-1z", x, y);
            }
        }
    }
    fputs("\"/></svg>\n", svg);
}

void qr_respond(const Request *request, Response *response) {
    const char *link = request_parameter(request, "link");
    if (strlen(link) > LONGEST_LINK ||
        (strstr(link, "http://") != link && strstr(link, "https://") != link)) {
        respond_problem(response, PROBLEM_BAD_FIELD);
        return;
    }
    QRcode *code = encode(link);
    FILE *svg = code ? open_memstream(&response->allocated, &response->body_size) : NULL;
    if (svg) {
        write_svg(svg, code);
        fclose(svg);
        respond_bytes(response, "image/svg+xml", response->allocated, response->body_size);
    } else {
        respond_problem(response, PROBLEM_BUSY);
    }
    QRcode_free(code);
}

void qr_print(FILE *terminal, const char *link) {
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    QRcode *code = encode(link);
    int side = code ? code->width + 2 * MARGIN : 0;
    for (int y = 0; y < side; y += 2) {
        fputs("\033[30;107m", terminal);
        for (int x = 0; x < side; x++) {
            fputs(halves[is_black(code, x, y) + 2 * is_black(code, x, y + 1)], terminal);
        }
        fputs("\033[0m\n", terminal);
    }
    QRcode_free(code);
}
