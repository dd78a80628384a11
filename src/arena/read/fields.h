// The parts of a bot line. Each function returns whether all is well, and if not has said why.
#ifndef ARENA_READ_FIELDS_H
#define ARENA_READ_FIELDS_H

#include "arena/protocol.h"

#include <jansson.h>

typedef struct {
    OuroRules rules;
    json_t *snakes;
    json_t *food;
    json_t *walls;
    json_t *hunters;
    char *error;
} LineReader;

__attribute__((format(printf, 2, 3))) bool refuse(LineReader *reader, const char *format, ...);

// Says nothing. JSON has one kind of number, so 20.0 is as good as 20.
bool to_int(const json_t *value, int min, int max, int *number);

bool read_number(LineReader *reader, const json_t *object, const char *key, int min, int max,
                 int *number);

// An absent list is an empty one.
bool read_list(LineReader *reader, const json_t *object, const char *key, json_t **list);

bool read_point(LineReader *reader, const json_t *pair, OuroPoint *point);

#endif
