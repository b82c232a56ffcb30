"""A companion's card, as the game's pet menu shows it: stamina blocks, power, HP, XP and books."""
from rich.panel import Panel
from rich.text import Text

from m2pets.client.view import Message, View
from m2pets.console.card import bar, card_rows, exp_bar, framed, plain, set_aside_card

STAMINA_BLOCKS = 9
ABILITY_UNITS = {"restore": "% of your HP", "damage": "% of a blow", "collect": " drops"}


def stamina_blocks(stamina_s: int, max_stamina_s: int) -> str:
    """A block goes when all of it is spent, which is when the power falls."""
    left = -(-STAMINA_BLOCKS * stamina_s // max(1, max_stamina_s))
    return " ".join("■" * left + "□" * (STAMINA_BLOCKS - left))


def _book(book: Message) -> Text:
    if book["locked"]:
        return Text("LOCKED", "dim red")
    return Text.assemble(("●" * book["points"], "cyan"), ("·" * (book["points_max"] - book["points"]), "dim"),
                         f"  {book['points']} / {book['points_max']}")


def _ability(view: View, key: str, thousandths: int) -> Text:
    unit = ABILITY_UNITS.get(view.catalog["ability"].get(key, {}).get("detail", ""), "")
    amount = f"{thousandths / 1000:,.3f}".rstrip("0").rstrip(".")
    return plain(view.translator.name("ability", key) + (f": {amount}{unit}" if thousandths else ""))


def companion_card(view: View, pet: Message) -> Panel:
    name, duration = view.translator.name, view.translator.duration
    if pet["set_aside"]:
        return set_aside_card(pet, "Companion")
    rows = card_rows()
    rows.add_row("Level", Text.assemble(
        (str(pet["level"]), "bold"), f" of {pet['level_max']}",
        (f"  points to spend: {pet['unspent_points']}" if pet["unspent_points"] else "", "bold magenta")))
    rows.add_row("XP", exp_bar(pet))
    rows.add_row("Stamina", Text.assemble(
        (stamina_blocks(pet["stamina_s"], pet["max_stamina_s"]), "yellow"),
        f"  {duration(pet['stamina_s'])} of {duration(pet['max_stamina_s'])}",
        ("  exhausted" if pet["exhausted"] else "", "red")))
    rows.add_row("Power", f"{pet['power'] / 10:g}%")
    hp, max_hp = pet["hp"], pet["max_hp"]
    rows.add_row("HP", bar(hp, max_hp, f"{hp:,} / {max_hp:,}") if max_hp else "immortal")
    rows.add_row("Damage", f"{pet['blow_min']:,}-{pet['blow_max']:,}" if pet["blow_max"] else Text("none", "dim"))
    for key, thousandths in pet["abilities"].items():
        rows.add_row("Ability", _ability(view, key, thousandths))
    rows.add_row("Stance", pet["stance"])
    if pet["skins"]:
        rows.add_row("Skins", plain(", ".join(key + " (worn)" * (key == pet["skin"]) for key in pet["skins"])))
    rows.add_row("Books")
    for key, book in pet["books"].items():
        rows.add_row(plain(f"  {name('book', key)}", "default"), _book(book))
    return framed(rows, pet, name("companion", pet["species"]))
