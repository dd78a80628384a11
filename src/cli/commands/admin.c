// `ouro admin`: what a teacher does with the course's data, whether or not the server is running.
#include "cli/arguments.h"
#include "server/store/accounts.h"
#include "server/store/roster.h"
#include "server/store/signup.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Option OPTIONS[] = {
    {"data", "DIR", "the course's folder, as given to `ouro serve` [$XDG_DATA_HOME/ouro]", NULL},
    {0},
};

// Each action opens it once it has checked its own words, so that a mistyped one creates nothing.
typedef struct {
    const char *directory;
    Database *database;
} Course;

static Database *open_course(Course *course, bool create) {
    Failure failure;
    course->database = database_open(course->directory, create, &failure);
    if (!course->database) {
        fail_with("%s", failure.text);
    }
    if (database_is_new(course->database)) {
        printf("Made a new course at %s\nIf you meant another, name its folder with --data.\n",
               database_path(course->database));
    }
    return course->database;
}

static void insist(Problem problem) {
    if (problem) {
        fail_with("%s", problem_info(problem)->message);
    }
}

static Account find_student(Course *course, const char *typed_name) {
    Name name;
    Namesakes found;
    insist(name_read(&name, typed_name) ? PROBLEM_NONE : PROBLEM_BAD_NAME);
    insist(accounts_named(open_course(course, false), &name, &found));
    if (found.count > 1 && !found.first_is_exact) {
        fail_with("that could be %s or %s; copy the name from `ouro admin list`",
                  found.accounts[0].name, found.accounts[1].name);
    }
    return found.accounts[0];
}

static void reset_password(Course *course, const char *typed_name) {
    Account account = find_student(course, typed_name);
    char password[PASSWORD_INVENTED_SIZE];
    PasswordHash hash;
    password_invent(password);
    insist(password_hash(&hash, password));
    insist(account_set_password(course->database, &account, &hash, ""));
    printf("New password for %s: %s\n", account.name, password);
}

static void back_up(Course *course, const char *path) {
    Failure failure;
    if (!database_backup(open_course(course, false), path, &failure)) {
        fail_with("%s", failure.text);
    }
    printf("Backed up %s to %s\n", database_path(course->database), path);
}

static Signup read_signup(const char *mode, const char *typed_code) {
    Signup signup = {0};
    if (!signup_mode_read(&signup.mode, mode)) {
        fail_with("sign-up is open, closed or code, not '%s'", mode);
    }
    if (signup.mode != SIGNUP_CODE) {
        if (typed_code) {
            fail_with("unexpected '%s' after %s", typed_code, mode);
        }
        return signup;
    }
    Name code;
    if (!typed_code || !name_read(&code, typed_code)) {
        fail_with("give a class code of 1 to %d printable characters", NAME_MAX_CHARACTERS);
    }
    memcpy(signup.code, code.shown, sizeof signup.code);
    return signup;
}

// Shows the setting, after changing it if there is a `mode`.
static void set_signup(Course *course, const char *mode, const char *code) {
    Signup signup;
    if (mode) {
        signup = read_signup(mode, code);
        // This may create the course, so that sign-up need never have been open.
        insist(signup_save(open_course(course, true), &signup));
    } else {
        insist(signup_load(open_course(course, false), &signup));
    }
    if (signup.mode == SIGNUP_CODE) {
        printf("Sign-up needs the class code %s\n", signup.code);
    } else {
        printf("Sign-up is %s\n", signup_mode_name(signup.mode));
    }
}

static const char *operand(const Arguments *arguments, int index) {
    return index < arguments->operand_count ? arguments->operands[index] : NULL;
}

static void act(Course *course, const Arguments *arguments, const char *action) {
    if (strcasecmp(action, "list") == 0) {
        arguments_expect_operands(arguments, 1, 1, "");
        insist(roster_print_table(open_course(course, false), stdout));
    } else if (strcasecmp(action, "export") == 0) {
        arguments_expect_operands(arguments, 1, 1, "");
        insist(roster_print_csv(open_course(course, false), stdout));
    } else if (strcasecmp(action, "reset-password") == 0) {
        arguments_expect_operands(arguments, 2, 2, "the student's name");
        reset_password(course, arguments->operands[1]);
    } else if (strcasecmp(action, "backup") == 0) {
        arguments_expect_operands(arguments, 2, 2, "the file to write");
        back_up(course, arguments->operands[1]);
    } else if (strcasecmp(action, "signup") == 0) {
        arguments_expect_operands(arguments, 1, 3, "");
        set_signup(course, operand(arguments, 1), operand(arguments, 2));
    } else {
        fail_with("unknown action '%s'; try list, export, reset-password, backup or signup",
                  action);
    }
}

static int run(const Arguments *arguments) {
    arguments_expect_operands(arguments, 1, arguments->operand_count,
                              "an action: list, export, reset-password, backup or signup");
    if (sodium_init() < 0) {
        fail_with("cannot start libsodium");
    }
    Course course = {.directory = argument_text(arguments, "data", NULL)};
    act(&course, arguments, arguments->operands[0]);
    database_close(course.database);
    return EXIT_SUCCESS;
}

const Command command_admin = {
    .name = "admin",
    .summary = "Look after a class: students, passwords, points, backups and sign-up",
    .operands = "ACTION [ARGUMENT...]",
    .help = "Works on the data of `ouro serve`, even while that is running.\n"
            "\n"
            "  ouro admin list                  show the students and their points\n"
            "  ouro admin export > points.csv   write the same for a spreadsheet\n"
            "  ouro admin reset-password NAME   print a new password, and sign the student out\n"
            "  ouro admin backup FILE           copy the database to a new file\n"
            "  ouro admin signup                show who may create an account\n"
            "  ouro admin signup open           anyone may\n"
            "  ouro admin signup code CODE      those who know the class code may\n"
            "  ouro admin signup closed         no one may\n",
    .options = OPTIONS,
    .run = run,
};
