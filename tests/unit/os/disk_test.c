// Writing a file whole or not at all. Each test works in a new folder.
#include "os/disk.h"
#include "support/test.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
    SHORT_TEXT = 32,
};

static char folder[PATH_MAX];

static int enter_folder(void **state) {
    (void)state;
    umask(022);
    snprintf(folder, sizeof folder, "/tmp/ouro-XXXXXX");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

// Fails if a draft was left behind, as it spares hidden files.
static int leave_folder(void **state) {
    (void)state;
    DIR *listing = opendir(".");
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.') {
            remove(entry->d_name);
        }
    }
    closedir(listing);
    return rmdir(folder);
}

static int put(const char *path, const char *text, unsigned how) {
    return disk_write(path, span_of(text), how);
}

static void assert_yields(int file, const char *expected) {
    char text[SHORT_TEXT] = "";
    assert_int_equal(read(file, text, sizeof text - 1), strlen(expected));
    assert_string_equal(text, expected);
    close(file);
}

static void assert_holds(const char *path, const char *expected) {
    assert_yields(open(path, O_RDONLY), expected);
}

static mode_t mode_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

static void a_failed_write_leaves_the_old_file_or_none(void **state) {
    (void)state;
    assert_int_equal(put("old", "whole", DISK_REPLACE), 0);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){3, usual.rlim_max});
    int replacing = put("old", "too long", DISK_REPLACE);
    int creating = put("new", "too long", DISK_NEW);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(replacing, EFBIG);
    assert_int_equal(creating, EFBIG);
    assert_holds("old", "whole");
    assert_int_equal(access("new", F_OK), -1);
}

static void permissions_are_kept_or_follow_the_umask(void **state) {
    (void)state;
    assert_int_equal(put("file", "one", DISK_REPLACE), 0);
    assert_int_equal(mode_of("file"), S_IFREG | 0644);
    chmod("file", 0660);
    assert_int_equal(put("file", "two", DISK_REPLACE), 0);
    assert_int_equal(mode_of("file"), S_IFREG | 0660);
    assert_int_equal(put("secret", "", DISK_NEW | DISK_PRIVATE), 0);
    assert_int_equal(mode_of("secret"), S_IFREG | 0600);
}

static void a_read_only_file_is_refused(void **state) {
    (void)state;
    assert_int_equal(put("file", "kept", DISK_REPLACE), 0);
    chmod("file", 0444);
    chmod(".", 0777);
    bool was_root = getuid() == 0 && setresuid(NOBODY, NOBODY, 0) == 0; // root may write anything
    int failure = put("file", "lost", DISK_REPLACE);
    assert_true(!was_root || setresuid(0, 0, 0) == 0);
    assert_int_equal(failure, EACCES);
    assert_holds("file", "kept");
}

static void links_stay_links_even_to_a_file_yet_to_be_made(void **state) {
    (void)state;
    assert_int_equal(symlink("second", "first") | symlink("file", "second"), 0);
    assert_int_equal(put("./first", "one", DISK_REPLACE), 0);
    assert_int_equal(put("first", "two", DISK_REPLACE), 0);
    assert_true(S_ISLNK(mode_of("first")) && S_ISLNK(mode_of("second")));
    assert_holds("file", "two");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_int_equal(put("loop", "", DISK_REPLACE), ELOOP);
}

static void a_new_file_takes_no_name_in_use(void **state) {
    (void)state;
    assert_int_equal(put("file", "one", DISK_NEW), 0);
    assert_int_equal(put("file", "two", DISK_NEW), EEXIST);
    assert_holds("file", "one");
    assert_int_equal(symlink("nowhere", "link"), 0);
    assert_int_equal(put("link", "two", DISK_NEW), EEXIST);
}

static void a_pipe_is_written_to_and_never_hangs(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(put("pipe", "unread", DISK_REPLACE), ENXIO);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_int_equal(put("pipe", "through", DISK_REPLACE), 0);
    assert_yields(reader, "through");
    assert_true(S_ISFIFO(mode_of("pipe")));
}

static void standard_output_sent_to_a_log_adds_to_it(void **state) {
    (void)state;
    assert_int_equal(put("log", "one ", DISK_REPLACE), 0);
    int usual = dup(STDOUT_FILENO);
    dup2(open("log", O_WRONLY | O_APPEND), STDOUT_FILENO);
    int failure = put("/dev/stdout", "two", DISK_REPLACE);
    dup2(usual, STDOUT_FILENO);
    assert_int_equal(failure, 0);
    assert_holds("log", "one two");
}

static void odd_names_work_or_give_their_cause(void **state) {
    (void)state;
    char longest[NAME_MAX + 1] = "";
    memset(longest, 'a', NAME_MAX);
    assert_int_equal(put(longest, "fits", DISK_REPLACE), 0);
    assert_int_equal(put(".", "", DISK_REPLACE), EISDIR);
    assert_int_equal(put("missing/file", "", DISK_REPLACE), ENOENT);
    assert_int_equal(put("", "", DISK_REPLACE), ENOENT);
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(a_failed_write_leaves_the_old_file_or_none),
        IN_A_FOLDER(permissions_are_kept_or_follow_the_umask),
        IN_A_FOLDER(a_read_only_file_is_refused),
        IN_A_FOLDER(links_stay_links_even_to_a_file_yet_to_be_made),
        IN_A_FOLDER(a_new_file_takes_no_name_in_use),
        IN_A_FOLDER(a_pipe_is_written_to_and_never_hangs),
        IN_A_FOLDER(standard_output_sent_to_a_log_adds_to_it),
        IN_A_FOLDER(odd_names_work_or_give_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
