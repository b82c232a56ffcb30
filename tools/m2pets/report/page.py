"""Puts the plots and tables of one or two rule sets into one HTML page."""
import functools
from pathlib import Path
from typing import NamedTuple

import jinja2

from m2pets.report import tables
from m2pets.report.plots import COLOURS, WIDE, Line, plot
from m2pets.report.tables import UNITS, Figures, Table, side_by_side

SKILL_PLOTS_MAX = 48


class Panel(NamedTuple):
    title: str
    svg: str
    note: str = ""


class Bonus(NamedTuple):
    name: str
    panels: list[Panel]
    table: Table


class Group(NamedTuple):
    name: str
    rows: dict[int, Figures]  # by rule set


def _grouped(sets: list[Figures], part: str) -> dict[str, Group]:
    groups: dict[str, Group] = {}
    for number, figures in enumerate(sets):
        for row in figures[part]:
            groups.setdefault(row["key"], Group(row["name"], {})).rows[number] = row
    return groups


def _bonus(key: str, bonus: Group, sets: list[Figures]) -> Bonus:
    def line(number: int, spreads: list[list[int]]) -> Line:
        lowest, low, median, high, highest = ([tenths / 10 for tenths in column] for column in zip(*spreads))
        return Line(number, sets[number]["bonus_levels"], median, [(lowest, highest), (low, high)])

    top = max(spreads[-1][-1] for row in bonus.rows.values() for spreads in row["tenths"].values()) / 10
    panels = []
    for type_key, kind in _grouped(sets, "types").items():
        lines = [line(number, row["tenths"][type_key]) for number, row in bonus.rows.items() if number in kind.rows]
        ends = " and ".join(dict.fromkeys(f"{line.y[-1]:,.1f}%" for line in lines))
        if lines:
            panels.append(Panel(kind.name, plot(lines, "pet level", "%", top=top or 1), f"ends at {ends}"))
    return Bonus(bonus.name, panels, side_by_side(functools.partial(tables.bonus_at_cap, key), sets))


def _road_panel(title: str, parts: list[str], sets: list[Figures]) -> Panel:
    lines = []
    for number, figures in enumerate(sets):
        totals = [(step, sum(step[part] or 0 for part in parts)) for step in figures["road"]]
        shown = [(step, total) for step, total in totals if total > 0]
        lines.append(Line(number, [step["level"] for step, _ in shown], [total for _, total in shown],
                          marked=[index for index, (step, _) in enumerate(shown) if step["stage"]]))
    return Panel(title, plot(lines, "pet level", size=WIDE, is_log=any(line.x for line in lines)))


def _skill_panel(skill: Group) -> Panel:
    lines = []
    for number, row in skill.rows.items():
        divisor, suffix = UNITS[row["unit"]]
        lines += [Line(number, range(1, len(row[when]) + 1), [value / divisor for value in row[when]],
                       dashed=when == "at_first") for when in ("at_cap", "at_first")]
    return Panel(skill.name, plot(lines, "skill level", suffix))


def page(sets: list[Figures]) -> str:
    # Those that differ come first, since only so many are drawn.
    skills = sorted(_grouped(sets, "skills").values(), key=lambda skill: skill.rows.get(0) == skill.rows.get(1))
    settings = side_by_side(tables.settings, sets)
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True,
                                     undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["thousands"] = "{:,}".format

    def said(part: str) -> str:
        return " and ".join(dict.fromkeys(f"{figures[part]:,}" for figures in sets))

    return environment.get_template("page.html").render(
        sets=sets, colours=COLOURS, said=said,
        longest_bar=max(tables.percent(figures, kind, roll) for figures in sets for kind in figures["types"]
                        for roll in ("hatch", "enchant")),
        changed_settings=settings._replace(rows=[row for row in settings.rows if len(row[1]) > 1]),
        bonuses=[_bonus(key, bonus, sets) for key, bonus in _grouped(sets, "bonuses").items()],
        road_panels=[_road_panel("Kills since birth", ["kills"], sets),
                     _road_panel("Yang since birth", ["treat_yang", "fee_yang"], sets)],
        skill_panels=[_skill_panel(skill) for skill in skills[:SKILL_PLOTS_MAX]],
        **{make.__name__: side_by_side(make, sets) for make in (
            tables.odds, tables.species, tables.road, tables.road_end, tables.items, tables.skills,
            tables.talents)})
