#!/bin/bash
# Holds the help, the man page, the completion, the changelog and the docs to the program.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"
need gnuplot
need python3 # an example is judged

same "$(nqueens --version)" "nqueens $(sed -n 's/^## \([0-9.]*\).*/\1/p' "$TOP/CHANGELOG.md" | head -n 1)"

# shellcheck source=/dev/null
. "$BUILD/nqueens.bash"
completions() {
    COMP_WORDS=(nqueens "$@") COMP_CWORD=$#
    _nqueens && echo "${COMPREPLY[*]}"
}
same "$(completions so)" 'source solutions solve'
same "$(completions count 8 --variant ro)" row-scan
same "$(completions check sw)" swea-2806
man_page=$(sed 's/\\-/-/g' "$BUILD/nqueens.1")
for command in $(nqueens --help | awk '/^Commands/ { on = 1; next } !NF { on = 0 } on { print $1 }'); do
    run 0 nqueens "$command" --help
    has "${OUT#*Example:}" "nqueens $command"
    has "$man_page" "&$command "
    row=$(grep "^| \`${command}[ \`]" "$TOP/docs/commands.md")
    while read -r option; do
        has "$(completions "$command" --)" "$option"
        has "$row" "$option"
    done < <(grep -o '^  --[a-z-]*' <<<"$OUT" | grep -v help)
done

# Runs each "$ command" of a console block, and compares what it prints with the lines below it.
# "..." at the end of a line stands for any text, and the status must be 0 unless the command ends
# in "# exit 1". A block marked "file NAME" is first saved under that name or, if it is a diff, applied to it.
read -ra sandbox < <(sandbox_option)
nqueens() {
    case $1 in
    check) command nqueens "$1" "${sandbox[@]}" "${@:2}" ;;
    story) command nqueens "$@" "${sandbox[@]}" --budget 0.003 ;;
    *) if [[ $* == *'--variant '*.c* ]]; then command nqueens "$@" "${sandbox[@]}"; else command nqueens "$@"; fi ;;
    esac
}
command_line='' pattern=''
try_command() {
    [[ -n $command_line ]] || return
    OUT=$(eval "$command_line" 2>"$SCRATCH/stderr" </dev/null)
    same $? "$([[ $command_line == *'# exit 1' ]] && echo 1 || echo 0)" "$command_line" "$(<"$SCRATCH/stderr")"
    OUT+=${OUT:+$'\n'}
    # shellcheck disable=SC2053 # a pattern, on purpose
    [[ ${OUT//$' \n'/$'\n'} == $pattern ]]
    same $? 0 "$command_line" "$OUT"
    command_line='' pattern=''
}
for page in "$TOP/README.md" "$TOP"/docs/*.md; do
    block=''
    while IFS= read -r text; do
        if [[ $text == '```'* ]]; then
            try_command
            block=${text#'```'}
            [[ $block != *' file '* || $block == diff* ]] || : >"${block##* }"
        elif [[ $block == 'diff file '* && $text == -* ]]; then
            old=${text#-}
        elif [[ $block == 'diff file '* ]]; then
            source=$(<"${block##* }")
            has "$source" "$old"
            printf '%s\n' "${source%%"$old"*}${text#+}${source#*"$old"}" >"${block##* }"
        elif [[ $block == *' file '* ]]; then
            printf '%s\n' "$text" >>"${block##* }"
        elif [[ $block == console && $text == '$ '* ]]; then
            try_command
            command_line=${text#'$ '}
        elif [[ $block == console ]]; then
            [[ $text == *'...' ]] && ending='*' || ending=$'\n'
            pattern+=$(sed 's/\.\.\.$//; s/[][*?\\(]/\\&/g' <<<"$text")$ending
        fi
    done <"$page"
    while read -r link; do
        holds test -e "$(dirname "$page")/$link"
    done < <(grep -o '](\([^):#]*\)[)#]' "$page" | sed 's/^](//; s/.$//' | grep .)
done
