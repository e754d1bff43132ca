// Text is passed by value here, so some calls need more stack than a small `ulimit -s` leaves.
#ifndef NQUEENS_STACK_H
#define NQUEENS_STACK_H

// Runs it here if there is room, and else on a thread that has. It must end the program.
void run_with_room(void *(*program)(void *), void *context);

#endif
