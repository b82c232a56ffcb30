"""Whether a tree's compiler flags and its Crypto++ can build the module."""
import re
from pathlib import Path
from typing import Optional

from m2pets.merge.draft import Draft

_TOO_OLD = re.compile(r"-std=(?:c|gnu)\+\+(?:98|03)\b|-ansi\b")
_SYSTEM_FOLDERS = ("/usr/local/include", "/usr/include")


def check_flags(draft: Draft, file: Path, code: str) -> None:
    """`code` is the build file without its comments. Of two flags, the compiler goes by the later one."""
    standards = re.findall(r"-std=(?:c|gnu)\+\+\w+|-ansi\b", code)
    if standards and _TOO_OLD.fullmatch(standards[-1]):
        draft.clash("standard", f"{file} compiles with {standards[-1]}, and the module needs C++11. Change that to "
                    "-std=gnu++11.")
    if re.findall(r"-f(?:no-)?exceptions\b", code)[-1:] == ["-fno-exceptions"]:
        draft.clash("exceptions", f"{file} compiles with -fno-exceptions, and the module needs exceptions. Remove it.")


def lines_for_the_standard(draft: Draft, file: Path, code: str) -> list[str]:
    """For a Makefile that names none. Only a compiler whose default is older than C++11 is given one."""
    if re.search(r"-std=(?:c|gnu)\+\+|-ansi\b", code):
        return []
    recipes = re.findall(r"\.cpp\b[^\n]*\n(?:\t[^\n]*\n)*?\t[@\s]*\$[({](\w+)[)}] [^\n]*?\$[({](\w*FLAGS)[)}]", code)
    if not recipes:
        draft.notes.append(f"{file} names no language standard. If your compiler is older than GCC 6 or Clang 6, add "
                           "-std=gnu++11 to its flags.")
        return []
    compiler, flags = recipes[0]
    draft.facts.append(f"Language standard: {file.name} names none, so it gets C++11 if the compiler's own is older")
    return [f"M2PETS_STD := $(shell echo __cplusplus | $({compiler}) $({flags}) -xc++ -E -P - | grep -Eqx '1|199711L' "
            "&& echo -std=gnu++11)", f"{flags} += $(M2PETS_STD)"]


def _folder_of_cryptopp(file: Path, code: str, prefix: str) -> Optional[Path]:
    folders = (file.parent / named / prefix for named in (*re.findall(r"(?<!\S)-I\s*(\S+)", code), *_SYSTEM_FOLDERS))
    return next((folder.resolve() for folder in folders if (folder / "cryptlib.h").is_file()), None)


def check_cryptopp(draft: Draft, file: Path, code: str, prefix: str) -> None:
    """hkdf.h came with 5.6.3."""
    folder = _folder_of_cryptopp(file, code, prefix)
    if folder is None:
        draft.notes.append("Found no Crypto++ on this machine. The one that builds the game needs 5.6.3 or newer: "
                           "`pkg install cryptopp`, or `apt install libcrypto++-dev`.")
    elif not (folder / "hkdf.h").is_file():
        draft.clash("cryptopp", f"the Crypto++ in {folder} is older than 5.6.3. Replace its headers and its library "
                    "with a newer one's.")
