// Rosters as people save, export and type them.
#include "server/roster/roster.h"
#include "support/test.h"

// Each student as "name|ID|address;", with any login and Canvas ID after it, or else each fault as
// "line cause;".
static const char *read_span(Span source, const char *columns, const char *rows) {
    static char summary[2048];
    Text text = text_in(summary, sizeof summary);
    Roster roster;
    bool is_sound = roster_read(&roster, source, (RosterChoices){columns, rows});
    for (int i = 0; is_sound && i < roster.count; i++) {
        char *const *details = roster.rows[i].details;
        for (Detail detail = 0; roster.rows[i].is_taken && detail < DETAIL_SECTION; detail++) {
            bool is_shown = detail <= DETAIL_EMAIL || details[detail][0];
            text_add(&text, detail > 0 && is_shown ? "|" : "");
            text_add(&text, details[detail]);
        }
        text_add(&text, roster.rows[i].is_taken ? ";" : "");
    }
    for (int i = 0; i < roster.fault_count; i++) {
        text_add_number(&text, (uint64_t)roster.faults[i].line);
        text_add(&text, " ");
        text_add(&text, remark_code(roster.faults[i].kind));
        text_add(&text, ";");
    }
    roster_free(&roster);
    return summary;
}

static const char *read_text(const char *source) {
    return read_span(span_of(source), "", "");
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
        "id,email,firstname,lastname,idnumber\n3,a@x.org,Ada,King,07\n4,z@x.org,Zoë,Li,8",
        "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,A\nAda,King,07,a@x.org,-\nZoë,Li,8,z@x.org,-",
        "الاسم الأول,الاسم الأخير,رقم المُعرَّف,Email\nAda,King,07,a@x.org\nZoë,Li,8,z@x.org",
        ("Student Last Name,Student First Name,Student #,Student e-mail\n"
         "King,Ada,07,a@x.org\nLi,Zoë,8,z@x.org"),
        ("Apellidos,Nombre,ID,Dirección de correo electrónico,Tarea\nFecha,,,,2 oct\n"
         "Puntos,,,,20\nKing,Ada,07,a@x.org,18\nLi,Zoë,8,z@x.org,11"),
        "Students\n\nNo.,Name,ID,Email\n1,Ada King,07,a@x.org\n2,Zoë Li,8,z@x.org\nTotal: 2",
        ("1. Summary\nMeeting title\t8C\n\n2. Participants\nName\tID\tEmail\tRole\n"
         "Jo Ray\t\tj@x.org\tOrganizer\nAda King\t07\ta@x.org\tAttendee\n"
         "Zoë Li\t8\tz@x.org\tPresenter\n\n3. Activities\nName\tJoined\tRole\nAda King\t9:00\t"),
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
                        "Ada King|07||ada|501;");
    assert_string_equal(
        read_text("LastName,FirstName,ID,SIS Login ID,Section\n  Points Possible,,,,\n"
                  "King,Ada,501,ada,Computing for the whole of the second year (lectures) and "
                  "Computing for the whole of the second year (laboratory)\n"
                  "Prueba,Estudiante de,502,00112233445566778899aabbccddeeff00112233,7B"),
        "Ada King|||ada|501;");
}

static void no_part_of_a_name_and_no_identifier_is_dropped(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Nombre;Primer apellido;Segundo apellido\nInés;Gil;Paz", "Inés Gil Paz||;"},
        {"Nombre,Apellido(s)\nAna Rosa,Ros\nJuan Martín,Martí",
         "Ana Rosa Ros||;Juan Martín Martí||;"},
        {"Фамилия;Имя;Отчество\nОрлов;Пётр;Ильич", "Пётр Ильич Орлов||;"},
        {"Apellidos y nombre;Curso\nGil Paz, Inés;2B", "Inés Gil Paz||;"},
        {"Nom et prénom\nRoy Léa", "Roy Léa||;"},
        {"№;ФИО ученика;Класс\n1;Орлов Пётр;8А", "Орлов Пётр||;"},
        {"م,اسم الطالبة,الصف\n1,هدى علي,الثامن", "هدى علي||;"},
        {"Prénom,Nom de famille,Nom d’utilisateur,Groupes\nAda,King,ak,", "Ada King|||ak;"},
        {"id,username,firstname,lastname,idnumber\n3,ak,Ada,King,07", "Ada King|07||ak;"},
        {"King, Ada\nLi, Zoë", "Ada King||;Zoë Li||;"},
        {"1. Ada King\n2. Zoë Li", "Ada King||;Zoë Li||;"},
        {"- Ada King\n- Zoë Li", "Ada King||;Zoë Li||;"},
        {"Ada King\t8C\nZoë Li\t8C", "Ada King||;Zoë Li||;"},
        {"Ada King <a@x.org>; \"Zoë Li\" <z@x.org>", "Ada King||a@x.org;Zoë Li||z@x.org;"},
        {"Name,Email\nTom Roy,roy@x.org\nAmy Roy,roy@x.org",
         "Tom Roy||roy@x.org;Amy Roy||roy@x.org;"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(read_text(cases[i][0]), cases[i][1]);
    }
}

static void a_doubt_is_a_fault_until_the_teacher_settles_it(void **state) {
    (void)state;
    // The text, its fault, the columns and rows that settle it, and the students then.
    static const char *const cases[][5] = {
        {"Child,Email\nAda,a@x.org", "1 unsure_column;", "name,email", "", "Ada||a@x.org;"},
        {"Name,Cognom\nAda,King", "1 unsure_column;", "first, last", "", "Ada King||;"},
        {"Name,Ref\nAda King,K77", "1 unsure_column;", "name,id", "", "Ada King|K77|;"},
        {"Ada King\tArt\nZoë Li\tLaw", "1 unsure_column;", "name", "", "Ada King||;Zoë Li||;"},
        {"Class 8C\nAda King\nBo", "1 odd_name;", "", "1=skip", "Ada King||;Bo||;"},
        {"Ada King\nR2 D2", "2 odd_name;", "", "2=take", "Ada King||;R2 D2||;"},
        {"Oppilaat\nA Aho\nB Eko\nC Ilo", "1 odd_name;", "", "1-2=skip", "B Eko||;C Ilo||;"},
        {"Last,First,Email\nDatum,,\nKing,Ada,a@x.org", "2 odd_name;", "", "2=skip",
         "Ada King||a@x.org;"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(read_text(cases[i][0]), cases[i][1]);
        assert_string_equal(read_span(span_of(cases[i][0]), cases[i][2], cases[i][3]), cases[i][4]);
    }
    assert_string_equal(read_span(span_of("Ada,1"), "name,nmae", ""), "0 bad_columns;");
    assert_string_equal(read_span(span_of("Ada,1"), "name,id,email", ""), "0 bad_columns;");
    assert_string_equal(read_span(span_of("Ada,1"), "ignore,id", ""), "1 columns;");
    assert_string_equal(read_span(span_of("Ada,1"), "", "2=skip"), "0 bad_rows;");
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
        {"\nID,Email\n7,a@x.org", "2 columns;"},
        {"Ada King, Bo Ng, Cy Wu", "1 unsure_column;1 unsure_column;"},
        {"Name,ID\nKing, Ada,7", "2 extra_cells;"},
        {"Name,ID\n\"A\nB\",1\n,2\nC\x1b,3", "4 no_name;5 bad_text;"},
        {"Name,ID\nAda,1.23457E+11", "2 rounded_id;"},
        {"Name;ID\nAda;1007.0\nBo;1,008\nCy;12.345.678", "2 rounded_id;3 rounded_id;"},
        {"Name,ID\nAda,1\nBo,1", "3 id_taken;"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(read_text(cases[i][0]), cases[i][1]);
    }
    assert_string_equal(read_span((Span){"A\0d\0a\0", 6}, "", ""), "1 not_utf8;");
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
        cmocka_unit_test(no_part_of_a_name_and_no_identifier_is_dropped),
        cmocka_unit_test(a_doubt_is_a_fault_until_the_teacher_settles_it),
        cmocka_unit_test(a_typed_list_keeps_every_name),
        cmocka_unit_test(each_fault_has_its_line),
        cmocka_unit_test(a_long_name_signs_in_by_its_first_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
