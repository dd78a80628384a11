// Writes completions for bash and zsh.
#include "manual.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool takes_a_path(const Option *option) {
    return strstr(option->value, "FILE") || strstr(option->value, "DIR") ||
           strstr(option->value, "COMMAND");
}

// A command whose operands begin like "list|export" takes one of those verbs first.
static bool has_verbs(const Command *command) {
    return command->operands && command->operands[strcspn(command->operands, "| ")] == '|';
}

static void print_verbs(const Command *command) {
    for (const char *c = command->operands; *c != '\0' && *c != ' '; c++) {
        putchar(*c == '|' ? ' ' : *c);
    }
}

static void print_bash_command(const Command *command) {
    printf("    %s)\n        words='--help", command->name);
    for (int i = 0; command_option(command, i); i++) {
        printf(" --%s", command_option(command, i)->name);
    }
    puts("'");
    if (command->operands) {
        puts("        [[ $current == -* ]] || words=''"); // with no words, bash offers files
    }
    if (has_verbs(command)) {
        fputs("        ((COMP_CWORD > 2)) || words+=' ", stdout);
        print_verbs(command);
        puts("'");
    }
    puts("        case $previous in");
    for (int i = 0; command_option(command, i); i++) {
        const Option *option = command_option(command, i);
        if (option->value) {
            printf("        --%s) words='%s' ;;\n", option->name,
                   option->choices ? option->choices : "");
        }
    }
    puts("        esac\n        ;;");
}

void print_bash_completion(void) {
    puts("# bash completion for ouro\n"
         "_ouro() {\n"
         "    local current=$2 previous=$3 command=${COMP_WORDS[1]} words\n"
         "    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    [[ $command != -* ]] || command=" DEFAULT_COMMAND "\n"
         "    case $command in");
    for (const Command *const *command = commands; *command; command++) {
        print_bash_command(*command);
    }
    fputs("    esac\n    if ((COMP_CWORD == 1)); then\n"
          "        [[ $current == -* ]] && words+=' --version' || words='",
          stdout);
    for (const Command *const *command = commands; *command; command++) {
        printf("%s ", (*command)->name);
    }
    puts("'\n    fi\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "}\n"
         "complete -o default -F _ouro ouro");
}

// Prints a description that stands inside single quotes, and inside brackets or after a colon.
static void print_zsh_text(const char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '\'') {
            fputs("'\\''", stdout);
        } else {
            printf("%s%c", strchr("[]:\\", *text) ? "\\" : "", *text);
        }
    }
}

static void print_zsh_option(const Option *option) {
    printf(" \\\n        '*--%s%s[", option->name, option->value ? "=" : "");
    print_zsh_text(option->help);
    putchar(']');
    if (option->value) {
        putchar(':');
        print_zsh_text(option->value);
        if (option->choices) {
            printf(":(%s)", option->choices);
        } else {
            fputs(takes_a_path(option) ? ":_files" : ": ", stdout);
        }
    }
    putchar('\'');
}

void print_zsh_completion(void) {
    puts("#compdef ouro\n\nlocal command=" DEFAULT_COMMAND "\nlocal -a subcommands=(");
    for (const Command *const *command = commands; *command; command++) {
        printf("    '%s:", (*command)->name);
        print_zsh_text((*command)->summary);
        puts("'");
    }
    puts(")\n\n"
         "if [[ $words[2] != -* ]]; then\n"
         "    if ((CURRENT == 2)); then\n"
         "        _describe command subcommands\n"
         "        return\n"
         "    fi\n"
         "    command=$words[2]\n"
         "    shift words\n"
         "    ((CURRENT--))\n"
         "fi\n\n"
         "case $command in");
    for (const Command *const *command = commands; *command; command++) {
        printf("%s)\n    _arguments '--help[show the help]'", (*command)->name);
        for (int i = 0; command_option(*command, i); i++) {
            print_zsh_option(command_option(*command, i));
        }
        if (has_verbs(*command)) {
            fputs(" \\\n        '1:action:(", stdout);
            print_verbs(*command);
            fputs(")'", stdout);
        }
        printf("%s\n    ;;\n", (*command)->operands ? " \\\n        '*:file:_files'" : "");
    }
    puts("esac");
}
