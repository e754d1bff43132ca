# shellcheck shell=bash
# Sourced by each test here, with the build folder as $1. The test then runs in a fresh folder with
# an awkward name, and fails if it leaves a temporary file behind.
set -u
BUILD=$(cd "$1" && pwd)
TOP=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
SCRATCH=$(mktemp -d)
export PATH=$BUILD:$PATH TMPDIR=$SCRATCH/tmp TOP
export LANGUAGE=en LC_ALL=C.UTF-8
mkdir "$TMPDIR" "$SCRATCH/it's \"a\" 폴더"
cd "$SCRATCH/it's \"a\" 폴더" || exit 1
checks=0
failures=0

conclude() {
    local status=$?
    same "$(find "$SCRATCH" -name '.nqueens-??????')" '' 'scratch folders left behind'
    chmod -R u+rwx "$SCRATCH" && rm -rf "$SCRATCH"
    echo "$((checks - failures)) passed, $failures failed"
    ((failures == 0)) || exit 1
    exit "$status"
}
trap conclude EXIT

skip() { echo "skipped: $*" && exit 77; }
need() { command -v "$1" >/dev/null || skip "$1 is not installed"; }

# holds COMMAND...: the command succeeds.
holds() {
    checks=$((checks + 1))
    "$@" && return
    failures=$((failures + 1))
    printf 'FAILED at line %s: %.2000s\n' "${BASH_LINENO[${#BASH_LINENO[@]} - 2]}" "$*"
}
same() { holds equal "$@"; }
equal() { [[ $1 == "$2" ]]; }
has() { holds contains "$@"; }
contains() { [[ $1 == *"$2"* ]]; }
lacks() { holds not contains "$@"; }
not() { ! "$@"; }

# run STATUS COMMAND...: checks the exit status, and sets OUT and ERR.
run() {
    OUT=$("${@:2}" 2>"$SCRATCH/stderr")
    local status=$?
    ERR=$(<"$SCRATCH/stderr")
    same "$status" "$1" "${@:2}" "$OUT" "$ERR"
}

# refused WORDS COMMAND...: exit 2, nothing on stdout, and one line with these words on stderr.
refused() {
    run 2 "${@:2}"
    same "$OUT" ''
    has "$ERR" "$1"
    same "$(grep -vc 'timings are not real' <<<"$ERR")" 1
}

# cut_csv FIELDS: those fields of the rows of OUT, on one line.
cut_csv() { tail -n +2 <<<"$OUT" | cut -d, -f "$1" | paste -sd ' ' -; }

# eventually COMMAND...: waits for the command to succeed.
eventually() {
    for _ in {1..1200}; do
        "$@" && return
        sleep 0.05
    done
    return 1
}

# Whether any process has this in its command line.
is_running() { [[ $(cat /proc/[0-9]*/cmdline 2>/dev/null | tr '\0' ' ') == *"$1"* ]]; }

is_sanitised() { grep -q 'BUILD_FLAGS.*-fsanitize' "$BUILD/harness/build_info.h"; }
# Whether it was built with system_posix.c.
is_portable() { grep -q 'BUILD_SYSTEM "posix"' "$BUILD/harness/build_info.h"; }

# Where bubblewrap cannot start, as in many containers, judging is still tested without it.
sandbox_works() { nqueens check boj-9663 -- true >/dev/null 2>&1 || (($? == 1)); }
sandbox_option() { sandbox_works || echo --no-sandbox; }
