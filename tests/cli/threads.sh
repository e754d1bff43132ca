#!/bin/bash
# How many threads and cores are used, as the kernel sees it.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"
unset "${!OMP_@}"
is_portable && skip "this build does not read Linux's limits on cores"
grep -q 'GOMP_parallel\|kmpc_fork_call' "$BUILD/nqueens" || skip 'this build has no OpenMP'
cores() { sed -n 's/^Cpus_allowed_list:\s*//p' "/proc/$1/status"; }
mapfile -t allowed < <(for range in $(cores $$ | tr , ' '); do seq "${range%-*}" "${range#*-}"; done)
((${#allowed[@]} >= 2)) || skip 'there is only one core'
taskset -cp "${allowed[0]},${allowed[1]}" $$ >/dev/null

# recorded THREADS COMMAND...: under the command, bench asks for 2 and records this many.
recorded() {
    run 0 "${@:2}" nqueens bench --variant simd --n 4 --threads 2
    same "$(cut_csv "$(head -n 1 <<<"$OUT" | tr , '\n' | grep -nx threads | cut -d: -f1)")" "$1" "${@:2}"
}
run 0 nqueens bench --variant simd --n 4 --threads 2
[[ $OUT == *,2,[a-z]* ]] || skip 'the quota here is one core'

# A search has started its threads by the time that it has worked for a third of a second.
has_worked() { (($(cut -d ' ' -f 14 "/proc/$1/stat") >= 33)); }
has_threads() { same "$(find "/proc/$1/task" -mindepth 1 -maxdepth 1 | wc -l)" "${@:2}"; }
# runs_on THREADS COMMAND...
runs_on() {
    "${@:2}" >/dev/null &
    holds eventually has_worked $!
    has_threads $! "$@"
    kill $!
    wait $!
}
count=(nqueens count 20)
runs_on 2 "${count[@]}"
for setting in OMP_PROC_BIND=true OMP_PLACES=threads OMP_NUM_THREADS=9 OMP_DYNAMIC=true OMP_MAX_ACTIVE_LEVELS=0; do
    runs_on 2 env "$setting" "${count[@]}"
    recorded 2 env "$setting"
done
runs_on 1 env OMP_NUM_THREADS=1 "${count[@]}"
runs_on 2 env OMP_NUM_THREADS=1 "${count[@]}" --threads 2
runs_on 1 env OMP_NUM_THREADS=2 "${count[@]}" --threads 1
runs_on 1 env OMP_THREAD_LIMIT=1 "${count[@]}"
runs_on 1 taskset -c "${allowed[1]}" env OMP_PROC_BIND=true OMP_NUM_THREADS=2 "${count[@]}"
team() { OMP_DISPLAY_AFFINITY=true OMP_AFFINITY_FORMAT='team of %N' nqueens "$@" 2>&1; }
has "$(team count 16)" 'team of 2'
has "$(team count 8 --threads 2)" 'team of 2'
lacks "$(team count 15)" 'team of 2'
lacks "$(team solve boj-9663 <<<14)" 'team of 2'
recorded 2 env OMP_NUM_THREADS=1
recorded 1 env OMP_THREAD_LIMIT=1
recorded 1 taskset -c "${allowed[1]}"

# A judged program may use any core, and a class is judged on both: each program waits for the other.
OMP_PROC_BIND=true run 1 nqueens check boj-9663 --no-sandbox -- sed -n 's/^Cpus_allowed_list:\s*/on /p' /proc/self/status
has "$OUT" "on $(cores $$)"
need cc
for pair in a:b b:a; do
    cat >"${pair%:*}.c" <<END
#include <stdio.h>
#include <unistd.h>
int main(void) { fopen("$SCRATCH/${pair%:*}", "w"); while (access("$SCRATCH/${pair#*:}", F_OK)) usleep(1000); puts("met"); }
END
done
OMP_PLACES=threads OMP_NUM_THREADS=1 run 1 nqueens check boj-9663 --no-sandbox --no-search --csv --time-limit 30 a.c b.c
same "$(cut_csv 5)" 'met met'

# with_cgroup ROW COMMAND...: as a member of that group, in the tree of files that is made below.
with_cgroup() {
    mkdir -p proc/self && echo "$1" >proc/self/cgroup
    bwrap --dev-bind / / --bind proc /proc --bind cgroup /sys/fs/cgroup --tmpfs /dev/shm "${@:2}"
}
is_sanitised && exit 0 # the sanitisers need the real /proc
mkdir -p cgroup/{one/inner,more,cpu/old}
with_cgroup '' true || skip 'bubblewrap cannot start here'
echo 100000 100000 >cgroup/one/cpu.max
echo max 100000 >cgroup/one/inner/cpu.max
echo 150000 100000 >cgroup/more/cpu.max
echo -1 >cgroup/cpu/cpu.cfs_quota_us
echo 50000 >cgroup/cpu/old/cpu.cfs_quota_us
echo 100000 | tee cgroup/cpu/cpu.cfs_period_us >cgroup/cpu/old/cpu.cfs_period_us
recorded 1 with_cgroup 0::/one/inner
recorded 2 with_cgroup 0::/more
recorded 1 with_cgroup 4:cpu,cpuacct:/old
recorded 2 with_cgroup 4:cpu:/

# LLVM's OpenMP makes a file there for each process.
run 0 with_cgroup '' sh -c 'nqueens bench --variant simd,full-scan --n 4..9 --budget 0.05 --threads 2 >/dev/null && ls /dev/shm'
same "$OUT" ''
