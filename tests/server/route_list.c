// Prints the API's routes, one a line: method, name, audience and required fields.
#include "server/routes/api.h"

#include <stdio.h>

int main(void) {
    static const char *const audiences[] = {[FOR_ANYONE] = "anyone",
                                            [FOR_STUDENTS] = "students",
                                            [FOR_TEACHERS] = "teachers",
                                            [FOR_HOST] = "host",
                                            [FOR_CLASS_TEACHER] = "class"};
    for (size_t table = 0; api_tables[table]; table++) {
        for (const Route *route = api_tables[table]; route->name; route++) {
            printf("%s %s %s", route->method, route->name, audiences[route->access]);
            for (int i = 0; i < MAX_REQUIRED_FIELDS && route->required_fields[i]; i++) {
                printf(" %s", route->required_fields[i]);
            }
            putchar('\n');
        }
    }
    return 0;
}
