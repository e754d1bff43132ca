#include "problems/output.h"

#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static Span trimmed(const char *at, const char *end) {
    while (end > at && is_blank(end[-1]))
        end--;
    return (Span){at, end};
}

Span whole_output(const Text *text) {
    return trimmed(text_string(text), text_string(text) + text->length);
}

size_t size_of(Span span) {
    return (size_t)(span.end - span.at);
}

Span take_until(Span *rest, char divider) {
    const char *found = memchr(rest->at, divider, size_of(*rest));
    const Span taken = {rest->at, found != NULL ? found : rest->end};
    rest->at = found != NULL ? found + 1 : rest->end;
    return taken;
}

Span take_line(Span *rest) {
    const Span taken = take_until(rest, '\n');
    return trimmed(taken.at, taken.end);
}

Span last_line(Span text) {
    Span last = text;
    while (size_of(text) > 0)
        last = take_line(&text);
    return last;
}

bool is_digits(Span span) {
    return size_of(span) > 0 && strspn(span.at, "0123456789") >= size_of(span);
}

bool is_same_span(Span a, Span b) {
    return size_of(a) == size_of(b) && memcmp(a.at, b.at, size_of(a)) == 0;
}

bool has_lines_in_order(const Text *expected, const Text *got) {
    Span wanted = whole_output(expected);
    bool has_others = false;
    for (Span printed = whole_output(got); size_of(printed) > 0;) {
        Span rest = wanted;
        const Span row = take_line(&printed);
        if (size_of(wanted) > 0 && is_same_span(take_line(&rest), row))
            wanted = rest;
        else
            has_others |= size_of(row) > 0;
    }
    return size_of(wanted) == 0 && has_others;
}

Difference compare_outputs(const Text *expected, const Text *got) {
    Span wanted = whole_output(expected);
    Span printed = whole_output(got);
    for (size_t number = 1; size_of(wanted) + size_of(printed) > 0; number++) {
        const Span a = take_line(&wanted);
        const Span b = take_line(&printed);
        if (!is_same_span(a, b))
            return (Difference){number, printable(a.at, size_of(a), 120),
                                printable(b.at, size_of(b), 120)};
    }
    return (Difference){0};
}

Words lines_of(const Text *text) {
    Words lines = {0};
    for (Span rest = whole_output(text); size_of(rest) > 0;) {
        const Span row = take_line(&rest);
        words_add(&lines, line("%.*s", (int)size_of(row), row.at).text);
    }
    return lines;
}

size_t count_lines(const Text *text) {
    size_t lines = 0;
    for (Span rest = whole_output(text); size_of(rest) > 0; take_line(&rest))
        lines++;
    return lines;
}
