// One table in each of its formats, with cells that each format must defuse.
#include "report/table.h" // first, since cmocka makes fail() a macro

#include "testing.h"

#include <md4c-html.h>

static Text sample(TableFormat format, const char *name) {
    setenv("LANGUAGE", "en", 1);
    set_color(false);
    Table table = {.format = format, .widths = (const int[]){-6, 20, 0}, .gap = 1};
    const Cell header[] = {plain_cell("name"), plain_cell("time"), plain_cell("n")};
    const Cell cells[] = {plain_cell(name),
                          {FINDING("word.time", 2.0), .badge = "status.ok", .tone = GOOD},
                          {.link = NULL}};
    table_header(&table, header, LENGTH(header));
    table_row(&table, cells, LENGTH(cells), PLAIN);
    table_end_group(&table);
    return table.text;
}

static void check(TableFormat format, const char *name, const char *expected) {
    Text text = sample(format, name);
    assert_string_equal(text.bytes, expected);
    text_free(&text);
}

TEST(text_lines_up_by_display_width) {
    check(TEXT_TABLE, "퀸\033", "  name time                 n\n   퀸? ok          2 s      \n");
}

TEST(csv_is_quoted_and_holds_no_formula) {
    check(CSV_TABLE, "=a,\"b\"", "name,time,n\n\"'=a,\"\"b\"\"\",2 s,\n");
}

TEST(seconds_have_no_trailing_zeros) {
    assert_string_equal(worded(seconds_cell(2.5).text, ENGLISH).text, "2.5");
    assert_string_equal(worded(seconds_cell(100).text, ENGLISH).text, "100");
    assert_string_equal(worded(seconds_cell(0.01234567).text, ENGLISH).text, "0.0123457");
}

TEST(markdown_has_a_rule_under_its_header) {
    check(MARKDOWN_TABLE, "a|b\n",
          "| name | time | n |\n|---|---|---|\n| a\\|b? | **ok** 2 s |  |\n");
}

TEST(html_is_escaped_and_in_both_languages) {
    Text text = sample(HTML_TABLE, "<i>");
    assert_contains(text.bytes, "</thead>\n<tbody><tr><th scope=\"row\">&#60;i&#62;</th>");
    assert_contains(text.bytes,
                    "<td class=\"right\"><b><span lang=\"en\">ok</span><span lang=\"ko\">정상");
    assert_contains(text.bytes, "2초");
    assert_contains(text.bytes, "<td></td>\n</tr>\n</tbody>");
    text_free(&text);
}

static void collect(const MD_CHAR *text, MD_SIZE size, void *html) {
    text_add(html, text, size);
}

TEST(a_markdown_reader_gets_any_name_back_as_plain_text) {
    static const char *const PIECES[] = {"\\", "|",   "`",     "*", "_", "~", "[a](b)", "![",
                                         "]",  "<i>", "&amp;", "$", "#", "a", "퀸",     "a b"};
    const unsigned flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS;
    for (int round = 0; round < 500; round++) {
        Line name = line("%s", "");
        for (int i = random_below(6); i >= 0; i--)
            name = line("%s%s", name.text, PIECES[random_below(LENGTH(PIECES))]);
        Text markdown = sample(MARKDOWN_TABLE, name.text);
        Text html = {0};
        assert_int_equal(
            md_html(markdown.bytes, (MD_SIZE)markdown.length, collect, &html, flags, 0), 0);
        Text cell = {0};
        text_put(&cell, name.text);
        text_replace(&cell, "&", "&amp;");
        text_replace(&cell, "<", "&lt;");
        text_replace(&cell, ">", "&gt;");
        assert_contains(
            html.bytes,
            line("<tr>\n<td>%s</td>\n<td><strong>ok</strong> 2 s</td>", cell.bytes).text);
        text_free(&cell);
        text_free(&html);
        text_free(&markdown);
    }
}
