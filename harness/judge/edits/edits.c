#include "judge/edits/edits.h"

#include "judge/edits/reading.h"
#include "judge/edits/rules.h"

#include <string.h>

static const char UNREAD[] = "ignores-input";
static const char SIBLING[] = "other-problem";

static const EditKind KINDS[] = {
    {"edit.opens-file", "reads-file", NULL, true},
    {"edit.unconverted", NULL, UNREAD, true},
    {"edit.shared-rows", NULL, NULL, true},
    {"edit.shallow-copy", "shallow-copy", NULL, true},
    {"edit.shadows", NULL, UNREAD, true},
    {"edit.narrow", NULL, NULL, false},
    {"edit.generator", NULL, SIBLING, false},
    {"edit.not-global", NULL, UNREAD, false},
    {"edit.not-local", NULL, NULL, false},
    {"edit.not-copied", NULL, NULL, false},
    {"edit.by-value", NULL, NULL, false},
    {"edit.too-small", NULL, NULL, false},
    {"edit.negative-index", NULL, NULL, false},
    {"edit.needs-abs", NULL, "one-diagonal", false},
    {"edit.needless-abs", NULL, NULL, false},
    {"edit.no-diagonals", NULL, "no-diagonal-check one-diagonal adjacent-diagonals", false},
    {"edit.no-column", NULL, "no-column-check", false},
    {"edit.every-row", NULL, "no-dedup", false},
    {"edit.no-undo", "no-undo", NULL, false},
    {"edit.wrong-undo", "no-undo", NULL, false},
    {"edit.no-mark", NULL, "no-column-check no-diagonal-check one-diagonal", false},
    {"edit.not-reset", NULL, NULL, false},
    {"edit.result-dropped", NULL, NULL, false},
    {"edit.never-printed", NULL, NULL, false},
    {"edit.never-called", NULL, "no-diagonal-check other-problem", false},
    {"edit.size-unread", NULL, UNREAD, false},
    {"edit.extra-print", NULL, NULL, false},
    {"edit.format", NULL, NULL, false},
    {"edit.goes-on", NULL, NULL, false},
    {"edit.skips", NULL, NULL, false},
    {"edit.no-value", NULL, NULL, false},
    {"edit.returns-early", NULL, UNREAD, false},
    // These know nothing of the fault, so their phrases tell only of the edit.
    {"edit.needless-test", NULL, "adjacent-diagonals other-problem", false},
    {"edit.needless", NULL, "ignores-input other-problem", false},
    {"edit.missing", NULL, "no-column-check no-diagonal-check one-diagonal", false},
    {"edit.moved", NULL, UNREAD, false},
    {"edit.logic", NULL, NULL, false},
    {"edit.comparison", NULL, SIBLING, false},
    {"edit.operator", NULL, "one-diagonal", false},
    {"edit.jump", NULL, NULL, false},
    {"edit.off-by-one", NULL, SIBLING, false},
    {"edit.value", NULL, "ignores-input adjacent-diagonals other-problem", false},
    {"edit.sides", NULL, NULL, false},
};

enum { LINE_LEAD = 25, KIND_LEAD = 60 };

const EditKind *edit_kind(const char *phrase) {
    for (int i = 0; i < LENGTH(KINDS); i++)
        if (strcmp(KINDS[i].phrase, phrase) == 0)
            return &KINDS[i];
    abort();
}

// An edit of these could pass only by accident.
static bool is_boilerplate(const Statement *statement) {
    return is(statement->first, "import from package using typedef global nonlocal ; pass") ||
           find_in(statement, "__name__ sync_with_stdio tie setrecursionlimit") != NULL;
}

static void draft_all(Editor editor) {
    find_variables(&editor);
    for (const Statement *at = editor.outline.root + 1; at < editor.outline.end; at++) {
        if (is_boilerplate(at))
            continue;
        rewrite(&editor, at);
        mirror_around_call(&editor, at);
        repeat_before_jump(&editor, at);
        move_statement(&editor, at);
        delete_prints(&editor, at);
    }
    words_free(&editor.counters);
    words_free(&editor.scalars);
    words_free(&editor.arrays);
    outline_free(&editor.outline);
}

static int by_result(const void *first, const void *second) {
    const Edit *a = first;
    const Edit *b = second;
    return a->file != b->file   ? a->file - b->file
           : a->from != b->from ? (a->from < b->from ? -1 : 1)
           : a->to != b->to     ? (a->to < b->to ? -1 : 1)
                                : strcmp(a->text, b->text);
}

static int by_doubt(const void *first, const void *second) {
    const Edit *a = first;
    const Edit *b = second;
    return a->doubt != b->doubt ? a->doubt - b->doubt
           : a->line != b->line ? a->line - b->line
           : a->kind != b->kind ? (a->kind < b->kind ? -1 : 1)
                                : by_result(a, b);
}

static int by_result_then_doubt(const void *first, const void *second) {
    return by_result(first, second) != 0 ? by_result(first, second) : by_doubt(first, second);
}

static void drop_repeats(Edits *edits) {
    qsort(edits->item, edits->count, sizeof(Edit), by_result_then_doubt);
    size_t kept = 1;
    for (size_t i = 1; i < edits->count; i++)
        if (by_result(&edits->item[kept - 1], &edits->item[i]) == 0)
            free(edits->item[i].text);
        else
            edits->item[kept++] = edits->item[i];
    edits->count = kept;
}

Edits edits_of(const Program *program, const Problem *problem, Lead lead) {
    Edits edits = {0};
    for (int file = 0; file < program->files; file++) {
        const char *source = text_string(&program->file[file].text);
        draft_all((Editor){.problem = problem,
                           .file = file,
                           .lead_line = lead.place.file == file ? lead.place.line : 0,
                           .source = source,
                           .outline = outline_of(source, program->language->syntax),
                           .edits = &edits});
    }
    if (edits.count == 0)
        return edits;
    for (Edit *edit = edits.item; edit < edits.item + edits.count; edit++) {
        edit->doubt -=
            edit->file == lead.place.file && edit->line == lead.place.line ? LINE_LEAD : 0;
        // Taking a test out must stay ahead of the edits that would make it constant.
        if (lead.phrase != NULL && (strcmp(edit->kind->phrase, lead.phrase) == 0 ||
                                    edit->kind == edit_kind("edit.needless-test")))
            edit->doubt -= KIND_LEAD;
    }
    drop_repeats(&edits);
    qsort(edits.item, edits.count, sizeof(Edit), by_doubt);
    return edits;
}

void edits_free(Edits *edits) {
    for (size_t i = 0; i < edits->count; i++)
        free(edits->item[i].text);
    free(edits->item);
}

static void apply(Program *program, const Edit *edit) {
    Text *text = &program->file[edit->file].text;
    Text changed = {0};
    text_printf(&changed, "%.*s%s%s", (int)edit->from, text->bytes, edit->text,
                text->bytes + edit->to);
    text_free(text);
    *text = changed;
}

Program edited(const Program *program, Candidate candidate) {
    Program copy = program_copy(program);
    apply(&copy, candidate.first);
    if (candidate.second != NULL)
        apply(&copy, candidate.second);
    return copy;
}
