#include "measure/setting.h"

#include "base/system.h"
#include "base/terminal.h"
#include "build_info.h"
#include "measure/series.h"
#include "run/user_variant.h"
#include "search/catalog.h"

#include <string.h>
#include <time.h>

// In these three, a NULL stands for this program.
static const char *compiler_of(const UserVariant *user) {
    return user != NULL ? user->profile.compiler : BUILD_COMPILER;
}

static Line flags_of(const UserVariant *user) {
    return user != NULL ? line("C11%s", language_tool(&VARIANT_LANGUAGE)->flags.text)
                        : line("%s", BUILD_FLAGS);
}

// This program's sanitisers slow whatever it loads.
static const char *build_kind(const UserVariant *user) {
    const Line flags = flags_of(user);
    if (strstr(BUILD_FLAGS, "-fsanitize") != NULL)
        return "sanitised";
    if (strstr(flags.text, "-coverage") != NULL || strstr(flags.text, "-fprofile-") != NULL)
        return "instrumented";
    return (user != NULL ? user->profile.is_optimised : IS_OPTIMISED) ? "optimised" : "unoptimised";
}

// It begins with a word, or a spreadsheet would rewrite it as a date.
Line new_run_id(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char second[32];
    strftime(second, sizeof second, "%Y%m%d-%H%M%S", gmtime(&now.tv_sec));
    return line("run-%s-%06ld", second, now.tv_nsec / 1000);
}

void describe_run(const char *run_id, Result *result) {
    snprintf(result->cpu, sizeof result->cpu, "%.127s", system_cpu_name().text);
    snprintf(result->build, sizeof result->build, "%s", build_kind(NULL));
    snprintf(result->version, sizeof result->version, "%s", BUILD_VERSION);
    snprintf(result->run_id, sizeof result->run_id, "%.47s", run_id);
}

void describe_build(const Entry *entry, const Task *task, Result *result) {
    const Variant *variant = entry->timed;
    const UserVariant *user = user_variant_of(entry);
    result->threads = variant->uses_threads ? (uint64_t)task->threads : 1;
    snprintf(result->isa, sizeof result->isa, "%s", variant->uses_isa ? ISA_NAMES[task->isa] : "");
    snprintf(result->compiler, sizeof result->compiler, "%s", compiler_of(user));
    if (result->note[0] == '\0')
        snprintf(result->note, sizeof result->note, "%s", unusable_note(entry));
    snprintf(result->flags, sizeof result->flags, "%.255s", flags_of(user).text);
    snprintf(result->build, sizeof result->build, "%s", build_kind(user));
}

void warn_if_untimeable(const Entry *entry) {
    const UserVariant *user = entry != NULL ? user_variant_of(entry) : NULL;
    if (is_untimeable(build_kind(user), flags_of(user).text))
        REMARK("bench.untimeable", build_kind(user));
}

void warn_if_compilers_differ(const Selection *variants) {
    const char *other = NULL;
    bool has_ours = false;
    for (int i = 0; i < variants->count; i++) {
        const UserVariant *user = user_variant_of(variants->entry[i]);
        has_ours |= user == NULL;
        if (strcmp(compiler_of(user), BUILD_COMPILER) != 0)
            other = compiler_of(user);
    }
    if (other != NULL && has_ours)
        REMARK("own.other-compiler", other, BUILD_COMPILER);
}
