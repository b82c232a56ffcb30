#!/bin/sh
# run.sh BUILD SECONDS TARGET: fuzzes one target. Its corpus, its log and what it finds stay in BUILD/TARGET/.
set -eu
build=$1 seconds=$2 target=$3
folder=$build/$target
mkdir -p "$folder/corpus"
# Most of the work is allocation, and a short trace of each makes it much quicker.
export ASAN_OPTIONS=malloc_context_size=4
if UBSAN_OPTIONS=print_stacktrace=1 "$build/bin/fuzz" --target="$target" --seed-into="$folder/corpus" \
    -max_total_time="$seconds" -timeout=60 -artifact_prefix="$folder/" "$folder/corpus" >"$folder/log" 2>&1; then
    echo "$target: nothing found. $(tail -n 1 "$folder/log")"
else
    grep -Ev '^(#[0-9]|INFO:|.NEW_FUNC)' "$folder/log" | cut -c 1-200 | head -n 20
    echo "$target: FAILED. To repeat: $build/bin/fuzz --target=$target $(sed -n 's/.*Test unit written to //p' "$folder/log")"
    exit 1
fi
