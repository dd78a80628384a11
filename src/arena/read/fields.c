// The parts of a bot line.
#include "arena/read/fields.h"

#include <stdarg.h>

bool refuse(LineReader *reader, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(reader->error, PROTOCOL_ERROR_SIZE, format, values);
    va_end(values);
    return false;
}

bool to_int(const json_t *value, int min, int max, int *number) {
    double real = json_number_value(value);
    bool fits = json_is_number(value) && real >= min && real <= max && real == (int)real;
    *number = fits ? (int)real : 0;
    return fits;
}

bool read_number(LineReader *reader, const json_t *object, const char *key, int min, int max,
                 int *number) {
    return to_int(json_object_get(object, key), min, max, number) ||
           refuse(reader, "\"%s\" must be a whole number from %d to %d", key, min, max);
}

bool read_list(LineReader *reader, const json_t *object, const char *key, json_t **list) {
    *list = json_object_get(object, key);
    return !*list || json_is_array(*list) || refuse(reader, "\"%s\" must be a list", key);
}

bool read_point(LineReader *reader, const json_t *pair, OuroPoint *point) {
    int x = 0;
    int y = 0;
    bool fine = json_array_size(pair) == 2 &&
                to_int(json_array_get(pair, 0), INT8_MIN, INT8_MAX, &x) &&
                to_int(json_array_get(pair, 1), INT8_MIN, INT8_MAX, &y);
    *point = (OuroPoint){(int8_t)x, (int8_t)y};
    return fine || refuse(reader, "a cell must be [x,y] on the board");
}
