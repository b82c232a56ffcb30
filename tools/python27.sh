#!/bin/sh
# python27.sh BUILD: installs the classic client's Python into BUILD/python27, where the tests look for it. Debian has
# none any more, so it comes from conda-forge.
set -eu
mkdir -p "$1"
build=$(cd "$1" && pwd)
[ ! -x "$build/python27/bin/python2.7" ] || exit 0

if ! command -v micromamba >/dev/null; then
    echo "Python 2.7 cannot be installed without micromamba." >&2
    exit 1
fi
micromamba create --yes --quiet --root-prefix "$build/micromamba" --prefix "$build/python27" \
    --override-channels --channel conda-forge python=2.7
