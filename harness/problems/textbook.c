#include "problems/textbook.h"

#include "search/known.h"

#include <ctype.h>
#include <string.h>

enum { LARGEST_LISTED_N = 13, MOST_EXAMPLES = 10 };

static const char OTHER_FIGURES[] =
    "time|sec| "
    "ms|node|call|step|itera|tries|attempt|backtracks|placed|compar|first|conflict|attack|"
    "move|check|state|unique|distinct|fundamental|permut|combin|visit|recurs|generat|시간|횟수|"
    "노드";

static bool has_any(const char *text, const char *parts) {
    for (const char *part = parts; *part != '\0'; part += strcspn(part, "|"), part += *part == '|')
        if (strstr(text, line("%.*s", (int)strcspn(part, "|"), part).text) != NULL)
            return true;
    return false;
}

// How many whole numbers it has, other than N and those of a prompt's "(4 to 10)".
static int numbers_in(const char *text, int n, uint64_t *last) {
    int count = 0;
    for (const char *at = text; *at != '\0';) {
        const size_t digits = strspn(at, "0123456789");
        const char *next = at + (*at == '(' ? strcspn(at, ")") : digits > 0 ? digits : 1);
        const bool is_whole =
            digits > 0 &&
            (at == text || !(islower((unsigned char)at[-1]) || strchr(".-", at[-1]))) &&
            !(next[0] == '.' && isdigit((unsigned char)next[1]));
        if (is_whole && (strtoull(at, NULL, 10) != (uint64_t)n || digits == strlen(text)))
            count++, *last = strtoull(at, NULL, 10);
        at = next;
    }
    return count;
}

// Whether a line with this one number gives it as the number of solutions. Less is asked of the
// right number, since a wrong one is held against the program.
static bool is_total(const char *said, uint64_t number, int n) {
    static const char totals[] = "solutions|solution(s)|total|count|ways|answer|개|가지|경우의 수";
    const bool ends_with_it = isdigit((unsigned char)said[strlen(said) - 1]);
    if (n > 0 && number == known_solutions(n))
        return has_any(said, "solution|ways") ||
               (!has_any(said, OTHER_FIGURES) && (ends_with_it || has_any(said, totals)));
    return strspn(said, " 0123456789") == strlen(said) ||
           (!has_any(said, OTHER_FIGURES) &&
            (has_any(said, totals) || (ends_with_it && has_any(said, "enter|input|입력|?"))));
}

// The number of solutions that the text states. False unless it states just one.
static bool find_count(Span text, int n, uint64_t *count) {
    static const char none[] =
        "no solution|not exist|n't exist|not possible|no possible|impossible|"
        "not found|없습니다|없음";
    int stated = 0;
    int unexplained = 0;
    while (size_of(text) > 0) {
        const Span row = take_line(&text);
        const Line said = lower_case(line("%.*s", (int)size_of(row), row.at).text);
        uint64_t number = 0;
        const int numbers = numbers_in(said.text, n, &number);
        if (numbers == 0 ? has_any(said.text, none)
                         : numbers == 1 && is_total(said.text, number, n))
            stated += stated == 0 || number != *count, *count = number;
        else
            unexplained += numbers > 0 && !has_any(said.text, OTHER_FIGURES);
    }
    return stated == 1 && unexplained == 0;
}

// A program that shows its search also prints boards that are not full yet.
static bool drop_unfinished(BoardList *boards) {
    size_t kept = 0;
    for (size_t i = 0; i < boards->count; i++)
        if (boards->item[i].count >= boards->n)
            boards->item[kept++] = boards->item[i];
    const bool shows_steps = kept > 0 && boards->count > kept + 1;
    boards->count = kept > 0 ? kept : boards->count;
    return shows_steps;
}

static Printed judge_reading(const Problem *problem, Reading *reading, Span all, Diagnosis *found) {
    BoardList *boards = &reading->boards;
    const int n = boards->n;
    const uint64_t right = known_solutions(n);
    const bool shows_steps = drop_unfinished(boards);
    uint64_t count = 0;
    const bool has_count = find_count((Span){reading->span.end, all.end}, n, &count) ||
                           is_among("False false []", all.at, size_of(all));
    uint64_t before = 0;
    const bool is_count_right =
        has_count ? count == right
                  : find_count((Span){all.at, reading->span.at}, n, &before) && before == right;
    if (find_bad_board(boards, found))
        return shows_steps || reading->strays >= (size_t)n - 1 ? PRINTS_UNREADABLE
                                                               : PRINTS_WRONG_ANSWER;
    if (boards->count < right && reading->strays > 0)
        return PRINTS_UNREADABLE;
    if (boards->count < right && boards->count <= MOST_EXAMPLES && is_count_right)
        return boards->count > 0 || problem->display == DISPLAYS_COUNT ? PRINTS_RIGHT_COUNT
                                                                       : PRINTS_UNREADABLE;
    if (boards->count < right &&
        (boards->count > 1 || (boards->count == 1 && problem->display == DISPLAYS_ALL)))
        return n <= LARGEST_LISTED_N && find_missing_board(boards, found) ? PRINTS_WRONG_ANSWER
                                                                          : PRINTS_UNREADABLE;
    if (has_count && !is_count_right) {
        findings_add(&found->board_notes, count == 0
                                              ? FINDING("textbook.says-none", n, right)
                                              : FINDING("textbook.wrong-count", n, count, right));
        return PRINTS_WRONG_ANSWER;
    }
    if (size_of(all) == 0)
        NOTE(&found->board_notes, "textbook.silent", n, right);
    return boards->count == right ? PRINTS_ALL_BOARDS
           : boards->count == 1   ? PRINTS_ONE_BOARD
           : size_of(all) == 0    ? PRINTS_WRONG_ANSWER
                                  : PRINTS_UNREADABLE;
}

Printed judge_printed(const Problem *problem, int n, const Text *output, Diagnosis *found) {
    Diagnosis unwanted = {0};
    const Span all = whole_output(output);
    Reading reading = read_boards(all, n);
    const Printed printed =
        judge_reading(problem, &reading, all, found != NULL ? found : &unwanted);
    free(reading.boards.item);
    findings_free(&unwanted.board_notes);
    return printed;
}

static Match compare(const Problem *problem, const Input *input, const Text *got,
                     Difference *difference) {
    *difference = (Difference){0};
    return judge_printed(problem, input->n[0], got, NULL) < PRINTS_WRONG_ANSWER ? SAME : DIFFERENT;
}

static bool diagnose(const Problem *problem, const Input *input, const Text *got,
                     Diagnosis *diagnosis) {
    judge_printed(problem, input->n[0], got, diagnosis);
    return false;
}

static bool read_count(const Text *got, uint64_t *count) {
    return find_count(whole_output(got), 0, count);
}

// The boards as LeetCode's, with a line for each row.
static void answer(const Problem *problem, const Entry *entry, const Input *input, Text *out,
                   FILE *stream) {
    (void)stream;
    BOARDS.answer(problem, entry, input, out, NULL);
    text_replace(out, ",", "\n");
    text_replace(out, " ", "\n\n");
}

const Kind TEXTBOOK = {
    .name = "textbook",
    .answer = answer,
    .compare = compare,
    .diagnose = diagnose,
    .read_count = read_count,
    .returns_boards = true,
};
