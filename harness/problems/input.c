// The forms of the judges' inputs: to list, to write and to read.
#include "problems/problem.h"

#include "base/numbers.h"

#include <string.h>

Input single_case(int n, int m) {
    return (Input){.cases = 1, .n = {(uint8_t)n}, .m = m};
}

// Every size alone comes first. Cases are then repeated and reordered, to show state that is kept.
bool input_number(const Problem *problem, int number, Input *input) {
    static const uint8_t pairs[][2] = {{1, 1}, {4, 4}, {4, 5}, {5, 4}};
    const int largest_n = problem->largest_n;
    for (int n = problem->smallest_n; n <= largest_n; n++) {
        for (int m = problem->input == N_AND_M ? 1 : n; m <= n; m++) {
            *input = single_case(n, m);
            if (number-- == 0)
                return true;
        }
    }
    if (problem->input != NUMBERED_CASES && problem->input != SEVERAL_SIZES)
        return false;
    if (number < LENGTH(pairs)) {
        *input = (Input){.cases = 2, .n = {pairs[number][0], pairs[number][1]}};
        return true;
    }
    *input = (Input){.cases = largest_n};
    for (int i = 0; i < largest_n; i++)
        input->n[i] = (uint8_t)(number == LENGTH(pairs) ? i + 1 : largest_n - i);
    return number < LENGTH(pairs) + 2;
}

Input nearest_input(const Problem *problem, Input input) {
    if (has_fixed_n(problem) || input.n[0] < problem->smallest_n)
        input_number(problem, 0, &input);
    return input;
}

Line input_text(const Problem *problem, const Input *input, const char *line_break) {
    Line text =
        problem->input == NUMBERED_CASES ? line("%d%s", input->cases, line_break) : (Line){""};
    for (int i = 0; i < input->cases; i++)
        text = line("%s%s%d", text.text, i > 0 ? line_break : "", input->n[i]);
    return problem->input == N_AND_M ? line("%s %d", text.text, input->m) : text;
}

Line input_as_given(const Problem *problem, const Input *input) {
    return line("%s\n", input_text(problem, input, "\n").text);
}

typedef struct {
    const char *at;
    int line;
    int last_word_line;
    Parsed state;
    Finding *why;
} Scanner;

// Text copied from a judge's page brings no-break spaces, and the Korean keyboard a wide one.
static size_t space_at(const Scanner *scanner) {
    static const char *const spaces[] = {" ",      "\n",     "\r", "\t", "\u00a0",
                                         "\u3000", "\ufeff", "\v", "\f"};
    for (int i = 0; i < LENGTH(spaces); i++)
        if (strncmp(scanner->at, spaces[i], strlen(spaces[i])) == 0)
            return strlen(spaces[i]);
    return 0;
}

// Empty at the end of the input.
static Line next_word(Scanner *scanner) {
    for (size_t size = 0; (size = space_at(scanner)) > 0; scanner->at += size)
        scanner->line +=
            scanner->at[0] == '\n' || (scanner->at[0] == '\r' && scanner->at[1] != '\n');
    const char *start = scanner->at;
    while (*scanner->at != '\0' && space_at(scanner) == 0)
        scanner->at++;
    if (scanner->at > start)
        scanner->last_word_line = scanner->line;
    return printable(start, (size_t)(scanner->at - start), 30);
}

// A whole number from 1 to `most`; 0 once anything has gone wrong.
static int scan_number(Scanner *scanner, Finding what, int most) {
    if (scanner->state != INPUT_GOOD)
        return 0;
    const Line word = next_word(scanner);
    uint64_t value = 0;
    if (parse_whole(word.text, &value) && value >= 1 && value <= (uint64_t)most)
        return (int)value;
    scanner->state = word.text[0] == '\0' ? INPUT_INCOMPLETE : INPUT_BAD;
    *scanner->why = scanner->state == INPUT_BAD ? FINDING("input.bad-number", what, most, word.text)
                                                : FINDING("input.ends-early", what);
    scanner->why->line = scanner->last_word_line;
    return 0;
}

static bool has_more(Scanner ahead) {
    return ahead.state == INPUT_GOOD && next_word(&ahead).text[0] != '\0';
}

Parsed input_parse(const Problem *problem, int largest_n, const Text *text, Input *input,
                   Finding *why) {
    const bool is_text = strlen(text_string(text)) == text->length || REJECT(why, "input.not-utf8");
    Scanner scanner = {text_string(text), 1, 1, is_text ? INPUT_GOOD : INPUT_BAD, why};
    const bool is_numbered = problem->input == NUMBERED_CASES;
    *input = (Input){.cases = is_numbered ? scan_number(&scanner, FINDING("input.cases"), MAX_CASES)
                                          : 1};
    for (int i = 0; i < input->cases && scanner.state == INPUT_GOOD; i++) {
        const Finding what =
            is_numbered ? FINDING("input.case", i + 1, input->cases) : FINDING("word.as-is", "N");
        input->n[i] = (uint8_t)scan_number(&scanner, what, largest_n);
        if (problem->input == SEVERAL_SIZES && input->cases < MAX_CASES && has_more(scanner))
            input->cases++;
    }
    if (problem->input == N_AND_M)
        input->m = scan_number(&scanner, FINDING("word.as-is", "M"), input->n[0]);
    if (!has_more(scanner))
        return scanner.state;
    const Line extra = next_word(&scanner);
    *why = FINDING("input.too-long", extra.text, problem->name);
    why->line = scanner.line;
    return INPUT_BAD;
}
