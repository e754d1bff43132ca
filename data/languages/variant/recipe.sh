# shellcheck shell=sh disable=SC2086 # the lists of flags are split on purpose
# A variant, which is learner.c. TOOL, FLAGS and THREAD_FLAGS are those of the built-in ones, or the user's choice.
set -f # FLAGS are words, not patterns
grep -q 'pragma *omp' ./learner.c || THREAD_FLAGS=
compile() { "$TOOL" -std=c11 -I. "$@"; }

# Its other names are hidden, so that calls and globals cost what they do in a built-in variant.
library() {
    [ "$(uname)" != Darwin ] || set -- "$@" -Wl,-undefined,dynamic_lookup
    compile $FLAGS $THREAD_FLAGS -Werror=implicit-function-declaration -shared -fPIC -fvisibility=hidden \
        learner.c "$@" -lm
}

case $1 in
build)
    library -DWATCHED -w -o watched.so 2>watched.log &
    library -Wall -Wextra -Wno-unknown-pragmas -Wno-missing-field-initializers -o timed.so || exit
    wait $! || { cat watched.log && exit 1; }
    echo __OPTIMIZE__ __VERSION__ | compile $FLAGS -w -E -P - | grep . | tail -n 1 | tr -d '"' >.recipe/standard
    ;;
explain-crash | explain-hang) # N M MILLISECONDS: the sanitisers' last words say where it was
    sanitisers=-fsanitize=address,bounds,integer-divide-by-zero
    # Clang's checks belong to no line, and a loop would mostly be stopped in one of them.
    if [ "$1" = explain-hang ]; then checks=-fno-sanitize=all; else checks=$sanitisers; fi
    compile $FLAGS -O0 -w -g1 -Dmain=main_of_learner $checks -fno-sanitize-recover=all -c learner.c &&
        compile $FLAGS -w $sanitisers -o explain .recipe/driver.c learner.o -lm || exit
    ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0 exec ./explain "$2" "$3" "$4" >/dev/null
    ;;
esac
