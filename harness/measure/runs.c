#include "measure/runs.h"

#include "base/files.h"
#include "base/phrases.h"

#include <string.h>
#include <strings.h>

enum { BRIEF_COLUMNS = 24 };

static bool has_series(const Study *study, int run, const char *name) {
    for (int i = 0; i < study->count; i++)
        if (study->series[i].run == run && strcmp(study->series[i].name, name) == 0)
            return true;
    return false;
}

// A program has a compiler of its own, so only its machine places it.
static bool fits(const Study *study, const Series *series, int run) {
    const Result *ours = series->setting;
    const Result *theirs = study->run[run].setting;
    return is_same_origin(ours, theirs) && !has_series(study, run, series->name) &&
           (series->is_program ? strcasecmp(ours->cpu, theirs->cpu) == 0
                               : is_same_build(ours, theirs));
}

// A variant goes to the latest run that lacks it. Programs come afterwards, and fill the earliest.
static void join_run(Study *study, Series *series) {
    int chosen = study->runs;
    for (int run = 0; run < study->runs; run++)
        if (fits(study, series, run) && !(series->is_program && chosen < run))
            chosen = run;
    series->run = chosen;
    if (series->run == study->runs) {
        study->run = grow(study->run, (size_t)study->runs, sizeof(Run));
        study->run[study->runs++] = (Run){.setting = series->setting, .threads = 1, .isa = ""};
    }
    Run *run = &study->run[series->run];
    run->threads = series->threads > run->threads ? series->threads : run->threads;
    run->isa = series->setting->isa[0] != '\0' ? series->setting->isa : run->isa;
}

static Finding threads_finding(int threads) {
    return threads == 1 ? FINDING("setting.one-thread") : FINDING("setting.threads", threads);
}

// Only the flags that some other run lacks.
static Line distinct_flags(const Study *study, const Run *run) {
    Line distinct = line("%s", "");
    const char *at = run->setting->flags;
    for (size_t length = 0; *(at += strspn(at, " ")) != '\0'; at += length) {
        length = strcspn(at, " ");
        const Line flag = line(" %.*s ", (int)length, at);
        int sharers = 0;
        for (int i = 0; i < study->runs; i++)
            sharers += strstr(line(" %s ", study->run[i].setting->flags).text, flag.text) != NULL;
        if (sharers < study->runs)
            distinct = line("%s%s%.*s", distinct.text, distinct.text[0] != '\0' ? " " : "",
                            (int)length, at);
    }
    return distinct;
}

typedef enum {
    CPU,
    COMPILER,
    FLAGS,
    BUILD,
    VERSION,
    THREADS,
    ISA,
    BUDGET,
    FILE_NAME,
    PATH,
    NUMBER
} Aspect;

static Finding aspect_of(const Study *study, const Run *run, Aspect aspect) {
    const Result *row = run->setting;
    const char *file = row->file != NULL ? row->file : "";
    const char *const texts[] = {
        [CPU] = row->cpu, [COMPILER] = row->compiler,    [FLAGS] = row->flags, [BUILD] = row->build,
        [ISA] = run->isa, [FILE_NAME] = base_name(file), [PATH] = file};
    switch (aspect) {
    case VERSION:
        return FINDING("setting.version", row->version[0] != '\0' ? row->version : "1.0");
    case THREADS:
        return threads_finding(run->threads);
    case BUDGET:
        return row->budget > 0 ? FINDING("setting.budget", row->budget) : FINDING("word.as-is", "");
    case NUMBER:
        return FINDING("setting.number", (int)(run - study->run) + 1);
    default:
        return FINDING("word.as-is", texts[aspect]);
    }
}

static bool are_alike(Finding a, Finding b) {
    return strcasecmp(a.values.text, b.values.text) == 0;
}

static bool has_twin(const Study *study) {
    for (int i = 0; i < study->runs; i++)
        for (int j = 0; j < i; j++)
            if (are_alike(study->run[i].label, study->run[j].label))
                return true;
    return false;
}

// All that bears on speed is named if it differs. The rest only tells twins apart.
static void label_runs(Study *study) {
    for (Aspect aspect = CPU; aspect <= NUMBER && (aspect < BUDGET || has_twin(study)); aspect++) {
        bool differs = false;
        const Run *first = NULL;
        for (const Run *run = study->run; run < study->run + study->runs; run++) {
            if (aspect == ISA && run->isa[0] == '\0') // nothing in this run depends on it
                continue;
            first = first != NULL ? first : run;
            differs |= !are_alike(aspect_of(study, run, aspect), aspect_of(study, first, aspect));
        }
        for (Run *run = study->run; differs && run < study->run + study->runs; run++) {
            const Finding part = aspect == FLAGS
                                     ? FINDING("word.as-is", distinct_flags(study, run).text)
                                     : aspect_of(study, run, aspect);
            if (!are_alike(part, FINDING("word.as-is", "")))
                run->label = run->label.key != NULL ? FINDING("word.list", run->label, part) : part;
        }
    }
    for (Run *run = study->run; study->runs > 1 && run < study->run + study->runs; run++) {
        run->label = run->label.key != NULL ? run->label : aspect_of(study, run, NUMBER);
        study->has_numbered_runs |= display_width(worded(run->label, ENGLISH).text) > BRIEF_COLUMNS;
    }
    for (Run *run = study->run; run < study->run + study->runs; run++) {
        run->brief = study->has_numbered_runs ? aspect_of(study, run, NUMBER) : run->label;
        if (!are_alike(run->brief, run->label))
            run->label = FINDING("place.file", run->brief, run->label);
    }
}

static void give_title(const Study *study, Series *series) {
    const Run *run = &study->run[series->run];
    Finding setting = run->brief;
    bool runs_differ = false;
    bool series_differ = false;
    for (int i = 0; i < study->runs; i++)
        runs_differ |= study->run[i].threads != run->threads;
    EACH_SERIES (other, study)
        series_differ |= other->threads != series->threads;
    if (series_differ && !runs_differ)
        setting = setting.key != NULL
                      ? FINDING("word.list", setting, threads_finding(series->threads))
                      : threads_finding(series->threads);
    else if (series->threads != run->threads)
        setting = FINDING("setting.uses-one", setting);
    series->title = setting.key != NULL ? FINDING("setting.title", series->label, setting)
                                        : FINDING("word.as-is", series->label);
}

void find_runs(Study *study) {
    for (int i = 0; i < study->count; i++)
        study->series[i].run = -1;
    for (int programs = 0; programs < 2; programs++)
        for (Series *series = study->series; series < study->series + study->count; series++)
            if (series->is_program == (programs == 1))
                join_run(study, series);
    label_runs(study);
    for (int i = 0; i < study->count; i++)
        give_title(study, &study->series[i]);
}
