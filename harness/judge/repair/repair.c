#include "judge/repair/repair.h"

#include "base/batch.h"
#include "base/terminal.h"

#include <math.h>
#include <string.h>

enum { MOST_CONFIRMED = 4, MOST_CURES = 3, FIRSTS_OF_PAIRS = 4 };

typedef struct {
    Grade *grade;
    const Screen *screen;
    int confirmations;
    bool is_done;

    // Of this round: single edits, or pairs.
    Candidate *candidates;
    double *distances;
    size_t count;
    size_t batch;
} Search;

static size_t batch_size(const Search *search, size_t item) {
    const size_t left = search->count - item * search->batch;
    return left < search->batch ? left : search->batch;
}

static void screen_batch(size_t item, void *context) {
    const Search *search = context;
    const size_t start = item * search->batch;
    screen_candidates(search->screen, search->candidates + start, batch_size(search, item),
                      search->distances + start);
    send_report(search->distances + start, batch_size(search, item) * sizeof(double));
}

static int line_breaks(const char *text, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

// A second edit knows its line in the edited file; the learner has the first.
static int own_line(const Program *program, const Edit *first, const Edit *second) {
    const char *source = program->file[first->file].text.bytes;
    const int start = 1 + line_breaks(source, first->from);
    const int added = line_breaks(first->text, strlen(first->text)) -
                      line_breaks(source + first->from, first->to - first->from);
    if (second->file != first->file || second->line <= start)
        return second->line;
    return second->line - added > start ? second->line - added : start;
}

static void record(Grade *grade, Candidate passed, const Program *mended) {
    Repair *repair = &grade->repair;
    repair->mended = program_copy(mended);
    repair->bug[repair->bugs++] =
        (Bug){passed.first->kind, {passed.first->file, passed.first->line}};
    if (passed.second != NULL)
        repair->bug[repair->bugs++] =
            (Bug){passed.second->kind,
                  {passed.second->file, own_line(grade->program, passed.first, passed.second)}};
}

// A right edit may lay bare an array that was too small all along, so that is mended with it.
static void try_to_confirm(Grade *grade, Candidate candidate) {
    PROGRESS("progress.confirming");
    Program mended = edited(grade->program, candidate);
    Lead objection = {0};
    if (confirm(grade, &mended, &grade->repair.how_far, &objection)) {
        record(grade, candidate, &mended);
    } else if (objection.phrase != NULL && candidate.second == NULL &&
               strcmp(objection.phrase, candidate.first->kind->phrase) != 0) {
        Edits cures = edits_of(&mended, grade->problem, objection);
        for (size_t i = 0, tried = 0; i < cures.count && grade->repair.bugs == 0; i++)
            if (strcmp(cures.item[i].kind->phrase, objection.phrase) == 0 && tried++ < MOST_CURES)
                try_to_confirm(grade, (Candidate){candidate.first, &cures.item[i]});
        edits_free(&cures);
    }
    program_free(&mended);
}

static void take_batch(size_t item, const Outcome *outcome, void *context) {
    Search *search = context;
    Grade *grade = search->grade;
    const size_t start = item * search->batch;
    const size_t end = start + batch_size(search, item);
    memcpy(search->distances + start, outcome->report.bytes, (end - start) * sizeof(double));
    // The screen tells less about a program that fails only on a large board.
    const bool is_large = grade->test.input.n[0] > LARGEST_SCREENED_N;
    const size_t most = is_large ? MOST_CONFIRMED : MOST_CONFIRMED / 2;
    PROGRESS(search->candidates->second == NULL ? "progress.edits" : "progress.pairs", end,
             search->count);
    for (size_t i = start, tried = 0; i < end && !search->is_done && tried < most; i++) {
        if (search->distances[i] != 0)
            continue;
        try_to_confirm(grade, search->candidates[i]);
        tried++;
        search->is_done = grade->repair.bugs > 0 || ++search->confirmations == MOST_CONFIRMED;
    }
}

// The batches are the same on any number of cores, and are taken in order.
static void play_round(Search *search) {
    const size_t most = search->grade->program->language->batch;
    const size_t half = search->count / 2 + 1;
    search->batch = most > 0 && most < half ? most : half;
    process_each(&(Batch){.count = (search->count + search->batch - 1) / search->batch,
                          .work = screen_batch,
                          .take = take_batch,
                          .context = search,
                          .is_done = &search->is_done});
}

// Of the edits that bring the answers closer, the closest; a likelier one is given some grace.
// Mending one bug of two can also take them further off, so an edit of a suspect kind also counts.
static const Edit *take_first(Search *search, bool takes_suspect) {
    const Edit *best = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < search->count; i++) {
        const Edit *edit = search->candidates[i].first;
        const double distance = search->distances[i];
        const bool is_suspect = takes_suspect && edit->kind->is_suspect && isfinite(distance);
        const double score = (is_suspect ? 0 : distance) + edit->doubt / 100.0;
        if ((is_suspect || distance < search->screen->distance) && score < least)
            least = score, best = edit;
    }
    for (size_t i = 0; i < search->count && best != NULL; i++)
        if (search->candidates[i].first->line == best->line &&
            search->candidates[i].first->kind == best->kind)
            search->distances[i] = INFINITY;
    return best;
}

static void try_pairs(Search *search, size_t most) {
    const Grade *grade = search->grade;
    const Edit *firsts[FIRSTS_OF_PAIRS];
    Edits seconds[FIRSTS_OF_PAIRS];
    int count = 0;
    for (; count < FIRSTS_OF_PAIRS && (firsts[count] = take_first(search, count % 2 == 0)) != NULL;
         count++) {
        Program once = edited(grade->program, (Candidate){firsts[count], NULL});
        // The first wrong step is the first bug's, and says nothing of where a second is.
        seconds[count] =
            edits_of(&once, grade->problem,
                     grade->lead.place.line == grade->step.line ? (Lead){0} : grade->lead);
        program_free(&once);
    }
    // The closest first edit gets the most seconds, the next half as many, and so on.
    search->count = 0;
    for (size_t turn = 0; turn < most; turn++)
        for (size_t i = 0; i < (size_t)count && search->count < most; i++)
            if (turn % (i + 1) == 0 && turn / (i + 1) < seconds[i].count)
                search->candidates[search->count++] =
                    (Candidate){firsts[i], &seconds[i].item[turn / (i + 1)]};
    play_round(search);
    while (count > 0)
        edits_free(&seconds[--count]);
}

bool find_repair(Grade *grade) {
    if (!is_worth_editing(grade->program, &grade->repair.skipped))
        return false;
    const Screen screen = screen_for(grade);
    const size_t most = most_single_edits(&screen);
    Search search = {.grade = grade,
                     .screen = &screen,
                     .candidates = zeroed(most, sizeof(Candidate)),
                     .distances = zeroed(most, sizeof(double))};
    Lead lead = grade->lead;
    if (lead.phrase == NULL && grade->test.input.n[0] > LARGEST_SCREENED_N)
        lead.phrase = "edit.too-small"; // the usual reason to fail only on a large board
    Edits singles = edits_of(grade->program, grade->problem, lead);
    for (; search.count < singles.count && search.count < most; search.count++)
        search.candidates[search.count].first = &singles.item[search.count];
    play_round(&search);
    bool has_suspect = false;
    for (size_t i = 0; i < search.count; i++)
        has_suspect |=
            search.candidates[i].first->kind->is_suspect && isfinite(search.distances[i]);
    const size_t pairs = most_pairs(&screen, search.count, has_suspect);
    if (!search.is_done && pairs > 0)
        try_pairs(&search, pairs);
    edits_free(&singles);
    free(search.candidates);
    free(search.distances);
    return grade->repair.bugs > 0;
}
