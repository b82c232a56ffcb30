"""C++ as tokens, without comments and `#if 0`. It is not preprocessed: each token knows the branches it is in."""
import codecs
import re
from dataclasses import dataclass
from typing import Iterator, Optional

# For each enclosing conditional, its number in the file and the number of the branch.
Branches = tuple[tuple[int, int], ...]

_COMMENT = r"//(?:\\\r?\n|[^\n])*|/\*.*?(?:\*/|\Z)"
_STRING = r'"(?:\\\r\n|\\.|[^"\\\n])*"'
# A backslash after a high byte may be a trail byte, and compilers disagree. The line after such a comment is read as
# code, but no line of ours goes between the two.
_COMMENT_WITH_TRAIL = r"//[^\n]*[\x80-\xff]\\\r?\n"
_STRING_WITH_TRAIL = r'"[^"\n]*[\x80-\xff]\\"'
# The text is decoded as Latin-1, so offsets count bytes, and a byte of any code page is part of a word.
_TOKEN = re.compile(
    rf"""(?P<newline>\n)|(?P<trail>{_COMMENT_WITH_TRAIL})|(?P<blank>[ \t\r\f\v\x1a]+|\\\r?\n|{_COMMENT})
    |(?P<directive>\#(?:{_COMMENT}|{_STRING}|\\\r?\n|[^\n])*)
    |(?:u8|[uUL])?R"(?P<fence>[^ ()\\\n]{{0,16}})\(.*?\)(?P=fence)"|{_STRING}|{_STRING_WITH_TRAIL}|'(?:\\.|[^'\\\n])+'
    |\d(?:'?\w|\.)*|[\w\x80-\xff]+|::|->|.""", re.VERBOSE | re.DOTALL | re.ASCII)
_DIRECTIVE = re.compile(r"#\s*(\w*)\s*(.*)", re.DOTALL)


@dataclass
class Token:
    text: str
    start: int
    branches: Branches
    line_start: Optional[int]  # if no token precedes it on its line
    next_line_start: Optional[int] = None  # if no token follows it on its line

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass
class Directive:
    name: str
    argument: str
    token: Token


@dataclass
class _Conditional:
    number: int
    branch: int = 0
    is_dead: bool = False
    is_decided: bool = False  # an earlier branch was `#if 1`

    def enter(self, condition: str) -> None:
        constant = re.sub(r"[\s()]", "", condition)
        self.is_dead = self.is_decided or constant in ("0", "false")
        self.is_decided = self.is_decided or constant in ("1", "true")


def _follow(stack: list[_Conditional], directive: Directive) -> None:
    if directive.name in ("if", "ifdef", "ifndef"):
        stack.append(_Conditional(directive.token.start))
        stack[-1].enter(directive.argument)
    elif stack and directive.name in ("else", "elif", "elifdef", "elifndef"):
        stack[-1].branch += 1
        stack[-1].enter(directive.argument)
    elif stack and directive.name == "endif":
        stack.pop()


def exclude_each_other(one: Token, other: Token) -> bool:
    taken = dict(one.branches)
    return any(taken.get(number, branch) != branch for number, branch in other.branches)


class CppSource:
    def __init__(self, content: bytes) -> None:
        self.content = content
        self.tokens: list[Token] = []
        self.directives: list[Directive] = []
        first = len(codecs.BOM_UTF8) if content.startswith(codecs.BOM_UTF8) else 0
        stack: list[_Conditional] = []
        branches: Branches = ()
        is_dead = False
        line_start: Optional[int] = first
        last: Optional[Token] = None
        for match in _TOKEN.finditer(content.decode("latin-1"), first):
            if match["newline"]:
                if last:
                    last.next_line_start = match.end()
                line_start, last = match.end(), None
            elif match["trail"]:
                line_start, last = None, None
            elif not match["blank"]:
                last = Token(match[0], match.start(), branches, line_start)
                line_start = None
                if parts := match["directive"] and _DIRECTIVE.match(re.sub(_COMMENT, " ", match[0], flags=re.DOTALL)):
                    directive = Directive(parts[1], parts[2].strip(), last)
                    if not is_dead:
                        self.directives.append(directive)
                    _follow(stack, directive)
                    branches = tuple((conditional.number, conditional.branch) for conditional in stack)
                    is_dead = any(conditional.is_dead for conditional in stack)
                elif not is_dead:
                    self.tokens.append(last)

    def find(self, *texts: str, within: Optional[range] = None) -> Iterator[int]:
        """The index of the first token of each run of these."""
        for index in range(len(self.tokens)) if within is None else within:
            if self.tokens[index].text == texts[0] and self.texts(range(index, index + len(texts))) == list(texts):
                yield index

    def has(self, *texts: str) -> bool:
        return next(self.find(*texts), None) is not None

    def texts(self, indices: range) -> list[str]:
        return [token.text for token in self.tokens[indices.start:indices.stop]]

    def walk(self, index: int, step: int = 1) -> Iterator[int]:
        """The tokens after, or before, this one as one build sees them: of each conditional, the branch met first."""
        taken = dict(self.tokens[index].branches)
        for other in range(index + step, len(self.tokens) if step > 0 else -1, step):
            if all(taken.setdefault(number, branch) == branch for number, branch in self.tokens[other].branches):
                yield other

    def indent_at(self, token: Token) -> bytes:
        line = self.content[self.content.rfind(b"\n", 0, token.start) + 1:token.start]
        return line[:len(line) - len(line.lstrip(b" \t"))]
