"""`m2pets rules report`, on the real programs."""
import csv
import html.parser
import json
import math
import shutil
import subprocess

import pytest

from m2pets.layout import BIN, SHARE

RULES = SHARE / "rules"
MARKUP = "</figcaption><script>alert(1)</script><img src=x> $\\frac{a} & {{ 7*7 }} قرد"


def run(program, *words):
    return subprocess.run([BIN / program, *words], capture_output=True, text=True, stdin=subprocess.DEVNULL)


def figures(*words):
    done = run("m2pets-report", *words)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def rows_of(file):
    with open(file, encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def rewrite(file, change):
    rows = change(rows_of(file))
    with open(file, "w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


class Page(html.parser.HTMLParser):
    def __init__(self, file, *words):
        super().__init__()
        done = run("m2pets", "rules", "report", *words, "-o", file)
        assert (done.returncode, done.stderr) == (0, "")
        self.tags, self.links, self.texts = [], [], []
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(scope="module")
def shipped():
    return figures(RULES)


@pytest.fixture
def mine(tmp_path):
    return shutil.copytree(RULES, tmp_path / "mine", ignore=shutil.ignore_patterns("examples"))


def test_kills_and_yang_agree_with_a_sum_over_the_level_table(shipped):
    levels = rows_of(RULES / "levels.csv")
    for step in shipped["road"]:
        passed = levels[:step["level"] - 1]
        assert step["kills"] == sum(math.ceil(int(row["mob_exp"]) / 7000) for row in passed)
        assert step["treat_yang"] == sum(
            min(math.ceil(need / 800000) * 1600000, math.ceil(need / math.ceil(need / 20)) * 5000000)
            for need in (int(row["item_exp"]) for row in passed) if need)
    stages = [(step["stage"]["key"], step["level"]) for step in shipped["road"] if step["stage"]]
    assert stages == [("young", 1), ("wild", 41), ("valiant", 81), ("heroic", 81)]


def test_bonuses_lie_within_what_the_growth_table_allows(shipped):
    for row in rows_of(RULES / "growth.csv"):
        spreads = next(bonus for bonus in shipped["bonuses"] if bonus["key"] == row["bonus"])["tenths"][row["type"]]
        steps, evolutions = 105 // int(row["every_levels"]), 3
        low, high = (int(row[f"start_{end}_tenths"]) + steps * int(row[f"step_{end}_tenths"]) + evolutions
                     for end in ("min", "max"))
        assert spreads[0][::4] == [int(row["start_min_tenths"]), int(row["start_max_tenths"])]
        assert [low, *spreads[-1], high] == sorted([low, *spreads[-1], high])


@pytest.mark.parametrize("roll", ["hatch", "enchant"])
def test_the_dice_agree_with_the_stated_odds(shipped, roll):
    total = sum(kind[roll]["weight"] for kind in shipped["types"])
    for kind in shipped["types"]:
        expected = shipped["rolls"] * kind[roll]["weight"] / total
        assert abs(kind[roll]["rolled"] - expected) <= 4 * math.sqrt(expected)


def test_the_seed_decides_the_figures(shipped):
    assert figures(RULES, "--seed", "1") == shipped
    assert figures(RULES, "--seed", "2")["types"] != shipped["types"]


def test_two_sets_stand_side_by_side_and_names_stay_text(mine, tmp_path):
    for table in ("types", "bonuses", "skills", "species", "stages", "items"):
        rewrite(mine / f"{table}.csv", lambda rows: [{**row, "name": MARKUP} for row in rows])
    folder = mine.rename(tmp_path / "<script>")
    page = Page(tmp_path / "page.html", folder, RULES / "examples/extended")
    assert not {"script", "img", "link"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    assert {MARKUP, str(folder), "Ember Fox", "Champion", "Attack", "life_runs"} <= set(page.texts)
    assert page.tags.count("svg") == 4 * 8 + 2 + len(rows_of(RULES / "skills.csv")) + 1


def test_rules_that_lead_nowhere_give_the_same_page_each_time(mine, tmp_path):
    settings = mine / "settings.toml"
    settings.write_text(settings.read_text().replace("kill_share_percent = 70", "kill_share_percent = 0"))
    rewrite(mine / "items.csv", lambda rows: [{**row, "shop_yang": ""} for row in rows])
    pages = [tmp_path / "first.html", tmp_path / "second.html"]
    for file in pages:
        assert {"never", "none sold"} <= set(Page(file, mine).texts)
    assert pages[0].read_bytes() == pages[1].read_bytes()


def test_bad_input_is_named_and_writes_nothing(mine, tmp_path):
    def refusal(*words, output=tmp_path / "page.html"):
        done = run("m2pets", "rules", "report", mine, *words, "-o", output)
        assert done.returncode == 1 and not output.exists()
        return done.stderr

    assert "no species with that key" in refusal("--species", "unicorn")
    assert "--kill-exp" in refusal("--kill-exp", "0")
    assert "among the rules" in refusal(output=mine / "page.html")
    rewrite(mine / "levels.csv", lambda rows: [{**rows[0], "mob_exp": "many"}, *rows[1:]])
    assert "levels.csv:2:2" in refusal()
