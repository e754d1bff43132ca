#include "search/moments.h"

#include "base/map.h"

enum { MAX_REMEMBERED = 1000000 }; // a trace may run for ever

typedef struct {
    Rule rule;
    int n;
    int m;
    MomentListener listener;
    void *context;

    Moment now;
    bool is_waiting;               // `now` is held back until the search has shown its variables
    WatchedState frame[MAX_N + 1]; // by the number of queens
    bool tests_late;
    uint64_t last_total;
    Map counted; // the number of each solution
} MomentMaker;

// The number under which this board was counted before, or 0.
static uint64_t remember(MomentMaker *maker, const Moment *moment) {
    char key[MAX_N + 1] = {0};
    for (int i = 0; i < moment->queens.count; i++)
        key[moment->queens.at[i].row] = (char)('A' + moment->queens.at[i].column);
    const uint64_t earlier = map_get(&maker->counted, key);
    if (earlier == 0 && moment->counters.solutions <= MAX_REMEMBERED)
        *map_at(&maker->counted, key) = moment->counters.solutions;
    return earlier;
}

static void set_clash(Moment *moment, Square a, Square b) {
    moment->has_clash = true;
    moment->clash[0] = a;
    moment->clash[1] = b;
}

static Fault fault_of_placing(Rule rule, Moment *moment) {
    for (int i = 0; i + 1 < moment->queens.count; i++) {
        if (!may_join(rule, moment->queens.at[i], moment->square)) {
            set_clash(moment, moment->queens.at[i], moment->square);
            return FAULT_ATTACKED;
        }
    }
    return FAULT_NONE;
}

static Fault fault_of_paint(const Moment *moment) {
    const Variable *paint = variable_shaped(&moment->variables, SHAPED_AS_PAINT);
    for (int i = 0; paint != NULL && i < paint->count; i++)
        if (paint->cell[i] == STALE_PAINT || paint->cell[i] == MISSING_PAINT)
            return paint->cell[i] == STALE_PAINT ? FAULT_STALE_PAINT : FAULT_MISSING_PAINT;
    return FAULT_NONE;
}

static Fault fault_of(MomentMaker *maker, Moment *moment) {
    const Rule rule = maker->rule;
    switch (moment->step) {
    case STEP_PLACE:
        return maker->tests_late ? FAULT_NONE : fault_of_placing(rule, moment);
    case STEP_LIFT:
        return fault_of_paint(moment);
    case STEP_REFUSE:
        return is_forbidden(rule, &moment->queens, moment->square) ? FAULT_NONE : FAULT_NEEDLESS;
    case STEP_SOLUTION:
        if (!obeys(rule, &moment->queens, maker->n, maker->m))
            return FAULT_ILLEGAL;
        moment->original = remember(maker, moment);
        return moment->original > 0 ? FAULT_REPEATED : FAULT_NONE;
    default:
        return FAULT_NONE;
    }
}

static void show(MomentMaker *maker) {
    Moment *moment = &maker->now;
    const Queens *queens = &moment->queens;
    // A dead end is heard of only when its call has returned, so it keeps the last variables.
    if (moment->step != STEP_DEAD_END)
        read_variables(&moment->variables, &maker->frame[queens->count], queens, maker->n);
    int pair[2];
    if (!moment->has_clash && !is_sequence(maker->rule) && find_attack(queens, pair))
        set_clash(moment, queens->at[pair[0]], queens->at[pair[1]]);
    moment->fault = fault_of(maker, moment);
    maker->is_waiting = false;
    maker->listener(maker->context, moment);
}

static void note(MomentMaker *maker, Step step, const Queens *queens, const Watcher *watcher) {
    Moment *moment = &maker->now;
    const uint64_t solutions_before = moment->counters.solutions;
    maker->tests_late = watcher->tests_late;
    moment->step = step;
    moment->line = watcher->line;
    moment->queens = *queens;
    moment->queens.count -= step == STEP_LIFT;
    moment->square = step == STEP_REFUSE ? watcher->tested
                     : queens->count > 0 ? queens->at[queens->count - 1]
                                         : (Square){-1, -1};
    moment->counters = watcher->work;
    moment->is_mirror_image = queens != &watcher->queens;
    moment->has_clash = false;
    moment->columns = watcher->columns;
    moment->amount = watcher->amount;
    moment->names_refuser =
        step == STEP_REFUSE && watcher->refuser >= 0 && watcher->refuser < queens->count;
    if (moment->names_refuser)
        set_clash(moment, queens->at[watcher->refuser], moment->square);
    if (step == STEP_TOTAL) {
        moment->amount = solutions_before - maker->last_total;
        moment->product = watcher->work.solutions - maker->last_total;
        maker->last_total = watcher->work.solutions;
    }
}

static void take_step(void *context, Step step, const Queens *queens, const Watcher *watcher) {
    MomentMaker *maker = context;
    if (step == STEP_START) {
        maker->frame[queens->count] = *watcher->state;
        if (queens->count == 0)
            note(maker, step, queens, watcher);
        if (maker->is_waiting || queens->count == 0)
            show(maker);
        return;
    }
    if (maker->is_waiting)
        show(maker);
    if (step == STEP_REFUSE && watcher->tested.row < 0) // the variant did not name the square
        return;
    note(maker, step, queens, watcher);
    maker->is_waiting = step == STEP_PLACE;
    if (maker->is_waiting)
        maker->frame[queens->count] = (WatchedState){0};
    else
        show(maker);
}

Counters watch_moments(const Entry *entry, int n, int m, MomentListener listener, void *context) {
    MomentMaker maker = {.rule = entry->timed->rule,
                         .n = n,
                         .m = m,
                         .listener = listener,
                         .context = context,
                         .now = {.step = STEP_START, .square = {-1, -1}},
                         .is_waiting = true};
    const Counters counters = watch_closely(entry, n, m, take_step, &maker);
    if (maker.is_waiting)
        show(&maker);
    map_free(&maker.counted);
    return counters;
}
