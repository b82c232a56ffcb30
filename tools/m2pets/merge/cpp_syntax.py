"""The little of C++ that anchors need: function definitions, calls, statements and constants."""
import itertools
import re
from typing import Iterator, NamedTuple, Optional

from m2pets.merge.cpp_tokens import CppSource, Token

_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_TYPE_WORDS = {"char", "short", "int", "long", "unsigned", "signed", "bool", "float", "double", "void", "const"}


class Function(NamedTuple):
    name: Token
    parameters: list[list[Token]]
    body: range  # from its opening brace to its closing one


class Call(NamedTuple):
    """A call that is a whole statement, such as `to->PointChange(POINT_EXP, iExp);`, or an `if`'s condition."""
    first: Token
    semicolon: Token
    receiver: list[Token]
    arguments: list[list[Token]]
    is_bare_body: bool  # of an `if`, an `else` or a loop without braces
    precedes_else: bool


def spell(tokens: list[Token]) -> str:
    """As written, on one line and without comments."""
    return "".join((" " if index and tokens[index - 1].end < token.start else "") + token.text
                   for index, token in enumerate(tokens))


def _items(source: CppSource, opening: int) -> tuple[list[list[Token]], int]:
    """What stands between a bracket and its partner, split at commas, and the partner's index."""
    items: list[list[Token]] = [[]]
    depth = 1
    for index in source.walk(opening):
        token = source.tokens[index]
        depth += _DEPTH.get(token.text, 0)
        if depth == 0:
            return [item for item in items if item], index
        if depth == 1 and token.text == ",":
            items.append([])
        else:
            items[-1].append(token)
    return [], len(source.tokens) - 1


def _body_start(source: CppSource, closing: int) -> Optional[int]:
    in_initializers = False
    previous = ")"
    for index in source.walk(closing):
        text = source.tokens[index].text
        if text == "{" and (not in_initializers or previous in (")", "}")):
            return index
        in_initializers = in_initializers or text == ":"
        if text == ";" or not (in_initializers or text.isidentifier() or text == "->"):
            return None
        previous = text
    return None


def definitions(source: CppSource, name: str) -> Iterator[Function]:
    """Each definition of `function` or `Class::function`, in every branch."""
    words = re.findall(r"\w+|::", name)
    for index in source.find(*words, "("):
        if len(words) == 1 and index and source.tokens[index - 1].text in ("::", ".", "->"):
            continue
        parameters, closing = _items(source, index + len(words))
        opening = _body_start(source, closing)
        if opening is not None:
            yield Function(source.tokens[index], parameters, range(opening, _items(source, opening)[1]))


def parameter_name(parameter: list[Token]) -> Optional[str]:
    words = [word for word in itertools.takewhile(lambda text: text != "=", (token.text for token in parameter))
             if word != "const"]
    return words[-1] if len(words) > 1 and words[-1].isidentifier() and words[-1] not in _TYPE_WORDS else None


def _receiver_start(source: CppSource, name: int) -> int:
    """Walks back over `a.b()->`."""
    first = name
    while source.tokens[first - 1].text in (".", "->", "::"):
        start, depth = first - 2, 0
        while start > 0 and (depth or source.tokens[start].text in (")", "]")):
            depth -= _DEPTH.get(source.tokens[start].text, 0)
            start -= 1
        if not source.tokens[start].text.isidentifier():
            return first - 1
        first = start
    return first


def calls(source: CppSource, function: Function, name: str) -> Iterator[Call]:
    tokens = source.tokens
    for index in source.find(name, "(", within=function.body):
        arguments, closing = _items(source, index + 1)
        first = _receiver_start(source, index)
        earlier = [tokens[previous] for previous in itertools.islice(source.walk(first, -1), 3)]
        before = earlier[0].text
        after = [tokens[following] for following in itertools.islice(source.walk(closing), 2)]
        if len(after) == 2 and after[0].text == ";" and before in (";", "{", "}", ":", ")", "else", "do"):
            yield Call(tokens[first], after[0], tokens[first:max(first, index - 1)], arguments,
                       is_bare_body=before in (")", "else", "do"), precedes_else=after[1].text == "else")
        elif [token.text for token in earlier[:2]] == ["(", "if"] and earlier[2].text in (";", "{", "}"):
            # Its statement begins at the `if`, and nothing can be put behind it.
            yield Call(earlier[1], after[0], tokens[first:max(first, index - 1)], arguments,
                       is_bare_body=False, precedes_else=True)


def enumerations(source: CppSource) -> Iterator[list[list[Token]]]:
    """The entries of each `enum`, from every branch."""
    for index in source.find("enum"):
        entries: Optional[list[list[Token]]] = None
        for position in range(index, len(source.tokens)):
            token = source.tokens[position]
            if token.text in ("}", ";"):
                break
            if entries is None:
                entries = [[]] if token.text == "{" else None
            elif token.text == ",":
                entries.append([])
            elif entries[-1] and entries[-1][0].branches != token.branches and entries[-1][-1].text != "=":
                entries.append([token])
            else:
                entries[-1].append(token)
        if entries:
            yield [entry for entry in entries if entry]


def sum_of(words: list[str], known: dict[str, set[int]]) -> set[int]:
    totals, sign = {0}, 1
    for word in words:
        number = re.fullmatch(r"(0[xX][0-9a-fA-F]+|0[0-7]*|[1-9]\d*)[uUlL]*", word)
        if number:
            values = {int(number[1], 8 if re.fullmatch(r"0\d+", number[1]) else 0)}
        elif word in known:
            values = known[word]
        else:
            sign = {"-": -1, "+": 1}.get(word, sign)
            continue
        totals = {total + sign * value for total in totals for value in values}
    return totals


def constants(source: CppSource) -> dict[str, set[int]]:
    """Every value that each macro, constant and enumerator has in some build. Only sums are worked out."""
    known: dict[str, set[int]] = {}

    def learn(name: str, values: set[int]) -> None:
        known[name] = known.get(name, set()) | values

    for directive in source.directives:
        if directive.name == "define" and len(words := re.findall(r"\w+|[-+]", directive.argument)) > 1:
            learn(words[0], sum_of(words[1:], known))
    for entries in enumerations(source):
        previous = {-1}
        for entry in entries:
            words = [token.text for token in entry]
            values = sum_of(words[2:], known) if len(words) > 2 else {value + 1 for value in previous}
            learn(words[0], values)
            previous = values | previous if entry[0].branches != entries[0][0].branches else values
    for index in source.find("="):
        words = source.texts(range(index + 1, index + 9))
        if ";" in words and not {",", "}"} & set(words[:words.index(";")]):
            learn(source.tokens[index - 1].text, sum_of(words[:words.index(";")], known))
    return known
