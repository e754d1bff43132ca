// Grades for people and for spreadsheets.
#ifndef NQUEENS_GRADE_TEXT_H
#define NQUEENS_GRADE_TEXT_H

#include "judge/grade.h"
#include "run/roster.h"

extern const char GRADES_HEADER[];

// One row of a roster, judged or not.
typedef struct {
    const Submission *submission;
    const Grade *grade; // NULL if there is no verdict...
    Finding reason;     // ...for this reason
} Marked;

void put_csv_row(Text *out, Marked marked, const char *feedback_file);
void put_table_header(Text *out, int name_width);
void put_table_row(Text *out, Marked marked, const char *name, int name_width);
// All that there is to say, under this name.
void put_feedback(Text *out, Marked marked, const char *name);
// The first or last lines of a tool's message.
void quote_lines(Text *out, const Text *text, bool from_the_end);
// For the teacher: no student's feedback names another.
void remark_same_code(const Roster *roster);

#endif
