"""The files of m2pets that get merged, and how C++ sources among them are laid into another project."""
import posixpath
import re
from pathlib import Path
from typing import Callable

from m2pets.merge.draft import Draft
from m2pets.merge.record import digest

RELEASE = Path(__file__).resolve().parents[3]

_INCLUDE = re.compile(rb'^(#include )(["<][^">]+[">])', re.MULTILINE)


def placed_name(name: str) -> str:
    """Where one of our sources goes, from the host's source folder.

    The .cpp files of a folder become one, so that the compiler reads their headers once. It stands beside the host's
    own, so any rule or glob that builds those builds it. Headers keep their folders under m2pets/. With includes spelt
    from file to file, no include path is added, and no name can collide.
    """
    if name.endswith(".cpp"):
        return "m2pets_" + posixpath.dirname(name).removeprefix("game/").replace("/", "_") + ".cpp"
    return f"m2pets/{name}"


def add_sources(draft: Draft, sources: dict[str, bytes], library_include: Callable[[str], str]) -> list[str]:
    """Gives the names of the .cpp files. A source includes a header of the host as "../name.h"."""
    # Many Makefiles know nothing of headers. With this stamp, a change in any header changes every .cpp file.
    stamp = digest(b"".join(content for name, content in sorted(sources.items()) if name.endswith(".h")))
    files: dict[str, bytes] = {}
    for name, content in sources.items():
        placed = placed_name(name)

        def respelt(match: "re.Match[bytes]") -> bytes:
            target = match[2][1:-1].decode()
            if match[2].startswith(b"<"):
                return match[1] + f"<{library_include(target)}>".encode()
            target = placed_name(target) if target in sources else target.removeprefix("../")
            # Deep enough that a host's "../../common/x.h" stays below the top.
            start = "/a/b/c/d/"
            return match[1] + f'"{posixpath.relpath(start + target, posixpath.dirname(start + placed))}"'.encode()

        heading = f"// {name}, copied by `m2pets merge` for the headers {stamp}.\n" if name.endswith(".cpp") else ""
        files[placed] = files.get(placed, b"") + heading.encode() + _INCLUDE.sub(respelt, content)
    for placed, content in files.items():
        draft.add_file(draft.root / placed, content)
    return sorted(placed for placed in files if placed.endswith(".cpp"))
