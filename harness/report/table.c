#include "report/table.h"

#include "base/csv_file.h"
#include "measure/results.h"
#include "report/html.h"

#include <string.h>

enum { BADGE_WIDTH = 12 };

static const char *const CLASSES[] = {[PLAIN] = "",
                                      [BOLD] = " class=\"close\"",
                                      [GOOD] = " class=\"right\"",
                                      [BAD] = " class=\"wrong\"",
                                      [FAINT] = " class=\"faint\""};

Cell plain_cell(const char *text) {
    return (Cell){.text = FINDING("word.as-is", text)};
}

Cell seconds_cell(double seconds) {
    return plain_cell(seconds > 0 ? seconds_text(seconds).text : "");
}

static Line words_of(const Cell *cell, Locale locale) {
    return shown(worded(cell->text, locale).text);
}

static void put_text_row(Table *table, const Cell cells[], int count, Tone row_tone) {
    Text *out = &table->text;
    text_put(out, row_tone != PLAIN ? tone(row_tone) : "");
    for (int i = 0; i < count; i++) {
        const Line words = words_of(&cells[i], user_locale());
        const int width = table->widths[i];
        int spaces = abs(width) - display_width(words.text);
        if (cells[i].badge != NULL) {
            const Line badge = worded(FINDING(cells[i].badge), user_locale());
            text_printf(out, "%s%s%s%*s", tone(cells[i].tone), badge.text, tone(PLAIN),
                        BADGE_WIDTH - display_width(badge.text), "");
            spaces -= BADGE_WIDTH;
        }
        spaces = spaces > 0 ? spaces : 0;
        text_printf(out, "%*s%s", width < 0 ? spaces : 0, "", words.text);
        if (i + 1 < count)
            text_printf(out, "%*s", (width > 0 ? spaces : 0) + table->gap, "");
    }
    text_printf(out, "%s\n", row_tone != PLAIN ? tone(PLAIN) : "");
}

static void put_csv_row(Text *out, const Cell cells[], int count) {
    for (int i = 0; i < count; i++) {
        csv_add_cell(out, words_of(&cells[i], ENGLISH).text);
        text_put(out, i + 1 < count ? "," : "\n");
    }
}

void markdown_put(Text *out, const char *text) {
    for (const char *at = text; *at != '\0'; at++)
        text_printf(out, "%s%c", strchr("\\|`*_~[]<>&$#", *at) != NULL ? "\\" : "", *at);
}

static void put_markdown_row(Text *out, const Cell cells[], int count) {
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        text_put(out, "| ");
        if (cell->badge != NULL)
            text_printf(out, "**%s** ", SAID(cell->badge));
        markdown_put(out, words_of(cell, user_locale()).text);
        text_put(out, " ");
    }
    text_put(out, "|\n");
}

static void put_html_cell(Text *out, const Cell *cell) {
    if (cell->link != NULL) {
        html_open_link(out, cell->link, cell->text);
        text_put(out, "</a>");
    } else if (cell->badge != NULL) {
        html_element(out, "b", FINDING(cell->badge));
        html_element(out, "span", cell->text);
    } else {
        html_phrase(out, cell->text);
    }
}

static void put_html_row(Table *table, const Cell cells[], int count, Tone row_tone,
                         bool is_header) {
    Text *out = &table->text;
    text_printf(out, "%s<tr%s>",
                is_header            ? "<thead>"
                : table->is_in_group ? ""
                                     : "<tbody>",
                CLASSES[is_header ? PLAIN : row_tone]);
    table->is_in_group = !is_header;
    for (int i = 0; i < count; i++) {
        const bool is_name = !is_header && i == table->name_column;
        const char *tag = is_header || is_name ? "th" : "td";
        text_printf(out, "<%s%s>", tag, is_name ? " scope=\"row\"" : CLASSES[cells[i].tone]);
        put_html_cell(out, &cells[i]);
        text_printf(out, "</%s>\n", tag);
    }
    text_put(out, is_header ? "</tr></thead>\n" : "</tr>\n");
}

static void put_row(Table *table, const Cell cells[], int count, Tone row_tone, bool is_header) {
    switch (table->format) {
    case TEXT_TABLE:
        put_text_row(table, cells, count, row_tone);
        break;
    case CSV_TABLE:
        put_csv_row(&table->text, cells, count);
        break;
    case MARKDOWN_TABLE:
        put_markdown_row(&table->text, cells, count);
        break;
    case HTML_TABLE:
        put_html_row(table, cells, count, row_tone, is_header);
        break;
    }
}

void table_header(Table *table, const Cell cells[], int count) {
    put_row(table, cells, count, BOLD, true);
    for (int i = 0; i < count && table->format == MARKDOWN_TABLE; i++)
        text_put(&table->text, i + 1 < count ? "|---" : "|---|\n");
}

void table_row(Table *table, const Cell cells[], int count, Tone row_tone) {
    put_row(table, cells, count, row_tone, false);
    table->rows++;
}

void table_end_group(Table *table) {
    text_put(&table->text, table->is_in_group ? "</tbody>" : "");
    table->is_in_group = false;
}

void put_html_table(Text *out, const char *id, bool is_wide, Text rows) {
    if (rows.length > 0)
        text_printf(out, "%s<table id=\"%s\">%s</table>%s\n",
                    is_wide ? "<div class=\"scroll\" tabindex=\"0\">" : "", id, rows.bytes,
                    is_wide ? "</div>" : "");
    text_free(&rows);
}
