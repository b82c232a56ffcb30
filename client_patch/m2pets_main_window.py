"""The window on key P. Its pages all show one pet, the chosen one."""
import wndMgr

import m2pets_native as native
from m2pets_enchant_page import EnchantPage
from m2pets_info_page import InfoPage
from m2pets_list_page import ListPage
from m2pets_revive_page import RevivePage
from m2pets_widgets import GOLD, TAB, Button, Dialog, set_shown

MYPY = False
if MYPY:
    from typing import Dict, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_page import Page  # noqa: F401
    from m2pets_state import Pet  # noqa: F401

WIDTH = 352
HEIGHT = 456
PAGE_HEIGHT = 418
TABS = ("ui.info", "ui.enchant", "ui.revive", "ui.pets")


class MainWindow(Dialog):
    """A tab is known by the key of its text."""

    def __init__(self, interface):
        # type: (Interface) -> None
        Dialog.__init__(self, WIDTH, HEIGHT, interface.words.say("ui.title"))
        areas = [self.area.part(0, 0, WIDTH, PAGE_HEIGHT) for _ in TABS]
        self.info = InfoPage(interface, areas[0])
        self.enchant = EnchantPage(interface, areas[1])
        self.revive = RevivePage(interface, areas[2])
        self.listing = ListPage(interface, areas[3])
        self._pages = dict(zip(TABS, (self.info, self.enchant, self.revive, self.listing)))  # type: Dict[str, Page]
        self._interface = interface
        self._tabs = {}  # type: Dict[str, Button]
        self._tab = "ui.info"
        self._chosen_id = 0
        self._summoned_id = 0
        for position, tab in enumerate(TABS):
            self._tabs[tab] = Button(self.area, 17 + 80 * position, 422, interface.words.say(tab),
                                     native.weak(self.open, tab), TAB)
        self.move_to(wndMgr.GetScreenWidth() - 667, wndMgr.GetScreenHeight() - 602)

    def chosen(self):
        # type: () -> Optional[Pet]
        pets = self._interface.pets
        return pets.by_id.get(self._chosen_id) or pets.summoned() or next(iter(pets.all()), None)

    def choose(self, pet_id):
        # type: (int) -> None
        self._chosen_id = pet_id

    def wants_a_seal(self):
        # type: () -> bool
        return self.is_open() and self._tab == "ui.enchant"

    def toggle(self):
        # type: () -> None
        if self.is_open():
            self.close()
        else:
            self.open("ui.info")

    def open(self, tab, pet_id=0):
        # type: (str, int) -> None
        if not self.is_open():
            self._chosen_id = 0
            self._interface.list_again()
        self._follow_the_summoned()
        self._interface.tooltips.hide()
        self._tab = tab
        self._chosen_id = pet_id or self._pages[tab].suggest(self.chosen())
        self._pages[tab].reset()
        for key, button in self._tabs.items():
            (button.widget.Down if key == tab else button.widget.SetUp)()
            button.show()
        self._tabs[tab].label.show(self._interface.words.say(tab), GOLD)
        self.show()
        self.refresh()

    def close(self):
        # type: () -> None
        if self.is_open():
            self._interface.tooltips.hide()
        Dialog.close(self)

    def refresh(self):
        # type: () -> None
        self._follow_the_summoned()
        pet = self.chosen()
        tab = self._tab if pet else "ui.pets"  # which says how to get one
        for key, page in self._pages.items():
            set_shown(page.area.window, key == tab)
        self._pages[tab].refresh()

    def _follow_the_summoned(self):
        # type: () -> None
        summoned = self._interface.pets.summoned()
        summoned_id = summoned.id if summoned else 0
        if summoned_id and summoned_id != self._summoned_id:
            self._chosen_id = summoned_id
        self._summoned_id = summoned_id
