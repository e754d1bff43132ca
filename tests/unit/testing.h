// What every unit test needs: cmocka, and seeded random numbers for the property tests.
#ifndef NQUEENS_TESTING_H
#define NQUEENS_TESTING_H

#include "base/phrases.h"
#include "base/system.h"

#include <locale.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static struct CMUnitTest all_tests[64];
static size_t test_count;

// A test puts itself on the list, so none can be left out.
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void list_##name(void) {                                   \
        all_tests[test_count++] = (struct CMUnitTest)cmocka_unit_test(name);                       \
    }                                                                                              \
    static void name(__attribute__((unused)) void **state)

int main(void) { // NOLINT(misc-definitions-in-headers)
    setlocale(LC_CTYPE, SYSTEM_UTF8_LOCALE);
    return test_count == 0 ||
           _cmocka_run_group_tests("tests", all_tests, test_count, NULL, NULL) != 0;
}

#define english(finding) worded(finding, ENGLISH).text

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (strstr(text, part) == NULL)                                                            \
            fail_msg("'%.300s' lacks '%s'", text, part);                                           \
    } while (0)

static inline int random_below(int bound) {
    static uint64_t state = 9663;
    state = state * 6364136223846793005 + 1442695040888963407;
    return (int)((state >> 33) % (uint64_t)bound);
}

static inline Text text_of(const char *string) {
    return (Text){.bytes = (char *)string, .length = strlen(string)};
}

#endif
