#include "base/threads.h"

#ifdef _OPENMP
#include "base/system.h"

#include <omp.h>
#include <stdlib.h>

static int least(int a, int b) {
    return a < b ? a : b;
}

int threads_by_default(void) {
    return threads_granted(omp_get_max_threads());
}

int threads_granted(int wanted) {
    if (wanted == 1)
        return 1;
    // Either could shrink the team unseen. LLVM's OpenMP reads them again after a fork.
    unsetenv("OMP_DYNAMIC");
    unsetenv("OMP_MAX_ACTIVE_LEVELS");
    omp_set_dynamic(0);
    omp_set_max_active_levels(1);
    return least(wanted, least(omp_get_thread_limit(), system_usable_cores()));
}
#else
int threads_by_default(void) {
    return 1;
}

int threads_granted(int wanted) {
    (void)wanted;
    return 1;
}
#endif
