// The lab's exercises, as the server knows them: by their names, and by their model answers.
#ifndef SERVER_GRADING_EXERCISES_H
#define SERVER_GRADING_EXERCISES_H

#include <jansson.h>
#include <stdbool.h>

bool exercise_exists(const char *name);

// A new array of their names, in order. The steps are those of "Build your own Snake".
json_t *exercise_names(bool steps_only);

// A new object with the answer to each of the exercises in the array `names`.
json_t *exercise_answers(const json_t *names);

#endif
