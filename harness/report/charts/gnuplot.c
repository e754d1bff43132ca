#include "report/charts/gnuplot.h"

#include "base/assets.h"
#include "base/files.h"
#include "base/process.h"
#include "base/terminal.h"

#include <math.h>
#include <string.h>

// In single quotes gnuplot expands nothing, as long as no control character ends the line.
static void put_assignment(Text *script, const char *target, const char *text) {
    const Line safe = shown(text);
    text_printf(script, "%s = '", target);
    for (const char *at = safe.text; *at != '\0'; at++)
        text_add(script, *at == '\'' ? "''" : at, *at == '\'' ? 2 : 1);
    text_put(script, "'\n");
}

int set_phrase(Chart *chart, const char *target, Finding text) {
    const Line words = worded(text, chart->locale);
    put_assignment(&chart->settings, target, words.text);
    return display_width(words.text);
}

void set_number(Chart *chart, const char *target, double value) {
    text_printf(&chart->settings, "%s = %.9g\n", target, value);
}

void set_decade_ticks(Chart *chart, double bottom, double top, Speller label, int columns) {
    const int first = (int)ceil(log10(bottom) - 1e-9);
    const int last = (int)floor(log10(top) + 1e-9);
    int widest = 0;
    for (int power = first; power <= last; power++)
        widest = (int)fmax(widest, display_width(label(pow(10, power), chart->locale).text));
    const int step = 1 + (int)(columns > 0 ? log10(top / bottom) * (widest + 2) / columns
                                           : (last - first) / 16.0);
    text_printf(&chart->settings, "tick_width = %d\nset %ctics (", widest, columns > 0 ? 'x' : 'y');
    for (int power = first; power <= last; power += step)
        text_printf(&chart->settings, "%s'%s' 1e%d", power > first ? ", " : "",
                    label(pow(10, power), chart->locale).text, power);
    text_put(&chart->settings, ")\n");
}

void require_gnuplot(void) {
    if (find_program("gnuplot").text[0] == '\0')
        FAIL("gnuplot.missing");
}

static void put_words(Text *script, const char *name, Finding text, Locale locale) {
    const Line words = worded(text, locale);
    put_assignment(script, name, words.text);
    text_printf(script, "%s_width = %d\n", name, display_width(words.text));
}

Text chart_script(const Chart *chart, const char *format) {
    Text script = {0};
    text_printf(&script, "# Edit this, then draw it again from this folder with: gnuplot %s.gp\n",
                chart->name);
    put_assignment(&script, "chart", chart->name);
    put_assignment(&script, "format", format);
    text_printf(&script, "is_narrow = %d\n", chart->is_narrow);
    put_words(&script, "headline", chart->headline, chart->locale);
    put_words(&script, "detail", chart->detail, chart->locale);
    put_words(&script, "footnote", chart->footnote, chart->locale);
    text_printf(&script, "%s\n%s\n%s", text_string(&chart->settings), asset("plots/style.gp"),
                asset(chart->layout));
    return script;
}

// gnuplot gives a wide letter one cell, so the next gap must give up the other.
static Text realigned(Text *picture) {
    Text out = {0};
    int owed = 0;
    for (const char *at = picture->bytes; *at != '\0'; at++) {
        if ((unsigned char)*at >= 0xe0)
            owed += display_width(line("%.3s", at).text) == 2;
        if (owed > 0 && starts_with(at, "  "))
            owed--;
        else
            text_add(&out, at, 1);
        owed = *at == '\n' ? 0 : owed;
    }
    text_free(picture);
    return out;
}

// The picture comes back through a pipe: gnuplot would exit 0 after failing to write a file.
Text chart_draw(const Chart *chart, int forms, const char *format) {
    Line scratch;
    scratch_create(&scratch, NULL);
    Text script = {0};
    for (int i = 0; i < forms; i++) {
        Text one = chart_script(&chart[i], format);
        text_printf(&script, "%sto_stdout = 1\n%s", i > 0 ? "reset session\n" : "", one.bytes);
        text_free(&one);
    }
    save_file(line("%s/chart.gp", scratch.text).text, &script);
    save_file(line("%s/%s.dat", scratch.text, chart->name).text, &chart->data);
    const Line program = find_program("gnuplot");
    const char *const argv[] = {program.text, "-d", "chart.gp", NULL};
    Outcome outcome = process_run(&(Job){.argv = argv, .folder = scratch.text, .seconds = 120});
    if (!succeeded(&outcome.usage) || outcome.output.length == 0) {
        Text *errors = &outcome.errors;
        while (errors->length > 0 && strchr(" \n", errors->bytes[errors->length - 1]) != NULL)
            errors->bytes[--errors->length] = '\0';
        const char *last_line = strrchr(text_string(errors), '\n');
        FAIL("gnuplot.failed", chart->name, fate_of(&outcome.usage),
             last_line != NULL ? last_line + 1 : text_string(errors));
    }
    const Text picture = chart->is_text ? realigned(&outcome.output) : outcome.output;
    outcome.output = (Text){0};
    outcome_free(&outcome);
    text_free(&script);
    scratch_remove(&scratch);
    return picture;
}

void chart_free(Chart *chart) {
    text_free(&chart->settings);
    text_free(&chart->data);
    text_free(&chart->picture);
}
