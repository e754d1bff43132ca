// Turns a chart's settings and numbers into a script, and the script into a picture.
#ifndef NQUEENS_GNUPLOT_H
#define NQUEENS_GNUPLOT_H

#include "base/phrases.h"

typedef struct {
    char name[96];      // of its files
    const char *layout; // the script in plots/ that draws it
    Locale locale;
    bool is_text;
    bool is_narrow; // for a phone, and without its headline, detail and footnote
    Finding headline;
    Finding detail;
    Finding footnote;
    uint64_t runs; // a bit for each that it shows; 0 if it shows them all
    Text settings; // gnuplot variables for the layout
    Text data;     // numbers only: gnuplot is no safe reader of text
    Text picture;
} Chart;

// The target is a variable or an array element, such as name[3]. The text stays text.
// Returns its width in columns.
int set_phrase(Chart *chart, const char *target, Finding text);
void set_number(Chart *chart, const char *target, double value);
typedef Line (*Speller)(double value, Locale locale);
// Ticks at as many powers of ten as fit: on an x axis of so many columns, or for 0 on the y axis.
// Sets tick_width to that of the widest.
void set_decade_ticks(Chart *chart, double bottom, double top, Speller label, int columns);

void require_gnuplot(void);

// Complete in itself: beside its data file, `gnuplot NAME.gp` draws the chart again.
Text chart_script(const Chart *chart, const char *format);
// The pictures of so many forms of one chart, end to end: starting gnuplot costs more than drawing.
Text chart_draw(const Chart *chart, int forms, const char *format);
void chart_free(Chart *chart);

#endif
