"""A tamed pet's card, as the game's status window shows it: HP, SP, hunger, loyalty, skills and statuses."""
from rich.panel import Panel
from rich.text import Text

from m2pets.client.view import Message, View
from m2pets.console.card import add_box_row, bar, card_rows, exp_bar, framed, plain, set_aside_card
from m2pets_messages import TamedView

FULLNESS_MAX = TamedView.field("fullness").high
LOYALTY_MAX = TamedView.field("loyalty").high


def species_name(view: View, species: str, monster_name: str) -> str:
    return f"Oblivion {monster_name}" if monster_name else view.translator.name("tamed", species)


def _help(view: View, pet: Message) -> Text:
    if pet["defeated"]:
        return Text(f"defeated for {view.translator.duration(pet['down_s'])}, or until it is fed", "red")
    if not pet["fullness"]:
        return Text("not while it starves", "red")
    if not pet["helps"]:
        return Text("only hits back: it is too far above your level", "red")
    return Text(f"joins {pet['attack_rate_bp'] / 100:g}% of your blows, "
                f"answers {pet['defence_rate_bp'] / 100:g}% of those at you")


def _threshold(pet: Message) -> str:
    return " and ".join(f"{pet[field]}% {label}" for field, label in
                        (("support_hp_percent", "HP"), ("support_sp_percent", "SP")) if pet[field] < 100)


def _skill(view: View, pet: Message, skill: Message) -> Text:
    details = pet["skill_details"][skill["key"]]
    line = plain(f"{view.translator.name('tamed_skill', skill['key'])} {skill['level']}")
    line.append(f"  {'own' if details['is_own'] else details['role']}, {details['sp']:,} SP", "dim")
    if details["role"] == "support" and not details["is_own"] and _threshold(pet):
        line.append(f", at {_threshold(pet)}", "dim")
    if details["cooldown_s"]:
        line.append(f"  ready in {view.translator.duration(details['cooldown_s'])}", "yellow")
    return line


def tamed_card(view: View, pet: Message) -> Panel:
    name, duration = view.translator.name, view.translator.duration
    if pet["set_aside"]:
        return set_aside_card(pet, "Tamed pet")
    rows = card_rows()
    rows.add_row("Level", Text.assemble((str(pet["level"]), "bold"),
                                        f"  {name('race', pet['race'])}, {name('element', pet['element'])}"))
    rows.add_row("EXP", exp_bar(pet))
    rows.add_row("HP", bar(pet["hp"], pet["max_hp"], f"{pet['hp']:,} / {pet['max_hp']:,}"))
    rows.add_row("SP", bar(pet["sp"], pet["max_sp"], f"{pet['sp']:,} / {pet['max_sp']:,}", "blue"))
    rows.add_row("Fullness", bar(pet["fullness"], FULLNESS_MAX, f"{pet['fullness']}, {name('hunger', pet['hunger'])}"))
    rows.add_row("Loyalty", bar(pet["loyalty"], LOYALTY_MAX,
                                f"{pet['loyalty']:,}, {name('devotion', pet['devotion'])}"))
    rows.add_row("Helps", _help(view, pet))
    rows.add_row("Damage", f"{pet['blow_min']:,}-{pet['blow_max']:,}   Defence {pet['defence']:,}")
    rows.add_row("Skills", Text("\n").join(_skill(view, pet, skill) for skill in pet["skills"])
                 or Text("none yet: try @petskill", "dim"))
    for label, key in (("Cures", pet["cure"]), ("Bonus", pet["bonus"])):
        if key:
            rows.add_row(label, plain(name("status", key)))
    if pet["loot_capacity"]:
        rows.add_row("Loots", f"{pet['loot_capacity']} items a trip")
    if pet["statuses"]:
        rows.add_row("Statuses", Text(", ").join(
            plain(f"{name('status', status['key'])} {duration(status['left_s'])}",
                  "red" if status["harmful"] else "green") for status in pet["statuses"]))
    rows.add_row("Eats", plain(name("item", pet["food_vnum"])))
    if pet["accessory_vnum"]:
        rows.add_row("Wears" if pet["is_dressed"] else "Can wear", plain(name("item", pet["accessory_vnum"])))
    add_box_row(rows, view, pet)
    return framed(rows, pet, species_name(view, pet["species"], pet["monster_name"]))
