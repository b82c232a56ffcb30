"""Places one-line hooks in a C++ file, by the names of functions and calls."""
import enum
import re
from pathlib import Path
from typing import Callable, NamedTuple, Optional

from m2pets.merge.cpp_syntax import Call, Function, calls, definitions, parameter_name, spell
from m2pets.merge.cpp_tokens import CppSource, Token
from m2pets.merge.draft import Draft
from m2pets.merge.edits import Addition, Insertion, line_number

CallFilter = Callable[[CppSource, Function, list[Call]], list[Call]]


class Place(enum.Enum):
    ENTRY = "as its first statement"
    BEFORE = "before its call of {}"
    GUARD = "as the condition of its call of {}"
    AFTER = "after its call of {}"


class Hook(NamedTuple):
    """In `line`, {0}, {1} are the function's parameters at ENTRY, and elsewhere the call's receiver and arguments.
    There, {first} is the function's first parameter, and the last of `usual_names` stands for it."""
    name: str  # the function that `line` calls, by which a hook added by hand is known
    function: str
    line: str
    usual_names: tuple[str, ...] = ()  # for {0}, {1} in the line that the owner is shown
    place: Place = Place.ENTRY
    call: str = ""
    choose: CallFilter = lambda source, function, found: found
    parameter_types: tuple[str, ...] = ()  # patterns for the first ones, which tell overloads apart
    without_it: str = ""  # for a hook that the merge can go on without: what is lost then


def _marked_line(offset: int, indent: bytes, code: str) -> Insertion:
    return Insertion(offset, Addition(indent + code.encode("latin-1") + b" // m2pets"))


def _marked_inline(offset: int, code: str) -> Insertion:
    return Insertion(offset, Addition(code.encode("latin-1") + b" /* m2pets */", is_inline=True))


def _after(token: Token, indent: bytes, code: str) -> Insertion:
    if token.next_line_start is None:
        return _marked_inline(token.end, code)
    return _marked_line(token.next_line_start, indent, code)


def _before(token: Token, indent: bytes, code: str) -> Insertion:
    if token.line_start is None:
        return _marked_inline(token.start, code)
    return _marked_line(token.line_start, indent, code)


def _filled(hook: Hook, words: list[Optional[str]], first: Optional[str] = None) -> Optional[str]:
    needed = [int(number) for number in re.findall(r"{(\d)}", hook.line)]
    is_whole = all(number < len(words) and words[number] for number in needed) and (first or "{first}" not in hook.line)
    return hook.line.format(*words, first=first) if is_whole else None


def _at_entry(source: CppSource, function: Function, hook: Hook) -> Optional[Insertion]:
    code = _filled(hook, [parameter_name(parameter) for parameter in function.parameters])
    brace, first = source.tokens[function.body.start:function.body.start + 2]
    return _after(brace, source.indent_at(first) or b"\t", code) if code else None


def _at_call(source: CppSource, function: Function, call: Call, hook: Hook) -> Optional[Insertion]:
    # An argument is worked out a second time for the hook, so one with an effect of its own will not do.
    words = [spell(tokens) for tokens in (call.receiver, *call.arguments)]
    code = _filled(hook, [None if re.search(r"\+\+|--|[^=!<>]=[^=]", word) else word for word in words],
                   parameter_name(function.parameters[0]) if function.parameters else None)
    indent = source.indent_at(call.first)
    if code is None or (call.precedes_else and hook.place is not Place.BEFORE):
        return None
    if hook.place is Place.AFTER:
        return _after(call.semicolon, indent, code)
    if hook.place is Place.BEFORE and call.is_bare_body:
        code = code.removesuffix(";") + ","  # the two stay one statement
    return _before(call.first, indent, code)


def _insertions(source: CppSource, function: Function, hook: Hook) -> list[Optional[Insertion]]:
    """None stands for a place that the hook does not fit."""
    if hook.place is Place.ENTRY:
        return [_at_entry(source, function, hook)]
    chosen = hook.choose(source, function, list(calls(source, function, hook.call)))
    return [_at_call(source, function, call, hook) for call in chosen] or [None]


def _fits(function: Function, hook: Hook) -> bool:
    return len(function.parameters) >= len(hook.parameter_types) and all(
        re.search(pattern, spell(parameter)) for pattern, parameter in zip(hook.parameter_types, function.parameters))


def _mentions(source: CppSource, hook: Hook) -> list[int]:
    return list(source.find(*re.findall(r"\w+|::", hook.name), "("))


def _is_placed_elsewhere(source: CppSource, hook: Hook, hooks: list[Hook]) -> bool:
    """By hand, in a function that the owner has renamed or split off."""
    bodies = [function.body for other in hooks if other.name == hook.name
              for function in definitions(source, other.function)]
    return any(all(index not in body for body in bodies) for index in _mentions(source, hook))


def _report_missing(draft: Draft, file: Path, cause: str, hook: Hook, header: str) -> None:
    """Unless the owner has moved the function to another file, and put the hook there."""
    for other in sorted(file.parent.glob("*.cpp")):
        if other != file and not other.name.startswith("m2pets_") and hook.name.encode() in draft.read(other):
            if _mentions(CppSource(draft.read(other)), hook):
                draft.watch(other)
                return
    (draft.notes if hook.without_it else draft.problems).append(
        f"Missing anchor for the hook {hook.name}: {file}{cause}. {hook.without_it}".rstrip() + "\n"
        f"  Add this by hand to {hook.function}, {hook.place.value.format(hook.call)}, with your own names:\n"
        f"      {hook.line.format(*hook.usual_names, first=''.join(hook.usual_names[-1:]))}\n"
        f'  If that is not in {file.name}, its file also needs: #include "{header}"')


def _place(draft: Draft, file: Path, source: CppSource, hook: Hook, hooks: list[Hook], header: str) -> None:
    defined = list(definitions(source, hook.function))
    by_hand = [function for function in defined if any(index in function.body for index in _mentions(source, hook))]
    functions = [function for function in defined if _fits(function, hook) and function not in by_hand]
    is_elsewhere = _is_placed_elsewhere(source, hook, hooks)
    if is_elsewhere and sum(other.name == hook.name for other in hooks) == 1:
        return
    if not functions and not by_hand and not is_elsewhere:
        _report_missing(draft, file, f": there is no {hook.function} with the usual parameters", hook, header)
    for function in functions:
        insertions = _insertions(source, function, hook)
        # Twin signatures can share one body, and then must agree on the line.
        twins = [twin for twin in defined if twin.body.start == function.body.start]
        if all(insertions) and all(_insertions(source, twin, hook) == insertions for twin in twins):
            for insertion in filter(None, insertions):
                draft.insert(file, insertion)
        else:
            cause = f"no call of {hook.call} there suits it" if hook.call else "a parameter has no single name"
            _report_missing(draft, file, f":{line_number(source.content, function.name.start)}: {cause}", hook, header)


def _include(draft: Draft, file: Path, source: CppSource, header: str) -> None:
    includes = [directive for directive in source.directives if directive.name == "include"]
    if any(header in include.argument for include in includes):
        return
    code_start = source.tokens[0].start if source.tokens else len(source.content)
    at_top = [include.token for include in includes if include.token.start < code_start and not include.token.branches]
    if at_top and at_top[-1].next_line_start:
        draft.insert(file, _marked_line(at_top[-1].next_line_start, b"", f'#include "{header}"'))
    else:
        draft.problems.append(f"Missing anchor for the hooks' header: {file} does not begin with an #include.\n"
                              f'  Add this by hand, near its top:\n      #include "{header}"')


def place_hooks(draft: Draft, file: Path, header: str, hooks: list[Hook]) -> None:
    """The file need not exist, if its hooks are in others."""
    source = CppSource(draft.read(file) if file.exists() else b"")
    if file.exists():
        draft.watch(file)
        _include(draft, file, source, header)
    for hook in hooks:
        _place(draft, file, source, hook, hooks, header)
