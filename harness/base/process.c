#include "base/process.h"

#include "base/child.h"
#include "base/files.h"
#include "base/terminal.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

static const double LONGEST_TICK = 0.1; // any longer, and we were suspended

static Fate supervise(const Job *job, Child *child, double started) {
    double passed = 0;
    for (double asked = started, before = started; !child_has_ended(child); listen_to(child, 1)) {
        const double now = seconds_now();
        passed += fmin(now - before, LONGEST_TICK);
        before = now;
        if (passed > job->seconds)
            return TIMED_OUT;
        if (child->text[OUTPUT].length > child->limit)
            return FLOODED;
        if (interrupted() || child->is_unheard)
            return STOPPED;
        if (job->must_stop != NULL && now - asked >= TICK) {
            asked = now;
            if (job->must_stop())
                return STOPPED;
        }
    }
    return EXITED;
}

Outcome process_run(const Job *job) {
    begin_waiting();
    Child child;
    const double started = seconds_now();
    child_start(job, &child);
    Usage usage = {.fate = supervise(job, &child, started)};
    usage.wall_seconds = seconds_now() - started;
    const Outcome outcome = child_conclude(&child, usage);
    end_waiting();
    return outcome;
}

bool succeeded(const Usage *usage) {
    return usage->fate == EXITED && usage->code == 0;
}

Finding fate_of(const Usage *usage) {
    switch (usage->fate) {
    case EXITED:
        return FINDING("fate.exited", usage->code);
    case SIGNALLED:
        return FINDING("fate.signalled", usage->code, strsignal(usage->code));
    case NOT_STARTED:
        return FINDING("fate.not-started", system_error(usage->code));
    case TIMED_OUT:
        return FINDING("fate.timed-out");
    case FLOODED:
        return FINDING("fate.flooded");
    default:
        return FINDING("fate.stopped");
    }
}

void outcome_free(Outcome *outcome) {
    text_free(&outcome->output);
    text_free(&outcome->errors);
    text_free(&outcome->report);
}

void send_report(const void *report, size_t size) {
    if (write(REPORT_DESCRIPTOR, report, size) != (ssize_t)size)
        _exit(TROUBLE);
}

Line find_program(const char *name) {
    if (strchr(name, '/') != NULL)
        return access(name, X_OK) == 0 && !is_folder(name) ? absolute(name) : line("%s", "");
    for (const char *at = getenv("PATH"); at != NULL && *at != '\0';) {
        const size_t length = strcspn(at, ":");
        const Line path =
            line("%.*s/%s", length > 0 ? (int)length : 1, length > 0 ? at : ".", name);
        if (access(path.text, X_OK) == 0 && !is_folder(path.text))
            return absolute(path.text);
        at += length + (at[length] == ':');
    }
    return line("%s", "");
}
