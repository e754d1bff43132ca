#include "report/trace_text.h"

#include "base/csv_file.h"
#include "base/terminal.h"
#include "report/board_text.h"
#include "report/step_text.h"
#include "run/acting_lines.h"
#include "run/follow/follow.h"
#include "search/catalog.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Entry *entry;
    FILE *out;
    ActingLines lines;
    BlankBoard blank;
    TraceOptions options;
    uint64_t steps;
    Text text;
} Tracer;

static void put_source_line(Text *out, const Entry *entry, int number) {
    const char *at = source_of(entry);
    for (int i = 1; i < number && strchr(at, '\n') != NULL; i++)
        at = strchr(at, '\n') + 1;
    at += strspn(at, " \t");
    text_printf(out, "    %s%s:%d%s  %s\n", tone(FAINT), shown(entry->path).text, number,
                tone(PLAIN), printable(at, strcspn(at, "\r\n"), 100).text);
}

static void describe(Tracer *tracer, const Moment *moment) {
    Text *out = &tracer->text;
    const Step step = moment->step;
    const bool is_bad =
        moment->fault != FAULT_NONE || step == STEP_DEAD_END || step == STEP_DUPLICATE;
    text_printf(
        out, "%s%s%s\n",
        tone(is_bad                  ? BAD
             : step == STEP_SOLUTION ? GOOD
                                     : BOLD),
        SAID("step.numbered", tracer->steps, moment_finding(moment, tracer->blank.view.rule)),
        tone(PLAIN));
    if (step == STEP_PLACE || step == STEP_LIFT || step == STEP_TALLY || moment->is_mirror_image) {
        tracer->blank.view.paint = variable_shaped(&moment->variables, SHAPED_AS_PAINT);
        fill_board(out, &tracer->blank, &moment->queens);
        Text variables = {0};
        if (!moment->is_mirror_image)
            put_variables(&variables, &moment->variables, tracer->blank.view.columns, "\n");
        text_put_lines(out, "    ", text_string(&variables));
        text_free(&variables);
    }
    put_source_line(out, tracer->entry, acting_line(&tracer->lines, moment));
    text_put(out, "\n");
}

// With no board beside it, the paint is spelt out too, row by row.
static Text state_text(const Variables *variables, int n) {
    Text text = {0};
    put_variables(&text, variables, n, " | ");
    const Variable *paint = variable_shaped(variables, SHAPED_AS_PAINT);
    if (paint != NULL)
        text_printf(&text, "%s%s=", text.length > 0 ? " | " : "", paint->name);
    for (int i = 0; paint != NULL && i < paint->count; i++) {
        text_put(&text, i > 0 && i % n == 0 ? "/" : "");
        text_put(&text, paint->cell[i] == PAINTED || paint->cell[i] == STALE_PAINT ? "1" : "0");
    }
    return text;
}

static void put_row(Tracer *tracer, const Moment *moment) {
    static const char *const FAULTS[] = {[FAULT_NONE] = "",
                                         [FAULT_ATTACKED] = "attacked",
                                         [FAULT_ILLEGAL] = "illegal",
                                         [FAULT_REPEATED] = "repeated",
                                         [FAULT_NEEDLESS] = "needless",
                                         [FAULT_STALE_PAINT] = "stale-paint",
                                         [FAULT_MISSING_PAINT] = "missing-paint"};
    Text *out = &tracer->text;
    text_printf(out, "%" PRIu64 ",%s,%d,", tracer->steps, STEP_NAMES[moment->step],
                moment->queens.count + (moment->step == STEP_LIFT));
    if (moment->square.row >= 0)
        text_printf(out, "%d,%d", moment->square.row, moment->square.column);
    else
        text_put(out, ",");
    text_printf(out, ",%d,%s,", acting_line(&tracer->lines, moment), FAULTS[moment->fault]);
    Text state = state_text(&moment->variables, tracer->blank.view.columns);
    csv_add_cell(out, text_string(&state));
    text_free(&state);
    text_put(out, "\n");
}

static void show(void *context, const Moment *moment) {
    Tracer *tracer = context;
    // A start is news only where the search chooses its rows.
    if ((moment->step == STEP_START &&
         variable_shaped(&moment->variables, SHAPED_AS_ROWS) == NULL) ||
        (moment->step == STEP_REFUSE && !tracer->options.shows_refused &&
         (moment->fault == FAULT_NONE || followed_of(tracer->entry) == NULL)))
        return;
    tracer->steps++;
    tracer->text.length = 0;
    if (tracer->options.as_csv)
        put_row(tracer, moment);
    else
        describe(tracer, moment);
    if (fputs(tracer->text.bytes, tracer->out) == EOF || tracer->steps == tracer->options.limit)
        finish(ALL_WELL);
    if (tracer->entry->user_source != NULL) // it may crash, and the last steps matter most
        fflush(tracer->out);
}

static void print_steps(const VariantCall *call, FILE *out) {
    const Entry *entry = call->entry;
    Tracer tracer = {.entry = entry, .out = out, .options = *(const TraceOptions *)call->options};
    tracer.lines = acting_lines(entry);
    blank_board(&tracer.blank, (BoardView){.rows = call->m,
                                           .columns = call->n,
                                           .rule = entry->timed->rule,
                                           .shows_attacks = true});

    if (tracer.options.as_csv)
        fputs("step,event,depth,row,col,line,fault,state\n", out);
    const Counters counters = watch_moments(entry, call->n, call->m, show, &tracer);
    if (!tracer.options.as_csv)
        fprintf(out, "%s\n",
                worded(ending_finding(entry, call->n, call->m, counters.solutions), user_locale())
                    .text);
    if (followed_of(entry) != NULL && !tracer.options.as_csv)
        fprintf(out, "%s\n", SAID("step.placed", counters.placed));
    free(tracer.lines.at);
    text_free(&tracer.text);
    text_free(&tracer.blank.text);
}

const Routine PRINT_STEPS = {"print-steps", print_steps};
