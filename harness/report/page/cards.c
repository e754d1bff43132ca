// A card for each of the users' variants and programs.
#include "measure/comparison.h"
#include "report/html.h"
#include "report/page/sections.h"
#include "run/user_variant.h"
#include "search/board_check.h"
#include "search/catalog.h"

#include <string.h>

// Its source and its search are there only if this command has built it.
static void put_submission(Text *out, const Study *study, const Series *first) {
    const char *name = first->name;
    const UserVariant *user = first->user != NULL ? user_variant_of(first->user) : NULL;
    text_printf(out, "<article id=\"%s\"><div><h3><code>", chapter_id(name).text);
    html_put(out, name);
    text_put(out, "</code></h3>\n");
    if (user != NULL && user->profile.breakdown.n <= MAX_N)
        html_element(out, "p", with_place(user->profile.breakdown.why));
    if (first->user != NULL && shows_steps(first->user) &&
        (user == NULL || user->profile.breakdown.n > FIRST_TELLING_N))
        put_play_button(out, first->user, first->wrong_n);
    text_put(out, "</div><div>\n");
    EACH_SERIES (series, study)
        if (strcmp(series->name, name) == 0)
            put_findings(out, study, series);
    text_put(out, "</div>\n");
    if (first->user != NULL && source_of(first->user)[0] != '\0')
        put_source(out, study, first->user, is_crowded(study));
    text_put(out, "</article>\n");
}

void put_submissions(Text *out, const Study *study) {
    if (study->user_names == 0)
        return;
    text_put(out, "<section id=\"programs\">");
    html_element(out, "h2", FINDING(study->is_class ? "page.class" : "page.submissions"));
    EACH_SERIES (series, study)
        if (begins_users_code(study, series))
            put_submission(out, study, series);
    text_put(out, "</section>\n");
}
