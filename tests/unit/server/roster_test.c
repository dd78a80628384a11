// Rosters as people save, export and type them.
#include "server/roster/roster.h"
#include "support/test.h"

static Roster roster;

// Each student as "name|ID|address;", or else each fault as "line cause;".
static const char *read_span(Span source) {
    static char summary[2048];
    Text text = text_in(summary, sizeof summary);
    roster.count = roster.fault_count = 0;
    bool is_sound = roster_read(&roster, source);
    for (int i = 0; is_sound && i < roster.count; i++) {
        for (Detail detail = DETAIL_NAME; detail <= DETAIL_EMAIL; detail++) {
            text_add(&text, roster.rows[i].details[detail]);
            text_add(&text, detail == DETAIL_EMAIL ? ";" : "|");
        }
    }
    for (int i = 0; i < roster.fault_count; i++) {
        text_add_number(&text, (uint64_t)roster.faults[i].line);
        text_add(&text, " ");
        text_add(&text, roster_fault_code(roster.faults[i].kind));
        text_add(&text, ";");
    }
    return summary;
}

static const char *read_text(const char *source) {
    return read_span(span_of(source));
}

static void every_form_gives_the_same_students(void **state) {
    (void)state;
    static const char *const forms[] = {
        "Name,ID,Email\nAda King,07,a@x.org\nZoë Li,8,z@x.org",
        "\ufeff\"name\";id;e-mail\r\nAda King;07;a@x.org\r\nZoë Li;8;z@x.org\r\n;;\r\n",
        "Email\tStudent ID\tFull Name\ra@x.org\t'07\tAda King\rz@x.org\t8\tZoe\xcc\x88 Li\r",
        "sep=,\nStudents\n\n,Name ,ID,Email,\n, Ada  King,07,a@x.org,\n,\"Zoë\nLi\",8,z@x.org,",
        "Name,ID,Email\nAda King,07,a@x.org\nName,ID,Email\nZoë Li,8,z@x.org\nAda King,07,a@x.org",
        "Ada King,07,a@x.org\nZoë Li,8,z@x.org",
        "```csv\nName,ID,Email\nAda King,07,a@x.org\nZoë Li,8,z@x.org\n```\n",
        "1\tAda\tKing\ta@x.org\t07\n2\tZoë\tLi\tz@x.org\t8",
        ("\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\"\n"
         "Ada,King,07,,a@x.org\nZoë,Li,8,,z@x.org"),
        ("id,username,email,firstname,lastname,idnumber\n"
         "3,ada,a@x.org,Ada,King,07\n4,zoe,z@x.org,Zoë,Li,8"),
        "Nom;Prénom;Matricule;Courriel\nKing;Ada;07;a@x.org\nLi;Zoë;8;z@x.org",
        "Nombre,Apellido(s),Número de ID,Correo\nAda,King,07,a@x.org\nZoë,Li,8,z@x.org",
        "Фамилия;Имя;ID;Почта\nKing;Ada;07;a@x.org\nLi;Zoë;8;z@x.org",
        "الاسم,المعرف,البريد الإلكتروني\nAda King,07,a@x.org\nZoë Li,8,z@x.org",
        "Name,First name,ID,Email\nAda King,Ada,07,a@x.org\nZoë Li,Zoë,8,z@x.org",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_string_equal(read_text(forms[i]), "Ada King|07|a@x.org;Zoë Li|8|z@x.org;");
    }
}

static void canvas_rows_that_are_no_students_are_passed_over(void **state) {
    (void)state;
    assert_string_equal(read_text("Student,ID,SIS User ID,SIS Login ID,Section,Quiz (4)\n"
                                  ",,,,,Manual Posting\n    Points Possible,,,,,10.00\n"
                                  "\"King, Ada\",501,07,ada,7B,9\n\"Student, Test\",502,,f00,7B,"),
                        "Ada King|07|;");
    assert_string_equal(roster.rows[0].details[DETAIL_CANVAS_ID], "501");
}

static void a_typed_list_keeps_every_name(void **state) {
    (void)state;
    assert_string_equal(read_text("Sam Lee\n\nSam Lee\n't Hooft"),
                        "Sam Lee||;Sam Lee||;'t Hooft||;");
    assert_string_equal(read_text("Name\nKing, Ada"), "King, Ada||;");
    assert_string_equal(read_text("Ada,King\nJames,Last"), "Ada King||;James Last||;");
}

static void each_fault_has_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "1 empty;"},
        {"Name,ID\n", "1 empty;"},
        {"Name\nAda\nZo\xeb", "3 not_utf8;"},
        {"Name\n\"Ada\nBo", "2 open_quote;"},
        {"Name\n\"Ada\n\"Bo\"", "2 open_quote;"},
        {"\nChild,Email\nAda,a@x.org", "2 columns;"},
        {"Ada King, Bo Ng, Cy Wu", "1 columns;"},
        {"Name,ID\nKing, Ada,7", "2 extra_cells;"},
        {"Name,ID\n\"A\nB\",1\n,2\nC\x1b,3", "4 no_name;5 bad_text;"},
        {"Name,ID\nAda,1.23457E+11", "2 rounded_id;"},
        {"Name,ID\nAda,1\nBo,1", "3 id_taken;"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(read_text(cases[i][0]), cases[i][1]);
    }
    assert_string_equal(read_span((Span){"A\0d\0a\0", 6}), "1 not_utf8;");
}

static void a_long_name_signs_in_by_its_first_words(void **state) {
    (void)state;
    const char *label = "María de los Ángeles Fernández Villaverde Rodríguez";
    Name name;
    assert_true(name_from_label(&name, label, 0));
    assert_string_equal(name.shown, "María de los Ángeles Fernández");
    assert_true(name_from_label(&name, label, 2));
    assert_string_equal(name.shown, "María de los Ángeles Fernández 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_students),
        cmocka_unit_test(canvas_rows_that_are_no_students_are_passed_over),
        cmocka_unit_test(a_typed_list_keeps_every_name),
        cmocka_unit_test(each_fault_has_its_line),
        cmocka_unit_test(a_long_name_signs_in_by_its_first_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
