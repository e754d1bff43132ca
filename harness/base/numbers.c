#include "base/numbers.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

Line human_count(double count, Locale locale) {
    (void)locale;
    if (count >= 1e15)
        return line("%.2g", count);
    char digits[32];
    const int length = snprintf(digits, sizeof digits, "%.0f", count);
    Line result;
    char *end = result.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    *end = '\0';
    return result;
}

static double round_to_digits(double value, int digits) {
    return strtod(line("%.*g", digits, value).text, NULL);
}

typedef struct {
    double size;
    const char *name[LOCALES];
} Unit;

static Line in_units(double value, int digits, const Unit units[], int count, Locale locale) {
    int unit = 0;
    while (unit + 1 < count && round_to_digits(value / units[unit + 1].size, digits) >= 1)
        unit++;
    const double rounded = round_to_digits(value / units[unit].size, digits);
    return line("%s%s",
                rounded < 100 ? line("%g", rounded).text : human_count(rounded, locale).text,
                units[unit].name[locale]);
}

Line human_about(double count, Locale locale) {
    static const Unit units[LOCALES][4] = {
        {{1, {""}}, {1e6, {" million"}}, {1e9, {" billion"}}, {1e12, {" trillion"}}},
        {{1, {"", ""}}, {1e4, {"", "만"}}, {1e8, {"", "억"}}, {1e12, {"", "조"}}}};
    return count >= 1e15 ? human_count(count, locale)
                         : in_units(count, 3, units[locale], 4, locale);
}

Line human_seconds(double seconds, Locale locale) {
    static const Unit short_units[] = {{1e-9, {" ns", "나노초"}},
                                       {1e-6, {" µs", "마이크로초"}},
                                       {1e-3, {" ms", "밀리초"}},
                                       {1, {" s", "초"}}};
    static const Unit long_units[] = {{60, {" min", "분"}},
                                      {3600, {" h", "시간"}},
                                      {86400, {" days", "일"}},
                                      {31557600, {" years", "년"}}};
    if (seconds <= 120)
        return in_units(seconds, 3, short_units, LENGTH(short_units), locale);
    int units = 1; // only from two of a unit upwards, so that plurals are right
    while (units < LENGTH(long_units) && seconds >= 2 * long_units[units].size)
        units++;
    return in_units(seconds, 2, long_units, units, locale);
}

Line human_factor(double factor, Locale locale) {
    return in_units(factor, 2, &(Unit){1, {"×", "배"}}, 1, locale);
}

Line human_kilobytes(double kilobytes, Locale locale) {
    static const Unit units[] = {
        {1, {" KB", " KB"}}, {1024, {" MB", " MB"}}, {1024 * 1024, {" GB", " GB"}}};
    return in_units(kilobytes, 3, units, LENGTH(units), locale);
}

bool parse_whole(const char *text, uint64_t *value) {
    if (text[0] == '\0' || text[strspn(text, DIGITS)] != '\0')
        return false;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return errno == 0 && *value != UINT64_MAX;
}

bool parse_real(const char *text, double *value) {
    char copy[64];
    if (strlen(text) >= sizeof copy || text[strspn(text, "0123456789.,eE+-")] != '\0')
        return false;
    snprintf(copy, sizeof copy, "%s", text);
    char *end = strchr(copy, ',');
    if (end != NULL)
        *end = '.';
    *value = strtod(copy, &end);
    return end > copy && *end == '\0' && isfinite(*value) && !signbit(*value);
}

enum { LONGEST_NUMBER = 64 };

// Copies a grouped number without its grouping marks. False if the text is not one.
static bool ungroup(const char *text, char decimal_mark, char plain[LONGEST_NUMBER]) {
    static const char *const marks[] = {",", ".", " ", "'", "\u202f"};
    const size_t lead = strspn(text, DIGITS);
    if (lead < 1 || lead > 3 || text[0] == '0' || text[lead] == decimal_mark ||
        strlen(text) >= LONGEST_NUMBER)
        return false;
    for (int i = 0; i < LENGTH(marks); i++) {
        const size_t size = strlen(marks[i]);
        char *end = stpncpy(plain, text, lead);
        const char *rest = text + lead;
        for (; strncmp(rest, marks[i], size) == 0 && strspn(rest + size, DIGITS) == 3;
             rest += size + 3)
            end = stpncpy(end, rest + size, 3);
        if (rest > text + lead && (*rest == '\0' || *rest == decimal_mark)) {
            memcpy(end, rest, strlen(rest) + 1);
            return true;
        }
    }
    return false;
}

bool is_grouped(const char *text, char decimal_mark) {
    char plain[LONGEST_NUMBER];
    return ungroup(text, decimal_mark, plain);
}

bool parse_sheet_real(const char *text, char decimal_mark, double *value) {
    char plain[LONGEST_NUMBER];
    return parse_real(ungroup(text, decimal_mark, plain) ? plain : text, value);
}

bool parse_sheet_whole(const char *text, char decimal_mark, uint64_t *value) {
    char plain[LONGEST_NUMBER];
    if (parse_whole(ungroup(text, decimal_mark, plain) ? plain : text, value))
        return true; // exact, where a double would round
    double real = 0;
    if (!parse_sheet_real(text, decimal_mark, &real) || real != floor(real) || real >= 1e19)
        return false;
    *value = (uint64_t)real;
    return true;
}
