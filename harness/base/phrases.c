#include "base/phrases.h"

#include "base/assets.h"
#include "base/csv_file.h"
#include "base/ending.h"

#include <string.h>

const char *const LOCALE_CODES[] = {[ENGLISH] = "en", [KOREAN] = "ko"};

typedef struct {
    const char *key;
    const char *in[LOCALES];
} Phrase;

static Phrase *phrases; // sorted by key
static size_t count;

Locale user_locale(void) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < LENGTH(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value != NULL && value[0] != '\0')
            return is_among("ko", value, strcspn(value, "_-.@:")) ? KOREAN : ENGLISH;
    }
    return ENGLISH;
}

static void read_row(const char *const cells[]) {
    phrases = grow(phrases, count, sizeof(Phrase));
    phrases[count++] = (Phrase){copy_of(cells[0]), {copy_of(cells[1]), copy_of(cells[2])}};
}

static int by_key(const void *a, const void *b) {
    return strcmp(((const Phrase *)a)->key, ((const Phrase *)b)->key);
}

static void load(void) {
    if (count > 0)
        return;
    for (const Asset *each = assets; each->path != NULL; each++)
        if (starts_with(each->path, "data/phrases/"))
            csv_read_asset(each->path, (const char *const[]){"key", "en", "ko", NULL}, read_row);
    qsort(phrases, count, sizeof(Phrase), by_key);
}

const char *phrase_key(size_t index) {
    load();
    return index < count ? phrases[index].key : NULL;
}

static const Phrase *find(const char *key) {
    load();
    return bsearch(&(Phrase){.key = key}, phrases, count, sizeof(Phrase), by_key);
}

const char *lasting_key(const char *key) {
    return find(key) != NULL ? find(key)->key : NULL;
}

const char *phrase_pattern(const char *key, Locale locale) {
    const Phrase *found = find(key);
    return found != NULL ? found->in[locale] : NULL;
}

static Line spelt(const Finding *finding, int place, const char *style, Locale locale) {
    static const struct {
        const char *style;
        Line (*spell)(double, Locale);
    } styles[] = {{":count}", human_count},
                  {":about}", human_about},
                  {":time}", human_seconds},
                  {":factor}", human_factor},
                  {":memory}", human_kilobytes}};
    Finding clause;
    Line value;
    if (finding_clause(finding, place, &clause, &value))
        return worded(clause, locale);
    for (int i = 0; i < LENGTH(styles); i++)
        if (starts_with(style, styles[i].style))
            return styles[i].spell(strtod(value.text, NULL), locale);
    return starts_with(style, ":brief}") ? printable(value.text, strlen(value.text), 80) : value;
}

Line worded(Finding finding, Locale locale) {
    const char *at = finding.key != NULL ? phrase_pattern(finding.key, locale) : "";
    if (at == NULL)
        give_up(line("data/phrases/ lacks %s", finding.key).text);
    Text text = {0};
    for (const char *slot = NULL; (slot = strchr(at, '{')) != NULL; at = strchr(slot, '}') + 1) {
        text_add(&text, at, (size_t)(slot - at));
        text_put(&text, spelt(&finding, slot[1] - '0', slot + 2, locale).text);
    }
    const Line result = line("%s%s", text_string(&text), at);
    text_free(&text);
    return result;
}

Line all_worded(const Findings *sentences, Locale locale) {
    Line all = {""};
    for (size_t i = 0; i < sentences->count; i++)
        all = line("%s%s%s", all.text, i > 0 ? " " : "", worded(sentences->item[i], locale).text);
    return all;
}

void put_note(Text *out, Finding note) {
    text_put_lines(out, "  ", worded(note, user_locale()).text);
}

void put_notes(Text *out, const Findings *notes) {
    for (size_t i = 0; i < notes->count; i++)
        put_note(out, notes->item[i]);
}
