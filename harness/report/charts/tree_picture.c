#include "report/charts/tree_picture.h"

#include "base/terminal.h"
#include "report/html.h"
#include "search/watch.h"

#include <math.h>

enum { MAX_NODES = 5000, MAX_LEAVES_WITH_BOARDS = 6, MAX_N_WITH_BOARDS = 6 };

// In pixels.
typedef struct {
    int width;
    int margin;
    int top;
    int level;
    int board; // 0 if the nodes have none
} Layout;

typedef struct {
    int parent;
    int depth;
    Square square;
    Step ending; // STEP_PLACE for a node with children
    int first_leaf;
    int leaves;
} Node;

typedef struct {
    Node node[MAX_NODES + 1];
    int count;
    int current;
    int leaves;
    int endings[STEPS];
} Shape;

// Told apart by shape as well as colour. Each is drawn around (0,0), two units wide.
static const struct {
    Step step;
    const char *phrase;
    const char *shape;
} MARKS[] = {
    {STEP_DEAD_END, "tree.dead-ends",
     "<path d='M-.7-.7L.7.7M-.7.7L.7-.7' stroke='#5b6270' stroke-width='.4'"},
    {STEP_DUPLICATE, "tree.duplicates", "<path d='M0-1.2L1 0 0 1.2-1 0z' fill='#d55e00'"},
    {STEP_SOLUTION, "tree.solutions",
     "<circle r='1.3' fill='#009e73' stroke='#fff' stroke-width='.2'"},
    {STEP_TALLY, "tree.tallies", "<path d='M-.9-.9h1.8v1.8h-1.8z' fill='#e69f00'"},
    {STEP_LOOK_UP, "tree.look-ups", "<path d='M0-1.1L1.1.9H-1.1z' fill='#0072b2'"},
};
enum { USUAL_MARKS = 3 }; // the others are named only in a tree that has them

static void follow(void *context, Step step, const Queens *queens) {
    Shape *shape = context;
    Node *node = &shape->node[shape->current];
    if (step == STEP_PLACE) {
        if (shape->count > MAX_NODES)
            FAIL("usage.large-tree", MAX_NODES);
        shape->node[shape->count] =
            (Node){shape->current, queens->count, queens->at[queens->count - 1],
                   STEP_PLACE,     shape->leaves, 0};
        shape->current = shape->count++;
    } else if (step == STEP_LIFT) {
        shape->leaves += node->ending != STEP_PLACE;
        node->leaves = shape->leaves - node->first_leaf;
        shape->current = node->parent;
    } else if (step != STEP_TOTAL) {
        node->ending = step;
        shape->endings[step]++;
    }
}

// Leaves are spread evenly, and each node stands over the middle of its own.
static double middle_of(const Shape *shape, const Node *node) {
    return (node->first_leaf + node->leaves / 2.0) / fmax(shape->leaves, 1);
}

static Line position(const Layout *layout, const Shape *shape, const Node *node) {
    return line("%.1f %d",
                layout->margin + middle_of(shape, node) * (layout->width - 2 * layout->margin),
                layout->top + node->depth * layout->level);
}

static void put_label(Text *svg, int x, int y, const char *style, const char *text) {
    text_printf(svg, "<text x='%d' y='%d' %s>", x, y, style);
    html_put(svg, text);
    text_put(svg, "</text>\n");
}

static Finding key_of(const Shape *shape, int mark) {
    return FINDING(MARKS[mark].phrase, shape->endings[MARKS[mark].step]);
}

static Layout layout_of(const Chart *chart, const Shape *shape, int n) {
    const bool has_boards = shape->leaves <= MAX_LEAVES_WITH_BOARDS && n <= MAX_N_WITH_BOARDS;
    const int board = !has_boards ? 0 : chart->is_narrow ? 48 : 76;
    return (Layout){.width = chart->is_narrow ? 340 : 1060,
                    .margin = chart->is_narrow ? 4 : 24,
                    .top = (chart->is_narrow ? 36 : 96) + board / 2,
                    .level = has_boards ? board * 4 / 3 : 56,
                    .board = board};
}

static void put_key(Text *svg, const Chart *chart, const Shape *shape, const Layout *layout) {
    if (!chart->is_narrow)
        put_label(svg, layout->margin, 34, "font-size='22' font-weight='bold'",
                  worded(chart->headline, chart->locale).text);
    const int y = chart->is_narrow ? 12 : 61;
    for (int i = 0, x = layout->margin; i < LENGTH(MARKS); i++, x += chart->is_narrow ? 114 : 190) {
        if (i >= USUAL_MARKS && shape->endings[MARKS[i].step] == 0)
            continue;
        text_printf(svg, "%s transform='translate(%d %d) scale(6)'/>\n", MARKS[i].shape, x + 8, y);
        put_label(svg, x + 20, y + 5, chart->is_narrow ? "font-size='12'" : "font-size='16'",
                  worded(key_of(shape, i), chart->locale).text);
    }
}

// The newest queen is blue.
static void put_node_board(Text *svg, const Layout *layout, const Shape *shape, const Node *node,
                           int n, int m) {
    text_printf(svg,
                "<g class='board' transform='translate(%s) scale(%.2f) translate(%.1f %.1f)'>"
                "<rect width='%d' height='%d' fill='#fff' stroke='#5b6270' stroke-width='.06'/>"
                "<path fill='#d9dce3' d='",
                position(layout, shape, node).text, (double)layout->board / n, -n / 2.0, -m / 2.0,
                n, m);
    for (int i = 0; i < n * m; i++)
        if ((i / n + i % n) % 2 == 1)
            text_printf(svg, "M%d %dh1v1h-1z", i % n, i / n);
    text_put(svg, "'/>");
    for (const Node *queen = node; queen->depth > 0; queen = &shape->node[queen->parent])
        text_printf(svg, "<circle cx='%d.5' cy='%d.5' r='.36'%s/>", queen->square.column,
                    queen->square.row, queen == node ? " fill='#0072b2'" : "");
    text_put(svg, "</g>\n");
}

static void put_marks(Text *svg, const Layout *layout, const Shape *shape) {
    const double size = fmax(2, fmin(7, 0.55 * layout->width / fmax(shape->leaves, 1)));
    const int drop = layout->board > 0 ? layout->board / 2 + 13 : 0;
    for (int i = 0; i < LENGTH(MARKS); i++)
        for (const Node *node = shape->node + 1; node < shape->node + shape->count; node++)
            if (node->ending == MARKS[i].step)
                text_printf(
                    svg, "%s transform='translate(%s)%s scale(%.1f)'/>\n", MARKS[i].shape,
                    position(layout, shape, node).text,
                    drop > 0 ? line(" translate(0 %d)", drop).text : "",
                    node->ending == STEP_SOLUTION && shape->endings[STEP_SOLUTION] < 20 ? 7 : size);
}

static Text tree_svg(const Chart *chart, const Shape *shape, int n, int m) {
    Text svg = {0};
    const Layout layout = layout_of(chart, shape, n);
    const int height = layout.top + m * layout.level + layout.board / 2 + 28;
    text_printf(
        &svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
        "font-family='sans-serif' fill='#1f2430'>\n<rect width='100%%' height='100%%' "
        "fill='#fff'/>\n",
        layout.width, height, layout.width, height);
    put_key(&svg, chart, shape, &layout);
    text_put(&svg, "<path fill='none' stroke='#9aa1ae' d='");
    for (const Node *node = shape->node + 1; node < shape->node + shape->count; node++)
        text_printf(&svg, "M%sL%s", position(&layout, shape, &shape->node[node->parent]).text,
                    position(&layout, shape, node).text);
    text_put(&svg, "'/>\n");
    for (int i = 0; i < shape->count && layout.board > 0; i++)
        put_node_board(&svg, &layout, shape, &shape->node[i], n, m);
    put_marks(&svg, &layout, shape);
    text_put(&svg, "</svg>\n");
    return svg;
}

static void fill_for_gnuplot(Chart *chart, const Shape *shape, int m) {
    chart->layout = "plots/tree.gp";
    text_printf(&chart->settings, "rows = 0; depth = %d; leaves = %d\narray name[3]\n", m,
                shape->leaves);
    for (const Node *node = shape->node + 1; node < shape->node + shape->count; node++) {
        int mark = USUAL_MARKS;
        while (mark > 0 && MARKS[mark - 1].step != node->ending)
            mark--;
        text_printf(&chart->data, "%.5f %d %.5f %d\n", middle_of(shape, node), node->depth,
                    middle_of(shape, &shape->node[node->parent]), mark);
    }
    for (int i = 0; i < USUAL_MARKS; i++)
        set_phrase(chart, line("name[%d]", i + 1).text, key_of(shape, i));
}

void fill_tree_chart(Chart *chart, const Entry *entry, int n, int m, bool as_svg) {
    Shape *shape = zeroed(1, sizeof *shape);
    shape->count = 1;
    watch(entry, n, m, follow, shape);
    shape->node[0].leaves = shape->leaves;
    chart->headline = FINDING("tree.title", entry->timed->name, n, shape->count - 1);
    if (as_svg)
        chart->picture = tree_svg(chart, shape, n, m);
    else
        fill_for_gnuplot(chart, shape, m);
    free(shape);
}
