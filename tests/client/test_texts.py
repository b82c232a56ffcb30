"""The language files: complete, with the right arguments, in their code pages, and short enough."""
import csv
import re
from pathlib import Path

import pytest

import app
import m2pets_hooks
import m2pets_messages as messages
import pack
import ui
import wndMgr
from m2pets.window import screenshots
from m2pets.window.client import client_on
from m2pets.window.painter import new_screen, rect_of
from m2pets_tamed_lines import STATS
from m2pets_text import read_sentences
from m2pets_widgets import CUT_MARK, wrap
from m2pets_words import Words

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = {file.stem.removeprefix("m2pets_"): read_sentences(file.read_text("utf-8").splitlines())
             for file in sorted(ROOT.glob("client_patch/m2pets_*.txt"))}
ENGLISH = LANGUAGES["en"]
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]


def placeholders(sentence):
    return sorted(re.findall(r"{[^}]*}?", sentence))


def rule_names():
    tables = [("stages", "stage", "key"), ("skills", "skill", "key"), ("bonuses", "bonus", "key"),
              ("types", "type", "type"), ("companions", "companion", "key"), ("abilities", "ability", "key"),
              ("abilities", "effect", "key"), ("skins", "skin", "key"), ("tamed", "tamed", "key"),
              ("tamed_skills", "tamed_skill", "key"), ("statuses", "status", "key")]
    return {f"{table}.{row[column]}" for file, table, column in tables
            for row in csv.DictReader((ROOT / f"rules/{file}.csv").read_text().splitlines())}


def speak(language):
    app.locale = "ae" if language == "ar" else language
    new_screen()
    return Words({})


def test_the_eight_languages_are_there():
    assert set(LANGUAGES) >= {"en", "de", "tr", "pl", "ro", "pt", "es", "ar"}


def test_english_has_every_text_that_the_windows_name_and_no_other():
    source = "".join(file.read_text() for file in ROOT.glob("client_patch/m2pets_*.py"))
    named = set(re.findall(r'"(ui\.[a-z_]+)"', source))
    composed = {f"ui.{word}" for word in ("feed", "evolve", "sacrifice", "feed_now", "evolve_now", "sacrifice_now",
                                          "feed_help", "sacrifice_help", "unbox", "recover")}
    assert named | composed == {key for key in ENGLISH if key.startswith("ui.")}
    assert set(re.findall(r'say\("([a-z_.]+[a-z])"', source)) <= set(ENGLISH)
    assert {f"action.{action}" for action in messages.Action} <= set(ENGLISH)
    assert {f"{table}.{book}" for table in ("book", "about") for book in messages.Book} <= set(ENGLISH)
    assert {f"stance.{stance}" for stance in messages.Stance} <= set(ENGLISH)
    choices = {"hunger": messages.Hunger, "devotion": messages.Devotion, "race": messages.Race,
               "element": messages.Element, "stat": STATS}
    assert {f"{table}.{key}" for table, keys in choices.items() for key in keys} <= set(ENGLISH)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_A3_a_translation_has_every_key_with_the_same_arguments(language):
    sentences = LANGUAGES[language]
    assert (set(ENGLISH) | rule_names()) - set(sentences) == set()
    assert [key for key in ENGLISH if placeholders(sentences[key]) != placeholders(ENGLISH[key])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_plain_text_in_its_code_page(language):
    speak(language)
    for sentence in LANGUAGES[language].values():
        assert sentence and not re.search(r"[|\t]", sentence)
        sentence.encode(f"cp{app.GetDefaultCodePage()}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_fits_the_smallest_place_for_one(language):
    words = speak(language)
    for key, kinds in messages.TEXTS.items():
        arguments = [{"kind": kind, "value": 2000000, "text": "Twenty letters long."} for kind in kinds]
        assert len(wrap([(words.sentence({"key": key, "arguments": arguments}), 0)], 310)) <= 3, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_that_no_picture_shows_fit_too(language):
    words = speak(language)
    widths = {"type": 120, "bonus": 89, "ui.recover": 82, "ui.set_aside": 176, "ui.box_expired": 176,
              "ability": 96, "effect": 198, "skin": 108, "ui.last_level": 198,
              "status": 110, "tamed_skill": 124, "ui.starving": 176, "ui.level_gap": 176, "ui.why_starving": 304,
              "ui.why_level_gap": 304, "ui.cures": 96, "ui.bonus": 96}
    places = {}
    for key in LANGUAGES[language]:
        width = widths.get(key) or widths.get(key.partition(".")[0])
        if width:
            places[words.say(key, "8,888.8" if "poison" in key else "188.8")] = width
    for table, level, width in (("companion", 10, 176), ("tamed", 120, 176), ("tamed_skill", 10, 198)):
        places |= {words.say("ui.with_level", words.say(key), level): width
                   for key in LANGUAGES[language] if key.startswith(f"{table}.")}
    places |= {words.listed([words.name("hunger", hunger), words.name("devotion", devotion)]): 176
               for hunger in messages.Hunger for devotion in messages.Devotion}
    places[words.say("ui.why_down", words.duration(299))] = 304
    assert [text for text, width in places.items() if wndMgr.text_width(text) > width] == []


def overflowing_texts():
    """A label cuts what does not fit. A tooltip or a title lets it run over."""
    for line in wndMgr.shown():
        if type(line) is ui.TextLine and line.text and line.is_centred:
            rect = rect_of(line).inflate(line.GetTextSize()[0], 0)
            rect.height = ui.TEXT_HEIGHT
            is_cut = line.text.endswith(CUT_MARK) and not line.text.endswith("...")
            if is_cut or not rect_of(line.outermost()).contains(rect):
                yield line.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_overflows_its_box_in_any_window(server, language):
    new_screen()
    assert {text for _ in screenshots.scenes(server, language) for text in overflowing_texts()} == set()


def test_an_overlong_text_is_found(server, monkeypatch):
    new_screen()
    english = pack.Get
    monkeypatch.setattr(pack, "Get", lambda name: english(name) + "ui.fill\tFill this window from the bag\n")
    with client_on(server) as client:
        client.command("as Wordy")
        m2pets_hooks.interface.feed.board.Show()
        assert [text[:9] for text in overflowing_texts()] == ["Fill this"]
