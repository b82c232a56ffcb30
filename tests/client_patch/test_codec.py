"""The Python codec, and the rules that files for a real client must keep."""
import ast
import subprocess
import sys

import pytest
from hypothesis import given, settings, strategies

import m2pets_codec as codec
import m2pets_messages as pets
from m2pets.client import world_messages as world
from m2pets.layout import BIN, SHARE

SETS = [pets.ClientMessages, pets.ServerMessages, world.WorldClientMessages, world.WorldServerMessages]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def values_of(field):
    if isinstance(field, codec.Flag):
        return strategies.booleans()
    if isinstance(field, codec.Integer):
        return strategies.integers(field.low, field.high)
    if isinstance(field, codec.Choice):
        return strategies.sampled_from(field.names)
    if isinstance(field, codec.Text):
        return strategies.text(max_size=min(5, field.bytes_max // 4))
    if isinstance(field, codec.Bytes):
        return strategies.binary(max_size=20)
    if isinstance(field, codec.Repeated):
        return strategies.lists(values_of(field.element), max_size=min(2, field.count_max))
    return strategies.fixed_dictionaries({name: values_of(member) for name, member in field.fields})


def test_generated_files_are_current():
    subprocess.run([sys.executable, SHARE / "tools/generate.py", "--check", BIN / "m2pets-protocol"], check=True)


def test_a_request_has_the_bytes_that_the_manual_describes():
    request = {"serial": 300, "action": "hatch", "items": [{"cell": 5, "vnum": 55401}], "text": "Şa"}
    assert pets.ClientMessages.encode(pets.Request, request).hex(" ") == (
        "01 ac 02 02 00 00 00 08 01 00 05 e9 b0 03 01 03 c5 9e 61 00")


@pytest.mark.parametrize("value, wire", [(0, "00"), (-1, "01"), (1, "02"), (-2 ** 63, "ff" * 9 + "01")])
def test_a_range_below_zero_is_zigzagged(value, wire):
    field, out = codec.Integer(-2 ** 63, 2 ** 63 - 1), bytearray()
    field.write(out, value)
    assert out.hex() == wire
    assert field.read(codec.Reader(bytes(out))) == value


@seeded
@given(strategies.one_of([strategies.tuples(strategies.just(messages), strategies.just(record), values_of(record))
                          for messages in SETS for record in messages.records]))
def test_every_message_comes_back_whole_or_not_at_all(case):
    messages, record, message = case
    data = messages.encode(record, message)
    assert messages.decode(data) == (record, message)
    for damaged in (data[:-1], data + b"\0"):
        with pytest.raises(codec.WireError):
            messages.decode(damaged)


@seeded
@given(strategies.sampled_from(SETS), strategies.binary(max_size=40))
def test_any_bytes_give_a_message_or_a_wire_error(messages, data):
    try:
        record, _ = messages.decode(data)
    except codec.WireError:
        return
    assert record in messages.records


@pytest.mark.parametrize("wrong, named", [
    ({"serial": 0}, "serial"), ({"slot": 200}, "slot"), ({"pet_id": -1}, "pet_id"), ({"action": "fly"}, "action"),
    ({"text": "é" * 81}, "text"), ({"items": [{"vnum": 1}] * 10}, "items"), ({"items": [{"vnum": 0}]}, "items: vnum"),
    ({"pet": 1}, "no field pet")])
def test_f12_a_value_out_of_range_is_never_sent(wrong, named):
    with pytest.raises(codec.WireError, match=named):
        pets.ClientMessages.encode(pets.Request, {"serial": 1, **wrong})


@pytest.mark.parametrize("path", sorted((SHARE / "client_patch").glob("*.py")), ids=lambda path: path.name)
def test_a_client_file_needs_nothing_that_a_game_client_lacks(path):
    assert path.name.startswith("m2pets_") and path.name.islower()
    nodes = list(ast.walk(ast.parse(path.read_text("ascii"))))
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert not imported & {"struct", "json", "re", "__future__"}
    assert not [node for node in nodes
                if isinstance(node, (ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.Nonlocal, ast.YieldFrom, ast.Div))
                or getattr(node, "annotation", None) or getattr(node, "returns", None) or getattr(node, "cause", None)]
