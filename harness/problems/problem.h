// The judges' problems, from data/problems.csv. Each has a form of input and a kind of answer.
#ifndef NQUEENS_PROBLEM_H
#define NQUEENS_PROBLEM_H

#include "base/finding.h"
#include "problems/output.h"
#include "registry.h"
#include "search/rules.h"

#include <stdio.h>

enum { MAX_CASES = 10000 };

typedef struct {
    int cases;
    uint8_t n[MAX_CASES];
    int m; // the length of a sequence
} Input;

// N; T and then each N; any number of Ns; or N and M.
typedef enum { ONE_SIZE, NUMBERED_CASES, SEVERAL_SIZES, N_AND_M } InputForm;

typedef struct Kind Kind;

// The least that a textbook program must show. It is held to what it set out to do, as are its
// edits.
typedef enum { DISPLAYS_COUNT, DISPLAYS_A_BOARD, DISPLAYS_ALL } Display;

typedef struct {
    const char *name;
    const Kind *kind;
    InputForm input;
    Rule rule;
    int smallest_n;
    int largest_n;
    double seconds;
    double megabytes;

    const char *java_class;
    const char *function; // that the judge calls; NULL if it runs the program
    const char *refuses;  // Python's modules and functions that the judge will not run
    bool limits_are_ours; // because the judge's are not confirmed
    bool has_imports;     // the site supplies the usual ones
    Display display;
} Problem;

// What a cause's name rests on.
typedef enum {
    SEEN,         // a tool's report, or an experiment
    FROM_STEPS,   // its search is that of a known mistake, which no edit overrules
    FROM_OUTPUT,  // the shape of the output, which says less than a tool does
    FROM_ANSWERS, // many bugs share them, so an edit may overrule it
    NEEDS_EDIT,   // it is named only if an edit bears it out
} Basis;

// What one look at a wrong program has found. Starts as {0}.
typedef struct {
    const char *name; // NULL if the cause has none
    Basis basis;
    Findings notes;       // facts
    Findings guesses;     // these give way to better evidence
    Findings board_notes; // these lead up to...
    Queens board;         // ...a board that shows the fault...
    int board_n;          // ...unless this is 0
} Diagnosis;

void diagnosis_free(Diagnosis *diagnosis);

// The two in between have the right numbers: in the wrong dress, or among other lines.
typedef enum { SAME, MISDRESSED, AMONG_OTHERS, DIFFERENT } Match;

struct Kind {
    const char *name;
    // What this variant answers or, with none, what is right. If there is a stream, all but the
    // end of a long answer goes there, and not to `out`.
    void (*answer)(const Problem *problem, const Entry *entry, const Input *input, Text *out,
                   FILE *stream);
    // `difference` is left with no line where lines are not what differs.
    Match (*compare)(const Problem *problem, const Input *input, const Text *got,
                     Difference *difference);
    // Says what a wrong answer shows by itself. False if that is nothing.
    bool (*diagnose)(const Problem *problem, const Input *input, const Text *got,
                     Diagnosis *diagnosis);
    // The count in the output for one board. NULL unless the answers are N-Queens counts.
    bool (*read_count)(const Text *got, uint64_t *count);
    bool returns_boards;
};

extern const Kind COUNTS, BOARDS, SEQUENCES, TEXTBOOK;

// Ends with one that has no name.
const Problem *problems(void);
const char *const *problem_names(void);
// By its name or its number. NULL if there is none.
const Problem *problem_named(const char *name);
// Fails with the valid names.
const Problem *require_problem(const char *name);
// The first one with this rule.
const Problem *problem_for(Rule rule);
bool counts_queens(const Problem *problem);
bool is_textbook(const Problem *problem);
// Whether it has been narrowed to a textbook program that sets its own N.
bool has_fixed_n(const Problem *problem);
// Whether one number, printed, is all that it wants.
bool wants_bare_count(const Problem *problem);

Text expected_output(const Problem *problem, const Input *input);
// For the kinds: whether a case other than the first is where it went wrong. Notes that if so.
bool keeps_state(const Problem *problem, int wrong_case, Diagnosis *diagnosis);

// The rest is in input.c.

Input single_case(int n, int m);
// The judge's whole range, smallest first. False after the last.
bool input_number(const Problem *problem, int number, Input *input);
// That input or, if the problem lacks its N, the smallest that it has.
Input nearest_input(const Problem *problem, Input input);
// With a space for `line_break`, it is the input on one line.
Line input_text(const Problem *problem, const Input *input, const char *line_break);
// As a program gets it on stdin.
Line input_as_given(const Problem *problem, const Input *input);

typedef enum { INPUT_GOOD, INPUT_INCOMPLETE, INPUT_BAD } Parsed;
// Reads it as people type it.
Parsed input_parse(const Problem *problem, int largest_n, const Text *text, Input *input,
                   Finding *why);

#endif
