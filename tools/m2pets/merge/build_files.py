"""Adds source files and libraries to the Makefile or CMakeLists.txt that builds a given file."""
import os
import re
from pathlib import Path
from typing import Iterator, NamedTuple

from m2pets.merge import toolchain
from m2pets.merge.draft import Draft
from m2pets.merge.edits import Addition, Insertion

_MARK = " # m2pets"
_LOGICAL_LINE = re.compile(r"(?:\\\r?\n|[^\n])*\n?")
_ASSIGNMENT = re.compile(r"\s*(?:(?:override|export)\s+)*(\w+)\s*[:+?]*=(.*)", re.DOTALL)
_CMAKE_SCRIPT = "m2pets/m2pets.cmake"
_CMAKE_HEAD = """\
# Written by `m2pets merge`: adds the pet module to a target.
set(M2PETS_FOLDER "${CMAKE_CURRENT_LIST_DIR}/..")
function(m2pets_add_to target)
"""
_CMAKE_LIBRARY = """\
  find_path(M2PETS_{0}_INCLUDE {1})
  find_library(M2PETS_{0}_LIBRARY {0})
  if(NOT M2PETS_{0}_INCLUDE OR NOT M2PETS_{0}_LIBRARY)
    message(FATAL_ERROR "m2pets needs the library {0} and its headers")
  endif()
  set_property(TARGET ${{target}} APPEND PROPERTY INCLUDE_DIRECTORIES "${{M2PETS_{0}_INCLUDE}}")
  set_property(TARGET ${{target}} APPEND PROPERTY LINK_LIBRARIES "${{M2PETS_{0}_LIBRARY}}")
"""
_CMAKE_TAIL = """\
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_FEATURES cxx_std_11)
  if(WIN32)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ws2_32)
  else()
    find_package(Iconv QUIET)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${Iconv_LIBRARIES})
  endif()
endfunction()
"""


class Library(NamedTuple):
    name: str
    header: str


class _Assignment(NamedTuple):
    variable: str
    value: str
    end: int


def _without_comments(text: str) -> str:
    return re.sub(r"#\[\[.*?]]|#[^\n]*", lambda comment: " " * len(comment[0]), text, flags=re.DOTALL)


def _assignments(text: str) -> Iterator[_Assignment]:
    for line in _LOGICAL_LINE.finditer(text):
        assignment = _ASSIGNMENT.match(line[0].partition("#")[0].removeprefix("\xef\xbb\xbf"))
        if assignment:
            yield _Assignment(assignment[1], assignment[2], line.end())


def _by_hand(draft: Draft, file: Path, what: str) -> None:
    draft.problems.append(f"Missing anchor for the build entry: {file}.\n  Add this by hand: {what}")


def _edit_makefile(draft: Draft, file: Path, neighbour: str, sources: list[str], library: Library) -> None:
    text = draft.read(file).decode("latin-1")
    assignments = list(_assignments(text))
    code = _without_comments(text)
    is_covered = "m2pets" in code or re.search(r"(wildcard|shell|!=)[^\n]*\*\.c(pp|\*)", code)
    listed = [(assignment, entry) for assignment in assignments
              if (entry := re.search(rf"(\S*?)\b{Path(neighbour).stem}(\.cpp|\.o|)(?![^\s\\])", assignment.value))]
    for assignment, entry in listed if "m2pets" not in code else ():
        words = " ".join(entry[1] + Path(source).stem + entry[2] for source in sources)
        line = f"{assignment.variable} += {words}{_MARK}"
        draft.insert(file, Insertion(assignment.end, Addition(line.encode("latin-1"))))
    for line in toolchain.lines_for_the_standard(draft, file, code):
        draft.append(file, (line + _MARK).encode())
    if not listed and not is_covered:
        _by_hand(draft, file, f"build $(wildcard m2pets_*.cpp) as it builds {neighbour}")
    if not re.search(rf"(-l|lib){library.name}\S*(?<=\.a)|-l\s*{library.name}|lib{library.name}\.so", code):
        linking = [assignment for assignment in assignments if re.search(r"(?<!\S)-l\w", assignment.value)]
        linking.sort(key=lambda assignment: "thecore" in assignment.value)  # the game's own, not a test's
        if linking:
            draft.append(file, f"{linking[-1].variable} += -l{library.name}{_MARK}".encode())
        else:  # the linker will insist on it, so the merge need not
            draft.steps.append(f"Add -l{library.name} to the line of {file} that links the game.")


def _cmake_target(code: str) -> str:
    """The first program in the file, unless one is called game."""
    targets: list[str] = re.findall(r"\badd_executable\s*\(\s*([^\s)]+)", code, re.IGNORECASE)
    return next((target for target in targets if target.strip('"').lower() == "game"), targets[0] if targets else "")


def _edit_cmake(draft: Draft, file: Path, sources: list[str], library: Library) -> None:
    code = _without_comments(draft.read(file).decode("latin-1"))
    script = _CMAKE_HEAD + "  set_property(TARGET ${target} APPEND PROPERTY SOURCES\n"
    script += "".join(f'    "${{M2PETS_FOLDER}}/{source}"\n' for source in sources) + "  )\n"
    if library.name not in code.lower():
        script += _CMAKE_LIBRARY.format(*library)
    draft.add_file(draft.root / _CMAKE_SCRIPT, (script + _CMAKE_TAIL).encode())
    path = Path(os.path.relpath(draft.root / _CMAKE_SCRIPT, file.parent)).as_posix()
    lines = [f'include("${{CMAKE_CURRENT_LIST_DIR}}/{path}")', f"m2pets_add_to({_cmake_target(code) or 'TARGET'})"]
    if "m2pets" in code:
        return
    if not _cmake_target(code):
        _by_hand(draft, file, " and ".join(lines))
    for line in lines:
        draft.append(file, os.fsencode(line + _MARK))


def _build_files(draft: Draft, neighbour: str) -> list[Path]:
    """The nearest ones that compile something, up to two folders above the sources."""
    compiles = re.compile(rf"\b{Path(neighbour).stem}\b|\*\.c|%\.c|\.cpp\.o|add_executable".encode(), re.IGNORECASE)
    for folder in (draft.root, *list(draft.root.parents)[:2]):
        names = os.listdir(folder)
        makefiles = [name for name in ("GNUmakefile", "makefile", "Makefile") if name in names][:1]
        files = [folder / name for name in (*makefiles, "CMakeLists.txt") if name in names]
        if "CMakeCache.txt" in names:  # then CMake wrote the Makefile
            files = files[len(makefiles):]
        files = [file for file in files if folder == draft.root or compiles.search(draft.read(file))]
        if files:
            return files
    return []


def add_to_build(draft: Draft, neighbour: str, sources: list[str], library: Library) -> None:
    """`neighbour` is a source of the host's. Ours stand beside it, and are to be built as it is."""
    files = _build_files(draft, neighbour)
    for file in files:
        draft.facts.append(f"Build file: {file}")
        draft.watch(file)
        code = _without_comments(draft.read(file).decode("latin-1"))
        toolchain.check_flags(draft, file, code)
        toolchain.check_cryptopp(draft, file, code, library.header.removesuffix("hkdf.h"))
        if file.name == "CMakeLists.txt":
            _edit_cmake(draft, file, sources, library)
        else:
            _edit_makefile(draft, file, neighbour, sources, library)
    if not files:
        draft.steps.append(f"No Makefile or CMakeLists.txt was found. Add {draft.root}/m2pets_*.cpp to your project, "
                           f"and link it with {library.name}.")
