"""A pet's card, as the game's pet window shows it: bubbles, life, bonuses and skills."""
import unicodedata

from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from m2pets.client.view import Message, View

RED_BUBBLES = 4
BUBBLE_FILLS = "○◔◑◕●"
BAR_CELLS = 20
JOINERS = "\u200c\u200d"  # a part of Persian words and of emoji
SKILL_UNITS = {"percent": (1, "%"), "tenth_percent": (10, "%"), "tenth_second": (10, " s"), "metre": (1, " m"),
               "hp": (1, " HP"), "damage": (1, " damage")}


def visible(words: str) -> str:
    """Spells out whatever a terminal would act on instead of showing it."""
    return "".join(
        ascii(character)[1:-1] if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")
        and character not in JOINERS else character for character in words)


def plain(words: str, style: str = "") -> Text:
    """All that comes from a player or a server goes through here: it is never read as markup."""
    return Text(visible(words), style)


def bubbles(exp: int, needed: int, count: int) -> str:
    """A bubble looks full only when it is."""
    steps = len(BUBBLE_FILLS) - 1
    filled = count * steps if exp >= needed else exp * count * steps // needed
    return " ".join(BUBBLE_FILLS[max(0, min(steps, filled - steps * bubble))] for bubble in range(count))


def red_and_blue(pet: Message) -> tuple[str, str]:
    return (bubbles(pet["mob_exp"], pet["mob_exp_needed"], RED_BUBBLES),
            bubbles(pet["item_exp"], pet["item_exp_needed"], 1))


def all_bubbles(pet: Message) -> Text:
    red, blue = red_and_blue(pet)
    return Text.assemble((red, "red"), " ", (blue, "bright_blue"))


def state_of(pet: Message) -> Text:
    states = (("set_aside", "set aside", "yellow"), ("dead", "dead", "red"), ("boxed", "boxed", "cyan"),
              ("summoned", "summoned", "green"))
    return Text(", ").join(Text(word, style) for field, word, style in states if pet[field])


def bar(amount: int, most: int, caption: str, style: str = "", cells_max: int = BAR_CELLS) -> Text:
    """Without a style it is green, and red when low."""
    cells = min(cells_max, -(-cells_max * amount // max(1, most)))
    return Text.assemble(("█" * cells, style or ("red" if cells <= cells_max // 5 else "green")),
                         ("░" * (cells_max - cells), "dim"), caption and f"  {caption}")


def card_rows() -> Table:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(style="yellow")
    rows.add_column()
    return rows


def framed(rows: Table, pet: Message, species_name: str) -> Panel:
    title = Text.assemble(plain(pet["name"], "bold"), " · ", plain(species_name))
    return Panel(rows, title=title, title_align="left", subtitle=state_of(pet) or None, subtitle_align="right",
                 expand=False, padding=(0, 2))


def exp_bar(pet: Message) -> Text:
    exp, needed = pet["mob_exp"], pet["mob_exp_needed"]
    return bar(exp, needed, f"{exp:,} / {needed:,}", "magenta") if needed else bar(1, 1, "full", "magenta")


def set_aside_card(pet: Message, kind_name: str) -> Panel:
    rows = card_rows()
    rows.add_row("Level", str(pet["level"]))
    return framed(rows, pet, kind_name)


def add_box_row(rows: Table, view: View, pet: Message) -> None:
    if pet["boxed"]:
        rows.add_row("Box", f"{view.translator.duration(pet['box_left_s'])} left" if pet["box_left_s"] else "expired")


def _life(view: View, pet: Message) -> Text:
    left, most = (view.translator.duration(pet[field]) for field in ("life_s", "max_life_s"))
    return bar(pet["life_s"], pet["max_life_s"], f"{left} of {most}")


def _skill_value(view: View, key: str, value: int) -> str:
    divisor, suffix = SKILL_UNITS.get(view.catalog["skill"].get(key, {}).get("detail", ""), (1, ""))
    return f"{value:,}{suffix}" if divisor == 1 else f"{value / divisor:.1f}{suffix}"


def _skills(view: View, pet: Message) -> Text:
    slots = {slot: Text("empty slot", "dim") for slot in range(1, pet["slots"] + 1)}
    for skill in pet["skills"]:
        key, details = skill["key"], pet["skill_details"][skill["key"]]
        value = _skill_value(view, key, skill["value"])
        line = plain(f"{view.translator.name('skill', key)} {skill['level']}: {value}")
        if details["next_value"]:
            line.append(f"  next {_skill_value(view, key, details['next_value'])}"
                        f" for {details['upgrade_yang']:,} Yang", "dim")
        if details["cooldown_s"]:
            line.append(f"  ready in {view.translator.duration(details['cooldown_s'])}", "yellow")
        slots[details["slot"]] = line
    return Text("\n").join(slots.values()) or Text("no slots", "dim")


def growth_card(view: View, pet: Message) -> Panel:
    name = view.translator.name
    rows = card_rows()
    rows.add_row("Level", Text.assemble((str(pet["level"]), "bold"), "  ", plain(name("stage", pet["stage"])),
                                        ("  ready to evolve" if pet["can_evolve"] else "", "bold magenta")))
    rows.add_row("EXP", all_bubbles(pet))
    rows.add_row("", Text(f"{pet['mob_exp']:,} / {pet['mob_exp_needed']:,} from monsters, "
                          f"{pet['item_exp']:,} / {pet['item_exp_needed']:,} from items", "dim"))
    rows.add_row("Life", _life(view, pet))
    rows.add_row("Age", view.translator.duration(pet["age_s"]))
    rows.add_row("Type", plain(f"{pet['type']}  {name('type', pet['type'])}") if pet["type"] else Text("hidden", "dim"))
    if pet["talents"]:
        rows.add_row("Talents", plain(", ".join(name("skill", key) for key in pet["talents"])))
    rows.add_row("Bonuses", plain("   ".join(
        f"{name('bonus', key)} +{tenths / 10:.1f}%" for key, tenths in pet["bonuses"].items())))
    rows.add_row("Skills", _skills(view, pet))
    add_box_row(rows, view, pet)
    return framed(rows, pet, name("species", pet["species"]))
