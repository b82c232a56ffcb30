"""The page's tables. Each is made for one rule set, and `side_by_side` joins two by their rows' keys."""
from typing import Any, Callable, NamedTuple, Optional

Figures = dict[str, Any]  # as m2pets-report prints them
Rows = dict[str, dict[str, str]]  # by key, the cells by heading

# What a skill's value is divided by, and what follows it.
UNITS = {"percent": (1, "%"), "tenth_percent": (10, "%"), "points": (1, ""), "metre": (1, " m"), "hp": (1, " HP"),
         "damage": (1, ""), "tenth_second": (10, " s")}
NOTHING = "–"


class Table(NamedTuple):
    headings: list[str]
    rows: list[list[list[str]]]  # a cell has one text, or one for each rule set where they differ


def side_by_side(make: Callable[[Figures], Rows], sets: list[Figures]) -> Table:
    each = [make(figures) for figures in sets]
    headings = list(dict.fromkeys(heading for rows in each for row in rows.values() for heading in row))

    def cell(key: str, heading: str) -> list[str]:
        texts = [rows.get(key, {}).get(heading, NOTHING) for rows in each]
        return texts if len(set(texts)) > 1 else texts[:1]

    keys = dict.fromkeys(key for rows in each for key in rows)
    return Table(headings, [[cell(key, heading) for heading in headings] for key in keys])


def _amount(value: Optional[float], if_endless: str = "never") -> str:
    return if_endless if value is None else f"{value:,.0f}"


def _tenths(value: int) -> str:
    return f"{value / 10:,.1f}%"


def _in_unit(value: int, unit: str) -> str:
    divisor, suffix = UNITS[unit]
    return f"{value / divisor:,.{int(divisor > 1)}f}{suffix}"


def settings(figures: Figures) -> Rows:
    listed = {"level cap": figures["level_cap"], **figures["settings"]}
    return {name: {"Setting": name, "Value": str(value).lower()} for name, value in listed.items()}


def percent(figures: Figures, kind: Figures, roll: str) -> float:
    return float(100 * kind[roll]["weight"] / sum(each[roll]["weight"] for each in figures["types"]))


def odds(figures: Figures) -> Rows:
    rows: Rows = {kind["key"]: {"Type": kind["name"]} for kind in figures["types"]}
    for roll, heading, tries in (("hatch", "Hatching", "Eggs for one"), ("enchant", "Enchanting", "Enchants for one")):
        for kind in figures["types"]:
            chance = percent(figures, kind, roll)
            rows[kind["key"]] |= {
                heading: f"{chance:.3g}%",
                f"Of {figures['rolls']:,} {'eggs' if roll == 'hatch' else 'enchants'}": f"{kind[roll]['rolled']:,}",
                tries: f"{100 / chance:,.1f}" if chance else "never"}
    return rows


def species(figures: Figures) -> Rows:
    def slots(counts: list[int]) -> str:
        return ", ".join(f"{count / sum(counts):.0%} get {slots}" for slots, count in enumerate(counts) if count)

    return {row["key"]: {"Species": row["name"], "Yang to hatch": _amount(row["hatch_yang"]),
                         "Days of life": "{2} ({0} to {4})".format(*row["life_days"]),
                         "Skill slots": slots(row["slots"]),
                         "Extra on each bonus step": _tenths(row["step_boost_tenths"])}
            for row in figures["species"]}


def bonus_at_cap(bonus_key: str, figures: Figures) -> Rows:
    headings = ("Lowest", "5th percentile", "Median", "95th percentile", "Highest")
    return {kind["key"]: {"Type": kind["name"], **dict(zip(headings, map(_tenths, bonus["tenths"][kind["key"]][-1])))}
            for bonus in figures["bonuses"] if bonus["key"] == bonus_key for kind in figures["types"]}


def road(figures: Figures) -> Rows:
    def totals(step: Figures) -> dict[str, str]:
        return {"Level": str(step["level"]), "Kills": _amount(step["kills"]),
                "Yang for treats": _amount(step["treat_yang"], "none sold"), "Other Yang": _amount(step["fee_yang"])}

    rows: Rows = {}
    for step in figures["road"]:
        if stage := step["stage"]:
            unsold = ", ".join(f"{item['count']} × {item['name']}" for item in stage["materials"] if not item["sold"])
            days = stage["above_age_days"]
            rows[stage["key"]] = {"Stage": stage["name"], **totals(step), "Older than": f"{days} days" if days else "",
                                  "Materials to find": unsold}
    return rows


def road_end(figures: Figures) -> Rows:
    last = figures["road"][-1]
    mastery = (figures["settings"]["skill_level_max"] - 1) * figures["settings"]["skill_upgrade_yang"]
    return {"": {"Level cap": str(last["level"]), "Kills": _amount(last["kills"]),
                 "Yang for treats": _amount(last["treat_yang"], "none sold"), "Other Yang": _amount(last["fee_yang"]),
                 "Yang to master one skill": _amount(mastery)}}


def items(figures: Figures) -> Rows:
    def kills(hunt: Figures, pieces: int) -> str:
        return " to ".join(dict.fromkeys(_amount(max(1, each * pieces)) for each in hunt["kills"]))

    rows: Rows = {}
    for item in figures["items"]:
        if not item["hunts"]:
            rows[item["key"]] = {"Item": item["name"], "From": "nowhere", "Kills for one": "never"}
        for hunt in item["hunts"]:
            rows[f"{item['key']} {hunt['text']}"] = {
                "Item": item["name"], "From": hunt["text"], "Kills for one": kills(hunt, 1),
                "A pet needs": str(item["needed"] or ""),
                "Kills for those": kills(hunt, item["needed"]) if item["needed"] else ""}
    return rows


def skills(figures: Figures) -> Rows:
    def row(skill: Figures) -> dict[str, str]:
        cells = {"Skill": skill["name"], "Just learnt": _in_unit(skill["at_first"][0], skill["unit"]),
                 "Mastered at once": _in_unit(skill["at_first"][-1], skill["unit"]),
                 "Mastered, at the cap": _in_unit(skill["at_cap"][-1], skill["unit"])}
        if "chance" in skill:
            cells |= {"Chance, mastered": f"{min(skill['chance'][-1], 100)}%", "Cooldown": f"{skill['cooldown_s']:,} s"}
        return cells

    return {skill["key"]: row(skill) for skill in figures["skills"]}


def talents(figures: Figures) -> Rows:
    by_key = {skill["key"]: skill for skill in figures["skills"]}

    def row(talent: Figures, skill: Figures) -> dict[str, str]:
        values = {"Without the talent": skill["at_cap"][-1], "Weakest type": min(talent["by_type"]),
                  "Strongest type": max(talent["by_type"])}
        return {"Species": talent["species"]["name"], "Skill": skill["name"],
                **{heading: _in_unit(value, skill["unit"]) for heading, value in values.items()}}

    return {f"{talent['species']['key']} {talent['skill']}": row(talent, by_key[talent["skill"]])
            for talent in figures["talents"]}
