"""The window on key P. Its pages all show one pet, the chosen one."""
import app
import wndMgr

import m2pets_native as native
from m2pets_companion_page import CompanionPage
from m2pets_enchant_page import EnchantPage
from m2pets_feed_window import WIDTH as FEED_WIDTH
from m2pets_info_page import InfoPage
from m2pets_list_page import ListPage
from m2pets_revive_page import RevivePage
from m2pets_tamed_page import TamedPage
from m2pets_widgets import GREY, TAB, WHITE, Button, Dialog, Paragraph, set_shown

MYPY = False
if MYPY:
    from typing import Dict, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_page import Page  # noqa: F401
    from m2pets_state import Pet  # noqa: F401

WIDTH = 352
HEIGHT = 456
PAGE_HEIGHT = 418
LIST_AGAIN_AFTER_S = 5
TABS = ("ui.info", "ui.enchant", "ui.revive", "ui.pets")
GROWTH_TABS = ("ui.enchant", "ui.revive")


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
        self.companion = CompanionPage(interface, self.area.part(0, 0, WIDTH, PAGE_HEIGHT))
        self.tamed = TamedPage(interface, self.area.part(0, 0, WIDTH, PAGE_HEIGHT))
        self._note = Paragraph(self.area, 31, 180, 290, 4)
        self._pages = dict(zip(TABS, (self.info, self.enchant, self.revive, self.listing)))  # type: Dict[str, Page]
        self._interface = interface
        self._tabs = {}  # type: Dict[str, Button]
        self._tab = "ui.info"
        self._chosen_id = 0
        self._summoned_id = 0
        self._listed_at_s = 0.0
        for position, tab in enumerate(TABS):
            self._tabs[tab] = Button(self.area, 17 + 80 * position, 422, interface.words.say(tab),
                                     native.weak(self.open, tab), TAB)
        self.move_to(max(FEED_WIDTH, wndMgr.GetScreenWidth() - 667), wndMgr.GetScreenHeight() - 602)

    def chosen(self):
        # type: () -> Optional[Pet]
        pets = self._interface.pets
        likely = [pets.by_id.get(self._chosen_id), pets.summoned(), pets.by_id.get(pets.last_out_id)] + list(pets.all())
        return next((pet for pet in likely if pet and (pet.is_growth or self._tab not in GROWTH_TABS)), None)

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
            self._list_again()
        self._follow_the_summoned()
        self._interface.tooltips.hide()
        self._tab = tab
        self._chosen_id = pet_id or self._pages[tab].suggest(self.chosen())
        for page in (self._pages[tab], self.listing, self.companion):
            page.reset()
        for key, button in self._tabs.items():
            button.select(key == tab)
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
        self._follow_the_companion()
        page, say = self._page_to_show(), self._interface.words.say
        for other in list(self._pages.values()) + [self.companion, self.tamed]:
            set_shown(other.area.window, other is page)
        self._note.show([] if page else [(say("ui.hatched_only"), WHITE), (say("ui.how_to_hatch"), GREY)])
        if page:
            page.refresh()

    def _page_to_show(self):
        # type: () -> Optional[Page]
        """None for a tab that is only for growth pets, when he has only others."""
        pet = self.chosen()
        if not pet:
            return None if self._interface.pets.by_id else self.listing  # which says how to get one
        if pet.is_growth or self._tab != "ui.info":
            return self._pages[self._tab]
        return self.tamed if pet.is_tamed else self.companion

    def _follow_the_companion(self):
        # type: () -> None
        pet = self._interface.pets.companion()
        is_due = native.seconds_since(self._listed_at_s) >= LIST_AGAIN_AFTER_S and self._interface.link.is_idle()
        if is_due and pet and pet.companion and pet.companion.is_out_of_date():
            self._list_again()

    def _list_again(self):
        # type: () -> None
        self._listed_at_s = app.GetTime()
        self._interface.list_again()

    def _follow_the_summoned(self):
        # type: () -> None
        summoned = self._interface.pets.summoned()
        summoned_id = summoned.id if summoned else 0
        if summoned_id and summoned_id != self._summoned_id:
            self._chosen_id = summoned_id
        self._summoned_id = summoned_id
