"""What the adapter must be told about a tree, and what in it clashes with the module."""
import functools
import re
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

from m2pets.errors import Failure
from m2pets.merge.cpp_syntax import constants, definitions, enumerations, sum_of
from m2pets.merge.cpp_tokens import CppSource
from m2pets.merge.draft import STOCK_NAME_BYTES, Draft
from m2pets.merge.edits import line_number
from m2pets.merge.search import file_named, folders_under

# First those that the public clients leave free as well.
_NARROW_HEADERS = (176, 179, 181, 232, 248, 249, *range(188, 200), *range(247, 0, -1))
_WIDE_HEADERS = range(0x0D00, 0xFF00)
_GROWTH_PET_CLASS = re.compile(r"(?i)C?_?(new_?pet|growth_?pet|pet_?growth|level_?pet)\w*")
_GROWTH_PET_TABLE = re.compile(r'(?i)"(new_?pet|growth_?pet|pet_?growth)"')
_GROWTH_PET_SWITCH = re.compile(r"\w*(NEW|GROWTH)_?PET(_SYSTEM)?_*\b")
_GROWTH_PET_PACKET = re.compile(r"HEADER_CG_(\w*_)?PET_?(HATCH|FEED|SETNAME|LEARN_SKILL)\w*", re.IGNORECASE)


class Headers(NamedTuple):
    up: int
    down: int


class Dialect:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        commons = [folder / "common" for folder in list(draft.root.parents)[:2] if (folder / "common").is_dir()]
        self._files = [file for top in (draft.root, *commons[:1]) for folder, names in folders_under(top)
                       for file in map(folder.joinpath, names)
                       if file.suffix.lower() in (".h", ".hpp", ".cpp") and file.is_file()
                       and draft.name(file) not in draft.before.files and not file.name.startswith("m2pets_")]
        self._parsed = functools.lru_cache(maxsize=None)(lambda file: CppSource(draft.read(file)))

    def _holding(self, pattern: bytes, suffix: str = "") -> Iterator[tuple[Path, CppSource]]:
        """Only the files that mention something are parsed."""
        for file in self._files:
            if file.suffix.lower().startswith(suffix) and re.search(pattern, self._draft.read(file)):
                yield file, self._parsed(file)

    def _taken_headers(self) -> dict[int, str]:
        """In either direction, and in any build."""
        taken: dict[int, str] = {}
        registered = {source.tokens[index + 2].text for _, source in self._holding(rb"CPacketInfoCG::", ".cpp")
                      for function in definitions(source, "CPacketInfoCG::CPacketInfoCG")
                      for index in source.find("Set", "(", within=function.body)}
        for word in registered:
            taken.update(dict.fromkeys(sum_of([word], {}), "registered in packet_info.cpp"))
        for _, source in self._holding(rb"(CG|GC)_|namespace\s+(CG|GC)\b", ".h"):
            has_namespaces = source.has("namespace", "CG") or source.has("namespace", "GC")
            for name, values in constants(source).items():
                if has_namespaces or name in registered or re.search(r"(^|_)(CG|GC)_", name):
                    taken.update(dict.fromkeys(values, name))
        return taken

    def name_bytes_max(self) -> int:
        """What both an item's and a mob's name may take, in any build."""
        names = ("ITEM_NAME_MAX_LEN", "CHARACTER_NAME_MAX_LEN")
        defining = self._holding(rb"(ITEM|CHARACTER)_NAME_MAX_LEN\s*=", ".h")
        known = [constants(source) for _, source in defining]
        return min(min((value for some in known for value in some.get(name, ())), default=STOCK_NAME_BYTES)
                   for name in names)

    def choose_headers(self, asked: Optional[Headers]) -> Headers:
        """Once chosen they stay, since players' clients are built with them."""
        draft, taken = self._draft, self._taken_headers()
        if not any(taken):
            raise Failure(f"found no packet headers (HEADER_CG_...) in {draft.root} or in the common folder near it.")
        is_wide = sum(value > 0xFF for value in taken) > len(taken) / 2
        free = next((value for value in (_WIDE_HEADERS if is_wide else _NARROW_HEADERS) if value not in taken), 0)
        chosen = asked or Headers(*draft.before.choices.get("headers", (free, free)))
        if not all(0 < value <= (0xFFFF if is_wide else 0xFF) for value in chosen):
            draft.problems.append("Clash: this tree has no such packet header free. Name two with --headers UP,DOWN.")
        for value in sorted(set(chosen) & set(taken) if free or not asked else ()):
            draft.clash(f"header:{value}", f"the pets' packet header {value} is also {taken[value]}. Renumber that, or "
                        f"move the pets with --headers {free},{free} and patch the client again.")
        draft.choices["headers"] = list(chosen)
        draft.facts.append(f"Packets: {2 if is_wide else 1}-byte headers; the pets take {chosen.up} from the client "
                           f"and {chosen.down} to it")
        return chosen

    def _item_flush(self) -> str:
        for _, source in self._holding(rb"ITEM_FLUSH"):
            if source.has("ITEM_FLUSH") and source.has("namespace", "GD"):
                return "GD::ITEM_FLUSH"
            names = [token.text for token in source.tokens if token.text.endswith("GD_ITEM_FLUSH")]
            if names:
                return names[0]
        raise Failure(f"found no HEADER_GD_ITEM_FLUSH in {self._draft.root} or in the common folder near it. Without "
                      "that packet to the server's db, payments cannot be made safe.")

    def _apply_names(self) -> list[str]:
        names = [entry[0].text.removeprefix("APPLY_") for _, source in self._holding(rb"APPLY_MAX_HP", ".h")
                 for entries in enumerations(source) if any(entry[0].text == "APPLY_MAX_HP" for entry in entries)
                 for entry in entries if entry[0].text.startswith("APPLY_")]
        if not names:
            raise Failure(f"found no enumeration with APPLY_MAX_HP in {self._draft.root} or in the common folder near "
                          "it. The game source needs that folder beside it.")
        return list(dict.fromkeys(names))

    def header_text(self, headers: Headers) -> bytes:
        """game/metin2/host_tree.example.h explains each macro."""
        item_flush = self._item_flush()
        header_name = "{}::name" if item_flush.startswith("GD::") else "HEADER_{}_##name"
        lines = ["// What `m2pets merge` found in this tree. It writes this file anew at each merge.", "#pragma once",
                 "", f"#define M2PETS_ITEM_DESTROY {item_flush.replace('FLUSH', 'DESTROY')}",
                 f"#define M2PETS_HEADER_UP {headers.up}", f"#define M2PETS_HEADER_DOWN {headers.down}",
                 f"#define M2PETS_ITEM_FLUSH {item_flush}",
                 f"#define M2PETS_TO_CLIENT(name) {header_name.format('GC')}",
                 f"#define M2PETS_TO_GAME(name) {header_name.format('CG')}",
                 " \\\n    ".join(["#define M2PETS_APPLY_NAMES(X)", *(f"X({name})" for name in self._apply_names())])]
        return "\n".join(lines).encode("latin-1") + b"\n"

    def cryptopp_prefix(self) -> Optional[str]:
        """What the tree writes before the name of a Crypto++ header. None if it uses none."""
        prefixes = [match[1] for _, source in self._holding(rb"(cryptlib|modes)\.h") for directive in source.directives
                    if (match := re.fullmatch(r'[<"](.*/|)(?:cryptlib|modes)\.h[>"]', directive.argument))]
        return max(prefixes, key=len) if prefixes else None

    def _signs_of_growth_pets(self) -> Iterator[str]:
        """Definitions only: many trees keep a stray #ifdef or an item subtype of a system that they do not have."""
        for file, source in self._holding(rb"(?i)(new|growth|level)_?pet|pet_?(growth|hatch|feed|setname|learn)"):
            found = [(token.text, token) for before, token, after
                     in zip(source.tokens, source.tokens[1:], source.tokens[2:])
                     if before.text == "class" and after.text != ";" and _GROWTH_PET_CLASS.fullmatch(token.text)
                     or before.text == "(" and after.text == "," and _GROWTH_PET_TABLE.fullmatch(token.text)
                     or after.text in ("=", ",") and _GROWTH_PET_PACKET.fullmatch(token.text)]
            found += [(switch[0], directive.token) for directive in source.directives
                      if directive.name == "define" and (switch := _GROWTH_PET_SWITCH.match(directive.argument))]
            for text, token in found:
                yield f"{text} in {file.name}:{line_number(source.content, token.start)}"

    def report_clashes(self) -> None:
        signs = list(self._signs_of_growth_pets())
        if signs:
            self._draft.clash("pet-system", f"this tree has another growth pet system ({', '.join(signs[:3])}). Both "
                              "would answer to the same items. Remove it, or switch it off and accept this.")
        commands = file_named(self._draft.root, "cmd.cpp")
        for name in ("pet", "companion", "tamed", "petskill"):
            if commands and self._parsed(commands).has("{", f'"{name}"', ","):
                self._draft.clash(f"command:{name}",
                                  f"{commands} has a command /{name}, which the module's would hide.")
