"""From notices to sentences."""
import re

import pytest

import m2pets_messages as pets
from m2pets.layout import SHARE
from m2pets_text import Translator, read_sentences

LINES = (SHARE / "client_patch/m2pets_en.txt").read_text("ascii").splitlines()
ENGLISH = read_sentences(LINES)
NAMES = {("item", 55001): "Protein Snack", ("stage", "wild"): "Wild", ("skill", "haste"): "Haste",
         ("tamed_skill", "bash"): "Bash", ("status", "curse"): "Curse", ("type", 1): "Clumsy"}
SAMPLES = {"count": (1234, "", "1,234"), "yang": (2000000, "", "2,000,000 Yang"), "seconds": (90000, "", "1 d 1 h"),
           "item": (55001, "", "Protein Snack"), "words": (0, "Rex", "Rex"), "stage": (0, "wild", "Wild"),
           "skill": (0, "haste", "Haste"), "action": (0, "hatch", "Hatching"), "book": (0, "speed", "Speed"),
           "tamed_skill": (0, "bash", "Bash"), "status": (0, "curse", "Curse"), "type": (1, "", "Clumsy")}


def say(key, *texts, sentences=ENGLISH):
    arguments = [{"kind": kind, "value": 0, "text": text} for kind, text in zip(pets.TEXTS[key], texts)]
    return Translator(sentences, NAMES).sentence({"key": key, "arguments": arguments})


def test_f37_every_text_has_one_sentence_and_no_sentence_is_left_over():
    assert len(LINES) == len(ENGLISH)
    assert {key for key in ENGLISH if "." not in key} == set(pets.TEXTS)
    assert {key for key in ENGLISH if key.startswith("action.")} == {f"action.{action}" for action in pets.Action}


def test_f37_every_sentence_shows_each_of_its_arguments_in_its_kind():
    for key, kinds in pets.TEXTS.items():
        assert sorted(re.findall("{(.*?)}", ENGLISH[key])) == [str(index) for index in range(len(kinds))], key
        arguments = [{"kind": kind, "value": SAMPLES[kind][0], "text": SAMPLES[kind][1]} for kind in kinds]
        assert Translator(ENGLISH, NAMES).sentence({"key": key, "arguments": arguments}) == ENGLISH[key].format(
            *(SAMPLES[kind][2] for kind in kinds))


def test_f37_an_evolution_names_the_stage_in_the_players_language():
    assert say("evolved", "Rex", "wild") == "Rex has evolved and is now Wild."
    polish = {**ENGLISH, **read_sentences(["evolved\t{1}: {0}\r\n", "\r\n", "stage.wild\tDziki\r\n"])}
    assert say("evolved", "Rex", "wild", sentences=polish) == "Dziki: Rex"


@pytest.mark.parametrize("name, shown", [
    ("{1}", "{1}"), ("%s%n{", "%s%n{"), ("Şaşkın", "Şaşkın"), ("a\nb\0", "a b "),
    ("|cFFFF0000|Hitem:1|hx", "||cFFFF0000||Hitem:1||hx")])
def test_a_players_words_stay_text(name, shown):
    assert say("renamed", name, "Bob") == f"{shown} is now called Bob."


def test_a_text_from_a_newer_server_still_shows_its_arguments():
    notice = {"key": "pet_sneezed", "arguments": [{"kind": "words", "value": 0, "text": "Rex"}]}
    assert Translator(ENGLISH, {}).sentence(notice) == "pet_sneezed Rex"


@pytest.mark.parametrize("seconds, shown", [
    (0, "0 s"), (59, "59 s"), (3661, "1 h 1 min"), (86400, "1 d"), (86460, "1 d"),
    (1000 * 86400 + 7200, "1,000 d 2 h")])
def test_a_duration_shows_its_two_largest_units(seconds, shown):
    assert Translator(ENGLISH, {}).duration(seconds) == shown
