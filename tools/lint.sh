#!/bin/sh
# lint.sh BUILD JOBS PYTHON: runs every linter from the checkout's top, and fails if any of them found something.
set -u
build=$1 jobs=$2 python=$3
failed=

# over PATTERN COMMAND...: gives the command every source file whose name matches.
over() {
    pattern=$1
    shift
    find . \( -path './.*' -o -path ./build -o -path "./$build" -o -path ./var \) -prune -o -name "$pattern" -print0 |
        xargs -0 -r "$@"
}

# Only what this build compiles: the rest needs a real server's headers. Without carets clang does not print how many
# warnings it hid in system headers.
tidy() {
    sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$build/compile_commands.json" | sort -u | tr '\n' '\0' |
        xargs -0 -n 1 -P "$jobs" clang-tidy -p "$build" --quiet --extra-arg=-fno-caret-diagnostics
}

# Every top folder that holds Python, but for the tests.
types() {
    over '*.py' printf '%s\n' | cut -d / -f 2 | sort -u | grep -vx tests |
        xargs "$python" -m mypy --cache-dir "$build/mypy"
}

check() {
    name=$1
    shift
    echo "lint: $name"
    "$@" || failed="$failed $name"
}

check clang-format over '*.cpp' clang-format --dry-run --Werror
check clang-format-headers over '*.h' clang-format --dry-run --Werror
check flake8 over '*.py' "$python" -m flake8
check mypy types
check luacheck over '*.lua' luacheck --quiet
check luacheck-quests over '*.quest' lua5.4 quest/lint.lua
check shellcheck over '*.sh' shellcheck .ci/run tests/cluster/wsrep_sst_alike packaging/debian/* packaging/service/m2pets_db
check clang-tidy tidy

if [ -n "$failed" ]; then
    echo "lint failed:$failed"
    exit 1
fi
echo "lint passed"
