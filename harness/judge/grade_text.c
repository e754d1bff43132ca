#include "judge/grade_text.h"

#include "base/numbers.h"
#include "base/table.h"
#include "base/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LINES_QUOTED = 16 };

static bool failed_on_input(const Grade *grade) {
    return grade->trial.verdict != ACCEPTED && grade->trial.verdict != COMPILE_ERROR;
}

static Line input_of(const Grade *grade, const char *line_break) {
    return failed_on_input(grade) ? input_text(grade->problem, &grade->trial.input, line_break)
                                  : line("%s", "");
}

// Of the failing run, or the worst of an accepted program's; 0 if there is none.
static double seconds_of_grade(const Grade *grade) {
    if (grade->trial.verdict == OUTPUT_LIMIT)
        return 0; // it was ended from outside, where its figures cannot be had
    return failed_on_input(grade) ? grade->trial.seconds : grade->slowest;
}

static uint64_t peak_of_grade(const Grade *grade) {
    return failed_on_input(grade) ? grade->trial.outcome.usage.peak_kb : grade->peak_kb;
}

// The first line that says "error", or else the first line.
static Line main_complaint(const Text *message) {
    const char *start = text_string(message);
    const char *at = strstr(start, "rror");
    for (at = at != NULL ? at : start; at > start && at[-1] != '\n';)
        at--;
    return printable(at, strcspn(at, "\n"), 200);
}

void print_csv_header(void) {
    puts("program,verdict,input,expected,got,seconds,peak_kb,diagnosis");
}

void print_csv_row(const char *program, const Grade *grade) {
    Text row = {0};
    table_add_cell(&row, shown(program).text);
    if (grade == NULL) {
        printf("%s,,,,,,,\n", row.bytes);
        text_free(&row);
        return;
    }
    const Trial *trial = &grade->trial;
    text_printf(&row, ",%s,%s,", VERDICT_NAMES[trial->verdict], input_of(grade, " ").text);
    table_add_cell(&row, trial->difference.expected.text);
    text_put(&row, ",");
    table_add_cell(&row,
                   trial->verdict == COMPILE_ERROR   ? main_complaint(&grade->compiler_message).text
                   : trial->verdict == RUNTIME_ERROR ? describe_ending(&trial->outcome.usage).text
                                                     : trial->difference.got.text);
    printf("%s,%s,%s,%s\n", row.bytes,
           seconds_of_grade(grade) > 0 ? line("%.6f", seconds_of_grade(grade)).text : "",
           peak_of_grade(grade) > 0 ? line("%" PRIu64, peak_of_grade(grade)).text : "",
           grade->diagnosis);
    text_free(&row);
}

static void print_padded(const char *text, int width) {
    const int padding = width - display_width(text);
    printf("%s%*s  ", text, padding > 0 ? padding : 0, "");
}

void print_table_header(int name_width) {
    printf("%s%-*s  %-13s  %-9s  %-8s  %-8s  %s%s\n", tone(BOLD), name_width, "program", "verdict",
           "input", "time", "memory", "consistent with", tone(PLAIN));
}

void print_table_row(const char *program, int name_width, const Grade *grade) {
    print_padded(shown(program).text, name_width);
    if (grade == NULL) {
        puts("(not judged)");
        return;
    }
    printf("%s%-13s%s  ", tone(grade->trial.verdict == ACCEPTED ? GOOD : BAD),
           VERDICT_NAMES[grade->trial.verdict], tone(PLAIN));
    print_padded(input_of(grade, " ").text, 9);
    print_padded(seconds_of_grade(grade) > 0 ? human_seconds(seconds_of_grade(grade)).text : "", 8);
    print_padded(peak_of_grade(grade) > 0 ? human_kilobytes((double)peak_of_grade(grade)).text : "",
                 8);
    puts(grade->diagnosis);
}

// A stack trace is cut to its first two frames, or it would push the message out of sight.
static Words lines_worth_quoting(const Text *text) {
    Words lines = {0};
    const char *end = text_string(text) + text->length;
    int frames = 0;
    for (const char *at = text_string(text); at < end;) {
        const char *line_break = memchr(at, '\n', (size_t)(end - at));
        const size_t length = (size_t)((line_break != NULL ? line_break : end) - at);
        const size_t indent = strspn(at, " \t\r");
        frames = indent > 0 && strncmp(at + indent, "at ", 3) == 0 ? frames + 1 : 0;
        if (frames <= 2 && indent < length)
            words_add(&lines, printable(at, length - (at[length - 1] == '\r'), 160).text);
        at += length + 1;
    }
    return lines;
}

static void quote_lines(const Text *text, bool from_the_end) {
    Words lines = lines_worth_quoting(text);
    const size_t first =
        from_the_end && lines.count > LINES_QUOTED ? lines.count - LINES_QUOTED : 0;
    for (size_t i = first; i < lines.count && i < first + LINES_QUOTED; i++)
        printf("    | %s\n", lines.word[i]);
    words_free(&lines);
}

static const char *wanted_format(const Problem *problem) {
    if (problem->rule != RULE_QUEENS)
        return "one sequence a line, with one space between values";
    return problem->has_cases ? "'#', the case number from 1, a space and the count"
                              : "the count alone";
}

static const char *or_nothing(const Line *text) {
    return text->text[0] != '\0' ? text->text : "(nothing)";
}

static void print_failure(const Grade *grade) {
    const Trial *trial = &grade->trial;
    printf("  Smallest failing input: %s%s\n", input_of(grade, " / ").text,
           grade->problem->has_cases ? "  (T, then each N)" : "");
    if (trial->difference.line > 0)
        printf("  Line %zu, expected: %s\n  Line %zu, got:      %s\n", trial->difference.line,
               or_nothing(&trial->difference.expected), trial->difference.line,
               or_nothing(&trial->difference.got));
    if (trial->verdict == WRONG_FORMAT)
        printf("  The numbers are right. The judge wants %s, and no prompt.\n",
               wanted_format(grade->problem));
    if (trial->verdict == TIME_LIMIT)
        printf("  It ran past the limit of %s.\n", human_seconds(grade->limits.seconds).text);
    if (trial->verdict == MEMORY_LIMIT)
        printf(
            "  It needed more than the limit of %g MB. A search need hold only its current path.\n",
            grade->limits.megabytes);
    if (trial->verdict == OUTPUT_LIMIT)
        puts("  It wrote far more than the answer needs.");
    if (trial->verdict == RUNTIME_ERROR) {
        printf("  It ended with: %s\n", describe_ending(&trial->outcome.usage).text);
        quote_lines(&trial->outcome.errors, true);
        if (strstr(text_string(&grade->compiler_message), "warning") != NULL) {
            puts("  The compiler had warned:");
            quote_lines(&grade->compiler_message, false);
        }
        if (grade->submission->is_command && !grade->submission->unsandboxed)
            puts("  In the sandbox, a command sees only the files and folders that it names.");
    }
    for (const char *at = text_string(&grade->explanation); *at != '\0';
         at += strcspn(at, "\n") + 1)
        printf("  %.*s\n", (int)strcspn(at, "\n"), at);
}

void print_in_full(const char *program, const Grade *grade) {
    const Verdict verdict = grade->trial.verdict;
    printf("%s: %s%s%s\n", shown(program).text, tone(verdict == ACCEPTED ? GOOD : BAD),
           VERDICT_NAMES[verdict], tone(PLAIN));
    if (verdict == COMPILE_ERROR)
        quote_lines(&grade->compiler_message, false);
    else if (verdict != ACCEPTED)
        print_failure(grade);
    else
        printf("  Right on all %d inputs. At most %s of %s, and %s of %g MB.\n",
               grade->inputs_passed, human_seconds(grade->slowest).text,
               human_seconds(grade->limits.seconds).text,
               human_kilobytes((double)grade->peak_kb).text, grade->limits.megabytes);
}
