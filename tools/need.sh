#!/bin/sh
# need.sh GROUP...: installs the packages of these groups that are missing. It assumes nothing but a shell.
# need.sh --list GROUP: only names them.
set -eu

packages_of() {
    case $1 in
        build) echo g++ cmake ninja-build libboost-dev libcivetweb-dev libcli11-dev libcrypto++-dev libcsv-dev liblua5.4-dev \
            libmysqlcppconn-dev libspdlog-dev libtomlplusplus-dev nlohmann-json3-dev \
            prometheus-cpp-dev ;;
        console) echo python3 python3-cryptography python3-prompt-toolkit python3-rich ;;
        window) echo fontconfig fonts-dejavu-extra python3-arabic-reshaper python3-bidi python3-pygame ;;
        report) echo python3-jinja2 python3-matplotlib ;;
        dist) echo dpkg-dev file ;;
        fuzz) echo clang libclang-rt-dev llvm ;;
        mariadb) echo mariadb-server-core mariadb-client-core ;;
        cpp-tests) echo libgmock-dev libgtest-dev librapidcheck-dev ;;
        python-tests) echo libpython3-dev python3-hypothesis python3-pexpect python3-pytest python3-pytest-xdist ;;
        linters) echo clang-format clang-tidy flake8 lua-check lua5.4 mypy shellcheck ;;
        cluster) echo galera-4 ;;
        bench) echo valgrind ;;
        multilib) echo g++-multilib ;;
        windows) echo g++-mingw-w64-x86-64-posix ;;
        *) echo "need.sh: there is no group $1" >&2 && exit 2 ;;
    esac
}

if [ "${1-}" = --list ]; then
    packages_of "$2"
    exit
fi

wanted=
for group in "$@"; do
    wanted="$wanted $(packages_of "$group")"
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you. If the next step fails, install your" >&2
    echo "system's equivalents of:$wanted" >&2
    exit 0
fi

# shellcheck disable=SC2086 # a list of words
installed=$(dpkg-query -W -f ' ${Package}=${db:Status-Status} ' $wanted 2>/dev/null || true)
missing=
for package in $wanted; do
    case $installed in
        *" $package=installed "*) ;;
        *) missing="$missing $package" ;;
    esac
done
[ -n "$missing" ] || exit 0

give_up() {
    echo "These packages are missing, and could not be installed. As root, run:" >&2
    echo "    apt-get install --no-install-recommends$missing" >&2
    case $missing in
        *mariadb*) echo "To use a MySQL server that you already have, see docs/console.md." >&2 ;;
    esac
    exit 1
}

sudo=
if [ "$(id -u)" != 0 ]; then
    sudo=$(command -v sudo) || give_up
fi
apt_get() {
    $sudo env DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 apt-get -q -o DPkg::Lock::Timeout=300 "$@" </dev/null
}

echo "Installing$missing"
apt_get update || echo "Going on with the package lists that are there." >&2
# --no-remove: MariaDB's packages conflict with MySQL's, and must never push out a server that is in use.
# shellcheck disable=SC2086 # a list of words
apt_get install -y --no-install-recommends --no-remove $missing || give_up
