#include "base/ending.h"

#include "base/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int INTERRUPTS[] = {SIGINT, SIGTERM, SIGQUIT, SIGPIPE, SIGHUP};

static volatile sig_atomic_t caught;
static struct {
    Cleanup cleanup;
    void *context;
} cleanups[16];
static int cleanup_count;

static void say(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));
static void say(const char *format, va_list arguments) {
    Line message;
    vsnprintf(message.text, sizeof message.text, format, arguments);
    progress_clear();
    fprintf(stderr, "nqueens: %s\n", shown(message.text).text);
}

void remark(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

static void handle_interrupts(void (*handler)(int)) {
    const struct sigaction action = {.sa_handler = handler};
    for (int i = 0; i < LENGTH(INTERRUPTS); i++) {
        struct sigaction before;
        sigaction(INTERRUPTS[i], NULL, &before);
        if (INTERRUPTS[i] != SIGHUP || before.sa_handler != SIG_IGN) // nohup must keep working
            sigaction(INTERRUPTS[i], &action, NULL);
    }
}

static _Noreturn void end(ExitStatus status) {
    progress_clear();
    while (cleanup_count > 0) {
        cleanup_count--;
        cleanups[cleanup_count].cleanup(cleanups[cleanup_count].context);
    }
    if (caught != 0) {
        handle_interrupts(SIG_DFL);
        raise(caught);
    }
    fflush(stdout);
    if (status == TROUBLE)
        _exit(TROUBLE); // other threads may still be running
    exit((int)status);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (caught == 0) // else the failure is only the interrupt's echo
        say(format, arguments);
    va_end(arguments);
    end(TROUBLE);
}

void finish(ExitStatus status) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output: %s", strerror(errno));
    end(status);
}

void at_end(Cleanup cleanup, void *context) {
    if (cleanup_count == LENGTH(cleanups))
        abort();
    defer_interrupts();
    cleanups[cleanup_count].cleanup = cleanup;
    cleanups[cleanup_count++].context = context;
}

void cancel_at_end(Cleanup cleanup, void *context) {
    int kept = 0;
    for (int i = 0; i < cleanup_count; i++)
        if (cleanups[i].cleanup != cleanup || cleanups[i].context != context)
            cleanups[kept++] = cleanups[i];
    cleanup_count = kept;
}

static void note_interrupt(int signal_number) {
    caught = signal_number;
}

void defer_interrupts(void) {
    handle_interrupts(note_interrupt);
}

bool interrupted(void) {
    return caught != 0;
}

void end_if_interrupted(void) {
    if (caught != 0)
        end(TROUBLE);
}

void ending_reset(void) {
    cleanup_count = 0;
    caught = 0;
    handle_interrupts(SIG_DFL);
}
