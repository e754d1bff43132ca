#include "run/workspace.h"

#include "base/assets.h"
#include "base/files.h"
#include "base/system.h"
#include "base/terminal.h"
#include "run/sandbox.h"
#include "run/source.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const RunRules BUILDING = {{60, 2048}, MEGABYTE, .errors_join_output = true};

static Line work_folder(const Workspace *workspace) {
    return path_join(workspace->scratch.text, "work");
}

// As the program sees it.
static Line home_of(const Workspace *workspace) {
    return workspace->program->unsandboxed ? work_folder(workspace) : line("%s", SANDBOX_SCRATCH);
}

// The program may have left a link under this name, so the old entry is never opened.
static bool put_file(const char *path, const char *bytes, size_t length) {
    unlink(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0444);
    if (file < 0)
        return false;
    struct rlimit limit; // the shell's soft one is for the user's files, and not for these
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
    errno = ENOSPC; // a short write sets none
    const bool written = write(file, bytes, length) == (ssize_t)length;
    setrlimit(RLIMIT_FSIZE, &limit);
    return close(file) == 0 && written;
}

static void require_written(const Workspace *workspace, bool is_written) {
    if (!is_written)
        FAIL("file.unwritable-folder", parent_of(workspace->scratch.text).text,
             system_error(errno));
}

static void put_files(const Workspace *workspace, const char *folder, const Program *program) {
    for (int i = 0; i < workspace->program->files; i++) {
        const Text *text = &program->file[i].text;
        const Line path = path_join(folder, workspace->inner_names.word[i]);
        make_folders(parent_of(path.text).text);
        require_written(workspace, put_file(path.text, text_string(text), text->length));
    }
}

static void put_recipe(const Workspace *workspace) {
    const Line from = line("data/languages/%s/", workspace->program->language->recipe);
    make_folders(path_join(work_folder(workspace).text, ".recipe").text);
    for (const Asset *each = assets; each->path != NULL; each++)
        if (starts_with(each->path, from.text))
            workspace_set_file(workspace, path_join(".recipe", base_name(each->path)).text,
                               (const char *)each->bytes);
}

// Under its own name, queue.py would hide a library, and Java's must be that of its class.
static void name_files(Workspace *workspace) {
    const Program *program = workspace->program;
    for (int i = 0; i < program->files; i++) {
        if (program->language->file[0] != '\0') {
            words_add(&workspace->inner_names,
                      i == 0 ? program->language->file : program->file[i].name);
            continue;
        }
        const char *function = workspace->problem->function;
        Tokens tokens = program_tokens(program, i);
        const JavaNames names = java_names(tokens, function != NULL ? function : "main");
        words_add(&workspace->inner_names, line("%s.java", names.type).text);
        if (i == 0)
            memcpy(workspace->java_class, names.main, sizeof names.main);
        tokens_free(&tokens);
    }
}

void workspace_open(Workspace *workspace, const Program *program, const Problem *problem) {
    *workspace = (Workspace){.program = program, .problem = problem};
    scratch_create(&workspace->scratch, NULL);
    const Line work = work_folder(workspace);
    make_folders(path_join(work.text, SANDBOX_SHARED_MEMORY).text);
    // Some accepted Node programs read "dev/stdin", with no slash in front.
    require_written(workspace, symlink("/dev", path_join(work.text, "dev").text) == 0);
    if (program->command != NULL) {
        if (find_program(program->command[0]).text[0] == '\0')
            FAIL("program.missing", program->command[0]);
        workspace->sandbox = sandbox_for_command(work.text, program->command);
        return;
    }
    name_files(workspace);
    put_files(workspace, work.text, program);
    put_recipe(workspace);
    workspace->sandbox =
        sandbox_for_source(work.text, program->folder, language_tool(program->language)->path.text);
}

void workspace_add_copy(const Workspace *workspace, size_t number, const Program *copy) {
    put_files(workspace, line("%s/e%zu", work_folder(workspace).text, number).text, copy);
}

// Nothing of the user's but PATH: the rest may hold secrets. The recipes' README explains the
// others.
static Words environment_of(const Workspace *workspace) {
    const Program *program = workspace->program;
    const Problem *problem = workspace->problem;
    const char *path = getenv("PATH");
    Words all = {0};
    WORDS_ADD(&all, line("PATH=%s", path != NULL ? path : "/usr/bin:/bin").text,
              line("LANG=%s", SYSTEM_UTF8_LOCALE).text,
              line("HOME=%s", home_of(workspace).text).text,
              line("TMPDIR=%s", home_of(workspace).text).text);
    words_add_all(&all, words_list(&workspace->settings));
    if (program->command != NULL)
        return all;
    const Tool *tool = language_tool(program->language);
    WORDS_ADD(&all, line("DIALECT=%s", program->language->option).text,
              line("TOOL=%s", tool->path.text).text, line("FLAGS=%s", tool->flags.text).text,
              line("STANDARD=%s", workspace->standard).text,
              line("CLASS=%s", workspace->java_class).text);
    if (problem != NULL)
        WORDS_ADD(&all,
                  line("FUNCTION=%s", problem->function != NULL ? problem->function : "").text,
                  problem->kind->returns_boards ? "RETURNS=boards" : "RETURNS=count",
                  problem->has_imports ? "IMPORTS=yes" : "IMPORTS=");
    if (!can_have_stack())
        words_add(&all, line("OWN_STACK=%d", STACK_BYTES).text);
    return all;
}

static void restore_names(const Workspace *workspace, Text *text) {
    if (workspace->program->command != NULL)
        return;
    text_replace(text, line("%s/", home_of(workspace).text).text, "");
    for (int i = 0; i < workspace->program->files; i++) {
        const char *inner = workspace->inner_names.word[i];
        text_replace(text, line("./%s", inner).text, inner);
        text_replace(text, inner, workspace->program->file[i].name);
    }
}

// This executable, as the program sees it.
static Line self_in(const Workspace *workspace) {
    return workspace->program->unsandboxed ? system_own_path() : line("%s", SANDBOX_SELF);
}

// A regular file, as on the judges: some programs map their input or ask for its size.
static Line input_file(const Workspace *workspace, const char *input) {
    const Line path = path_join(workspace->scratch.text, "input");
    require_written(workspace, put_file(path.text, input, strlen(input)));
    return path;
}

// The command is `start` and then `words`. The input may be NULL.
static Outcome run_supervised(const Workspace *workspace, const char *const start[],
                              const char *const words[], RunRules rules, const char *input) {
    const Program *program = workspace->program;
    Words command = {0};
    if (!program->unsandboxed)
        words_add_all(&command, words_list(&workspace->sandbox));
    add_supervisor(&command, self_in(workspace).text, rules);
    words_add_all(&command, start);
    words_add_all(&command, words);
    Words environment = environment_of(workspace);
    const Line work = work_folder(workspace);
    Outcome outcome =
        process_run(&(Job){.argv = words_list(&command),
                           .environment = words_list(&environment),
                           .folder = program->command == NULL ? work.text : NULL,
                           .input = input != NULL ? input_file(workspace, input).text : NULL,
                           .seconds = INFINITY,
                           .output_limit = rules.output_limit == PASSED_ON ? PASSED_ON : 0});
    words_free(&command);
    words_free(&environment);
    // Outside the sandbox, the program can kill its supervisor.
    const bool was_ended =
        outcome.usage.fate == STOPPED || (program->unsandboxed && outcome.usage.fate == SIGNALLED);
    if (outcome.report.length == sizeof(Usage))
        memcpy(&outcome.usage, outcome.report.bytes, sizeof(Usage));
    else if (!was_ended)
        FAIL("sandbox.failed", outcome.errors.length > 0
                                   ? FINDING("word.as-is", first_line(outcome.errors.bytes).text)
                                   : fate_of(&outcome.usage));
    restore_names(workspace, &outcome.errors);
    return outcome;
}

Outcome workspace_run_self(const Workspace *workspace, const char *const words[], RunRules rules) {
    return run_supervised(workspace, (const char *const[]){self_in(workspace).text, NULL}, words,
                          rules, NULL);
}

Outcome workspace_follow_recipe(const Workspace *workspace, const char *const words[],
                                RunRules rules, const char *input) {
    static const char *const recipe[] = {"/bin/sh", ".recipe/recipe.sh", NULL};
    Outcome outcome = run_supervised(workspace, recipe, words, rules, input);
    if (rules.errors_join_output)
        restore_names(workspace, &outcome.output);
    return outcome;
}

bool workspace_build(Workspace *workspace, bool checked_too, Text *message) {
    if (workspace->program->command != NULL)
        return true;
    if (checked_too)
        words_add(&workspace->settings, "CHECKED=yes");
    const char *const words[] = {workspace->build == MANY ? "build-many" : "build", NULL};
    Outcome outcome = workspace_follow_recipe(workspace, words, BUILDING, NULL);
    const bool built = succeeded(&outcome.usage);
    Text standard = {0};
    if (workspace_get_file(workspace, ".recipe/standard", &standard))
        snprintf(workspace->standard, sizeof workspace->standard, "%.127s",
                 first_line(text_string(&standard)).text);
    text_free(&standard);
    workspace_note_built(workspace);
    if (message != NULL)
        text_add(message, text_string(&outcome.output), outcome.output.length);
    if (message != NULL && outcome.usage.fate != EXITED)
        text_printf(message, "%s\n", SAID("grade.compiler-stopped", fate_of(&outcome.usage)));
    outcome_free(&outcome);
    return built;
}

Outcome workspace_run(const Workspace *workspace, const char *input, Limits limits,
                      size_t output_limit) {
    const char *const *command = workspace->program->command;
    const bool is_checked = workspace->build == CHECKED;
    const RunRules rules = {.limits = limits,
                            .output_limit = output_limit,
                            .stop_signal =
                                is_checked ? workspace->program->language->dump_signal : 0};
    const char *const words[] = {is_checked ? "run-checked" : "run", NULL};
    Outcome outcome =
        command != NULL
            ? run_supervised(workspace, (const char *const[]){find_program(command[0]).text, NULL},
                             command + 1, rules, input)
            : workspace_follow_recipe(workspace, words, rules, input);
    if (outcome.usage.fate == NOT_STARTED)
        FAIL("program.fate", command != NULL ? command[0] : "/bin/sh", fate_of(&outcome.usage));
    if (is_checked) // Java says where it is on stdout
        restore_names(workspace, &outcome.output);
    return outcome;
}

void workspace_set_file(const Workspace *workspace, const char *name, const char *contents) {
    const Line path = path_join(work_folder(workspace).text, name);
    if (contents != NULL)
        require_written(workspace,
                        put_file(path.text, contents, strlen(contents)) || errno != ENOSPC);
    else
        unlink(path.text);
}

// The program may have made any part of the path a link, to a file that only we can see.
bool workspace_get_file(const Workspace *workspace, const char *name, Text *contents) {
    const Line path = path_join(work_folder(workspace).text, name);
    return strcmp(resolve(path.text).text, path.text) == 0 && is_plain_file(path.text) &&
           read_file(path.text, 64 * (size_t)MEGABYTE, contents, &(Finding){0});
}

void workspace_note_built(Workspace *workspace) {
    words_free(&workspace->built);
    workspace->built = list_folder(work_folder(workspace).text);
}

void workspace_forget_runs(const Workspace *workspace) {
    const Line work = work_folder(workspace);
    remove_all_but(work.text, &workspace->built);
    remove_all_but(path_join(work.text, SANDBOX_SHARED_MEMORY).text, &(Words){0});
}

void workspace_close(Workspace *workspace) {
    if (workspace->program == NULL)
        return;
    words_free(&workspace->settings);
    words_free(&workspace->built);
    words_free(&workspace->sandbox);
    words_free(&workspace->inner_names);
    scratch_remove(&workspace->scratch);
}
