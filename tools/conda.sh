#!/bin/sh
# conda.sh BUILD FOLDER PROGRAM PACKAGE: installs what Debian lacks from conda-forge into BUILD/FOLDER, unless PROGRAM
# is there already.
set -eu
mkdir -p "$1"
build=$(cd "$1" && pwd)
[ ! -x "$build/$2/$3" ] || exit 0

if ! command -v micromamba >/dev/null; then
    echo "$4 comes from conda-forge. Install micromamba, and try again." >&2
    exit 1
fi
micromamba create --yes --quiet --root-prefix "$build/micromamba" --prefix "$build/$2" \
    --override-channels --channel conda-forge "$4" >&2
