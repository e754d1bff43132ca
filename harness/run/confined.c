#include "run/confined.h"

#include "base/system.h"
#include "base/terminal.h"
#include "run/sandbox.h"

#include <math.h>
#include <string.h>

Words bare_environment(const char *home) {
    const char *path = getenv("PATH");
    Words all = {0};
    WORDS_ADD(&all, line("PATH=%s", path != NULL ? path : "/usr/bin:/bin").text,
              line("LANG=%s", SYSTEM_UTF8_LOCALE).text, line("HOME=%s", home).text,
              line("TMPDIR=%s", home).text);
    return all;
}

Line confined_self(bool unsandboxed) {
    return unsandboxed ? system_own_path() : line("%s", SANDBOX_SELF);
}

Outcome run_confined(const Words *sandbox, Job job, Rules rules) {
    Words command = {0};
    if (sandbox != NULL)
        words_add_all(&command, words_list(sandbox));
    add_supervisor(&command, confined_self(sandbox == NULL).text, rules);
    words_add_all(&command, job.argv);
    job.argv = words_list(&command);
    job.seconds = INFINITY;
    Outcome outcome = process_run(&job);
    words_free(&command);
    // Outside the sandbox, the program can kill its supervisor.
    const bool was_ended =
        outcome.usage.fate == STOPPED || (sandbox == NULL && outcome.usage.fate == SIGNALLED);
    if (outcome.report.length == sizeof(Usage))
        memcpy(&outcome.usage, outcome.report.bytes, sizeof(Usage));
    else if (!was_ended)
        FAIL("sandbox.failed", outcome.errors.length > 0
                                   ? FINDING("word.as-is", first_line(outcome.errors.bytes).text)
                                   : fate_of(&outcome.usage));
    return outcome;
}
