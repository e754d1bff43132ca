# shellcheck shell=sh
# python SCRIPT WORD...: ours is given as text, so that `import` looks in the learner's folder.
# -S leaves out the start-up hooks of this machine's packages, which are on no judge and can take
# longer than the search. The packages themselves, and exit(), are still wanted.
python() {
    script="import site, sys; sys.path += site.getsitepackages(); site.setquit(); $(cat ".recipe/$1")"
    shift
    PYTHONHASHSEED=0 exec "$TOOL" -S -B -W ignore -c "$script" "$@"
}

case $1 in
locate)
    exec "${DIALECT}3" -S -c 'import os, sys
print(os.path.realpath(sys.executable))
print("PyPy" if "PyPy" in sys.version else "Python", "%d.%d.%d" % sys.version_info[:3])'
    ;;
build) exec "$TOOL" -I -S -W ignore -m py_compile learner.py ;;
run) python driver.py ;;
run-checked) export PYTHONFAULTHANDLER=1 && python driver.py ;;
run-many)
    shift
    rm -f e*/out
    python run_many.py "$@" 2>/dev/null
    ;;
esac
