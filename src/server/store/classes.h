// Classes, and whose they are.
#ifndef SERVER_STORE_CLASSES_H
#define SERVER_STORE_CLASSES_H

#include "server/store/accounts.h"

enum {
    CLASS_CODE_SIZE = sizeof "abcde23456",
    UNCHANGED = -1,
};

// The code of a class's room while that is announced, at the time ?2.
#define CLASS_ROOM "iif(room_until_ms > ?2, room, NULL) AS room"

// An empty text, or UNCHANGED, leaves that part as it is.
typedef struct {
    char name[LABEL_SIZE];
    int is_joinable;
    int has_board;
    int has_medals;
    bool new_code;
} ClassChange;

// The host with an id of 0 stands for whoever is the host, now or later. One teacher's classes
// have different names.
Problem class_add(Database *database, const Account *teacher, const char *name, int64_t *class_id);
Problem class_change(Database *database, const Account *teacher, int64_t class_id,
                     const ClassChange *change);

// Announces a room to the class for two hours, or with an empty code withdraws it.
Problem class_set_room(Database *database, int64_t class_id, const char *room);

// PROBLEM_NOT_YOURS also if there is no such class.
Problem class_check_teacher(Database *database, const Account *teacher, int64_t class_id);

// Counts the classes of any teacher with that name or code, and gives the id of one. A removed
// class is found by its code alone.
Problem classes_named(Database *database, const char *name, int64_t *class_id, int *count);

// Finds the class that can be joined with this code, or gives 0. `any` is whether some class can.
Problem class_of_code(Database *database, const char *code, int64_t *class_id, bool *any);

// Every class of the server, with its `code`, `name`, `teacher` and number of `students`.
Problem classes_list_all(Database *database, json_t **classes);

// These add members to `reply`, as docs/reference/http-api.md lists for teach/home and teach/class.
Problem classes_describe(Database *database, const Account *teacher, json_t *reply);
Problem class_describe(Database *database, int64_t class_id, json_t *reply);

#endif
