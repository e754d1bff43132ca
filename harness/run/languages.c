#include "run/languages.h"

#include "base/assets.h"
#include "base/csv_file.h"
#include "base/files.h"
#include "base/process.h"
#include "base/terminal.h"
#include "build_info.h"

#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_LANGUAGES = 15 };
static Language table[MAX_LANGUAGES];
static const char *options[MAX_LANGUAGES + 1];
static int count;

const Language VARIANT_LANGUAGE = {.name = "C",
                                   .option = "c",
                                   .install = "gcc",
                                   .recipe = "variant",
                                   .file = "learner.c",
                                   .syntax = SYNTAX_C};

static void read_row(const char *const cells[]) {
    static const char *const syntaxes[] = {[SYNTAX_C] = "c",
                                           [SYNTAX_JAVA] = "java",
                                           [SYNTAX_PYTHON] = "python",
                                           [SYNTAX_JAVASCRIPT] = "javascript",
                                           NULL};
    if (count == MAX_LANGUAGES)
        abort();
    table[count] = (Language){
        .name = copy_of(cells[0]),
        .option = copy_of(cells[1]),
        .extensions = copy_of(cells[2]),
        .commands = copy_of(cells[3]),
        .install = copy_of(cells[4]),
        .recipe = copy_of(cells[5]),
        .syntax = (Syntax)choice_from(cells[6], "choice.language", syntaxes),
        .file = copy_of(cells[7]),
        .dump_signal = strcmp(cells[8], "INT") == 0    ? SIGINT
                       : strcmp(cells[8], "QUIT") == 0 ? SIGQUIT
                                                       : SIGABRT,
        .time_factor = strtod(cells[9], NULL),
        .extra_seconds = strtod(cells[10], NULL),
        .memory_factor = strtod(cells[11], NULL),
        .extra_megabytes = strtod(cells[12], NULL),
        .candidates = strtoul(cells[13], NULL, 10),
        .batch = strtoul(cells[14], NULL, 10),
        .copy_seconds = strtod(cells[15], NULL),
    };
    options[count] = table[count].option;
    count++;
}

const char *const *language_options(void) {
    static const char *const names[] = {"name",
                                        "option",
                                        "extensions",
                                        "commands",
                                        "install",
                                        "recipe",
                                        "syntax",
                                        "file",
                                        "dump_signal",
                                        "time_factor",
                                        "extra_seconds",
                                        "memory_factor",
                                        "extra_megabytes",
                                        "candidates",
                                        "batch",
                                        "copy_seconds",
                                        NULL};
    if (count == 0)
        csv_read_asset("data/languages.csv", names, read_row);
    return options;
}

const Language *require_language(const char *option) {
    return &table[choice_from(strcasecmp(option, "cpp") == 0 ? "c++" : option, "choice.language",
                              language_options())];
}

const Language *language_of_file(const char *path) {
    const Line extension = extension_of(path);
    for (int i = 0; language_options()[i] != NULL; i++)
        if (is_among(table[i].extensions, extension.text, strlen(extension.text)))
            return &table[i];
    return NULL;
}

const Language *language_named(const char *name) {
    for (int i = 0; language_options()[i] != NULL; i++)
        if (strcasecmp(table[i].name, name) == 0)
            return &table[i];
    return NULL;
}

const Language *language_of_command(const char *program) {
    const char *name = base_name(program);
    for (int i = 0; language_options()[i] != NULL; i++)
        if (is_among(table[i].commands, name, strcspn(name, "."))) // python3.12 too
            return &table[i];
    return language_of_file(program);
}

Line known_extensions(void) {
    Line list = line("%s", "");
    for (int i = 0; language_options()[i] != NULL; i++)
        if (i == 0 || strcmp(table[i].extensions, table[i - 1].extensions) != 0)
            list = line("%s%s%s", list.text, i > 0 ? " " : "", table[i].extensions);
    return list;
}

const char *recipe_file(const Language *language, const char *name) {
    return asset(line("data/languages/%s/%s", language->recipe, name).text);
}

bool has_sanitisers(const Language *language) {
    return language->syntax == SYNTAX_C;
}

// Unless others are chosen, the compiler and flags that built the rungs, if it is still there.
static Tool *variant_tool(void) {
    static const char *const choices[] = {BUILD_COMPILER_PATH, "cc", "gcc", "clang"};
    static Tool tool;
    for (int i = 0; i < LENGTH(choices) && tool.path.text[0] == '\0'; i++)
        tool = (Tool){.path = find_program(choices[i]),
                      .flags = line("%s", &BUILD_FLAGS[strlen("C11")])};
    return &tool;
}

void choose_variant_tool(const char *compiler, const char *flags) {
    enum { LONGEST_FLAGS = 250 }; // that a results file holds
    Tool *tool = variant_tool();
    if (compiler != NULL)
        tool->path = find_program(compiler);
    if (compiler != NULL && tool->path.text[0] == '\0')
        FAIL("build.no-compiler", compiler);
    if (flags == NULL)
        return;
    if (strstr(flags, "-fsanitize") != NULL)
        FAIL("build.sanitiser");
    tool->flags = line("%s", "");
    for (size_t length = 0; *(flags += strspn(flags, " \t\n")) != '\0'; flags += length) {
        length = strcspn(flags, " \t\n");
        tool->flags = line("%s %.*s", tool->flags.text, (int)length, flags);
    }
    if (strlen(tool->flags.text) > LONGEST_FLAGS + 1)
        FAIL("build.long-flags", LONGEST_FLAGS);
}

const Tool *language_tool(const Language *language) {
    if (language == &VARIANT_LANGUAGE)
        return variant_tool();
    static Tool *tools[MAX_LANGUAGES];
    Tool **tool = &tools[language - table];
    if (*tool != NULL)
        return *tool;
    // Not from the current folder: a submission called os.py there must not be imported.
    const Line script = line("DIALECT=%s; eval \"$0\"", language->option);
    const char *const argv[] = {"/bin/sh", "-c", script.text, recipe_file(language, "recipe.sh"),
                                "locate",  NULL};
    Outcome outcome = process_run(&(Job){.argv = argv, .folder = "/", .seconds = 120});
    *tool = zeroed(1, sizeof(Tool));
    Line *const fields[] = {&(*tool)->path, &(*tool)->version, &(*tool)->flags};
    Span rest = whole_output(&outcome.output);
    for (int i = 0; i < LENGTH(fields); i++) {
        const Span field = take_line(&rest);
        *fields[i] = line("%.*s", (int)size_of(field), field.at);
    }
    if ((*tool)->path.text[0] != '/' || access((*tool)->path.text, X_OK) != 0)
        (*tool)->path.text[0] = '\0';
    outcome_free(&outcome);
    return *tool;
}

Limits limits_for(const Problem *problem, const Language *language, Limits chosen) {
    Limits limits = {problem->seconds, problem->megabytes};
    if (language != NULL)
        limits = (Limits){limits.seconds * language->time_factor + language->extra_seconds,
                          limits.megabytes * language->memory_factor + language->extra_megabytes};
    return (Limits){chosen.seconds > 0 ? chosen.seconds : limits.seconds,
                    chosen.megabytes > 0 ? chosen.megabytes : limits.megabytes};
}
