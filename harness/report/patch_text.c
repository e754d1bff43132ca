#include "report/patch_text.h"

#include "base/diff.h"
#include "base/terminal.h"
#include "problems/output.h"

#include <string.h>

enum { MOST_SHOWN = 8 }; // of the lines that one change removes

static void put_line(Text *out, Tone color, const char *label, const char *code) {
    Text spaced = {0};
    text_put(&spaced, code);
    text_replace(&spaced, "\t", "    ");
    text_printf(out, "%s%8s  %s%s\n", tone(color), label,
                printable(text_string(&spaced), spaced.length, 300).text, tone(PLAIN));
    text_free(&spaced);
}

void put_patch(Text *out, const Program *program, const Program *mended) {
    for (int file = 0; file < mended->files; file++) {
        Words old = lines_of(&program->file[file].text);
        Words new = lines_of(&mended->file[file].text);
        if (mended->files > 1 && next_change(&old, &new, &(Change){0}))
            text_printf(out, "    %s\n", shown(mended->file[file].name).text);
        for (Change change = {0}; next_change(&old, &new, &change);) {
            const size_t first = change.old_first;
            if (first == change.old_end && first > 0)
                put_line(out, PLAIN, line("%zu", first).text, old.word[first - 1]);
            for (size_t i = first; i < change.old_end; i++)
                if (i + 1 - first < MOST_SHOWN || i + 1 == change.old_end)
                    put_line(out, BAD, line("- %zu", i + 1).text, old.word[i]);
                else if (i + 1 - first == MOST_SHOWN)
                    put_line(out, BAD, "-", "...");
            for (size_t i = change.new_first; i < change.new_end; i++)
                put_line(out, GOOD, "+", new.word[i]);
        }
        words_free(&old);
        words_free(&new);
    }
}

static Finding summary_of(Change change, const Words *new) {
    Line code = line("%s", "");
    for (size_t i = change.new_first; i < change.new_end; i++)
        code = line("%s%s%s", code.text, i > change.new_first ? " / " : "",
                    new->word[i] + strspn(new->word[i], " \t"));
    const Line lines = change.old_end > change.old_first + 1
                           ? line("%zu-%zu", change.old_first + 1, change.old_end)
                           : line("%zu", change.old_end);
    return change.old_first == change.old_end   ? FINDING("repair.add", lines.text, code.text)
           : change.new_first == change.new_end ? FINDING("repair.delete", lines.text)
                                                : FINDING("repair.replace", lines.text, code.text);
}

Line patch_summary(const Program *program, const Program *mended) {
    Line all = line("%s", "");
    for (int file = 0; file < mended->files; file++) {
        Words old = lines_of(&program->file[file].text);
        Words new = lines_of(&mended->file[file].text);
        for (Change change = {0}; next_change(&old, &new, &change);)
            all = line("%s%s%s%s", all.text, all.text[0] != '\0' ? " | " : "",
                       mended->files > 1 ? line("%s: ", mended->file[file].name).text : "",
                       worded(summary_of(change, &new), ENGLISH).text);
        words_free(&old);
        words_free(&new);
    }
    return all;
}
