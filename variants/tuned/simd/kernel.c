#include "kernel.h"

const Kernel *kernel_for(Isa isa) {
#if defined(__x86_64__)
    if (isa == ISA_AVX512 && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bitalg"))
        return &avx512_kernel;
    if (isa == ISA_AVX2 && __builtin_cpu_supports("avx2"))
        return &avx2_kernel;
#elif defined(__aarch64__)
    if (isa == ISA_NEON)
        return &neon_kernel;
#endif
    return isa == ISA_SCALAR ? &scalar_kernel : NULL;
}

bool isa_available(Isa isa) {
    return kernel_for(isa) != NULL;
}
