#include "run/errand.h"

#include "base/files.h"
#include "base/system.h"
#include "base/terminal.h"
#include "run/own.h"

#include <dlfcn.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

const char ERRAND_OPTION[] = "--internal-errand";

static const char REMARK_START[] = "nqueens: ";
enum { MEGABYTES = 2048, MOST_OUTPUT = 16 * MEGABYTE };
enum { LEFT_EARLY = 99 }; // our exit status when the variant calls exit()

// Both sides run this one executable, so a function is known by its distance from another.
typedef struct {
    uintptr_t distance;
    int n;
    int m;
    Variant variant;
    bool has_color;
} Envelope;

static void add_hex(Words *words, const void *bytes, size_t size) {
    Text hex = {0};
    for (size_t i = 0; i < size; i++) // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): padding
        text_printf(&hex, "%02x", ((const uint8_t *)bytes)[i]);
    words_add(words, text_string(&hex));
    text_free(&hex);
}

static void *from_hex(const char *hex) {
    uint8_t *bytes = zeroed(strlen(hex) / 2 + sizeof(Envelope), 1);
    for (size_t i = 0; i < strlen(hex) / 2; i++)
        bytes[i] = (uint8_t)strtoul((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
    return bytes;
}

Outcome errand_confine(const Errand *errand, double seconds, size_t output_limit) {
    const Own *own = own_of(errand->entry);
    const Variant *variant = errand->entry->timed;
    const Envelope envelope = {(uintptr_t)errand->work - (uintptr_t)errand_main, errand->n,
                               errand->m, *variant, stdout_has_color()};
    Words argv = {0};
    WORDS_ADD(&argv, confined_self(own->unsandboxed).text, ERRAND_OPTION, variant->name,
              errand->entry->path);
    add_hex(&argv, &envelope, sizeof envelope);
    add_hex(&argv, errand->orders, errand->size);
    const Limits limits = {seconds * (variant->uses_threads ? system_usable_cores() : 1),
                           MEGABYTES};
    const Outcome outcome =
        own_run(own, words_list(&argv), (Rules){.limits = limits, .output_limit = output_limit});
    words_free(&argv);
    return outcome;
}

// Our side of the confined process says why it ends, on the last line. NULL if it did not.
static const char *last_remark(const Outcome *outcome) {
    const char *last = NULL;
    for (const char *at = text_string(&outcome->errors); (at = strstr(at, REMARK_START)) != NULL;
         at++)
        last = at;
    return outcome->usage.fate == EXITED && !succeeded(&outcome->usage) ? last : NULL;
}

Finding errand_fault(const Errand *errand, const Outcome *outcome) {
    const char *said = last_remark(outcome);
    if (outcome->usage.fate == EXITED && outcome->usage.code == LEFT_EARLY)
        return FINDING("place.file", errand->entry->path, FINDING("own.exited", errand->n));
    return said != NULL ? FINDING("word.as-is", first_line(said + strlen(REMARK_START)).text)
                        : own_explain(own_of(errand->entry), errand->n, errand->m, &outcome->usage);
}

static void work_in_child(const void *context) {
    const Errand *errand = context;
    errand->work(errand, stdout);
}

Return errand_send(const Errand *errand, double seconds) {
    const Own *own = own_of(errand->entry);
    if (own != NULL && errand->n >= own->profile.breakdown.n)
        return (Return){.why = own->profile.breakdown.why};
    Outcome outcome =
        own != NULL
            ? errand_confine(errand, seconds, MOST_OUTPUT)
            : process_run(&(Job){.function = work_in_child, .context = errand, .seconds = seconds});
    const Usage *usage = &outcome.usage;
    Return result = {.output = outcome.output,
                     .is_done = succeeded(usage),
                     .is_late = usage->fate == TIMED_OUT ||
                                (usage->fate == SIGNALLED && usage->code == SIGALRM)};
    if (!result.is_done)
        result.why =
            own != NULL && !result.is_late ? errand_fault(errand, &outcome) : fate_of(usage);
    outcome.output = (Text){0};
    outcome_free(&outcome);
    return result;
}

Return errand_ask(const Errand *errand, double seconds, void *answer, size_t size) {
    Return result = errand_send(errand, seconds);
    if (result.is_done && result.output.length == size)
        memcpy(answer, result.output.bytes, size);
    else if (result.is_done)
        result = (Return){.output = result.output,
                          .why = FINDING("own.garbled", errand->entry->path, errand->n)};
    text_free(&result.output);
    return result;
}

void errand_do(const Errand *errand) {
    const Own *own = own_of(errand->entry);
    if (own == NULL) {
        buffer_output(stdout);
        errand->work(errand, stdout);
        return;
    }
    // After any other fault it is still run: the steps that lead to a crash are worth seeing.
    const Breakdown *known = &own->profile.breakdown;
    if (known->n == 0 || (own->profile.hangs && errand->n >= known->n)) {
        remark(known->why);
        finish(FOUND_WRONG);
    }
    Outcome outcome = errand_confine(errand, INFINITY, PASSED_ON);
    if (ferror(stdout))
        finish(TROUBLE);
    const char *said = last_remark(&outcome);
    remark_lines(text_string(&outcome.errors));
    if (said != NULL)
        finish(outcome.usage.code == TROUBLE ? TROUBLE : FOUND_WRONG);
    if (!succeeded(&outcome.usage) || errand->n >= known->n) {
        remark(succeeded(&outcome.usage) ? known->why : errand_fault(errand, &outcome));
        finish(FOUND_WRONG);
    }
    outcome_free(&outcome);
}

// The rest runs in the confined process.

static Errand received;
static bool is_ending;

static void note_ending(void *out) {
    is_ending = true;
    fflush(stdout);
    fflush(out);
}

static void blame_exit(void) {
    if (is_ending)
        return;
    fflush(stdout);
    _exit(LEFT_EARLY);
}

static const Variant *load(const char *library) {
    void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
    const Variant *variant = handle != NULL ? dlsym(handle, "VARIANT") : NULL;
    if (variant == NULL || variant->count == NULL) {
        REMARK("place.file", received.entry->path,
               handle != NULL ? FINDING("own.no-variant")
                              : FINDING("own.does-not-link", dlerror()));
        finish(FOUND_WRONG);
    }
    return variant;
}

void errand_main(const char *const argv[]) {
    for (int i = 0; i < 4; i++)
        if (argv[i] == NULL)
            FAIL("usage.internal", ERRAND_OPTION);
    // What the variant prints must not mix with what it finds.
    FILE *out = fdopen(dup(STDOUT_FILENO), "w");
    if (out == NULL || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        FAIL("usage.internal", ERRAND_OPTION);
    setvbuf(stdout, NULL, _IOLBF, 0);
    buffer_output(out);
    static Envelope *envelope;
    static Text source;
    static Entry entry;
    envelope = from_hex(argv[2]);
    source = load_file("learner.c", 4 * (size_t)MEGABYTE);
    entry = (Entry){&envelope->variant, NULL, argv[1], text_string(&source)};
    const uintptr_t address = (uintptr_t)errand_main + envelope->distance;
    received =
        (Errand){.entry = &entry, .n = envelope->n, .m = envelope->m, .orders = from_hex(argv[3])};
    received.work = (void (*)(const Errand *, FILE *))address; // NOLINT(performance-no-int-to-ptr)
    set_color(envelope->has_color);
    at_end(note_ending, out);
    atexit(blame_exit);
    envelope->variant.name = argv[0];
    envelope->variant.idea = "";
    envelope->variant.count = load("./timed.so")->count;
    entry.watched = load("./watched.so");
    received.work(&received, out);
    finish(ALL_WELL);
}
