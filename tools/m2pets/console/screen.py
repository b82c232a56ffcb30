"""Shows replies to a person."""
import itertools
from typing import Callable

from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from m2pets.client.view import Message, View
from m2pets.console.card import all_bubbles, bar, growth_card, plain, state_of
from m2pets.console.command import Game, Reply
from m2pets.console.companion_card import companion_card, stamina_blocks
from m2pets.console.reports import PET_KINDS
from m2pets.console.tamed_card import FULLNESS_MAX, species_name, tamed_card

EVENTS_SHOWN_MAX = 8


def _grid(*styles: str) -> Table:
    grid = Table.grid(padding=(0, 2))
    for style in styles:
        grid.add_column(style=style)
    return grid


def pet_card(view: View, pet: Message) -> Panel:
    return {"growth": growth_card, "companion": companion_card, "tamed": tamed_card}[pet["kind"]](view, pet)


def _kind_and_gauge(view: View, pet: Message) -> tuple[str, Text]:
    name = view.translator.name
    for tamed in pet["tamed"]:
        fullness = bar(tamed["fullness"], FULLNESS_MAX, "", cells_max=9)
        return species_name(view, pet["species"], tamed["monster_name"]), fullness
    if pet["kind"] == "growth":
        return f"{name('stage', pet['stage'])} {name('species', pet['species'])}", all_bubbles(pet)
    blocks = "".join(stamina_blocks(each["stamina_s"], each["max_stamina_s"]) for each in pet["companion"])
    return name("companion", pet["species"]), Text(blocks, "yellow")


class Screen:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.console = Console(highlight=False, emoji=False, markup=False)
        self._views: dict[str, Callable[[Reply], None]] = {
            "show me": self._me, "show pet": self._pet, "show species": self._species, "show items": self._items,
            "show world": self._world, "preview": self._preview, "talk": self.page, "help": self._help,
            "read": self.page, "show letters": self._letters, "wait": self._blows, "show skills": self._items}

    def show(self, reply: Reply) -> None:
        if not reply["ok"]:
            self.console.print(plain(f"✗ {reply['message']}", "red"), plain(f" [{reply['error']}]", "dim"))
        elif reply["command"] in self._views:
            self._views[reply["command"]](reply)
        elif reply["command"] != "quit":
            self.console.print(Text.assemble(("✓ ", "green"), plain(reply.get("message") or "Done.")))
        self.events(reply.get("events", []))
        if reply.get("durable") is False:
            self.console.print(Text("! The database is away, so this is not saved yet.", "yellow"))

    def events(self, events: list[Message]) -> None:
        if len(events) > EVENTS_SHOWN_MAX:
            self.console.print(Text(f"  … {len(events) - EVENTS_SHOWN_MAX} earlier events", "dim"))
        for event in events[-EVENTS_SHOWN_MAX:]:
            self.console.print(plain(f"  • {event['message']}", "cyan" if event["ok"] else "red"))

    def page(self, page: Message) -> None:
        for line in page["lines"]:
            self.console.print(Text.assemble(("│ ", "dim"), plain(line)))
        for position, option in enumerate(page["options"], 1):
            self.console.print(Text.assemble((f"{position:4}  ", "yellow"), plain(option)))

    def _view(self) -> View:
        return self._game.party.acting.view if self._game.party.acting else View()

    def _me(self, me: Reply) -> None:
        view = self._view()
        rows = _grid("yellow", "")
        rows.add_row(plain(me["name"], "bold default"),
                     f"level {me['level']}{', GM' * me['is_gm']}, channel {me['channel']}, map {me['map_index']}")
        rows.add_row("Yang", f"{me['gold']:,}")
        rows.add_row("Points", f"HP {me['hp']:,}/{me['max_hp']:,}   SP {me['sp']:,}/{me['max_sp']:,}   "
                               f"Defence {me['defence']:,}   Attack {me['attack']:,}")
        bag = [Text.assemble((f"{count:>3} × ", "dim"), plain(key)) for key, count in sorted(me["items"].items())]
        rows.add_row("Bag", Columns(bag, padding=(0, 2), column_first=True) if bag else Text("empty", "dim"))
        pets = _grid("bold", "", "", "", "")
        for pet in view.pets.values():
            kind, gauge = _kind_and_gauge(view, pet)
            pets.add_row(plain(pet["name"]), plain(kind), f"level {pet['level']}", gauge, state_of(pet))
        rows.add_row("Pets", pets if view.pets else Text("none", "dim"))
        self.console.print(rows)

    def _pet(self, pet: Reply) -> None:
        self.console.print(pet_card(self._view(), pet))

    def _species(self, reply: Reply) -> None:
        rows = _grid("yellow", "")
        for key in reply["species"]:
            rows.add_row(plain(key), plain(self._view().translator.name(PET_KINDS[reply["kind"]], key)))
        self.console.print(rows)

    def _letters(self, reply: Reply) -> None:
        self.page({"lines": [] if reply["letters"] else ["You have no letters."], "options": reply["letters"]})

    def _blows(self, reply: Reply) -> None:
        rows = _grid("bold", "dim", "bold", "", "")
        for blow in reply["blows"]:
            rows.add_row(plain(blow["attacker"] or "poison or an ability"), "hit", plain(blow["victim"] or ""),
                         f"{blow['count']} ×", f"{blow['damage']:,} damage")
        self.console.print(rows if reply["blows"] else Text("All is quiet.", "dim"))

    def _items(self, reply: Reply) -> None:
        rows = _grid("yellow", "")
        for use, keys in reply["uses"].items():
            rows.add_row(plain(use), plain("  ".join(keys)))
        self.console.print(rows)

    def _world(self, reply: Reply) -> None:
        self.console.print(f"Map {reply['map_index']}, at {reply['x']}, {reply['y']}")
        rows = _grid("yellow", "bold", "", "", "dim")
        for entity in reply["entities"]:
            rows.add_row(f"{entity['vid']:>5}", plain(entity["name"]), f"{entity['kind']}, level {entity['level']}",
                         f"{entity['distance_m']:>7} m", f"{entity['x']}, {entity['y']}")
        self.console.print(rows)

    def _preview(self, plan: Reply) -> None:
        view = self._view()
        is_meal = bool(plan["after"]) and plan["after"]["kind"] == "tamed"
        amount = view.translator.duration if plan["action"] == "feed" and not is_meal else view.translator.number
        rows = _grid("yellow", "")
        rows.add_row("Allowed", Text("yes", "green") if plan["allowed"] else plain(f"no. {plan['message']}", "red"))
        if plan["yang"]:
            rows.add_row("Costs", f"{plan['yang']:,} Yang")
        if plan["chance_bp"]:
            rows.add_row("Chance", f"{plan['chance_bp'] / 100:g}%")
        for position, need in enumerate(plan["needs"]):
            rows.add_row("" if position else "Needs", plain(f"{need['held']:>3} / {need['needed']:<3} {need['item']}",
                                                            "green" if need["held"] >= need["needed"] else "red"))
        for label, field in (("Gains", "gained"), ("Loses" if is_meal else "Wastes", "wasted")):
            if plan[field]:
                rows.add_row(label, amount(plan[field]) + " loyalty" * is_meal)
        self.console.print(rows)
        if plan["after"]:
            self.console.print(Text("Afterwards:", "dim"), pet_card(view, plan["after"]))

    def _help(self, reply: Reply) -> None:
        groups = {entry["group"] for entry in reply["commands"]}
        if len(groups) == 1:
            for entry in reply["commands"]:
                self.console.print(Text(entry["usage"], "bold yellow"))
                self.console.print(Padding(f"{entry['summary']} {entry['details']}", (0, 2), expand=False))
            return
        rows = _grid("yellow", "")
        for group, entries in itertools.groupby(reply["commands"], key=lambda entry: str(entry["group"])):
            rows.add_row(Text(group, "bold default"))
            for entry in entries:
                rows.add_row(f"  {entry['usage']}", entry["summary"])
        self.console.print(rows)
        self.console.print(Text("Tab completes. `help COMMAND` says more.", "dim"))
