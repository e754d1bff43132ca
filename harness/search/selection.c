#include "search/selection.h"

#include "base/csv_file.h"
#include "base/terminal.h"
#include "search/catalog.h"

#include <string.h>
#include <strings.h>

static const char BLOG[] = "blog";

static Selection retold;
static Selection in_blog;

static void read_row(const char *const cells[]) {
    const Entry *entry = entry_named(cells[0]);
    if (entry != NULL && strcmp(cells[1], "us") != 0)
        select_entry(&retold, entry);
    if (entry != NULL && strcmp(cells[2], "yes") == 0)
        select_entry(&in_blog, entry);
}

Selection retold_variants(void) {
    if (retold.count == 0)
        csv_read_asset("data/story.csv",
                       (const char *const[]){"variant", "told_by", "is_in_blog", NULL}, read_row);
    return retold;
}

bool is_selected(const Selection *selection, const Entry *entry) {
    for (int i = 0; i < selection->count; i++)
        if (selection->entry[i] == entry)
            return true;
    return false;
}

const Entry *selected_named(const Selection *selection, const char *name) {
    for (int i = 0; i < selection->count; i++)
        if (strcmp(selection->entry[i]->timed->name, name) == 0)
            return selection->entry[i];
    return NULL;
}

void select_entry(Selection *selection, const Entry *entry) {
    if (is_selected(selection, entry))
        return;
    if (selection->count == MAX_SELECTED)
        FAIL("variant.too-many", MAX_SELECTED);
    selection->entry[selection->count++] = entry;
}

Selection all_variants(void) {
    Selection all = {0};
    for (int i = 0; i < registry_size; i++)
        select_entry(&all, entry_at(i));
    return all;
}

Selection right_variants(void) {
    Selection right = {0};
    select_named(&right, group_name(GROUP_LADDER));
    select_named(&right, group_name(GROUP_TUNED));
    return right;
}

bool select_named(Selection *selection, const char *name) {
    retold_variants();
    bool is_known = false;
    for (int i = 0; i < registry_size; i++) {
        const Entry *entry = entry_at(i);
        if (strcasecmp(name, entry->timed->name) == 0 ||
            strcasecmp(name, group_name(entry->timed->group)) == 0 ||
            (strcasecmp(name, BLOG) == 0 && is_selected(&in_blog, entry))) {
            select_entry(selection, entry);
            is_known = true;
        }
    }
    return is_known;
}

Words selectable_names(void) {
    Words names = {0};
    words_add_all(&names, variant_names());
    for (Group group = GROUP_LADDER; group <= GROUP_SEQUENCE; group++)
        words_add(&names, group_name(group));
    words_add(&names, BLOG);
    return names;
}
