# shellcheck shell=sh
add_driver() {
    [ -n "$FUNCTION" ] || return 0
    echo | cat "$1" - >joined
    sed "/^\/[/*]/d; s/FUNCTION/$FUNCTION/; s/RETURNS/$RETURNS/" .recipe/driver.cjs >>joined
    mv -f joined "$1"
}

case $1 in
locate) exec node -p 'process.execPath + "\nNode.js " + process.versions.node' ;;
build) "$TOOL" --check learner.cjs && add_driver learner.cjs ;;
run)
    [ -n "$OWN_STACK" ] || exec "$TOOL" --stack-size=65536 learner.cjs
    exec "$TOOL" .recipe/own_stack.cjs
    ;;
run-checked) exec "$TOOL" --trace-sigint --stack-trace-limit=100 learner.cjs ;;
build-many) for file in e*/learner.cjs; do add_driver "$file"; done ;;
run-many)
    shift
    rm -f e*/out
    "$TOOL" .recipe/run_many.cjs "$@"
    ;;
esac
