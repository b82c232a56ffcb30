"""Puts text into a file's bytes and takes it out again. Nothing is decoded, and no byte of the owner's changes."""
import codecs
import io
import re
from typing import Iterable, NamedTuple

# A formatter may have spread one of our lines over this many.
_WRAPPED_LINES_MAX = 6


class Addition(NamedTuple):
    """A whole line without its line end or, if `is_inline`, text within a line of the owner's."""
    text: bytes
    is_inline: bool = False


class Insertion(NamedTuple):
    offset: int  # for a whole line, the start of a line or the end of the file
    addition: Addition


def split_lines(content: bytes) -> list[bytes]:
    return io.BytesIO(content).readlines()


def line_number(content: bytes, offset: int) -> int:
    return content.count(b"\n", 0, offset) + 1


def _line_end_near(content: bytes, offset: int) -> bytes:
    newline = content.rfind(b"\n", 0, offset)
    if newline < 0:
        newline = content.find(b"\n")
    return b"\r\n" if newline > 0 and content[newline - 1:newline] == b"\r" else b"\n"


def insert(content: bytes, insertions: Iterable[Insertion]) -> bytes:
    """A line takes the line end of the one above it. A file that ends without one still does."""
    pieces = []
    done = 0
    is_open_ended = bool(content.removeprefix(codecs.BOM_UTF8)) and not content.endswith(b"\n")
    for offset, (text, is_inline) in sorted(insertions, key=lambda insertion: insertion.offset):
        pieces.append(content[done:offset])
        done = offset
        if is_inline:
            pieces.append(b" " + text)
        elif offset == len(content) and is_open_ended:
            pieces.append((b"\r\n" if content.endswith(b"\r") else _line_end_near(content, offset)) + text)
        else:
            pieces.append(text + _line_end_near(content, offset))
    return b"".join(pieces) + content[done:]


def _squeezed(text: bytes) -> bytes:
    return b"".join(text.split())


def _remove_lines(content: bytes, additions: list[Addition]) -> tuple[bytes, list[Addition]]:
    wanted = {_squeezed(addition.text): addition for addition in additions}
    beginnings = {text[:length] for text in wanted for length in range(1, len(text))}
    lines = split_lines(content)
    kept: list[bytes] = []
    found = []
    index = 0
    while index < len(lines):
        text, end = _squeezed(lines[index]), index + 1
        while text not in wanted and text in beginnings and end < min(len(lines), index + _WRAPPED_LINES_MAX):
            text, end = text + _squeezed(lines[end]), end + 1
        if text in wanted:
            found.append(wanted[text])
            if kept and not lines[end - 1].endswith(b"\n"):
                kept[-1] = kept[-1].removesuffix(b"\n").removesuffix(b"\r")
            index = end
        else:
            kept.append(lines[index])
            index += 1
    return b"".join(kept), found


def remove(content: bytes, additions: Iterable[Addition]) -> tuple[bytes, list[Addition]]:
    """The content without the additions, and each one that was found. They may have been moved or re-indented."""
    bom = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    wanted = sorted(set(additions))
    content, found = _remove_lines(content[len(bom):], [addition for addition in wanted if not addition.is_inline])
    for addition in sorted(wanted, key=lambda addition: -len(addition.text)):
        if addition.is_inline:
            spaced = rb"\s*".join(re.escape(bytes([byte])) for byte in _squeezed(addition.text))
            content, count = re.subn(b" ?" + spaced, b"", content)
            found += [addition] * count
    return bom + content, found
