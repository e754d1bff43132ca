#include "base/files.h"
#include "cli/commands.h"
#include "report/check_roster.h"
#include "run/sandbox.h"

#include <string.h>

// It is saved in a folder of its own, which the caller removes.
static void add_paste(Roster *roster, const Language *language, Line *folder) {
    if (language == NULL)
        FAIL("usage.paste");
    const char *endings = language->extensions;
    const Line name = line("stdin%.*s", (int)strcspn(endings, " "), endings);
    Text source = load_file("-", MEGABYTE);
    scratch_create(folder, NULL);
    save_file(path_join(folder->text, name.text).text, &source);
    text_free(&source);
    roster_add(roster, path_join(folder->text, name.text).text);
    Submission *row = &roster->item[roster->count - 1];
    free(row->label);
    row->label = copy_of(name.text);
}

// NULL if the only operand is a file. What is neither is taken for a misspelt problem.
static const Problem *given_problem(const Arguments *arguments) {
    const char *first = arguments->operands.word[0];
    const bool is_file =
        strcmp(first, "-") == 0 || path_exists(first) || language_of_file(first) != NULL;
    if (!is_file || problem_named(first) != NULL || arguments->command != NULL)
        return require_problem(first);
    if (arguments->operands.count > 1)
        FAIL("usage.which-problem", joined(problem_names(), ", ").text);
    return NULL;
}

ExitStatus run_check(const Arguments *arguments) {
    const Problem *problem = given_problem(arguments);
    const size_t first_file = problem != NULL;
    const Limits chosen = {positive_option(arguments, OPTION_TIME_LIMIT, 0),
                           positive_option(arguments, OPTION_MEMORY_LIMIT, 0)};
    const CheckOptions options = {.exam = {problem, chosen,
                                           has(arguments, OPTION_NO_SEARCH) ? HELP_CAUSE
                                           : has(arguments, OPTION_NO_EDIT) ? HELP_LINE
                                                                            : HELP_EDIT},
                                  .language = chosen_language(arguments),
                                  .command = arguments->command,
                                  .unsandboxed = has(arguments, OPTION_NO_SANDBOX),
                                  .as_csv = has(arguments, OPTION_CSV),
                                  .gradebook = arguments->value[OPTION_OUT]};
    Roster *roster = &(Roster){.function = problem != NULL ? problem->function : NULL,
                               .output = options.gradebook};
    if ((arguments->operands.count > first_file) == (arguments->command != NULL))
        FAIL("usage.check");
    Line pasted = {""};
    for (size_t i = first_file; i < arguments->operands.count; i++)
        if (strcmp(arguments->operands.word[i], "-") != 0)
            roster_add(roster, arguments->operands.word[i]);
        else if (pasted.text[0] == '\0')
            add_paste(roster, options.language, &pasted);
    if (problem == NULL && roster->count > 1)
        FAIL("usage.which-problem", joined(problem_names(), ", ").text);
    if (arguments->command != NULL)
        roster_add_command(roster, arguments->command);
    roster_compare(roster, true);
    require_sandbox(options.unsandboxed);
    const ExitStatus status = check_roster(roster, &options);
    roster_free(roster);
    if (pasted.text[0] != '\0')
        scratch_remove(&pasted);
    return status;
}
