#include "search/catalog.h"

#include "base/choice.h"
#include "base/ending.h"
#include "base/words.h"

#include <math.h>
#include <strings.h>

static const double NODES_IN_A_DAY = 1e12;

const char *const ISA_NAMES[] = {
    [ISA_SCALAR] = "scalar", [ISA_NEON] = "neon", [ISA_AVX2] = "avx2", [ISA_AVX512] = "avx512"};

const Entry *entry_at(int index) {
    for (Group group = GROUP_LADDER; group <= GROUP_SEQUENCE; group++)
        for (int i = 0; i < registry_size; i++)
            if (registry[i].timed->group == group && index-- == 0)
                return &registry[i];
    abort();
}

int entry_index(const Entry *entry) {
    int index = 0;
    while (entry_at(index) != entry)
        index++;
    return index;
}

const Entry *entry_named(const char *name) {
    for (int i = 0; i < registry_size; i++)
        if (strcasecmp(registry[i].timed->name, name) == 0)
            return &registry[i];
    return NULL;
}

const Entry *require_entry(const char *name) {
    Words names = {0};
    for (int i = 0; i < registry_size; i++)
        words_add(&names, entry_at(i)->timed->name);
    const int index = choice_from(name, "variant", words_list(&names), registry_size);
    words_free(&names);
    return entry_at(index);
}

const Entry *fastest_entry(Rule rule, bool must_list_boards) {
    const Entry *fastest = NULL;
    for (int i = 0; i < registry_size; i++) {
        const Entry *entry = entry_at(i);
        if (entry->timed->rule == rule && entry->timed->group != GROUP_MISTAKE &&
            (!must_list_boards || lists_boards(entry)) &&
            (fastest == NULL || entry->timed->largest_n >= fastest->timed->largest_n))
            fastest = entry;
    }
    if (fastest == NULL)
        fail("this build has no variant for that job");
    return fastest;
}

const char *group_name(Group group) {
    static const char *const names[] = {[GROUP_LADDER] = "ladder",
                                        [GROUP_TUNED] = "tuned",
                                        [GROUP_MISTAKE] = "mistake",
                                        [GROUP_SEQUENCE] = "sequence"};
    return names[group];
}

bool lists_boards(const Entry *entry) {
    return entry->timed->group != GROUP_TUNED;
}

bool counts_queens_rightly(const Entry *entry) {
    return entry->timed->group == GROUP_LADDER || entry->timed->group == GROUP_TUNED;
}

void require_reach(const Entry *entry, int n, int m, bool must_list_boards) {
    const Variant *variant = entry->timed;
    // A short sequence is quick whatever N is: there are at most N^M.
    if (n <= variant->largest_n || (variant->rule != RULE_QUEENS && pow(n, m) <= NODES_IN_A_DAY))
        return;
    const Variant *fastest = fastest_entry(variant->rule, must_list_boards)->timed;
    const Line advice = n <= fastest->largest_n ? line("try --variant %s", fastest->name)
                                                : line("no variant can do this one");
    fail("%s stops at N=%d, because N=%d would take it more than a day; %s", variant->name,
         variant->largest_n, n, advice.text);
}

void warn_if_mistake(const Entry *entry) {
    if (entry->timed->group == GROUP_MISTAKE)
        remark("%s is wrong on purpose. %s.", entry->timed->name, entry->timed->idea);
}

static void give_up(const char *reason) {
    fail("%s", reason);
}

Task task_for(int n, int m) {
    Isa isa = ISA_AVX512;
    while (!isa_available(isa))
        isa--;
    return (Task){
        .rows = m, .columns = n, .threads = 1, .isa = isa, .shards = 1, .give_up = give_up};
}
