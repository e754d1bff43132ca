// Slips that show when the same program is run in other circumstances.
#include "judge/diagnose.h"

#include <math.h>
#include <string.h>

static bool complains_of_missing_file(const Outcome *outcome) {
    const char *errors = text_string(&outcome->errors);
    return strstr(errors, ".txt") != NULL &&
           (strstr(errors, "No such file") != NULL || strstr(errors, "no such file") != NULL ||
            strstr(errors, "NoSuchFile") != NULL);
}

static bool passes_with_input_file(const Grade *grade) {
    static const char *const names[] = {"input.txt", "sample_input.txt"};
    const Input *input = &grade->trial.input;
    const Line text = line("%s\n", input_text(grade->problem, input, "\n").text);
    for (int i = 0; i < LENGTH(names); i++)
        submission_set_file(grade->submission, names[i], text.text);
    // The smallest input takes no time, and a program that hangs should not be waited for twice.
    Limits limits = grade->limits;
    if (grade->trial.verdict == TIME_LIMIT)
        limits.seconds = 0;
    Trial trial = trial_run(grade->submission, grade->problem, input, limits);
    const bool passes = trial.verdict == ACCEPTED || trial.verdict == WRONG_FORMAT ||
                        (limits.seconds == 0 && succeeded(&trial.outcome.usage));
    trial_free(&trial);
    for (int i = 0; i < LENGTH(names); i++)
        submission_set_file(grade->submission, names[i], NULL);
    return passes;
}

bool diagnose_reads_file(Grade *grade) {
    // A program that reads nothing can still get N=1 right, by keeping N at 0.
    if (grade->inputs_passed > 1 || grade->trial.verdict == WRONG_FORMAT)
        return false;
    const bool complains = complains_of_missing_file(&grade->trial.outcome);
    if (!complains && (grade->submission->is_command || !passes_with_input_file(grade)))
        return false;
    grade->diagnosis = "reads-file";
    text_printf(&grade->explanation,
                "Consistent with reads-file: it %s.\n"
                "The judge gives the input on stdin. Remove the line that opens the file.\n",
                complains ? "looks for a text file that is not there"
                          : "is right once the input is also in input.txt");
    return true;
}

bool diagnose_state_kept(Grade *grade) {
    // Inputs with several cases come last, so each case has already passed alone.
    if (grade->trial.input.cases == 1 || grade->trial.difference.line == 1 ||
        count_lines(&grade->trial.outcome.output) != (size_t)grade->trial.input.cases)
        return false;
    grade->diagnosis = "state-kept";
    text_put(&grade->explanation,
             "Consistent with state-kept: each case is right alone, and wrong after another.\n"
             "Reset the counter and the board at the start of every case.\n");
    return true;
}
