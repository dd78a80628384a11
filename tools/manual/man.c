// Writes the man page in roff.
#include "manual.h"

#include "ouro/version.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// Prints up to the end of the line, so that roff takes none of it for markup.
static void print_text(const char *text) {
    fputs("\\&", stdout);
    for (; *text != '\0' && *text != '\n'; text++) {
        const char *escape = *text == '\\'   ? "\\e"
                             : *text == '-'  ? "\\-"
                             : *text == '\'' ? "\\(aq"
                                             : NULL;
        if (escape) {
            fputs(escape, stdout);
        } else {
            putchar(*text);
        }
    }
}

static void print_line(const char *text) {
    print_text(text);
    putchar('\n');
}

// Lines that start with a space are examples, and keep their layout.
static void print_paragraphs(const char *text) {
    puts(".PP");
    bool in_example = false;
    while (*text != '\0') {
        if (in_example != (*text == ' ')) {
            in_example = !in_example;
            puts(in_example ? ".EX" : ".EE");
        }
        if (*text == '\n') {
            puts(".PP");
        } else {
            print_line(text);
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    if (in_example) {
        puts(".EE");
    }
}

static void print_option(const Option *option) {
    fputs(".TP\n\\fB", stdout);
    print_text(option_short_form(option));
    print_text("--");
    print_text(option->name);
    fputs("\\fR \\fI", stdout);
    print_text(option->value ? option->value : "");
    puts("\\fR");
    print_line(option->help);
    if (option->choices) {
        fputs(".br\nChoices: ", stdout);
        print_line(option->choices);
    }
}

static void print_command(const Command *command) {
    printf(".SS ouro %s [OPTION]... ", command->name);
    print_line(command->operands ? command->operands : "");
    print_text(command->summary);
    puts(".");
    if (command->help) {
        print_paragraphs(command->help);
    }
    for (int i = 0; command_option(command, i); i++) {
        print_option(command_option(command, i));
    }
}

void print_man_page(void) {
    puts(".TH OURO 1 \"\" \"Ouro " OURO_VERSION "\"\n"
         ".nh\n"
         ".ad l\n"
         ".SH NAME\n"
         "ouro \\- Snake for the terminal, the browser and bots\n"
         ".SH SYNOPSIS\n"
         "\\fBouro\\fR [\\fICOMMAND\\fR] [\\fIOPTION\\fR]...\n"
         ".SH DESCRIPTION\n"
         "With no command, \\fBouro\\fR plays in the terminal, as \\fBouro play\\fR does.\n"
         "Every command takes \\fB\\-\\-help\\fR, and \\fBouro \\-\\-version\\fR names the "
         "release.\n"
         ".SH COMMANDS");
    for (const Command *const *command = commands; *command; command++) {
        print_command(*command);
    }
    puts(".SH EXIT STATUS\n"
         "0 on success.\n"
         "2 for a bad option or input, with one line on standard error that names the cause.\n"
         ".SH SEE ALSO\n"
         "The manual in \\fIshare/doc/ouro\\fR, under the prefix that Ouro was installed to.");
}
