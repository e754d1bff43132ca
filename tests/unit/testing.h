// What every unit test needs: cmocka, and seeded random numbers for the property tests.
#ifndef NQUEENS_TESTING_H
#define NQUEENS_TESTING_H

#include "base/text.h"

#include <locale.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        setlocale(LC_CTYPE, "C.UTF-8");                                                            \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL) != 0;                                     \
    }

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (strstr(text, part) == NULL)                                                            \
            fail_msg("'%s' lacks '%s'", text, part);                                               \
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
