// One line of saved data, taken apart. Format 1's lines come out the same as format 2's, so the
// rest of the program knows of one format only.
#ifndef PLAY_RECORDS_SAVE_LINE_H
#define PLAY_RECORDS_SAVE_LINE_H

#include "play/records/run.h"

typedef enum {
    LINE_DAMAGED,
    LINE_UNKNOWN, // well formed, but only a later version knows what it means
    LINE_HEADER,
    LINE_SETTING,
    LINE_RUN,
    LINE_STARS,
    LINE_LEVEL,
    LINE_END,
} SaveLineKind;

// The spans point into the line.
typedef struct {
    SaveLineKind kind;
    Span name;       // a setting's name, or the id of the level that has the stars
    uint64_t number; // the header's version, the number of stars, or the id of an own level
    uint64_t changed_at;
    Span text; // a setting's value, a run's replay with its notes, or an own level in base64
    Run run;
    bool says_more; // than the fields above can hold, so the line has to be kept as well
} SaveLine;

SaveLine save_line_read(Span text);

#endif
