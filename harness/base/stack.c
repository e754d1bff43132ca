#include "base/stack.h"

#include "base/ending.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>

enum { ROOM = 4 << 20 };

void run_with_room(void *(*program)(void *), void *context) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= ROOM)
        program(context);
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) != 0 || pthread_attr_setstacksize(&attributes, ROOM) != 0 ||
        pthread_create(&thread, &attributes, program, context) != 0)
        give_up("out of memory");
    sigset_t all; // they are for the thread that waits for children
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    pthread_join(thread, NULL);
}
