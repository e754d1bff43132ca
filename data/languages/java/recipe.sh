# shellcheck shell=sh
javac() { "${TOOL}c" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -proc:none "$@"; }
java() { exec "$TOOL" -XX:+UseSerialGC -XX:-UsePerfData -Xms32m -DONLINE_JUDGE=1 -cp . "$@"; }

# Nothing here may add a line, or messages would point at the wrong one.
rewrite() { sed -E "$1" "$2" >rewritten && mv -f rewritten "$2"; }
package='^[[:space:]]*package[[:space:]][^;]*;'
imports=${IMPORTS:+'import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*; '}

case $1 in
locate)
    command javac -J-XshowSettings:properties -version 2>&1 | sed -n 's|/jre$||; s|^ *java.home = \(.*\)|\1/bin/java|p; s|^ *java.version = |Java |p'
    ;;
build)
    for file in ${imports:+*.java}; do
        if grep -qE "$package" "$file"; then rewrite "s/$package/& $imports/" "$file"; else rewrite "1s/^/$imports/" "$file"; fi
    done
    javac -d . ./*.java ${FUNCTION:+.recipe/Judge_.java} ${IMPORTS:+.recipe/Pair.java}
    ;;
run) java -Xss512m ${FUNCTION:+Judge_} "$CLASS" ;;
run-checked) java -Xss8m ${FUNCTION:+Judge_} "$CLASS" ;;
build-many) # one run of javac, with a package for each; those that fail drop out
    for file in e*/*.java; do rewrite "s/$package//; 1s/^/package ${file%%/*}; $imports/" "$file"; done
    for _ in 1 2 3 4 5; do
        javac -Xmaxerrs 100000 -g:none -XDstringConcat=inline -XDshould-stop.ifError=FLOW -d . \
            e*/*.java .recipe/Many_.java ${FUNCTION:+.recipe/Judge_.java} ${IMPORTS:+.recipe/Pair.java} 2>errors && exit
        sed -nE 's/^(e[0-9]+)\/.*: error.*/\1/p' errors | sort -u | xargs rm -rf
    done
    ;;
run-many)
    shift
    rm -f e*/out e*/tried all-tried
    cat >Many_.input # macOS does not rewind /dev/stdin
    for _; do
        if [ ! -f Many_.class ] || [ -f all-tried ]; then break; fi
        (ulimit -f 128 && java -XX:TieredStopAtLevel=1 -Xmx256m Many_ "${CLASS##*.}" "$@") <Many_.input >/dev/null 2>&1
    done
    ;;
esac
