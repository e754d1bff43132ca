// The charts at one N: the leaderboard, the cost of a node, the gain of each step or run, and the
// nodes at each depth.
#include "base/numbers.h"
#include "measure/comparison.h"
#include "measure/leaderboard.h"
#include "report/charts/charts.h"
#include "search/catalog.h"
#include "search/watch.h"

#include <math.h>

enum { DEPTH_CHART_N = 8 };

typedef struct {
    Chart *chart;
    bool has_markers;
    int count;
    int name_width;
    int figure_width;
    double lowest;
    double highest;
} Bars;

static Bars bars_begin(Chart *chart, int rows, const char *axis, bool has_markers) {
    chart->layout = "plots/bars.gp";
    text_printf(&chart->settings, "rows = %d; has_markers = %d\n", rows, has_markers);
    set_number(chart, "narrow_height", has_markers ? 90 + rows * 64 : 60 + rows * 26);
    text_put(&chart->settings,
             "array name[rows]; array figure[rows]; array value[rows]; array style[rows]\n");
    set_phrase(chart, "x_name", FINDING(axis));
    return (Bars){.chart = chart, .has_markers = has_markers, .lowest = INFINITY};
}

static void add_bar(Bars *bars, Finding name, double value, Finding figure, int style) {
    const int i = ++bars->count;
    const int width = set_phrase(bars->chart, line("name[%d]", i).text, name);
    const int figure_width = set_phrase(bars->chart, line("figure[%d]", i).text, figure);
    text_printf(&bars->chart->settings, "value[%d] = %.6g; style[%d] = %d\n", i, value, i, style);
    text_printf(&bars->chart->data, "%d %.6g %d\n", i, value, style);
    bars->name_width = width > bars->name_width ? width : bars->name_width;
    bars->figure_width = figure_width > bars->figure_width ? figure_width : bars->figure_width;
    bars->lowest = fmin(bars->lowest, value);
    bars->highest = fmax(bars->highest, value);
}

static void note_run(Chart *chart, const Series *series) {
    chart->runs |= UINT64_C(1) << series->run;
}

typedef enum { LINEAR, FACTORS, TIMES } Scale;

static void bars_end(const Bars *bars, Scale scale) {
    Chart *chart = bars->chart;
    const double bottom = scale == FACTORS ? fmin(1, bars->lowest / 1.2)
                          : scale == TIMES ? bars->lowest
                                           : 0;
    const double top = scale == FACTORS ? fmax(bars->highest, 2) * 1.05 : bars->highest * 1.02;
    text_printf(&chart->settings, "is_log = %d; key_width = %d; figure_width = %d\n",
                scale != LINEAR, bars->name_width, bars->figure_width);
    set_number(chart, "base", scale == FACTORS ? 1 : bottom);
    set_number(chart, "bottom", bottom);
    set_number(chart, "top", top);
    // What the words leave for the axis. If that is little, they go above and below each bar.
    const int columns = 90 - bars->name_width - bars->figure_width;
    const bool is_stacked = chart->is_narrow ? bars->has_markers : columns < 28 && !chart->is_text;
    set_number(chart, "is_stacked", is_stacked);
    if (scale != LINEAR)
        set_decade_ticks(chart, bottom, top, scale == FACTORS ? human_factor : decade_seconds,
                         chart->is_narrow ? 38
                         : is_stacked     ? 90
                                          : (int)fmax(columns, 1));
    static const int BETWEEN[] = {2, 5, 20};
    for (int i = 0; i < LENGTH(BETWEEN) && scale == FACTORS && top < 50; i++)
        text_printf(&chart->settings, "set xtics add ('%s' %d)\n",
                    human_factor(BETWEEN[i], chart->locale).text, BETWEEN[i]);
}

bool fill_leaderboard_chart(Chart *chart, const Study *study) {
    Leaderboard *board = leaderboard_of(study);
    const bool has_times = board->count > 0 && board->standing[0].status == TIMED;
    if (has_times) {
        // Those with no time on this board get a bar of no length.
        const double bottom = pow(10, floor(log10(board->standing[0].seconds / 1.5)));
        Bars bars = bars_begin(chart, board->count, "axis.board-time",
                               chart->is_narrow); // which stacks its words
        for (const Standing *each = board->standing; each < board->standing + board->count;
             each++) {
            const Series *series = each->series;
            note_run(chart, series);
            add_bar(&bars,
                    each->place > 0 && study->is_class
                        ? FINDING("board.placed", each->place, series->title)
                        : series->title,
                    each->status == TIMED ? each->seconds : bottom, standing_figure(each),
                    series->entry != NULL ? GREY_STYLE
                    : study->is_class     ? FIRST_PROGRAM_STYLE + series->is_program
                                          : series->style);
        }
        bars.lowest = bottom;
        bars_end(&bars, TIMES);
        chart->headline = study->is_class ? leaderboard_headline(board) : FINDING("board.alone");
        chart->detail = study->is_class ? leaderboard_detail(board)
                                        : FINDING(board->has_programs ? "board.own-programs"
                                                                      : "board.own-detail",
                                                  board->n);
        set_machine_footnote(chart, study);
    }
    free(board);
    return has_times;
}

// The same variants in every run, at the largest N at which the most of them are counted.
static SeriesGroup in_every_run(const Study *study, const SeriesGroup *group) {
    SeriesGroup best = {0};
    for (int n = 1; n <= group->n; n++) {
        SeriesGroup all = {.n = n};
        EACH_SERIES (series, study) {
            for (int i = 0; i < group->count; i++) {
                const Result *row = timing_at(series, n);
                const Result *model = timing_at(group->member[i], n);
                if (series->style == group->member[i]->style && may_compare(series, series) &&
                    has_nodes(row) && model != NULL && row->placed == model->placed)
                    all.member[all.count++] = series;
            }
        }
        best = all.count >= best.count ? all : best;
    }
    return best;
}

bool fill_node_cost_chart(Chart *chart, const Study *study) {
    const SeriesGroup one_build = same_tree(study);
    const SeriesGroup group = in_every_run(study, &one_build);
    if (one_build.count < 2 || group.count < 2)
        return false;
    Bars bars = bars_begin(chart, group.count, "axis.cost", true);
    Comparison widest = {0}; // within a run
    for (int i = 0; i < group.count; i++) {
        const Series *series = group.member[i];
        const double seconds = node_seconds(series->at[group.n]);
        add_bar(&bars, series->title, seconds * 1e9, FINDING("word.time", seconds), series->style);
        note_run(chart, series);
        for (int j = 0; j < group.count; j++) {
            const Comparison each = compare_at(series, group.member[j], group.n);
            const bool is_fair = each.before->run == series->run || group.count == one_build.count;
            widest = is_fair && each.gain > widest.gain ? each : widest;
        }
    }
    bars_end(&bars, LINEAR);
    chart->headline = widest.change == FASTER ? FINDING("cost.title", widest.gain,
                                                        widest.before->title, widest.now->title)
                                              : FINDING("cost.unclear");
    chart->detail = FINDING("cost.detail", group.member[0]->at[group.n]->placed, group.n);
    set_machine_footnote(chart, study);
    return true;
}

typedef struct {
    Comparison *item;
    int count;
} Comparisons;

static void add_comparison(Comparisons *comparisons, Comparison result) {
    if (result.n == 0)
        return;
    comparisons->item = grow(comparisons->item, (size_t)comparisons->count, sizeof result);
    comparisons->item[comparisons->count++] = result;
}

// Returns the largest clear gain, or else the largest clear loss.
static Comparison add_comparison_bars(Chart *chart, const Study *study,
                                      const Comparisons *comparisons, bool are_steps) {
    Bars bars = bars_begin(chart, comparisons->count, are_steps ? "axis.gain" : "axis.ratio", true);
    Comparison best = comparisons->item[0];
    for (const Comparison *each = comparisons->item; each < comparisons->item + comparisons->count;
         each++) {
        const Finding name =
            are_steps ? FINDING("gain.step", each->before->label, each->now->title)
            : study->runs > 2
                ? FINDING("gain.step", study->run[each->before->run].brief, each->now->title)
                : FINDING("word.as-is", each->now->label);
        const Finding figure = each->change == UNCLEAR
                                   ? FINDING("gain.unclear", each->gain, each->n)
                                   : FINDING(each->change == FASTER ? "gain.faster" : "gain.slower",
                                             fmax(each->gain, 1 / each->gain), each->n);
        add_bar(&bars, name, each->gain, figure, each->now->style);
        note_run(chart, each->now);
        note_run(chart, each->before);
        const bool is_wider = fabs(log(each->gain)) > fabs(log(best.gain));
        const bool outranks = best.change == UNCLEAR ||
                              (are_steps && each->change == FASTER && best.change == SLOWER);
        if (each->change != UNCLEAR &&
            (outranks || (is_wider && (!are_steps || each->change == best.change))))
            best = *each;
    }
    bars_end(&bars, FACTORS);
    return best;
}

static bool fill_gain_chart(Chart *chart, const Study *study, Group group) {
    Comparisons steps = {0};
    EACH_SERIES (series, study)
        if (series->entry != NULL && series->entry->timed->group == group)
            add_comparison(&steps, step_to(study, series));
    if (steps.count == 0)
        return false;
    const Comparison best = add_comparison_bars(chart, study, &steps, true);
    chart->headline =
        best.change == FASTER && steps.count > 1
            ? FINDING("gain.title", best.now->title, best.gain, best.before->label, best.n)
            : comparison_finding(best);
    chart->detail = FINDING("gain.detail");
    set_machine_footnote(chart, study);
    free(steps.item);
    return true;
}

bool fill_ladder_gain_chart(Chart *chart, const Study *study) {
    return fill_gain_chart(chart, study, GROUP_LADDER);
}

bool fill_tuned_gain_chart(Chart *chart, const Study *study) {
    return fill_gain_chart(chart, study, GROUP_TUNED);
}

bool fill_runs_chart(Chart *chart, const Study *study) {
    Comparisons ratios = {0};
    EACH_SERIES (series, study)
        add_comparison(&ratios, against_first_run(study, series));
    if (ratios.count == 0)
        return false;
    chart->headline = comparison_finding(add_comparison_bars(chart, study, &ratios, false));
    chart->detail = study->runs == 2
                        ? FINDING("gain.two-runs", study->run[0].brief, study->run[1].brief)
                        : FINDING("gain.many-runs");
    set_machine_footnote(chart, study);
    free(ratios.item);
    return true;
}

static void count_node(void *nodes, Step step, const Queens *queens) {
    ((double *)nodes)[queens->count] += step == STEP_PLACE;
}

bool fill_depth_chart(Chart *chart, const Study *study) {
    if (chart->is_text)
        return false;
    (void)study;
    const Entry *entry = fastest_entry(RULE_QUEENS, true);
    double nodes[MAX_N + 1] = {1};
    watch(entry, DEPTH_CHART_N, DEPTH_CHART_N, count_node, nodes);
    Bars bars = bars_begin(chart, DEPTH_CHART_N + 1, "axis.nodes", false);
    int widest = 0;
    for (int depth = 0; depth <= DEPTH_CHART_N; depth++) {
        add_bar(&bars, FINDING("depth.bar", depth), nodes[depth],
                FINDING("word.count", nodes[depth]), entry_index(entry));
        widest = nodes[depth] > nodes[widest] ? depth : widest;
    }
    bars_end(&bars, LINEAR);
    chart->headline = FINDING("depth.title", widest, nodes[widest], nodes[DEPTH_CHART_N]);
    chart->detail = FINDING("depth.detail", DEPTH_CHART_N);
    chart->footnote = FINDING("placed.detail");
    return true;
}
