// Writes pictures as a looping GIF, through giflib.
#include "cli/animation/gif.h"

#include "os/fail.h"

#include <gif_lib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    AS_BEFORE = TABLE_COLOURS, // the transparent index
    CONTROL_BLOCK_SIZE = 4,
};

struct Gif {
    GifFileType *file;
    ColourTable *table;
    uint8_t *shown;   // the index of each pixel, as a viewer has it by now
    uint8_t *changes; // the frame being written
};

static void check(const Gif *gif, int status) {
    if (status != GIF_OK) {
        fail_with("cannot make the GIF: %s", GifErrorString(gif->file->Error));
    }
}

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    return (int)fwrite(bytes, 1, (size_t)count, file->UserData);
}

static void loop_for_ever(const Gif *gif) {
    static const char APPLICATION[] = "NETSCAPE2.0";
    static const uint8_t ENDLESS[] = {1, 0, 0};
    check(gif, EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE));
    check(gif, EGifPutExtensionBlock(gif->file, sizeof APPLICATION - 1, APPLICATION));
    check(gif, EGifPutExtensionBlock(gif->file, sizeof ENDLESS, ENDLESS));
    check(gif, EGifPutExtensionTrailer(gif->file));
}

Gif *gif_open(FILE *file, const Raster *raster, ColourTable *table) {
    size_t count = (size_t)raster->width * (size_t)raster->height;
    int error = 0;
    Gif *gif = allocate(1, sizeof *gif);
    *gif =
        (Gif){EGifOpen(file, write_bytes, &error), table, allocate(count, 1), allocate(count, 1)};
    if (!gif->file) {
        fail_with("cannot make the GIF: %s", GifErrorString(error));
    }
    memset(gif->shown, AS_BEFORE, count);

    GifColorType colours[TABLE_COLOURS + 1] = {0};
    for (int index = 0; index < TABLE_COLOURS; index++) {
        uint32_t rgb = table->colours[index];
        colours[index] = (GifColorType){(uint8_t)(rgb >> 2 * CHAR_BIT), (uint8_t)(rgb >> CHAR_BIT),
                                        (uint8_t)rgb};
    }
    ColorMapObject map = {TABLE_COLOURS + 1, GifBitSize(TABLE_COLOURS + 1), false, colours};
    EGifSetGifVersion(gif->file, true);
    check(gif, EGifPutScreenDesc(gif->file, raster->width, raster->height, CHAR_BIT, 0, &map));
    loop_for_ever(gif);
    return gif;
}

// Fills `changes`, and returns where they lie. A frame needs at least one pixel.
static Bounds find_changes(Gif *gif, const Raster *raster) {
    Bounds bounds = {raster->width, raster->height, 0, 0};
    uint32_t colour = UINT32_MAX;
    uint8_t index = 0;
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            int i = y * raster->width + x;
            if (raster->pixels[i] != colour) { // most pixels are like the one before
                colour = raster->pixels[i];
                index = colour_table_index(gif->table, colour);
            }
            gif->changes[i] = index == gif->shown[i] ? AS_BEFORE : index;
            if (index != gif->shown[i]) {
                gif->shown[i] = index;
                bounds = (Bounds){MIN(bounds.left, x), MIN(bounds.top, y), MAX(bounds.right, x + 1),
                                  y + 1};
            }
        }
    }
    return bounds.right > 0 ? bounds : (Bounds){0, 0, 1, 1};
}

void gif_add_frame(Gif *gif, const Raster *raster, int centiseconds) {
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, centiseconds, AS_BEFORE};
    GifByteType block[CONTROL_BLOCK_SIZE];
    EGifGCBToExtension(&control, block);
    check(gif, EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));

    Bounds bounds = find_changes(gif, raster);
    int width = bounds.right - bounds.left;
    check(gif, EGifPutImageDesc(gif->file, bounds.left, bounds.top, width,
                                bounds.bottom - bounds.top, false, NULL));
    for (int y = bounds.top; y < bounds.bottom; y++) {
        check(gif, EGifPutLine(gif->file, &gif->changes[y * raster->width + bounds.left], width));
    }
}

void gif_close(Gif *gif) {
    int error = 0;
    if (EGifCloseFile(gif->file, &error) != GIF_OK) {
        fail_with("cannot make the GIF: %s", GifErrorString(error));
    }
    free(gif->shown);
    free(gif->changes);
    free(gif);
}
