// Reads examples/lab/catalogue.json and teaching/answers/, which are built into the program.
#include "server/grading/exercises.h"

#include "base/embedded.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

json_t *exercise_names(bool steps_only) {
    json_t *catalogue = json_loads(exercise_files.files[0].bytes, 0, NULL);
    json_t *names = json_array();
    for (size_t i = 0; i < json_array_size(catalogue); i++) {
        const json_t *exercise = json_array_get(catalogue, i);
        const char *kind = json_string_value(json_object_get(exercise, "kind"));
        if (!steps_only || strcmp(kind, "program") == 0) {
            json_array_append(names, json_object_get(exercise, "name"));
        }
    }
    json_decref(catalogue);
    return names;
}

bool exercise_exists(const char *name) {
    json_t *names = exercise_names(false);
    bool exists = false;
    for (size_t i = 0; i < json_array_size(names); i++) {
        exists |= strcmp(name, json_string_value(json_array_get(names, i))) == 0;
    }
    json_decref(names);
    return exists;
}

json_t *exercise_answers(const json_t *names) {
    json_t *answers = json_object();
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        char path[NAME_MAX];
        snprintf(path, sizeof path, "answers/%s.c", name);
        const EmbeddedFile *file = embedded_find(&teaching_files, path);
        if (file) {
            json_object_set_new(answers, name, json_string(file->bytes));
        }
    }
    return answers;
}
