#include "report/lab_feedback.h"

#include "base/csv_file.h"
#include "base/terminal.h"
#include "report/grade_text.h"
#include "report/summary.h"

#include <string.h>

void lab_feedback_open(LabFeedback *lab, const char *path, const UserCode *code) {
    *lab =
        (LabFeedback){.code = code, .verified = zeroed(code->roster.count, sizeof(Verification))};
    gradebook_open(&lab->book, path, &code->roster, "program,student,status,remark,feedback\n");
}

void lab_feedback_note(LabFeedback *lab, const Entry *entry, const Verification *result) {
    if (user_variant_of(entry) != NULL)
        lab->verified[user_code_find(lab->code, entry->timed->name)] = *result;
}

static void add_row(LabFeedback *lab, size_t row, const Study *study) {
    const Submission *submission = &lab->code->roster.item[row];
    const UserVariant *user = lab->code->variant[row];
    bool is_right = user == NULL || lab->verified[row].as_expected;
    Findings said = {0};
    if (user != NULL)
        findings_add(&said, lab->verified[row].summary);
    else if (lab->code->program[row]->unusable.key != NULL)
        findings_add(&said, lab->code->program[row]->unusable);
    for (int i = 0; study != NULL && i < study->count; i++) {
        const Series *series = &study->series[i];
        if (strcmp(series->name, lab->code->name[row]) == 0 && is_right) {
            describe_series(&said, study, series);
            is_right = series->wrong_n == 0 && first_with(series, STATUS_FAILED) == NULL;
        }
    }
    Text feedback = {0};
    text_printf(&feedback, "%s: %s\n", shown(submission->own_label).text,
                SAID(is_right ? "verify.ok" : "verify.failed"));
    put_notes(&feedback, &said);
    if (user != NULL)
        quote_lines(&feedback, &user->compiler_message, false);

    Line remark = said.count > 0 ? worded(said.item[0], ENGLISH) : line("%s", "");
    if (submission->same_as != NULL)
        remark = line("%s. %s", remark.text,
                      worded(FINDING("class.same-code", submission->same_as), ENGLISH).text);
    Text csv = {0};
    csv_add_row(&csv, (const char *const[]){submission->label, submission->student,
                                            is_right ? "ok" : "failed", remark.text,
                                            lab->book.files.word[row], NULL});
    gradebook_add(&lab->book, row, csv.bytes, feedback.bytes);
    text_free(&csv);
    text_free(&feedback);
    findings_free(&said);
}

void lab_feedback_publish(LabFeedback *lab, const Study *study) {
    for (size_t row = 0; row < lab->code->roster.count; row++)
        add_row(lab, row, study);
    gradebook_publish(&lab->book);
    free(lab->verified);
}
