// Fills in web/page.html, whose slots look like {{kind}} or {{kind:name}}. What stands between
// {{if:part}} and {{end}} is left out when none of that part's variants is shown.
// {{if:class}} and {{if:no-class}} ask whose the users' files are, and {{if:player}} whether any
// search can be played.
#include "report/page/page.h"

#include "base/assets.h"
#include "base/terminal.h"
#include "report/charts/charts.h"
#include "report/html.h"
#include "report/leaderboard_text.h"
#include "report/page/sections.h"
#include "report/story_text.h"
#include "report/summary.h"
#include "report/verdict_table.h"
#include "search/catalog.h"

#include <string.h>

static const char PAGE_NAME[] = "index.html";
static const char STORY_NAME[] = "story.md";
static const char VERDICTS_NAME[] = "verdicts.csv";
static const char LEADERBOARD_NAME[] = "leaderboard.csv";

typedef struct {
    Text out;
    const Study *study;
    Gallery gallery;
} Page;

static void put_phrases_as_json(Text *out, const Study *study) {
    (void)study;
    const char *separator = "{";
    for (size_t i = 0; phrase_key(i) != NULL; i++) {
        if (!starts_with(phrase_key(i), "step.") && !starts_with(phrase_key(i), "player.") &&
            !starts_with(phrase_key(i), "page.") && !starts_with(phrase_key(i), "column."))
            continue;
        text_put(out, separator);
        separator = ",\n";
        json_put(out, phrase_key(i));
        for (Locale locale = ENGLISH; locale < LOCALES; locale++) {
            text_printf(out, "%s\"%s\":", locale == ENGLISH ? ":{" : ",", LOCALE_CODES[locale]);
            json_put(out, phrase_pattern(phrase_key(i), locale));
        }
        text_put(out, "}");
    }
    text_put(out, "}");
}

static void put_headline(Text *out, const Study *study) {
    html_element(out, "h2", headline(study));
    for (int i = 0; i < study->runs && study->has_numbered_runs; i++)
        html_element(out, "p", study->run[i].label);
    if (untimeable_build(study) != NULL)
        html_element(out, "mark", FINDING("chart.untimeable", untimeable_build(study)));
}

static void fill_slot(Page *page, const char *kind, const char *name) {
    static const struct {
        const char *kind;
        void (*put)(Text *out, const Study *study);
    } sections[] = {{"headline", put_headline},
                    {"verdicts", put_verdicts},
                    {"tiles", put_reach_tiles},
                    {"submissions", put_submissions},
                    {"first-path", put_first_path},
                    {"grid", put_verification_grid},
                    {"figures", put_figures},
                    {"machines", put_machines},
                    {"recordings", put_recordings},
                    {"phrases", put_phrases_as_json},
                    {"fast-counting", put_fast_counting},
                    {"rungs", put_rungs},
                    {"leaderboard", put_leaderboard}};
    Text *out = &page->out;
    for (int i = 0; i < LENGTH(sections); i++) {
        if (strcmp(kind, sections[i].kind) == 0) {
            sections[i].put(out, page->study);
            return;
        }
    }
    if (strcmp(kind, "say") == 0)
        html_phrase(out, FINDING(name));
    else if (strcmp(kind, "english") == 0)
        html_put(out, worded(FINDING(name), ENGLISH).text);
    else if (strcmp(kind, "file") == 0)
        text_put(out, asset(line("harness/report/page/web/%s", name).text));
    else if (strcmp(kind, "chart") == 0)
        put_charts(out, &page->gallery, name, (Finding){0});
    else if (strcmp(kind, "top-chart") == 0) // just under the finding
        put_charts(out, &page->gallery, name, headline(page->study));
    else if (strcmp(kind, "part") == 0)
        put_chapters(out, page->study, name);
    else if (strcmp(kind, "if") != 0 && strcmp(kind, "end") != 0 &&
             (strcmp(kind, "lesson") != 0 || !lesson_chapter(out, page->study, name)))
        give_up(line("page.html has an unknown slot %s:%s", kind, name).text);
}

void claim_report(const Folder *folder) {
    folder_claim(folder, PAGE_NAME);
    folder_claim(folder, STORY_NAME);
    folder_claim(folder, VERDICTS_NAME);
    folder_claim(folder, LEADERBOARD_NAME);
    claim_charts(folder);
}

// Takes the text.
static void save_text(Folder *folder, const char *name, Text text) {
    if (text.length > 0)
        folder_add(folder, name, &text);
    else
        folder_withdraw(folder, name);
    text_free(&text);
}

static bool has_player(const Study *study) {
    for (int i = 0; i < study->shown.count; i++)
        if (shows_steps(study->shown.entry[i]))
            return true;
    return false;
}

static bool holds(const Study *study, const char *condition) {
    return strcmp(condition, "player") == 0     ? has_player(study)
           : strcmp(condition, "class") == 0    ? study->is_class
           : strcmp(condition, "no-class") == 0 ? !study->is_class
                                                : variants_of_part(study, condition).count > 0;
}

static void fill_template(Page *page, const char *file) {
    const char *at = asset(line("harness/report/page/web/%s", file).text);
    for (const char *slot = NULL; (slot = strstr(at, "{{")) != NULL; at = strchr(slot, '}') + 2) {
        text_add(&page->out, at, (size_t)(slot - at));
        Line kind = line("%.*s", (int)strcspn(slot + 2, "}"), slot + 2);
        char *name = kind.text + strcspn(kind.text, ":");
        if (*name == ':')
            *name++ = '\0';
        if (strcmp(kind.text, "if") == 0 && !holds(page->study, name))
            slot = strstr(slot, "{{end}}");
        if (strcmp(kind.text, "template") == 0)
            fill_template(page, name);
        else
            fill_slot(page, kind.text, name);
    }
    text_put(&page->out, at);
}

void write_report(Folder *folder, const Study *study) {
    Page page = {.study = study, .gallery = gallery_draw(study, "svg", true)};
    gallery_save(&page.gallery, folder);
    save_text(folder, STORY_NAME, story_text(study, &page.gallery));
    save_text(folder, VERDICTS_NAME, verdicts_csv(study));
    save_text(folder, LEADERBOARD_NAME, leaderboard_csv(study));
    fill_template(&page, "page.html");
    folder_add(folder, PAGE_NAME, &page.out);
    text_free(&page.out);
    gallery_free(&page.gallery);
}
