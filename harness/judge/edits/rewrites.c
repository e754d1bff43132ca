// The edits that are rows of data: where a pattern fits, some code is put.
#include "base/csv_file.h"
#include "judge/edits/pattern.h"
#include "judge/edits/reading.h"
#include "judge/edits/rules.h"

#include <string.h>

enum { DOUBT_OF_NEXT_CHOICE = 2, ARRAY_LEAD = 8 };

typedef struct {
    const EditKind *kind; // NULL for an inverse
    int doubt;
    Words where;
    Words pattern;
    char *how;
    Words code; // the alternatives
} Rewrite;

static Rewrite *rows;
static size_t row_count;

static void take_inverse(const char *const cells[]) {
    rows = grow(rows, row_count, sizeof(Rewrite));
    Rewrite *row = &rows[row_count++];
    *row = (Rewrite){.where = pattern_of(cells[0]), .pattern = pattern_of(cells[1])};
    const char *code = cells[2];
    for (const char *end; (end = strstr(code, " OR ")) != NULL; code = end + strlen(" OR "))
        words_add(&row->code, line("%.*s", (int)(end - code), code).text);
    words_add(&row->code, code);
}

static void take_rewrite(const char *const cells[]) {
    take_inverse(cells);
    Rewrite *row = &rows[row_count - 1];
    row->kind = edit_kind(line("edit.%s", cells[3]).text);
    row->doubt = (int)strtol(cells[4], NULL, 10);
    row->how = copy_of(cells[5]);
}

static void load_rows(void) {
    if (rows != NULL)
        return;
    csv_read_asset("data/edits/rewrites.csv",
                   (const char *const[]){"where", "pattern", "code", "kind", "doubt", "how", NULL},
                   take_rewrite);
    csv_read_asset("data/edits/inverses.csv",
                   (const char *const[]){"where", "pattern", "code", NULL}, take_inverse);
}

// Copies the code up to its next @word, with the parts in place of $0 to $9. Returns the rest.
static const char *fill_in(Text *out, const char *code, const PatternFit *fit) {
    for (; *code != '\0' && *code != '@'; code++) {
        const Stretch *part = *code == '$' ? &fit->part[*++code - '0'] : NULL;
        if (part != NULL)
            text_put(out, text_between(part->first, part->last).text);
        else
            text_add(out, *code == '`' ? "\n" : code, 1);
    }
    return code;
}

static void put_code(Editor *editor, const Rewrite *row, const PatternFit *fit, const char *code,
                     int doubt) {
    const Statement *statement = fit->statement;
    const Stretch changed = fit->part[0];
    const Token *where = statement->first;
    if (row->how[0] == '\0') {
        if (strcmp(code, text_between(changed.first, changed.last).text) != 0)
            offer_change(editor, changed, code, doubt);
        return;
    }
    if (strcmp(row->how, "delete") == 0)
        take_out(editor, statement);
    else if (strcmp(row->how, "unwrap") == 0)
        unwrap(editor, statement);
    else if (strcmp(row->how, "before") == 0)
        put_before(editor, statement, code);
    else if (strcmp(row->how, "top") == 0)
        put_before(editor, function_around(statement)->first_child, code);
    else if (strcmp(row->how, "after") == 0)
        put_after(editor, statement, code), where = statement->last;
    else if (statement->last_child != NULL)
        put_after(editor, statement->last_child, code), where = statement->last_child->last;
    offer(editor, where, doubt);
}

// Offers `done` and the rest of the code, once for each choice of its @words.
static void offer_choices(Editor *editor, const Rewrite *row, const PatternFit *fit,
                          const char *done, const char *code, const char *chosen, int doubt) {
    Text text = {0};
    text_put(&text, done);
    code = fill_in(&text, code, fit);
    if (*code == '\0') {
        put_code(editor, row, fit, text_string(&text), doubt);
    } else {
        const Line word =
            line("%.*s", (int)strspn(code + 1, "abcdefghijklmnopqrstuvwxyz"), code + 1);
        Words choices = choices_for(editor, word.text, fit);
        if (strcmp(word.text, "same") == 0)
            words_add(&choices, chosen);
        for (size_t i = 0; i < choices.count; i++)
            offer_choices(editor, row, fit, line("%s%s", text_string(&text), choices.word[i]).text,
                          code + 1 + strlen(word.text), choices.word[i],
                          doubt + DOUBT_OF_NEXT_CHOICE * (int)i);
        words_free(&choices);
    }
    text_free(&text);
}

// Whether the array that is named last before it is also on the line where other evidence points.
static bool concerns_lead(const Editor *editor, const PatternFit *fit) {
    const Token *array = fit->part[0].first;
    while (array > fit->statement->first && !is_one_of(array, &editor->arrays))
        array--;
    for (const Token *at = editor->outline.tokens.first; at < editor->outline.tokens.end; at++)
        if (at->line == editor->lead_line && at->line != array->line && are_same(at, array))
            return is_one_of(array, &editor->arrays);
    return false;
}

void rewrite(Editor *editor, const Statement *statement) {
    load_rows();
    for (const Rewrite *row = rows; row->kind != NULL; row++) {
        if (!applies(editor, &row->where, statement))
            continue;
        editor->kind = row->kind;
        PatternFit fit;
        for (const Token *at = statement->first; at <= statement->head_last; at++) {
            if (!fits(editor, &row->pattern, at, &fit))
                continue;
            const int doubt = row->doubt - (concerns_lead(editor, &fit) ? ARRAY_LEAD : 0);
            for (size_t i = 0; i < row->code.count; i++)
                offer_choices(editor, row, &fit, "", row->code.word[i], "",
                              doubt + DOUBT_OF_NEXT_CHOICE * (int)i);
        }
    }
}

Line inverse_of(const Editor *editor, const Statement *statement, int way) {
    load_rows();
    Text text = {0};
    const char *copied = statement->first->at;
    PatternFit fit;
    for (const Token *at = statement->first; at <= statement->last; at++) {
        for (const Rewrite *row = rows; row < rows + row_count; row++) {
            if (row->kind != NULL || at->at < copied || !fits(editor, &row->pattern, at, &fit) ||
                !is_simple(fit.statement) || !applies(editor, &row->where, fit.statement))
                continue;
            text_add(&text, copied, (size_t)(fit.part[0].first->at - copied));
            fill_in(&text, row->code.word[(size_t)way % row->code.count], &fit);
            copied = fit.part[0].last->at + fit.part[0].last->length;
        }
    }
    if (text.length > 0)
        text_add(&text, copied, (size_t)(statement->last->at + statement->last->length - copied));
    const Line inverse = unindented(statement, text_string(&text));
    text_free(&text);
    return inverse;
}
