#include "run/submission.h"

#include "base/files.h"
#include "base/system.h"
#include "base/terminal.h"
#include "run/sandbox.h"
#include "run/source.h"
#include "run/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const Limits BUILD_LIMITS = {.seconds = 60, .megabytes = 2048};
static const char STANDARD_MARK[] = "@@ ";

static Line work_folder(const Submission *submission) {
    return path_join(submission->scratch.text, "work");
}

// As the program sees it.
static Line home_of(const Submission *submission) {
    return submission->program->unsandboxed ? work_folder(submission) : line("%s", SANDBOX_SCRATCH);
}

// The program may have left a link under this name, so the old entry is never opened.
static bool put_file(const char *path, const char *bytes, size_t length) {
    unlink(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0444);
    if (file < 0)
        return false;
    errno = ENOSPC; // a short write sets none
    const bool written = write(file, bytes, length) == (ssize_t)length;
    return close(file) == 0 && written;
}

static void require_written(const Submission *submission, bool is_written) {
    if (!is_written)
        FAIL("file.unwritable-folder", parent_of(submission->scratch.text).text,
             system_error(errno));
}

static void put_files(const Submission *submission, const char *folder, const Program *program) {
    for (int i = 0; i < submission->program->files; i++) {
        const Text *text = &program->file[i].text;
        const Line path = path_join(folder, submission->inner_names.word[i]);
        make_folders(parent_of(path.text).text);
        require_written(submission, put_file(path.text, text_string(text), text->length));
    }
}

// Under its own name, queue.py would hide a library, and Java's must be that of its class.
static void name_files(Submission *submission) {
    const Program *program = submission->program;
    const char *function = submission->problem->function;
    for (int i = 0; i < program->files; i++) {
        if (program->language->file[0] != '\0') {
            words_add(&submission->inner_names,
                      i == 0 ? program->language->file : program->file[i].name);
            continue;
        }
        Tokens tokens = program_tokens(program, i);
        const JavaNames names = java_names(tokens, function != NULL ? function : "main");
        words_add(&submission->inner_names, line("%s.java", names.type).text);
        if (i == 0)
            memcpy(submission->java_class, names.main, sizeof names.main);
        tokens_free(&tokens);
    }
}

static Line absolute(const char *path) {
    return path[0] == '/' ? line("%s", path) : path_join(resolve(".").text, path);
}

// A command runs in the current folder, but sees only the files that it names.
static void admit_command(Words *sandbox, const char *const argv[]) {
    const Line program = find_program(argv[0]);
    if (program.text[0] == '\0')
        FAIL("program.missing", argv[0]);
    sandbox_hide(sandbox, resolve(".").text);
    sandbox_show_tool(sandbox, absolute(program.text).text);
    for (int i = 1; argv[i] != NULL; i++)
        if (argv[i][0] != '\0')
            sandbox_show(sandbox, absolute(argv[i]).text);
    sandbox_end(sandbox, resolve(".").text);
}

void submission_open(Submission *submission, const Program *program, const Problem *problem) {
    *submission = (Submission){.program = program, .problem = problem};
    scratch_create(&submission->scratch, NULL);
    const Line work = work_folder(submission);
    make_folders(path_join(work.text, SANDBOX_SHARED_MEMORY).text);
    // Some accepted Node programs read "dev/stdin", with no slash in front.
    require_written(submission, symlink("/dev", path_join(work.text, "dev").text) == 0);
    sandbox_begin(&submission->sandbox, work.text);
    if (program->command != NULL) {
        admit_command(&submission->sandbox, program->command);
        return;
    }
    name_files(submission);
    put_files(submission, work.text, program);
    // The class may sit there, or in a folder for each student beside it.
    if (program->folder != NULL) {
        sandbox_hide(&submission->sandbox, parent_of(program->folder).text);
        sandbox_hide(&submission->sandbox, program->folder);
    }
    sandbox_show_tool(&submission->sandbox, language_tool(program->language)->path.text);
    sandbox_end(&submission->sandbox, SANDBOX_SCRATCH);
}

void submission_add_copy(const Submission *submission, size_t number, const Program *copy) {
    put_files(submission, line("%s/e%zu", work_folder(submission).text, number).text, copy);
}

// Nothing of the user's goes in but PATH: the rest may hold secrets. The recipes' README has ours.
static Words environment_of(const Submission *submission, bool checked_too) {
    const Program *program = submission->program;
    const Problem *problem = submission->problem;
    const char *path = getenv("PATH");
    Words all = {0};
    WORDS_ADD(&all, line("PATH=%s", path != NULL ? path : "/usr/bin:/bin").text,
              line("LANG=%s", SYSTEM_UTF8_LOCALE).text,
              line("HOME=%s", home_of(submission).text).text,
              line("TMPDIR=%s", home_of(submission).text).text);
    if (program->command != NULL)
        return all;
    const Tool *tool = language_tool(program->language);
    const char *const settings[][2] = {
        {"DIALECT", program->language->option},
        {"TOOL", tool->path.text},
        {"FLAGS", tool->flags.text},
        {"STANDARD", submission->standard},
        {"CLASS", submission->java_class},
        {"FUNCTION", problem->function != NULL ? problem->function : ""},
        {"RETURNS", problem->kind->returns_boards ? "boards" : "count"},
        {"IMPORTS", problem->has_imports ? "yes" : ""},
        {"CHECKED", checked_too ? "yes" : ""},
    };
    for (int i = 0; i < LENGTH(settings); i++)
        words_add(&all, line("%s=%s", settings[i][0], settings[i][1]).text);
    if (!can_have_stack())
        words_add(&all, line("OWN_STACK=%d", STACK_BYTES).text);
    return all;
}

static void restore_names(const Submission *submission, Text *text) {
    if (submission->program->command != NULL)
        return;
    text_replace(text, line("%s/", home_of(submission).text).text, "");
    for (int i = 0; i < submission->program->files; i++) {
        const char *inner = submission->inner_names.word[i];
        text_replace(text, line("./%s", inner).text, inner);
        text_replace(text, inner, submission->program->file[i].name);
    }
}

static Outcome run_supervised(const Submission *submission, const char *const action[], Rules rules,
                              const char *input, bool checked_too) {
    const Program *program = submission->program;
    Words command = {0};
    if (!program->unsandboxed)
        words_add_all(&command, words_list(&submission->sandbox));
    add_supervisor(&command, program->unsandboxed ? system_own_path().text : SANDBOX_SELF, rules);
    if (program->command != NULL) {
        words_add(&command, absolute(find_program(program->command[0]).text).text);
        words_add_all(&command, program->command + 1);
    } else {
        WORDS_ADD(&command, "/bin/sh", "-c", program->language->recipe, "recipe");
        words_add_all(&command, action);
    }
    Words environment = environment_of(submission, checked_too);
    const Line work = work_folder(submission);
    Outcome outcome = process_run(&(Job){.argv = words_list(&command),
                                         .environment = words_list(&environment),
                                         .folder = program->command == NULL ? work.text : NULL,
                                         .input = input,
                                         .seconds = INFINITY});
    words_free(&command);
    words_free(&environment);
    if (outcome.report.length == sizeof(Usage))
        memcpy(&outcome.usage, outcome.report.bytes, sizeof(Usage));
    else if (!program->unsandboxed ||
             outcome.usage.fate != SIGNALLED) // outside it, the program can kill its supervisor
        FAIL("sandbox.failed", outcome.errors.length > 0
                                   ? FINDING("word.as-is", first_line(outcome.errors.bytes).text)
                                   : fate_of(&outcome.usage));
    restore_names(submission, &outcome.errors);
    return outcome;
}

bool submission_build(Submission *submission, bool checked_too, Text *message) {

    if (submission->program->command != NULL)
        return true;
    Outcome outcome = run_supervised(
        submission, (const char *const[]){submission->build == MANY ? "build-many" : "build", NULL},
        (Rules){.limits = BUILD_LIMITS, .output_limit = MEGABYTE, .errors_join_output = true}, NULL,
        checked_too);
    const bool built = succeeded(&outcome.usage);
    char *mark = built && outcome.output.length > 0 ? strrchr(outcome.output.bytes, '@') : NULL;
    if (mark != NULL && mark > outcome.output.bytes && starts_with(--mark, STANDARD_MARK)) {
        snprintf(submission->standard, sizeof submission->standard, "%.31s",
                 first_line(mark + strlen(STANDARD_MARK)).text);
        *mark = '\0';
        outcome.output.length = (size_t)(mark - outcome.output.bytes);
    }
    restore_names(submission, &outcome.output);
    text_add(message, text_string(&outcome.output), outcome.output.length);
    if (outcome.usage.fate != EXITED)
        text_printf(message, "%s\n", SAID("grade.compiler-stopped", fate_of(&outcome.usage)));
    outcome_free(&outcome);
    return built;
}

// A regular file, as on the judges: some programs map their input or ask for its size.
static Line input_file(const Submission *submission, const char *input) {
    const Line path = path_join(submission->scratch.text, "input");
    require_written(submission, put_file(path.text, input, strlen(input)));
    return path;
}

Outcome submission_run_copies(const Submission *submission, const char *input, const Words *numbers,
                              double seconds_each) {
    Words action = {0};
    WORDS_ADD(&action, "run-many", line("%d", (int)(seconds_each * 1000)).text);
    for (size_t i = 0; i < numbers->count; i++)
        words_add(&action, line("e%s", numbers->word[i]).text);
    const Rules rules = {.limits = {10 + (double)numbers->count * (seconds_each + 0.2), 2048},
                         .output_limit = 16 * (size_t)MEGABYTE};
    const Outcome outcome = run_supervised(submission, words_list(&action), rules,
                                           input_file(submission, input).text, false);
    words_free(&action);
    return outcome;
}

Outcome submission_run(const Submission *submission, const char *input, Limits limits,
                       size_t output_limit) {
    const char *const action[] = {submission->build == CHECKED ? "run-checked" : "run", NULL};
    Rules rules = {.limits = limits, .output_limit = output_limit};
    if (submission->build == CHECKED)
        rules.stop_signal = submission->program->language->dump_signal;
    Outcome outcome =
        run_supervised(submission, action, rules, input_file(submission, input).text, false);
    if (outcome.usage.fate == NOT_STARTED)
        FAIL("program.fate",
             submission->program->command != NULL ? submission->program->command[0] : "/bin/sh",
             fate_of(&outcome.usage));
    if (submission->build == CHECKED) // Java says where it is on stdout
        restore_names(submission, &outcome.output);
    return outcome;
}

void submission_set_file(const Submission *submission, const char *name, const char *contents) {
    const Line path = path_join(work_folder(submission).text, name);
    if (contents != NULL)
        put_file(path.text, contents, strlen(contents));
    else
        unlink(path.text);
}

void submission_close(Submission *submission) {
    words_free(&submission->sandbox);
    words_free(&submission->inner_names);
    scratch_remove(&submission->scratch);
}
