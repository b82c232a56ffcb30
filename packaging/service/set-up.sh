#!/bin/sh
# As root: makes the user, config and rules folder of the m2pets-db service. What exists already is left alone.
set -eu
if [ $# != 0 ] || [ "$(id -u)" != 0 ]; then
    echo "usage, as root: $0    makes the user, config and rules folder of the m2pets-db service" >&2
    exit 2
fi
share=$(cd "$(dirname "$0")/.." && pwd)

if [ "$(uname)" = FreeBSD ]; then
    etc=/usr/local/etc/m2pets state=/var/db/m2pets socket=/tmp/mysql.sock
    id m2pets >/dev/null 2>&1 || pw useradd m2pets -d $state -s /usr/sbin/nologin -c "m2pets db process"
    [ -e /usr/local/etc/rc.d/m2pets_db ] || ln -sf "$share/service/m2pets_db" /usr/local/etc/rc.d/
else
    etc=/etc/m2pets state=/var/lib/m2pets socket=/run/mysqld/mysqld.sock
    id m2pets >/dev/null 2>&1 || useradd --system --user-group --home-dir $state --shell /usr/sbin/nologin m2pets
fi

umask 022
[ -d $state ] || install -d -o m2pets -g m2pets -m 700 $state
mkdir -p $etc
if [ ! -e $etc/rules ]; then
    mkdir $etc/rules
    cat >$etc/rules/settings.toml <<END
# Your changes to the rules go here, where no upgrade touches them. docs/rule-files.md says how.
base = "$share/rules"
END
fi
if [ ! -e $etc/m2pets.toml ]; then
    install -g m2pets -m 640 /dev/null $etc/m2pets.toml
    cat >$etc/m2pets.toml <<END
# The m2pets-db service. Changes apply at its next start.

[mysql]
socket = "$socket"   # or: host = "127.0.0.1"
user = "m2pets"
# Not needed where MySQL knows the user by the socket.
# password = ""

[db]
address = "127.0.0.1"
port = 15100
metrics_port = 15101   # /metrics and /health, on 127.0.0.1
key_file = "$state/link.key"
rules = "rules"
END
fi
