#include "report/check_roster.h"

#include "base/batch.h"
#include "base/terminal.h"
#include "judge/diagnose.h"
#include "report/grade_text.h"
#include "report/gradebook.h"

#include <string.h>

enum { WIDEST_NAME = 90 };

typedef struct {
    const Roster *roster;
    const CheckOptions *options;
    bool as_table;
    Words names; // of the rows, as the table shows them
    int name_width;
    size_t *usable; // the rows that need a worker
    size_t done;
    Gradebook *book; // NULL without --out
    int accepted;
    ExitStatus status;
} Judging;

// A worker sends a letter for the status, then these, each ended by a NUL.
typedef enum { FOR_STDOUT, CSV_ROW, FEEDBACK, PARTS } Part;

static Text write_up(const Judging *judging, Marked marked, ExitStatus status) {
    const Submission *submission = marked.submission;
    const size_t row = (size_t)(submission - judging->roster->item);
    const char *feedback_file = judging->book != NULL ? judging->book->files.word[row] : "";
    Text out = {0};
    text_printf(&out, "%d", status);
    if (judging->options->as_csv)
        put_csv_row(&out, marked, feedback_file);
    else if (judging->as_table)
        put_table_row(&out, marked, judging->names.word[row], judging->name_width);
    else if (status != TROUBLE)
        put_feedback(&out, marked, submission->label);
    text_add(&out, "", 1);
    put_csv_row(&out, marked, feedback_file);
    text_add(&out, "", 1);
    const bool had_color = set_color(false);
    put_feedback(&out, marked, submission->own_label);
    set_color(had_color);
    return out;
}

static Text judge(const Judging *judging, const Submission *submission) {
    if (submission->reason != NULL)
        return write_up(judging, (Marked){submission, NULL, *submission->reason}, FOUND_WRONG);
    const CheckOptions *options = judging->options;
    Program program =
        options->command != NULL
            ? program_of_command(options->command, options->language, options->unsandboxed)
            : (Program){0};
    Finding why = FINDING("check.is-variant");
    Text out = {0};
    if (options->command != NULL ||
        (!submission->is_variant && program_load(&program, &submission->files, options->language,
                                                 options->unsandboxed, &why))) {
        Grade grade;
        grade_program(&grade, &program, options->exam);
        why = grade.trouble;
        if (why.key == NULL) {
            diagnose(&grade);
            out = write_up(judging, (Marked){submission, &grade, why},
                           grade.test.verdict == ACCEPTED ? ALL_WELL : FOUND_WRONG);
        }
        grade_free(&grade);
    }
    program_free(&program);
    if (why.key == NULL)
        return out;
    why.file = submission->label;
    remark(why);
    return write_up(judging, (Marked){submission, NULL, why}, TROUBLE);
}

static void hand_back(Judging *judging, const char *written) {
    const ExitStatus status = (ExitStatus)(written[0] - '0');
    const char *parts[PARTS] = {written + 1};
    for (Part part = CSV_ROW; part < PARTS; part++)
        parts[part] = parts[part - 1] + strlen(parts[part - 1]) + 1;
    progress_clear();
    fputs(parts[FOR_STDOUT], stdout);
    if (judging->book != NULL)
        gradebook_add(judging->book, judging->done, parts[CSV_ROW], parts[FEEDBACK]);
    judging->done++;
    judging->accepted += status == ALL_WELL;
    judging->status = status > judging->status ? status : judging->status;
}

// In this process. A worker for each unusable row would cost more the larger the class is.
static void judge_up_to(Judging *judging, size_t end) {
    while (judging->done < end) {
        Text out = judge(judging, &judging->roster->item[judging->done]);
        hand_back(judging, text_string(&out));
        text_free(&out);
    }
}

static void judge_row(size_t item, void *context) {
    const Judging *judging = context;
    Text out = judge(judging, &judging->roster->item[judging->usable[item]]);
    send_report(out.bytes, out.length);
    text_free(&out);
}

static void take_row(size_t item, const Outcome *outcome, void *context) {
    Judging *judging = context;
    judge_up_to(judging, judging->usable[item]);
    Text failed = write_up(
        judging, (Marked){&judging->roster->item[judging->done], NULL, FINDING("trouble.other")},
        TROUBLE);
    hand_back(judging, text_string(succeeded(&outcome->usage) ? &outcome->report : &failed));
    text_free(&failed);
    fflush(stdout);
    PROGRESS("progress.class", judging->done, judging->roster->count);
}

static void name_rows(Judging *judging) {
    Words labels = {0};
    for (size_t i = 0; i < judging->roster->count; i++)
        words_add(&labels, judging->roster->item[i].label);
    judging->names = shortened_apart(&labels, WIDEST_NAME - (int)strlen("..."));
    judging->name_width = display_width(SAID("grade.program"));
    for (size_t i = 0; i < labels.count; i++)
        if (display_width(judging->names.word[i]) > judging->name_width)
            judging->name_width = display_width(judging->names.word[i]);
    words_free(&labels);
}

static void judge_class(Judging *judging) {
    const Roster *roster = judging->roster;
    Batch batch = {
        .work = judge_row, .take = take_row, .context = judging, .survives_trouble = true};
    judging->usable = zeroed(roster->count, sizeof(size_t));
    for (size_t i = 0; i < roster->count; i++) {
        if (roster->item[i].reason != NULL)
            continue;
        judging->usable[batch.count++] = i;
        const Language *language =
            language_for(roster->item[i].files.names.word[0], judging->options->language);
        if (language != NULL) // once here, and not in each worker
            language_tool(language);
    }
    name_rows(judging);
    Text header = {0};
    if (judging->as_table)
        put_table_header(&header, judging->name_width);
    fputs(text_string(&header), stdout);
    text_free(&header);
    process_each(&batch);
    judge_up_to(judging, roster->count);
    free(judging->usable);
    words_free(&judging->names);
    progress_clear();
    if (judging->as_table)
        printf("\n%s\n", SAID(judging->book != NULL ? "grade.short-tally" : "grade.tally",
                              judging->accepted, roster->count));
}

ExitStatus check_roster(const Roster *roster, const CheckOptions *options) {
    Judging judging = {
        .roster = roster, .options = options, .as_table = roster->count > 1 && !options->as_csv};
    Gradebook book;
    if (options->gradebook != NULL)
        gradebook_open(judging.book = &book, options->gradebook, roster, GRADES_HEADER);
    if (options->as_csv)
        fputs(GRADES_HEADER, stdout);
    if (roster->count > 1) {
        judge_class(&judging);
    } else {
        PROGRESS("progress.checking", roster->item->label);
        judge_up_to(&judging, 1);
    }
    fflush(stdout);
    remark_same_code(roster);
    if (judging.book != NULL)
        gradebook_publish(&book);
    return judging.status;
}
