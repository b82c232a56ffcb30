#!/bin/sh
# cross.sh BUILD JOBS freebsd|linux32|windows: compiles what runs on that system, each folder as one file, into BUILD/cross.
# The libraries' headers are Debian's. None of the libraries is to be had for those systems, so nothing is linked.
set -eu
mkdir -p "$1/cross/include" "$1/cross/host/m2pets/game/metin2"
build=$(cd "$1" && pwd) jobs=$2 system=$3
out=$build/cross

# Only these, since /usr/include also has the C library of this machine.
for header in boost CLI civetweb.h cppconn cryptopp csv.h fmt nlohmann prometheus spdlog toml++ lua5.4/lua.h \
    lua5.4/lauxlib.h lua5.4/luaconf.h "$(c++ -dumpmachine)/lua5.4-deb-multiarch.h"; do
    [ ! -e "/usr/include/$header" ] || ln -sf "/usr/include/$header" "$out/include"
done
sed -n 's|^#include "\.\./\(.*\)"$|\1|p' game/metin2/tree/dialect.h | while read -r header; do
    echo '#include "tests/tree/host/all.h"' >"$out/host/$header"
done
echo '#include "tests/tree/host/host_tree.h"' >"$out/host/m2pets/game/metin2/host_tree.h"

# commands NAME COMPILER FOLDER...: prints a line for each folder and each main.cpp.
commands() {
    name=$1 compiler=$2
    shift 2
    find "$@" -name '*.cpp' | sed '/\/main\.cpp$/!s|/[^/]*$||' | sort -u | while read -r part; do
        unit=$out/$name-$(echo "${part%.cpp}" | tr / _)
        find "$part" -maxdepth 1 -name '*.cpp' \( ! -name main.cpp -o -path "$part" \) | sort |
            sed 's/.*/#include "&"/' >"$unit.cpp"
        echo "$compiler -c -O0 -g0 -Wall -Wextra -Werror -I. -I'$out/host/m2pets' -isystem '$out/include'" \
            "-DM2PETS_VERSION='\"cross\"' '$unit.cpp' -o '$unit.o'"
    done
}

module="common game/pets game/metin2"
# shellcheck disable=SC2086 # a list of folders
case $system in
    freebsd)
        sh tools/conda.sh "$build" zig bin/zig zig=0.15
        export ZIG_GLOBAL_CACHE_DIR="$out/zig" ZIG_LOCAL_CACHE_DIR="$out/zig"
        # Debian's Boost is older than this C++ library, and must be told what that has dropped.
        zig="'$build/zig/bin/zig' c++ -fno-sanitize=all -DCRYPTOPP_DISABLE_ASM -DBOOST_NO_CXX98_FUNCTION_BASE -target"
        commands freebsd64 "$zig x86_64-freebsd -std=c++17" runtime db admin
        commands freebsd64 "$zig x86_64-freebsd -std=c++11" $module
        commands freebsd32 "$zig x86-freebsd -std=c++11" $module
        ;;
    linux32) commands linux32 "${CXX:-g++} -m32 -std=c++11 -Wpedantic -Wshadow" $module ;;
    windows) commands windows "x86_64-w64-mingw32-g++-posix -std=c++20 -Wa,-mbig-obj -DMODERN_HOST" $module ;;
esac >"$out/$system.txt"
tr '\n' '\0' <"$out/$system.txt" | xargs -0 -n 1 -P "$jobs" sh -c
echo "Compiled for $system: $(wc -l <"$out/$system.txt") units"
