// What the program's own compiler, sanitisers and runtime say, reduced to a line and a sentence.
#include "judge/diagnose.h"
#include "run/messages.h"
#include "run/outline.h"

#include <string.h>

enum { DEEPER_THAN_ANY_SEARCH = 40, MOST_WARNINGS = 3 };

static Evidence pointing_at(const Grade *grade, Place place, const KnownMessage *known,
                            Finding clause) {
    Evidence evidence = {.found.name = known != NULL ? known->name : NULL,
                         .lead = {place, known != NULL ? known->cure : NULL}};
    findings_add(&evidence.found.notes, at_place(grade, place, clause));
    return evidence;
}

// Returns the place of the first that we know.
static Lead note_warnings(const Grade *grade, Findings *notes) {
    Lead first = {0};
    int count = 0;
    for (Span rest = whole_output(&grade->compiler_message);
         size_of(rest) > 0 && count < MOST_WARNINGS;) {
        const Span row = take_line(&rest);
        const Line text = line("%.*s", (int)size_of(row), row.at);
        const KnownMessage *known =
            strstr(text.text, "warning:") != NULL ? known_warning(text.text) : NULL;
        const Stack stack = stack_in(grade->program, text.text);
        if (known == NULL || stack.depth == 0)
            continue;
        findings_add(
            notes, at_place(grade, stack.frame[0], FINDING("sign.warned", FINDING(known->phrase))));
        first = count++ == 0 ? (Lead){stack.frame[0], known->cure} : first;
    }
    return first;
}

static Place commonest(const Stack *stack) {
    int best = 0;
    int most = 0;
    for (int i = 0; i < stack->depth; i++) {
        int count = 0;
        for (int j = 0; j < stack->depth; j++)
            count += stack->frame[j].line == stack->frame[i].line;
        best = count > most ? i : best;
        most = count > most ? count : most;
    }
    return stack->frame[best];
}

// As `while (t--)` does. It holds the whole search, and is seldom the one to blame.
static bool counts_cases(const Statement *loop) {
    return is(loop->first, "while") && find_in(loop, "--") != NULL;
}

// The head of the outermost loop of this kind that the frame is in; line 0 if there is none.
static Place loop_around(const Grade *grade, Place frame, const char *kinds) {
    const Program *program = grade->program;
    Outline outline =
        outline_of(text_string(&program->file[frame.file].text), program->language->syntax);
    Place head = {frame.file, 0};
    for (const Statement *loop = outline.root; loop < outline.end && head.line == 0; loop++)
        if (is_loop(loop) && is(loop->first, kinds) && loop->first->line <= frame.line &&
            frame.line <= loop->last->line && !counts_cases(loop))
            head.line = loop->first->line;
    outline_free(&outline);
    return head;
}

// A loop names the same line on every run, where the line that was stopped would not.
static Evidence loop_evidence(const Grade *grade, const Stack *stack) {
    static const KnownMessage endless = {"", "sign.endless-loop", "endless-loop", NULL};
    static const char *const kinds[] = {"while do", "for"};
    for (int kind = 0; kind < LENGTH(kinds); kind++) {
        for (int i = 0; i < stack->depth; i++) {
            const Place head = loop_around(grade, stack->frame[i], kinds[kind]);
            if (head.line > 0)
                return pointing_at(grade, head, &endless, FINDING(endless.phrase));
        }
    }
    return (Evidence){0};
}

static Evidence crash_evidence(const Grade *grade, const Stack *stack, const TestRun *test) {
    const KnownMessage *known = known_crash(text_string(&test->outcome.errors));
    const Line exception = exception_in(&test->outcome.errors);
    const bool is_deep = stack->depth >= DEEPER_THAN_ANY_SEARCH;
    // A stack also overflows under one huge array.
    if (known == &ENDLESS_RECURSION && !is_deep && has_sanitisers(grade->program->language))
        known = NULL;
    if (is_deep || known == &ENDLESS_RECURSION)
        return pointing_at(grade, commonest(stack), &ENDLESS_RECURSION,
                           FINDING(ENDLESS_RECURSION.phrase));
    if (known != NULL)
        return pointing_at(grade, stack->frame[0], known, FINDING(known->phrase));
    return exception.text[0] != '\0' ? pointing_at(grade, stack->frame[0], NULL,
                                                   FINDING("sign.exception", exception.text))
                                     : (Evidence){0};
}

static bool finishes_given_time(const Grade *grade) {
    const Limits longer = {2.5, grade->limits.megabytes};
    if (grade->test.verdict != TIME_LIMIT || grade->limits.seconds >= longer.seconds)
        return false;
    TestRun test = test_run(&grade->workspace, grade->problem, &grade->test.input, longer);
    test_run_free(&test);
    return test.verdict != TIME_LIMIT;
}

Evidence diagnose_with_tools(const Grade *grade) {
    const Verdict verdict = grade->test.verdict;
    const bool has_answered = verdict <= WRONG_FORMAT;
    if (grade->program->files == 0 || (has_answered && !has_sanitisers(grade->program->language)))
        return (Evidence){0};
    Evidence evidence = {0};
    if (finishes_given_time(grade)) {
        evidence.settles = SETTLES_ALL;
        NOTE(&evidence.found.notes, "slow.finishes");
        return evidence;
    }
    const bool ran_on = !has_answered && verdict != RUNTIME_ERROR;
    TestRun test;
    const Stack stack = stack_after(&grade->workspace, &grade->test.input,
                                    ran_on                        ? 0.5
                                    : is_tiny(&grade->test.input) ? 1
                                                                  : 3,
                                    &test);
    const bool was_stopped =
        test.outcome.usage.fate != EXITED && test.outcome.usage.fate != SIGNALLED;
    if (stack.depth > 0 && test.verdict > WRONG_FORMAT) {
        if (!was_stopped || stack.depth >= DEEPER_THAN_ANY_SEARCH)
            evidence = crash_evidence(grade, &stack, &test);
        else if (ran_on && is_tiny(&grade->test.input))
            evidence = loop_evidence(grade, &stack);
    }
    test_run_free(&test);
    const Lead warned = note_warnings(grade, &evidence.found.notes);
    if (evidence.found.name == NULL && warned.place.line > 0)
        evidence.lead = warned;
    return evidence;
}

Evidence diagnose_compile_error(const Grade *grade) {
    return (Evidence){.lead.place =
                          first_error(grade->program, text_string(&grade->compiler_message)).place};
}

// Under the checks, memory that is never set holds a pattern, and not the zeros of a fresh process.
Evidence diagnose_luck(const Grade *grade) {
    static const int sizes[][2] = {{1, 1}, {4, 2}, {5, 5}, {7, 3}, {8, 4}, {10, 1}};
    Evidence evidence = {0};
    if (grade->program->files == 0 || !has_sanitisers(grade->program->language))
        return evidence;
    for (int i = 0; i < LENGTH(sizes) && sizes[i][0] <= grade->problem->largest_n; i++) {
        const Input input = nearest_input(grade->problem, single_case(sizes[i][0], sizes[i][1]));
        TestRun test;
        const Stack stack = stack_after(&grade->workspace, &input, 0.3, &test);
        const KnownMessage *known = known_crash(text_string(&test.outcome.errors));
        test_run_free(&test);
        if (test.verdict == RUNTIME_ERROR && known != NULL && stack.depth > 0)
            evidence.remark =
                FINDING("grade.luck", at_place(grade, evidence.lead.place = stack.frame[0],
                                               FINDING(known->phrase)));
        else if (test.verdict == WRONG_ANSWER)
            evidence.remark = FINDING("grade.luck-unset", input.n[0]);
        if (test.verdict != ACCEPTED)
            break;
    }
    return evidence;
}
