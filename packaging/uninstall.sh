#!/bin/sh
# Removes the installation that this file is part of, but not if that would lose an owner's edits.
set -eu
case ${1-} in
    '' | --check) ;;
    *)
        echo "usage: $0 [--check]    removes m2pets; --check only says whether it could" >&2
        exit 2
        ;;
esac
cd "$(dirname "$0")/../.."
list=share/m2pets/installed.txt

edited=$(grep -E '^[0-9]+ [0-9]+ share/m2pets/(rules|quest|client_patch)/' $list | while read -r sum size file; do
    [ ! -e "$file" ] || [ "$(cksum "$file")" = "$sum $size $file" ] || printf '    %s\n' "${PWD%/}/$file"
done)
if [ -n "$edited" ]; then
    cat >&2 <<END
These files of m2pets have been edited, and the edits would be lost:
$edited
Move them into a folder of your own (see "Upgrading" in docs/installing.md), and try again.
END
    exit 1
fi
[ $# = 0 ] || exit 0

cut -d ' ' -f 3- $list | tr '\n' '\0' | xargs -0 rm -f $list
find share/m2pets share/doc/m2pets -depth -type d -empty -delete
