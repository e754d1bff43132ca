#include "base/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int progress_width;

bool stdout_has_color(void) {
    static int answer = -1; // asked for every square of every board
    if (answer < 0) {
        const char *no_color = getenv("NO_COLOR");
        const char *terminal = getenv("TERM");
        answer = isatty(STDOUT_FILENO) && (no_color == NULL || no_color[0] == '\0') &&
                 terminal != NULL && strcmp(terminal, "dumb") != 0;
    }
    return answer;
}

const char *tone(Tone wanted) {
    static const char *const codes[] = {[PLAIN] = "\033[0m",
                                        [BOLD] = "\033[1m",
                                        [GOOD] = "\033[32m",
                                        [BAD] = "\033[31m",
                                        [FAINT] = "\033[2m"};
    return stdout_has_color() ? codes[wanted] : "";
}

void progress(const char *format, ...) {
    if (!isatty(STDERR_FILENO))
        return;
    Line message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    progress_clear();
    const Line safe = printable(message.text, strlen(message.text), 70);
    fprintf(stderr, "%s\r", safe.text);
    progress_width = display_width(safe.text);
}

void progress_clear(void) {
    if (progress_width > 0)
        fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
}
