#include "search/known.h"

#include "base/numbers.h"
#include "base/table.h"

static uint64_t solutions[MAX_N + 1];
static uint64_t families[MAX_N + 1];

static bool read_row(const char *const cells[], void *context, Line *why) {
    (void)context;
    uint64_t n = 0;
    return (parse_whole(cells[0], &n) && n <= MAX_N && parse_whole(cells[1], &solutions[n]) &&
            parse_whole(cells[2], &families[n])) ||
           reject(why, "not a count");
}

static void load(void) {
    static const char *const names[] = {"n", "solutions", "up_to_symmetry"};
    if (solutions[1] == 0)
        table_read_asset("data/known-counts.csv", names, LENGTH(names), read_row);
}

static uint64_t choose(int n, int k) {
    uint64_t ways = 1;
    for (int i = 1; i <= k; i++)
        ways = ways * (uint64_t)(n - k + i) / (uint64_t)i;
    return ways;
}

uint64_t known_count(Rule rule, int n, int m) {
    if (rule == RULE_QUEENS) {
        load();
        return solutions[n];
    }
    if (rule == RULE_INCREASING)
        return choose(n, m);
    if (rule == RULE_NON_DECREASING)
        return choose(n + m - 1, m);
    uint64_t ways = 1;
    for (int i = 0; i < m; i++)
        ways *= (uint64_t)(rule == RULE_DISTINCT ? n - i : n);
    return ways;
}

uint64_t known_families(int n) {
    load();
    return families[n];
}
