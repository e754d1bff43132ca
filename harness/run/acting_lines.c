#include "run/acting_lines.h"

#include "run/follow/follow.h"
#include "run/plain.h"
#include "search/catalog.h"

// A refusal reports the test around it, and probe_state() its function. Any other probe reports
// the statement just before it, if that is a plain one, or else the next.
static const Statement *reported_by(const Statement *probe) {
    const Statement *before = probe->previous;
    if (is(probe->first, "probe_state probe_refusal probe_refusal_by"))
        return probe->parent;
    if (before != NULL && is_simple(before) && !is_probe(before->first))
        return before;
    const Statement *after = probe;
    while (after != NULL && is_probe(after->first))
        after = after->next;
    return after != NULL ? after : probe->parent;
}

// The outermost loop around this statement, if it is the search's call of itself; else NULL.
static const Statement *search_loop(const Outline *outline, const Statement *call) {
    const Statement *loop = NULL;
    for (const Statement *at = call; at != NULL && at->name == NULL; at = at->parent)
        loop = is_loop(at) ? at : loop;
    return loop != NULL && recurses(outline, call) ? loop : NULL;
}

ActingLines acting_lines(const Entry *entry) {
    const Followed *followed = followed_of(entry);
    Outline outline =
        outline_of(source_of(entry), followed != NULL ? followed->outline.syntax : SYNTAX_C);
    ActingLines lines = {.count = outline.tokens.end->line + 1};
    lines.at = zeroed((size_t)lines.count, sizeof *lines.at);
    for (const Statement *each = outline.root + 1; each < outline.end; each++) {
        const int acts = is_probe(each->first) ? reported_by(each)->first->line : 0;
        for (int i = each->first->line; acts > 0 && i <= each->last->line; i++)
            lines.at[i].acts = acts;
        // A queen that is placed outside any search, as in the first row, leads into the first.
        const Statement *loop = search_loop(&outline, each);
        for (int i = 0; loop != NULL && i < lines.count; i++)
            if (lines.at[i].runs_out == 0 || (i >= loop->first->line && i <= loop->last->line))
                lines.at[i].runs_out = loop->first->line;
    }
    outline_free(&outline);
    return lines;
}

int acting_line(const ActingLines *lines, const Moment *moment) {
    const int told = moment->line;
    if (told <= 0 || told >= lines->count)
        return told;
    if (moment->step == STEP_DEAD_END && lines->at[told].runs_out > 0)
        return lines->at[told].runs_out;
    return lines->at[told].acts > 0 ? lines->at[told].acts : told;
}
