"""The parts of the console that need no server."""
import pytest

from m2pets.console import runner  # noqa: F401 (fills the table of commands)
from m2pets.console.card import bubbles, visible
from m2pets.console.command import COMMANDS
from m2pets.console.dialogue import choose
from m2pets.console.words import seconds, split_words
from m2pets.layout import SHARE


@pytest.mark.parametrize("line, words", [
    ("  # only a comment, isn't it", []), ("summon Rex # it's out", ["summon", "Rex"]),
    ("summon Rex#2", ["summon", "Rex#2"]),
    ("hatch egg '#1 Rex'\t", ["hatch", "egg", "#1 Rex"]), (r'a "O\"Neil" O\'Neil ""', ["a", 'O"Neil', "O'Neil", ""])])
def test_words_split_as_in_a_shell(line, words):
    assert split_words(line) == words


def test_a_time_has_units():
    assert [seconds(word) for word in ("31d", "2h", "5m", "9s", "1d12h")] == [2678400, 7200, 300, 9, 129600]


@pytest.mark.parametrize("exp, shown", [
    (0, "○ ○ ○ ○"), (50, "● ● ○ ○"), (63, "● ● ◑ ○"), (99, "● ● ● ◕"), (100, "● ● ● ●")])
def test_a_bubble_looks_full_only_when_it_is(exp, shown):
    assert bubbles(exp, 100, 4) == shown


def test_only_what_a_terminal_would_obey_is_spelt_out():
    assert visible("Şa 龍\x1b[2J\x9b\u202e\n") == r"Şa 龍\x1b[2J\x9b\u202e\n"


@pytest.mark.parametrize("word, position", [("2", 2), ("EGG", 3), ("red_egg", 2), ("red", 2), ("plant", 1), ("500", 1)])
def test_a_choice_is_a_position_or_the_closest_label(word, position):
    assert choose(["Tired eggplant - 500 Yang", "Red Egg", "Egg"], word) == position


def test_the_manual_names_every_command():
    manual = ((SHARE / "tools").resolve().parent / "docs/console.md").read_text("utf-8")
    assert [known.usage for known in COMMANDS.values() if f"`{known.usage}`" not in manual] == []
