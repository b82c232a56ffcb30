"""Places one-line hooks in a root's Python file, by the names of classes, methods and calls."""
import re
from pathlib import Path
from typing import NamedTuple, Optional

from m2pets.merge.client.python_syntax import Block, Statement, blocks, parameter_names, statements
from m2pets.merge.cpp_hooks import Place
from m2pets.merge.draft import Draft
from m2pets.merge.edits import Addition, Insertion, line_number

MODULE = "m2pets_hooks"


class PythonHook(NamedTuple):
    """In `line`, {0}, {1} are the method's parameters, from `self` on."""
    method: str  # Class.method
    line: str
    usual_names: tuple[str, ...]
    place: Place = Place.ENTRY
    call: str = ""  # the end of a whole statement, such as wndItem.RefreshSlot()

    @property
    def name(self) -> str:
        return str(re.findall(rf"{MODULE}\.\w+", self.line)[0])


def _marked(offset: int, indent: bytes, code: str) -> Insertion:
    return Insertion(offset, Addition(indent + code.encode("latin-1") + b"  # m2pets"))


def _insertion(method: Block, hook: PythonHook) -> Optional[Insertion]:
    names = parameter_names(method.heading)
    if not method.body or any(int(number) >= len(names) for number in re.findall(r"{(\d)}", hook.line)):
        return None
    code = hook.line.format(*names)
    if hook.place is Place.ENTRY:
        return _marked(method.heading.end, method.body[0].indent, code)
    calls = [statement for statement in method.body
             if re.fullmatch(rf"(\w+\.)+{re.escape(hook.call)}", "".join(statement.words))]
    if not calls:
        return None
    call = min(reversed(calls), key=lambda statement: statement.column)  # the last of the least conditional
    return _marked(call.end if hook.place is Place.AFTER else call.start, call.indent, code)


def _mentions(code: list[Statement], hook: PythonHook) -> bool:
    return any(f"{hook.name}(" in "".join(statement.words) for statement in code)


def _report_missing(draft: Draft, where: str, cause: str, hook: PythonHook) -> None:
    draft.problems.append(
        f"Missing anchor for the hook {hook.name}: {where}: {cause}.\n"
        f"  Add this by hand to {hook.method}, {hook.place.value.format(hook.call)}, with your own names:\n"
        f"      {hook.line.format(*hook.usual_names)}")


def _place(draft: Draft, file: Path, code: list[Statement], hook: PythonHook) -> None:
    if _mentions(code, hook):  # added by hand
        return
    class_name, method_name = hook.method.split(".")
    methods = [method for owner in blocks(code, "class", class_name)
               for method in blocks(owner.body, "def", method_name)]
    if not methods:
        _report_missing(draft, str(file), f"there is no {hook.method}", hook)
    for method in methods:
        if insertion := _insertion(method, hook):
            draft.insert(file, insertion)
        else:
            cause = f"it does not call {hook.call}" if hook.call else "it lacks the usual parameters, or is on one line"
            _report_missing(draft, f"{file}:{line_number(draft.read(file), method.heading.start)}", cause, hook)


def place_python_hooks(draft: Draft, file: Path, hooks: list[PythonHook]) -> None:
    code = statements(draft.read(file))
    imports = [statement for statement in code if statement.words[0] == "import" and not statement.indent]
    if not imports:
        draft.problems.append(f"Missing anchor for the hooks' module: {file} has no import at its top level.\n"
                              f"  Add this by hand, near its top:\n      import {MODULE}")
    elif not any(MODULE in statement.words for statement in imports):
        draft.insert(file, _marked(imports[0].end, b"", f"import {MODULE}"))
    for hook in hooks:
        _place(draft, file, code, hook)
