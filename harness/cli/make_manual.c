// A build tool: writes the man page and the bash completion from the table of commands.
#include "base/files.h"
#include "build_info.h"
#include "cli/help.h"
#include "search/catalog.h"

static void put_roff(Text *out, const char *request, const char *text) {
    text_printf(out, "%s\n\\&", request);
    for (; *text != '\0'; text++)
        text_put(out, *text == '-' ? "\\-" : *text == '\'' ? "\\(aq" : line("%c", *text).text);
    text_put(out, "\n");
}

static Text man_page(void) {
    Text out = {0};
    text_printf(&out, ".TH NQUEENS 1 \"\" \"nqueens %s\"\n.nh\n.ad l\n.SH NAME\nnqueens \\- %s\n",
                BUILD_VERSION, PROGRAM_SUMMARY);
    put_roff(&out, ".SH SYNOPSIS", "nqueens COMMAND [OPTION]...");
    put_roff(&out, ".br", "nqueens --help | --version");
    text_put(&out, ".SH COMMANDS\n");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        put_roff(&out, ".SS", line("%s %s", command->name, command->operands).text);
        put_roff(&out, ".", line("%s. %s", command->summary, command->details).text);
        if (takes_a_problem(command))
            put_roff(&out, ".", line("PROBLEM is one of: %s.", problem_names().text).text);
        for (const OptionId *id = command->options; *id != OPTION_NONE; id++) {
            put_roff(&out, ".TP\n.B", option_usage(*id).text);
            put_roff(&out, ".", OPTIONS[*id].help);
        }
        put_roff(&out, ".PP", line("Example: %s", command->example).text);
    }
    text_put(&out, ".SH VARIANTS\n");
    for (int i = 0; i < registry_size; i++) {
        const Variant *variant = entry_at(i)->timed;
        put_roff(&out, ".TP\n.B", variant->name);
        put_roff(&out, ".", line("%s (%s).", variant->idea, group_name(variant->group)).text);
    }
    put_roff(&out, ".SH EXIT STATUS", EXIT_STATUS_HELP);
    put_roff(&out, ".SH ENVIRONMENT",
             "NO_COLOR turns colour off. TMPDIR says where scratch folders go.");
    return out;
}

static void put_choices(Text *out, OptionId id, const char *const choices[], int count) {
    text_printf(out, "    --%s) words='", OPTIONS[id].name);
    for (int i = 0; i < count; i++)
        text_printf(out, "%s ", choices != NULL ? choices[i] : entry_at(i)->timed->name);
    text_put(out, "' ;;\n");
}

static Text completion(void) {
    Text out = {0};
    text_put(&out,
             "# shellcheck shell=bash\n_nqueens() {\n"
             "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
             "    local options=--help operands='' words=''\n    case ${COMP_WORDS[1]} in\n");
    Line commands = line("--help --version");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        commands = line("%s %s", commands.text, command->name);
        text_printf(&out, "    %s) options+='", command->name);
        for (const OptionId *id = command->options; *id != OPTION_NONE; id++)
            text_printf(&out, " --%s", OPTIONS[*id].name);
        text_printf(&out, "' operands='%s' ;;\n",
                    takes_a_problem(command) ? problem_names().text : "");
    }
    text_put(&out, "    esac\n    case $previous in\n");
    put_choices(&out, OPTION_VARIANT, NULL, registry_size);
    put_choices(&out, OPTION_ISA, ISA_NAMES, LENGTH(ISA_NAMES));
    put_choices(&out, OPTION_FORMAT, FORMATS, LENGTH(FORMATS));
    text_printf(&out,
                "    \"${COMP_WORDS[1]}\") words=$operands ;;\n    esac\n"
                "    [[ $current == -* ]] && words=$options\n"
                "    ((COMP_CWORD == 1)) && words='%s'\n"
                "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                "}\ncomplete -o default -F _nqueens nqueens\n",
                commands.text);
    return out;
}

int main(int argc, char *argv[]) {
    if (argc != 3)
        fail("usage: make-manual MAN_PAGE COMPLETION");
    Text files[] = {man_page(), completion()};
    for (int i = 0; i < LENGTH(files); i++) {
        Line why;
        if (!write_file(argv[i + 1], &files[i], &why))
            fail("%s", why.text);
        text_free(&files[i]);
    }
    finish(ALL_WELL);
}
