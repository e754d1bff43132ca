// The one place that puts findings into words, from the whole sentences in data/phrases/.
//
// In a phrase, {1} stands for the first value as it is. {1:count}, {1:about}, {1:time}, {1:factor}
// and {1:memory} spell a number as numbers.h does, and {1:brief} cuts long text.
#ifndef NQUEENS_PHRASES_H
#define NQUEENS_PHRASES_H

#include "base/finding.h"
#include "base/numbers.h"

extern const char *const LOCALE_CODES[LOCALES];

// Korean if the user's locale variables ask for it, whether or not that locale is installed.
Locale user_locale(void);

Line worded(Finding finding, Locale locale);
// Sentences of feedback, indented and in the user's language.
void put_note(Text *out, Finding note);
void put_notes(Text *out, const Findings *notes);
// One after another, on one line.
Line all_worded(const Findings *sentences, Locale locale);
#define SAID(...) worded(FINDING(__VA_ARGS__), user_locale()).text

// As it stands in its file; NULL if there is no such key.
const char *phrase_pattern(const char *key, Locale locale);
// A copy of the key that lasts, for a finding to hold; NULL if there is no such phrase.
const char *lasting_key(const char *key);
// The keys in order; NULL after the last.
const char *phrase_key(size_t index);

#endif
