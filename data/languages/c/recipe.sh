# shellcheck shell=sh disable=SC2086,SC2153 # the lists of flags and files are split on purpose
if [ "$DIALECT" = c ]; then
    ending=c standards=gnu11
else
    ending=cpp standards='gnu++17 gnu++20 gnu++14'
    [ -z "$IMPORTS" ] || standards="$standards gnu++2b"
fi
start=${FUNCTION:+judge}
start=${start:-learner}.$ending
common="-std=${STANDARD:-${standards%% *}} -DONLINE_JUDGE -DBOJ -DFUNCTION_OF_JUDGE=$FUNCTION -idirafter stand-in"
common="$common -DJUDGE_WANTS_CLASS=$([ -n "$IMPORTS" ] && echo 1 || echo 0)"
common="$common -DJUDGE_WANTS_BOARDS=$([ "$RETURNS" = boards ] && echo 1 || echo 0)"

# What the compiler defines it as, or else its own name.
macro() { echo "$1" | "$TOOL" -x c -E -P - | tr -d '\n '; }

# Where there is a real one, that is found first.
all_headers() { [ "$DIALECT" = c ] || { mkdir -p stand-in/bits && cp -f .recipe/stdc++.h stand-in/bits; }; }

driver() { cat ${IMPORTS:+.recipe/imports.$ending} .recipe/driver.$ending; }

# Prints the linker's words for a stack of OWN_STACK bytes. Apple's has no --wrap, and needs none.
stack_flags() {
    if [ "$(macro __APPLE__)" = 1 ]; then
        printf '%s%x' -Wl,-stack_size,0x "$OWN_STACK"
    else
        "$TOOL" -DOWN_STACK="$OWN_STACK" -x c -c -o stack.o .recipe/own_stack.c && echo stack.o -Wl,--wrap=main
    fi
}

# The files that came with it, and are not included by it.
others() {
    for file in *.c *.cpp *.cc *.cxx; do
        case $file in "learner.$ending" | "judge.$ending" | \**) continue ;; esac
        grep -qsF "\"$file\"" ./*.* || set -- "$@" "./$file"
    done
    "$@" -lm
}

checked() {
    unset pattern
    echo | "$TOOL" -ftrivial-auto-var-init=pattern -E - >/dev/null 2>&1 && pattern=-ftrivial-auto-var-init=pattern
    others "$TOOL" $common "$@" ${FLAGS%-static} -w -g1 ${pattern:-} -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all \
        -fsanitize=address,bounds,integer-divide-by-zero,return -o checked $start
}

case $1 in
locate)
    if [ "$DIALECT" = c ]; then TOOL=$(command -v gcc || command -v cc); else TOOL=$(command -v g++ || command -v c++); fi
    version=$("$TOOL" -dumpfullversion -dumpversion) || exit
    # The judges' GCC 11 lets pass what later compilers refuse.
    if [ "$(macro __clang__)" = 1 ]; then # as gcc is on macOS
        printf '%s\nclang %s\n-ferror-limit=0 -include stdint.h -Wno-unknown-warning-option ' "$TOOL" "$version"
        printf -- '-Wno-error=%s ' implicit-function-declaration implicit-int int-conversion return-type return-mismatch \
            incompatible-pointer-types incompatible-function-pointer-types c++11-narrowing register reserved-user-defined-literal
    else
        printf '%s\n%s %s\n' "$TOOL" "${TOOL##*/}" "$version"
        [ "${version%%.*}" -lt 13 ] || printf -- '-include stdint.h '
        # In C++ it would let pass what the judges refuse.
        [ "${version%%.*}" -lt 14 ] || [ "$DIALECT" != c ] || printf -- '-fpermissive '
    fi
    [ "$("$TOOL" -print-file-name=libc.a)" = libc.a ] || echo -static
    ;;
build)
    export TMPDIR="$PWD/.recipe" # or one build could take the other's temporary .c file for a source
    all_headers
    [ -z "$FUNCTION" ] || driver >"$start"
    [ -z "$OWN_STACK" ] || stack=$(stack_flags)
    [ -z "$CHECKED" ] || checked 2>/dev/null &
    if [ -n "$SANITISED" ] && [ -z "$OWN_STACK" ] && echo 'int main() {}' | "$TOOL" -fsanitize=address -o main -x c - 2>/dev/null; then
        FLAGS="${FLAGS%-static} -g1 -fsanitize=address"
    fi
    for standard in $standards; do
        others "$TOOL" $common -std="$standard" -O2 -Wall -Wno-unused-result $FLAGS -o main $start ${stack:-} 2>"$standard.log" || continue
        wait
        [ -z "$CHECKED" ] || [ "$standard" = "${standards%% *}" ] || checked -std="$standard" 2>/dev/null
        cat "$standard.log"
        echo "$standard" >.recipe/standard
        exit 0
    done
    cat "${standards%% *}.log"
    exit 1
    ;;
run) ASAN_OPTIONS=detect_leaks=0:print_legend=0 exec ./main ;;
run-checked)
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:max_malloc_fill_size=65536 UBSAN_OPTIONS=print_stacktrace=1
    exec ./checked
    ;;
build-many)
    for folder in ./ e*/; do [ -z "$FUNCTION" ] || driver >"$folder$start"; done
    all_headers
    # shellcheck source=data/languages/c/build_many.sh
    . .recipe/build_many.sh
    build_many
    ;;
run-many)
    export MILLISECONDS="$2"
    shift 2
    rm -f e*/out
    cat >together/input # macOS does not rewind /dev/stdin
    # shellcheck disable=SC3045 # every sh has -s
    ulimit -s 4096 && ulimit -f 128
    for copy; do
        ./all "$copy" <together/input >"$copy/out" || rm -f "$copy/out"
    done 2>/dev/null
    ;;
esac
