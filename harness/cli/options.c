#include "cli/options.h"

#include "base/choice.h"
#include "base/ending.h"
#include "base/numbers.h"
#include "search/catalog.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_THREADS = 1024 };
static const double LARGEST_AMOUNT = 1e6;

const Option OPTIONS[] = {
    [OPTION_VARIANT] = {"variant", "V", "the approach to use; 'nqueens list' names them"},
    [OPTION_M] = {"m", "M", "the length, for a sequence variant (default: N)"},
    [OPTION_THREADS] = {"threads", "T", "use at most T threads"},
    [OPTION_ISA] = {"isa", "I", "force an instruction set: scalar, neon, avx2 or avx512"},
    [OPTION_STATS] = {"stats", NULL, "print the exact work counters as CSV"},
    [OPTION_SHARD] = {"shard", "I/K", "do part I of K, and print it as CSV for 'nqueens merge'"},
    [OPTION_LIMIT] = {"limit", "K", "stop after K"},
    [OPTION_UNIQUE] = {"unique", NULL,
                       "keep one board of each family under rotation and reflection"},
    [OPTION_CSV] = {"csv", NULL, "print CSV"},
    [OPTION_SVG] = {"svg", NULL, "print the whole search tree as an SVG picture"},
    [OPTION_N] = {"n", "LO..HI",
                  "the board sizes to try (default: from 1 until the budget is spent)"},
    [OPTION_BUDGET] = {"budget", "S",
                       "the longest that one solve may take, in seconds (default: 1)"},
    [OPTION_WITH] = {"with", "FILE", "time your own program too; may be repeated"},
    [OPTION_OUT] = {"out", "PATH", "where to write"},
    [OPTION_FORMAT] = {"format", "F", "svg (the default), png, pdf, or text for the terminal"},
    [OPTION_TIME_LIMIT] = {"time-limit", "S",
                           "seconds for one input, in place of the judge's limit"},
    [OPTION_MEMORY_LIMIT] = {"memory-limit", "MB", "megabytes, in place of the judge's limit"},
    [OPTION_NO_SANDBOX] = {"no-sandbox", NULL,
                           "run programs without bubblewrap; only for code that you trust"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
};

const char *const FORMATS[] = {"svg", "png", "pdf", "text"};

bool has(const Arguments *arguments, OptionId id) {
    return arguments->value[id] != NULL;
}

const char *text_option(const Arguments *arguments, OptionId id, const char *usual) {
    return has(arguments, id) ? arguments->value[id] : usual;
}

uint64_t whole_from(const char *text, const char *what, uint64_t least, uint64_t most) {
    uint64_t value = 0;
    if (!parse_whole(text, &value) || value < least || value > most)
        fail("%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.80s'", what, least,
             most, text);
    return value;
}

void pair_from(const char *text, const char *separator, const char *what, uint64_t most,
               int pair[2]) {
    const char *middle = strstr(text, separator);
    uint64_t first = 0;
    uint64_t second = 0;
    if (middle == NULL || !parse_whole(line("%.*s", (int)(middle - text), text).text, &first) ||
        !parse_whole(middle + strlen(separator), &second) || first < 1 || first > second ||
        second > most)
        fail("%s takes two numbers from 1 to %" PRIu64
             ", the smaller first, such as 4%s9; not '%.80s'",
             what, most, separator, text);
    pair[0] = (int)first;
    pair[1] = (int)second;
}

int board_size(const Arguments *arguments) {
    return (int)whole_from(arguments->operands.word[0], "N", 1, MAX_N);
}

int sequence_length(const Arguments *arguments, const Entry *entry, int n) {
    if (!has(arguments, OPTION_M))
        return n;
    if (entry->timed->rule == RULE_QUEENS)
        fail("--m is for the sequence variants, and %s places N queens", entry->timed->name);
    return (int)whole_from(arguments->value[OPTION_M], "--m", 1, (uint64_t)n);
}

const Entry *chosen_variant(const Arguments *arguments, Rule rule, bool must_list_boards) {
    if (!has(arguments, OPTION_VARIANT))
        return fastest_entry(rule, must_list_boards);
    const Entry *entry = require_entry(arguments->value[OPTION_VARIANT]);
    if (must_list_boards && !lists_boards(entry))
        fail("%s counts without visiting every solution; try --variant %s", entry->timed->name,
             fastest_entry(rule, true)->timed->name);
    return entry;
}

int chosen_threads(const Arguments *arguments, int usual) {
    const uint64_t threads =
        has(arguments, OPTION_THREADS)
            ? whole_from(arguments->value[OPTION_THREADS], "--threads", 1, INT32_MAX)
            : (uint64_t)usual;
    return threads < MAX_THREADS ? (int)threads : MAX_THREADS;
}

Isa chosen_isa(const Arguments *arguments) {
    if (!has(arguments, OPTION_ISA))
        return task_for(1, 1).isa;
    const Isa isa = (Isa)choice_from(arguments->value[OPTION_ISA], "instruction set", ISA_NAMES,
                                     LENGTH(ISA_NAMES));
    if (!isa_available(isa))
        fail("this CPU cannot run the %s kernel; its best is %s", ISA_NAMES[isa],
             ISA_NAMES[task_for(1, 1).isa]);
    return isa;
}

uint64_t chosen_limit(const Arguments *arguments) {
    return has(arguments, OPTION_LIMIT)
               ? whole_from(arguments->value[OPTION_LIMIT], "--limit", 1, INT64_MAX)
               : UINT64_MAX;
}

double positive_option(const Arguments *arguments, OptionId id, double usual) {
    double value = usual;
    if (has(arguments, id) &&
        (!parse_real(arguments->value[id], &value) || value <= 0 || value > LARGEST_AMOUNT))
        fail("--%s must be a number above 0 and at most %.0f, not '%.80s'", OPTIONS[id].name,
             LARGEST_AMOUNT, arguments->value[id]);
    return value;
}
