#include "base/choice.h"

#include "base/ending.h"

#include <strings.h>

int choice_from(const char *text, const char *what, const char *const choices[], int count) {
    Line names = line("%s", "");
    for (int i = 0; i < count; i++) {
        if (strcasecmp(text, choices[i]) == 0)
            return i;
        names = line("%s%s%s", names.text, i > 0 ? ", " : "", choices[i]);
    }
    fail("there is no %s '%.80s'; choose from %s", what, text, names.text);
}
