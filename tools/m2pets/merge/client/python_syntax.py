"""The little of Python that anchors need. The `ast` module cannot read Python 2, nor a root's mix of code pages."""
import codecs
import re
from typing import Iterator, NamedTuple

# The text is decoded as Latin-1, so offsets count bytes.
_PIECE = re.compile(
    r"""(?P<text>'''(?:\\.|[^\\])*?'''|\"\"\"(?:\\.|[^\\])*?\"\"\"|'(?:\\\r\n|\\.|[^'\\\n])*'|"(?:\\\r\n|\\.|[^"\\\n])*")
    |(?P<blank>\#[^\n]*|\\\r?\n|[ \t\r\f]+)|\w+|.""", re.VERBOSE | re.DOTALL)
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Statement(NamedTuple):
    """A logical line."""
    words: list[str]  # without comments, and with "" for each string
    indent: bytes
    start: int  # of its first line
    end: int  # past its last line's end

    @property
    def column(self) -> int:
        return len(self.indent.expandtabs(8))


class Block(NamedTuple):
    heading: Statement
    body: list[Statement]


def statements(content: bytes) -> list[Statement]:
    found = []
    words: list[str] = []
    depth = 0
    start = first_word = len(codecs.BOM_UTF8) if content.startswith(codecs.BOM_UTF8) else 0
    for piece in _PIECE.finditer(content.decode("latin-1") + "\n", start):
        if piece[0] == "\n" and depth <= 0:
            if words:
                found.append(Statement(words, content[start:first_word], start, min(piece.end(), len(content))))
            words, depth, start = [], 0, piece.end()
        elif piece[0] != "\n" and not piece["blank"]:
            first_word = first_word if words else piece.start()
            words.append('""' if piece["text"] else piece[0])
            depth += _DEPTH.get(piece[0], 0)
    return found


def blocks(within: list[Statement], keyword: str, name: str) -> Iterator[Block]:
    """Each `class` or `def` of this name: a root may define one in each branch of an `if`."""
    for index, heading in enumerate(within):
        if heading.words[:2] == [keyword, name]:
            end = next((other for other in range(index + 1, len(within)) if within[other].column <= heading.column),
                       len(within))
            yield Block(heading, within[index + 1:end])


def parameter_names(heading: Statement) -> list[str]:
    """The plain ones, up to a star or a tuple."""
    names = []
    depth = 0
    for before, word in zip(heading.words, heading.words[1:]):
        depth += _DEPTH.get(before, 0)
        if depth == 1 and before in ("(", ","):
            if not word.isidentifier():
                break
            names.append(word)
    return names
