#include "report/grade_text.h"

#include "base/csv_file.h"
#include "base/terminal.h"
#include "judge/diagnose.h"
#include "report/board_text.h"
#include "report/patch_text.h"
#include "report/wrong_step_text.h"
#include "run/messages.h"
#include "search/known.h"

#include <inttypes.h>
#include <string.h>

const char GRADES_HEADER[] = "program,verdict,input,expected,got,seconds,peak_kb,diagnosis,line,"
                             "fix,toolchain,student,remark,problem,step,path,feedback\n";

enum { LINES_QUOTED = 16, COLUMNS_BEFORE_STUDENT = 11 };
static const int TIME_WIDTHS[LOCALES] = {[ENGLISH] = 8, [KOREAN] = 14};

static bool failed_on_input(const Grade *grade) {
    return grade->test.verdict != ACCEPTED && grade->test.verdict != COMPILE_ERROR;
}

static Line input_of(const Grade *grade, const char *line_break) {
    return failed_on_input(grade) ? input_text(grade->problem, &grade->test.input, line_break)
                                  : line("%s", "");
}

// Of the failing run, or the worst of an accepted program's; 0 if there is none.
static double seconds_of_grade(const Grade *grade) {
    return failed_on_input(grade) ? grade->test.seconds : grade->slowest;
}

static uint64_t peak_of_grade(const Grade *grade) {
    return failed_on_input(grade) ? grade->test.outcome.usage.peak_kb : grade->peak_kb;
}

static Line main_complaint(const Grade *grade) {
    const Line said = first_error(grade->program, text_string(&grade->compiler_message)).whole_line;
    return printable(said.text, strlen(said.text), 200);
}

static const char *name_of(const Grade *grade) {
    return grade->diagnosis.name != NULL ? grade->diagnosis.name : "";
}

static Line got_of(const Grade *grade) {
    const TestRun *test = &grade->test;
    return test->verdict == COMPILE_ERROR   ? main_complaint(grade)
           : test->verdict == RUNTIME_ERROR ? worded(fate_of(&test->outcome.usage), ENGLISH)
                                            : test->difference.got;
}

static Line whole_or_blank(uint64_t value) {
    return value > 0 ? line("%" PRIu64, value) : line("%s", "");
}

void put_csv_row(Text *out, Marked marked, const char *feedback_file) {
    const Submission *submission = marked.submission;
    const Grade *grade = marked.grade;
    Words cells = {0};
    words_add(&cells, submission->label);
    if (grade != NULL) {
        const double seconds = seconds_of_grade(grade);
        WORDS_ADD(&cells, VERDICT_NAMES[grade->test.verdict], input_of(grade, " ").text,
                  grade->test.difference.expected.text, got_of(grade).text,
                  seconds > 0 ? line("%.6f", seconds).text : "",
                  whole_or_blank(peak_of_grade(grade)).text, name_of(grade),
                  whole_or_blank((uint64_t)grade->lead.place.line).text,
                  grade->exam.help == HELP_EDIT
                      ? patch_summary(grade->program, &grade->repair.mended).text
                      : "",
                  toolchain_of(grade).text);
    }
    while (cells.count < COLUMNS_BEFORE_STUDENT)
        words_add(&cells, "");
    Line remarks =
        grade != NULL ? all_worded(&grade->remarks, ENGLISH) : worded(marked.reason, ENGLISH);
    if (submission->same_as != NULL)
        remarks = line("%s%s%s", remarks.text, remarks.text[0] != '\0' ? " " : "",
                       worded(FINDING("class.same-code", submission->same_as), ENGLISH).text);
    WORDS_ADD(&cells, submission->student, remarks.text, grade != NULL ? grade->problem->name : "",
              grade != NULL ? SEARCH_VERDICT_NAMES[grade->step.verdict] : "",
              grade != NULL ? path_of(&grade->step).text : "", feedback_file);
    csv_add_row(out, words_list(&cells));
    words_free(&cells);
}

void remark_same_code(const Roster *roster) {
    for (size_t i = 0; i < roster->count; i++)
        if (roster->item[i].same_as != NULL)
            REMARK("place.file", roster->item[i].label,
                   FINDING("class.same-code", roster->item[i].same_as));
}

void put_table_header(Text *out, int name_width) {
    text_printf(out, "%s%s  %s%s\n", tone(BOLD), padded(SAID("grade.program"), name_width).text,
                SAID("grade.columns"), tone(PLAIN));
}

void put_table_row(Text *out, Marked marked, const char *name, int name_width) {
    const Grade *grade = marked.grade;
    text_printf(out, "%s  ", padded(name, name_width).text);
    if (grade == NULL) {
        text_printf(out, "%s\n", SAID("grade.not-judged", marked.reason));
        return;
    }
    const double seconds = seconds_of_grade(grade);
    const uint64_t peak_kb = peak_of_grade(grade);
    const Line input = input_of(grade, " ");
    text_printf(
        out, "%s%-13s%s  %-9s  %s  %-8s  %s\n", tone(grade->test.verdict == ACCEPTED ? GOOD : BAD),
        VERDICT_NAMES[grade->test.verdict], tone(PLAIN),
        strlen(input.text) > 9 ? printable(input.text, strlen(input.text), 6).text : input.text,
        padded(seconds > 0 ? SAID("word.time", seconds) : "", TIME_WIDTHS[user_locale()]).text,
        peak_kb > 0 ? SAID("word.memory", peak_kb) : "", name_of(grade));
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

void quote_lines(Text *out, const Text *text, bool from_the_end) {
    Words lines = lines_worth_quoting(text);
    const size_t first =
        from_the_end && lines.count > LINES_QUOTED ? lines.count - LINES_QUOTED : 0;
    for (size_t i = first; i < lines.count && i < first + LINES_QUOTED; i++)
        text_printf(out, "    | %s\n", lines.word[i]);
    words_free(&lines);
}

static Finding or_nothing(const Line *text) {
    return text->text[0] != '\0' ? FINDING("word.as-is", text->text) : FINDING("grade.nothing");
}

static void put_repair(Text *out, const Grade *grade) {
    const Repair *repair = &grade->repair;
    for (const Bug *bug = repair->bug; bug < repair->bug + repair->bugs; bug++)
        put_note(out, at_place(grade, bug->place, FINDING(bug->kind->phrase)));
    if (repair->skipped.key != NULL)
        put_note(out, FINDING("repair.skipped", repair->skipped));
    if (repair->bugs == 0)
        return;
    if (grade->exam.help == HELP_EDIT)
        put_patch(out, grade->program, &repair->mended);
    put_note(out, FINDING(grade->exam.help != HELP_EDIT ? "repair.hidden"
                          : repair->bugs == 1           ? "repair.one"
                                                        : "repair.two",
                          repair->how_far));
}

static void put_diagnosis(Text *out, const Diagnosis *diagnosis) {
    put_notes(out, &diagnosis->notes);
    put_notes(out, &diagnosis->guesses);
    put_notes(out, &diagnosis->board_notes);
    if (diagnosis->board_n > 0)
        draw_board(out, "  ", &diagnosis->board, diagnosis->board_n, false);
}

static const char *input_phrase(const Problem *problem) {
    return has_fixed_n(problem)               ? "textbook.fixed"
           : is_textbook(problem)             ? "textbook.input"
           : problem->function != NULL        ? "grade.input-calls"
           : problem->input == NUMBERED_CASES ? "grade.input-cases"
                                              : "grade.input";
}

static const char *format_phrase(const Problem *problem) {
    return problem->function != NULL          ? "format.returned"
           : problem->kind == &SEQUENCES      ? "format.sequences"
           : problem->input == NUMBERED_CASES ? "format.numbered-counts"
                                              : "format.count";
}

static void put_failure(Text *out, const Grade *grade) {
    const TestRun *test = &grade->test;
    const Difference *difference = &test->difference;
    const bool is_called = grade->problem->function != NULL;
    put_note(out,
             FINDING(input_phrase(grade->problem), input_of(grade, is_called ? ", " : " / ").text));
    if (difference->line > 0)
        put_note(out, FINDING(is_called ? "grade.returned" : "grade.difference", difference->line,
                              or_nothing(&difference->expected), or_nothing(&difference->got)));
    if (test->verdict == WRONG_FORMAT)
        put_note(out,
                 FINDING("format.both",
                         grade->was_cut_short ? FINDING("format.right-so-far", grade->inputs_passed)
                                              : FINDING("format.right"),
                         FINDING(format_phrase(grade->problem))));
    if (test->verdict == TIME_LIMIT)
        put_note(out, grade->was_cut_short ? FINDING("grade.cut-short", ENDLESS_SECONDS)
                                           : FINDING("grade.time-limit", grade->limits.seconds));
    if (test->verdict == MEMORY_LIMIT)
        put_note(out, FINDING("grade.memory-limit", grade->limits.megabytes));
    if (test->verdict == OUTPUT_LIMIT)
        put_note(out, FINDING("grade.output-limit"));
    if (test->verdict != RUNTIME_ERROR)
        return;
    put_note(out, FINDING("grade.ended", fate_of(&test->outcome.usage)));
    if (grade->diagnosis.notes.count == 0 || grade->lead.place.line == 0)
        quote_lines(out, &test->outcome.errors, true);
    if (grade->program->command != NULL && !grade->program->unsandboxed)
        put_note(out, FINDING("grade.command-sees"));
}

static Finding acceptance(const Grade *grade) {
    if (!is_textbook(grade->problem))
        return FINDING("grade.accepted", grade->inputs_passed, grade->slowest,
                       grade->limits.seconds, grade->peak_kb, grade->limits.megabytes);
    const int n = grade->problem->largest_n;
    return FINDING("format.both",
                   has_fixed_n(grade->problem)
                       ? FINDING("textbook.fixed", n)
                       : FINDING("textbook.range", grade->problem->smallest_n, n),
                   FINDING(grade->printed == PRINTS_ALL_BOARDS  ? "textbook.all-boards"
                           : grade->printed == PRINTS_ONE_BOARD ? "textbook.one-board"
                                                                : "textbook.right-count",
                           n, known_solutions(n)));
}

void put_feedback(Text *out, Marked marked, const char *name) {
    const Grade *grade = marked.grade;
    if (grade == NULL) {
        text_printf(out, "%s: %s\n", shown(name).text, SAID("grade.not-judged", marked.reason));
        return;
    }
    const Verdict verdict = grade->test.verdict;
    text_printf(out, "%s: %s%s%s\n", shown(name).text, tone(verdict == ACCEPTED ? GOOD : BAD),
                VERDICT_NAMES[verdict], tone(PLAIN));
    if (grade->exam.problem == NULL)
        put_note(out, is_textbook(grade->problem) ? FINDING("textbook.chosen")
                                                  : FINDING("grade.chosen", grade->problem->name));
    if (verdict == COMPILE_ERROR)
        quote_lines(out, &grade->compiler_message, false);
    else if (grade->forecast > 0)
        put_note(out, FINDING("grade.hopeless", grade->test.input.n[0], grade->limits.seconds));
    else if (verdict != ACCEPTED)
        put_failure(out, grade);
    else
        put_note(out, acceptance(grade));
    put_diagnosis(out, &grade->diagnosis);
    put_wrong_step(out, grade, name);
    put_repair(out, grade);
    put_notes(out, &grade->remarks);
    if (grade->program->command == NULL)
        put_note(out, FINDING("grade.toolchain", toolchain_of(grade).text));
}
