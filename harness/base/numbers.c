#include "base/numbers.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

Line human_count(double count) {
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
    const char *name;
} Unit;

static Line in_units(double value, int digits, const Unit units[], int count) {
    int unit = 0;
    while (unit + 1 < count && round_to_digits(value / units[unit + 1].size, digits) >= 1)
        unit++;
    const double rounded = round_to_digits(value / units[unit].size, digits);
    return rounded < 100 ? line("%g%s", rounded, units[unit].name)
                         : line("%s%s", human_count(rounded).text, units[unit].name);
}

Line human_about(double count) {
    static const Unit units[] = {
        {1, ""}, {1e6, " million"}, {1e9, " billion"}, {1e12, " trillion"}};
    return count >= 1e15 ? human_count(count) : in_units(count, 3, units, LENGTH(units));
}

Line human_seconds(double seconds) {
    static const Unit short_units[] = {{1e-9, " ns"}, {1e-6, " µs"}, {1e-3, " ms"}, {1, " s"}};
    static const Unit long_units[] = {
        {60, " min"}, {3600, " h"}, {86400, " days"}, {31557600, " years"}};
    if (seconds <= 120)
        return in_units(seconds, 3, short_units, LENGTH(short_units));
    int units = 1; // only from two of a unit upwards, so that plurals are right
    while (units < LENGTH(long_units) && seconds >= 2 * long_units[units].size)
        units++;
    return in_units(seconds, 2, long_units, units);
}

Line human_factor(double factor) {
    static const Unit times[] = {{1, "×"}};
    return in_units(factor, 2, times, 1);
}

Line human_kilobytes(double kilobytes) {
    static const Unit units[] = {{1, " KB"}, {1024, " MB"}, {1024 * 1024, " GB"}};
    return in_units(kilobytes, 3, units, LENGTH(units));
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

// Removes the marks from 1,234,567 or 1.234.567 or 1 234 567. False if the text is not like that.
static bool ungroup(const char *text, char digits[32]) {
    static const char *const marks[] = {",", ".", " ", "'", "\u00a0", "\u202f"};
    const size_t lead = strspn(text, DIGITS);
    if (lead < 1 || lead > 3 || text[0] == '0' || strlen(text) >= 32)
        return false;
    for (int i = 0; i < LENGTH(marks); i++) {
        const size_t size = strlen(marks[i]);
        char *end = stpncpy(digits, text, lead);
        const char *rest = text + lead;
        for (; strncmp(rest, marks[i], size) == 0 && strspn(rest + size, DIGITS) == 3;
             rest += size + 3)
            end = stpncpy(end, rest + size, 3);
        *end = '\0';
        if (*rest == '\0')
            return true;
    }
    return false;
}

bool parse_sheet_whole(const char *text, uint64_t *value) {
    if (parse_whole(text, value))
        return true;
    double real = 0;
    const bool is_whole_real = parse_real(text, &real) && real == floor(real) && real < 1e19;
    char digits[32];
    if (ungroup(text, digits))
        return !is_whole_real && parse_whole(digits, value); // 7,000 could be 7 or 7000
    *value = is_whole_real ? (uint64_t)real : 0;
    return is_whole_real;
}
