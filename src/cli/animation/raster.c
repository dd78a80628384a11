// Paints a draw list into pixels. A pixel is covered by as much as its centre lies inside a shape's
// outline, which smooths the edges with one sample a pixel.
#include "cli/animation/raster.h"

#include "os/fail.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    OPAQUE = UINT8_MAX * UINT8_MAX
};

Raster raster_new(int columns, int rows, int scale) {
    Raster raster = {.width = columns * scale, .height = rows * scale, .scale = scale};
    size_t count = (size_t)raster.width * (size_t)raster.height;
    raster.pixels = allocate(count, sizeof *raster.pixels);
    raster.coverage = allocate(count, sizeof *raster.coverage);
    return raster;
}

void raster_free(Raster *raster) {
    free(raster->pixels);
    free(raster->coverage);
}

static float clamp_to_unit(float value) {
    return MIN(1.0F, MAX(0.0F, value));
}

static float length_of(float x, float y) {
    return sqrtf(x * x + y * y);
}

// Both distances are to the outline, and negative inside it.
static float distance_to_box(const Shape *box, float x, float y) {
    float half_width = fabsf(box->x2 - box->x1) / 2;
    float half_height = fabsf(box->y2 - box->y1) / 2;
    float radius = MIN(box->size, MIN(half_width, half_height));
    float across = fabsf(x - (box->x1 + box->x2) / 2) - half_width + radius;
    float down = fabsf(y - (box->y1 + box->y2) / 2) - half_height + radius;
    return (across > 0 && down > 0 ? length_of(across, down) : MAX(across, down)) - radius;
}

static float distance_to_stroke(const Shape *stroke, float x, float y) {
    float run = stroke->x2 - stroke->x1;
    float rise = stroke->y2 - stroke->y1;
    float square = run * run + rise * rise;
    x -= stroke->x1;
    y -= stroke->y1;
    float along = square > 0 ? clamp_to_unit((x * run + y * rise) / square) : 0;
    return length_of(x - along * run, y - along * rise) - stroke->size / 2;
}

static Bounds bounds_of(const Raster *raster, const Shape *shape) {
    float reach = shape->kind == SHAPE_STROKE ? shape->size / 2 : 0;
    float scale = (float)raster->scale;
    return (Bounds){
        MAX(0, (int)floorf((MIN(shape->x1, shape->x2) - reach) * scale)),
        MAX(0, (int)floorf((MIN(shape->y1, shape->y2) - reach) * scale)),
        MIN(raster->width, (int)ceilf((MAX(shape->x1, shape->x2) + reach) * scale)),
        MIN(raster->height, (int)ceilf((MAX(shape->y1, shape->y2) + reach) * scale)),
    };
}

// As in the browser, a box lies on whole pixels, or seams would show between a sprite's rows.
static Shape snapped(Shape box, float scale) {
    float *edges[] = {&box.x1, &box.y1, &box.x2, &box.y2};
    for (size_t index = 0; index < sizeof edges / sizeof *edges; index++) {
        *edges[index] = roundf(*edges[index] * scale) / scale;
    }
    return box;
}

// Covers one pixel, and returns whether the shape fills it.
static inline bool cover_pixel(Raster *raster, const Shape *shape, int column, int row) {
    float scale = (float)raster->scale;
    float x = ((float)column + 0.5F) / scale;
    float y = ((float)row + 0.5F) / scale;
    float distance =
        shape->kind == SHAPE_BOX ? distance_to_box(shape, x, y) : distance_to_stroke(shape, x, y);
    int share = (int)(clamp_to_unit(0.5F - distance * scale) * UINT8_MAX + 0.5F);
    uint8_t *coverage = &raster->coverage[row * raster->width + column];
    *coverage = (uint8_t)MAX(*coverage, share);
    return share == UINT8_MAX;
}

// No shape has a dent, so all that lies between two filled pixels of a row is filled too.
static void cover(Raster *raster, const Shape *shape) {
    Bounds bounds = bounds_of(raster, shape);
    Shape placed = shape->kind == SHAPE_BOX ? snapped(*shape, (float)raster->scale) : *shape;
    for (int row = bounds.top; row < bounds.bottom; row++) {
        int left = bounds.left;
        int right = bounds.right - 1;
        while (left <= right && !cover_pixel(raster, &placed, left, row)) {
            left++;
        }
        while (right > left && !cover_pixel(raster, &placed, right, row)) {
            right--;
        }
        if (right > left) {
            memset(&raster->coverage[row * raster->width + left], UINT8_MAX,
                   (size_t)(right - left));
        }
    }
}

// `opacity` is in 255ths of 255ths.
static uint32_t blend(uint32_t under, uint32_t over, uint32_t opacity) {
    uint32_t mixed = 0;
#pragma GCC unroll 3
    for (int shift = 0; shift < 3 * CHAR_BIT; shift += CHAR_BIT) {
        uint32_t sum =
            (uint8_t)(under >> shift) * (OPAQUE - opacity) + (uint8_t)(over >> shift) * opacity;
        mixed |= (sum + OPAQUE / 2) / OPAQUE << shift;
    }
    return mixed;
}

// Clears the coverage as it goes, so that no pixel gets a coat twice.
static void colour_in(Raster *raster, const Shape *shape) {
    Bounds bounds = bounds_of(raster, shape);
    uint32_t colour = shape->colour >> CHAR_BIT;
    uint32_t alpha = (uint8_t)shape->colour;
    for (int row = bounds.top; row < bounds.bottom; row++) {
        uint8_t *coverage = &raster->coverage[row * raster->width];
        uint32_t *pixels = &raster->pixels[row * raster->width];
        for (int x = bounds.left; x < bounds.right; x++) {
            uint32_t opacity = coverage[x] * alpha;
            if (opacity > 0) {
                pixels[x] = opacity < OPAQUE ? blend(pixels[x], colour, opacity) : colour;
                coverage[x] = 0;
            }
        }
    }
}

static bool is_same_coat(const Shape *a, const Shape *b) {
    return a->kind == b->kind && a->colour == b->colour && a->size == b->size;
}

void raster_paint(Raster *raster, const DrawList *list) {
    for (int first = 0; first < list->count;) {
        int end = first;
        while (end < list->count && is_same_coat(&list->shapes[first], &list->shapes[end])) {
            cover(raster, &list->shapes[end++]);
        }
        while (first < end) {
            colour_in(raster, &list->shapes[first++]);
        }
    }
}
