"""The recipe for a game server's source folder."""
import re
from pathlib import Path
from typing import Optional

from m2pets.merge.build_files import Library, add_to_build
from m2pets.merge.cpp_hooks import place_hooks
from m2pets.merge.draft import Draft
from m2pets.merge.release import RELEASE, add_sources, placed_name
from m2pets.merge.search import file_named, folder_in_use, folders_under
from m2pets.merge.server.dialect import Dialect, Headers
from m2pets.merge.server.hooks import HEADER, HOOKS

_FOLDERS = ("common", "game/pets", "game/metin2")
_GENERATED = "game/metin2/host_tree.h"
_LANDMARK = "char_battle.cpp"
# For a tree with no Crypto++ of its own. Headers that disagree with the library on this crash at the first message.
_AS_THE_PORT = b"""\
#if defined(__FreeBSD__) && !defined(CRYPTOPP_DISABLE_ASM) && !defined(M2PETS_CRYPTOPP_HAS_SIMD)
#define CRYPTOPP_DISABLE_ASM 1  // as FreeBSD's package is built
#endif
"""


def find_source(tree: Path) -> Optional[Path]:
    completeness = {}
    for folder, names in folders_under(tree):
        lowered = {name.lower() for name in names}
        if len(lowered & set(HOOKS)) >= 3:
            has_common = any((above / "common").is_dir() for above in list(folder.parents)[:2])
            completeness[folder] = len(lowered & {*HOOKS, "stdafx.h", "char.h"}) + has_common
    return folder_in_use(tree, "game sources", completeness)


def _module_sources() -> dict[str, bytes]:
    return {file.relative_to(RELEASE).as_posix(): file.read_bytes() for folder in _FOLDERS
            for file in sorted((RELEASE / folder).rglob("*"))
            if file.suffix in (".h", ".cpp") and ".example" not in file.suffixes}


def merge_source(draft: Draft, headers: Optional[Headers]) -> None:
    draft.facts.append(f"Game source: {draft.root}")
    dialect = Dialect(draft)
    dialect.report_clashes()
    draft.name_bytes_max = dialect.name_bytes_max()
    sources = {**_module_sources(), _GENERATED: dialect.header_text(dialect.choose_headers(headers))}
    draft.generated.add(draft.root / placed_name(_GENERATED))
    own_prefix = dialect.cryptopp_prefix()
    prefix = "cryptopp/" if own_prefix is None else own_prefix
    if own_prefix is None:
        sources = {name: content.replace(b"#include <cryptopp/", _AS_THE_PORT + b"#include <cryptopp/", 1)
                   for name, content in sources.items()}
    compiled = add_sources(draft, sources, lambda header: re.sub("^cryptopp/", prefix, header))
    for name, hooks in HOOKS.items():
        place_hooks(draft, file_named(draft.root, name) or draft.root / name, placed_name(HEADER), hooks)
    add_to_build(draft, _LANDMARK, compiled, Library("cryptopp", f"{prefix}hkdf.h"))
    draft.steps.append("Rebuild the game, and install it. That takes a C++11 compiler and Crypto++ 5.6.3 or newer.")
