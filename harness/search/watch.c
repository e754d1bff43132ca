#include "search/watch.h"

#include "base/terminal.h"
#include "search/catalog.h"

const char *const STEP_NAMES[] = {
    [STEP_PLACE] = "place",         [STEP_LIFT] = "lift",         [STEP_SOLUTION] = "solution",
    [STEP_DUPLICATE] = "duplicate", [STEP_DEAD_END] = "dead-end", [STEP_TALLY] = "tally",
    [STEP_LOOK_UP] = "look-up",     [STEP_TOTAL] = "total",       [STEP_REFUSE] = "refuse",
    [STEP_START] = "start"};

typedef struct {
    Watcher watcher; // first, so that a pointer to it points to the whole
    const char *path;
    int n;
    int placed_on[MAX_N + 1]; // the line of each queen, if moves are heard
    Step last_step;
    Listener listener;
    CloseListener close_listener;
    void *context;
} Watch;

static void tell(Watch *state, Step step, const Queens *queens) {
    state->last_step = step;
    if (state->listener != NULL)
        state->listener(state->context, step, queens);
    if (state->close_listener != NULL)
        state->close_listener(state->context, step, queens, &state->watcher);
}

static void count_mirror_image(Watch *state) {
    Queens image = state->watcher.queens;
    for (int i = 0; i < image.count; i++)
        image.at[i].column = state->n - 1 - image.at[i].column;
    state->watcher.work.solutions++;
    tell(state, STEP_SOLUTION, &image);
}

static _Noreturn void blame(const Watch *state, const char *key, int line) {
    Finding fault = FINDING(key, state->n);
    fault.file = state->path;
    fault.line = line;
    remark(fault);
    finish(FOUND_WRONG);
}

static void hear(Watcher *watcher, Event event) {
    Watch *state = (Watch *)watcher;
    const Queens *queens = &watcher->queens;
    if (event == EVENT_PLACED) {
        state->placed_on[queens->count] = watcher->line;
        tell(state, STEP_PLACE, queens);
    } else if (event == EVENT_LIFTED) {
        if (state->last_step == STEP_PLACE) // nothing came of this queen
            tell(state, STEP_DEAD_END, queens);
        tell(state, STEP_LIFT, queens);
    } else if (event == EVENT_SOLUTION) {
        watcher->work.solutions++;
        tell(state, STEP_SOLUTION, queens);
    } else if (event == EVENT_DUPLICATE) {
        watcher->work.duplicates++;
        tell(state, STEP_DUPLICATE, queens);
    } else if (event == EVENT_MIRROR_IMAGE) {
        count_mirror_image(state);
    } else if (event == EVENT_TALLIED) {
        tell(state, STEP_TALLY, queens);
    } else if (event == EVENT_LOOKED_UP) {
        watcher->work.solutions += watcher->amount;
        tell(state, STEP_LOOK_UP, queens);
    } else if (event == EVENT_TOTAL) {
        watcher->work.solutions = watcher->amount;
        tell(state, STEP_TOTAL, queens);
    } else if (event == EVENT_REFUSED || event == EVENT_STATE) {
        state->close_listener(state->context, event == EVENT_STATE ? STEP_START : STEP_REFUSE,
                              queens, watcher);
    } else {
        blame(state,
              event == EVENT_OFF_BOARD ? "probes.off-board"
              : queens->count == 0     ? "probes.never-placed"
                                       : "probes.never-lifted",
              watcher->line);
    }
}

static Counters run_watched(const Entry *entry, int n, int m, Watch state) {
    Task task = task_for(n, m);
    task.watcher = &state.watcher;
    state.watcher.hear = hear;
    state.path = entry->path;
    state.n = n;
    const uint64_t answer =
        entry->replay != NULL ? entry->replay(entry, &task) : entry->watched->count(&task);
    if (state.watcher.queens.count > 0)
        blame(&state, "probes.never-lifted", state.placed_on[state.watcher.queens.count]);
    state.watcher.work.solutions = answer;
    return state.watcher.work;
}

Counters watch(const Entry *entry, int n, int m, Listener listener, void *context) {
    return run_watched(
        entry, n, m,
        (Watch){.watcher.hears_moves = listener != NULL, .listener = listener, .context = context});
}

Counters watch_boards(const Entry *entry, int n, int m, Listener listener, void *context) {
    return run_watched(entry, n, m, (Watch){.listener = listener, .context = context});
}

Counters watch_closely(const Entry *entry, int n, int m, CloseListener listener, void *context) {
    return run_watched(entry, n, m,
                       (Watch){.watcher = {.hears_moves = true, .hears_details = true},
                               .close_listener = listener,
                               .context = context});
}

bool has_tests(const Counters *counters) {
    return counters->tested > 0 || counters->placed == 0;
}
