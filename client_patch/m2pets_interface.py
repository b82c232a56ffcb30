"""Owns everything of the patch for as long as one game window lives. Its parts know it only by a weak proxy."""
from _weakref import proxy

import app
import textTail
import ui

import m2pets_messages as messages
import m2pets_native as native
from m2pets_bag import Bag
from m2pets_capture_window import CaptureWindow
from m2pets_care import Care
from m2pets_clicks import Clicks
from m2pets_feed_window import FeedWindow
from m2pets_lines import Lines
from m2pets_link import Link
from m2pets_main_window import MainWindow
from m2pets_mini_window import MiniWindow
from m2pets_name_window import NameWindow
from m2pets_native import chat, player
from m2pets_orders import Orders
from m2pets_skill_picker import SkillPicker
from m2pets_state import Catalog, Pets
from m2pets_tooltips import Tooltips
from m2pets_warnings import Warnings
from m2pets_widgets import set_shown
from m2pets_words import Words

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, Optional  # noqa: F401
    from m2pets_codec import Record  # noqa: F401
    from m2pets_link import Message, Outcome  # noqa: F401

REFRESH_EVERY_S = 0.1
RETRY_AFTER_S = 5
QUEST_LETTER_WIDTH = 130  # with its title


class _Ticker(ui.Window):
    """The client updates only what is shown."""

    def __init__(self, on_tick):
        # type: (Callable[[], Any]) -> None
        ui.Window.__init__(self)
        self._on_tick = on_tick
        self.AddFlag("not_pick")
        self.Show()

    def OnUpdate(self):
        # type: () -> None
        self._on_tick()


class Interface(object):
    def __init__(self, game):
        # type: (Any) -> None
        self._game = proxy(game)
        self._refreshed_at_s = -1.0
        self._catalog_due_s = None  # type: Optional[float]
        self._marks = {}  # type: Dict[int, str]
        self._untold = []  # type: Any
        self._hidden_letters = []  # type: Any
        self.pets = Pets()
        self.catalog = Catalog()
        self.bag = Bag(self.catalog)
        self.words = Words(self.catalog.names)
        self.lines = Lines(self.words, self.catalog)
        self.link = Link(native.weak(self._take_news))
        weakly = proxy(self)
        self.tooltips = Tooltips(weakly)
        self.orders = Orders(weakly)
        self.care = Care(weakly)
        self.clicks = Clicks(weakly)
        self.warnings = Warnings(weakly)
        self.main = MainWindow(weakly)
        self.feed = FeedWindow(weakly)
        self.naming = NameWindow(weakly)
        self.capture = CaptureWindow(weakly)
        self.picker = SkillPicker(weakly)
        self._dialogs = (self.main, self.feed, self.naming, self.capture, self.picker)
        self.mini = MiniWindow(weakly)
        self._ticker = _Ticker(native.weak(self._tick))

        game.BINARY_M2PetsMessage = native.weak(self.link.take_message)
        game.serverCommander.SAFE_RegisterCallBack("m2pets", self.link.take_token)
        getattr(game, "onPressKeyDict", {}).setdefault(app.DIK_P, native.weak(self.main.toggle))
        self._stock_quick_slot = player.RequestUseLocalQuickSlot
        setattr(player, "RequestUseLocalQuickSlot", native.weak(self.clicks.use_quick_slot, self._stock_quick_slot))

    def destroy(self):
        # type: () -> None
        setattr(player, "RequestUseLocalQuickSlot", self._stock_quick_slot)
        self._ticker.Hide()
        self._close_windows()

    def chat(self, line):
        # type: (str) -> None
        chat.AppendChat(chat.CHAT_TYPE_INFO, line)

    def tell(self, notice):
        # type: (Message) -> None
        if notice["key"] != "done":
            self.chat(self.words.sentence(notice))

    def circumstances(self):
        # type: () -> Any
        """It changes whenever the answer to a preview may have."""
        return self.pets.revision, self.bag.revision, player.GetMoney(), player.GetStatus(player.LEVEL)

    def list_again(self):
        # type: () -> None
        """The server does not say when time alone has changed a pet, as when it grows old enough to evolve."""
        self.link.ask({"action": "list"}, lambda outcome: None)

    def mark_bag(self, inventory):
        # type: (Any) -> None
        """The summoned pet's seal glows. Dead pets and what lies in the feed window are red."""
        self.bag.read()
        self.feed.tray.drop_stale()
        first_cell = inventory.inventoryPageIndex * player.INVENTORY_PAGE_SIZE
        self._marks = self._wanted_marks()
        for slot in range(player.INVENTORY_PAGE_SIZE):
            mark = self._marks.get(first_cell + slot)
            if mark == "red":
                inventory.wndItem.DisableSlot(slot)
            if self.bag.pet_id_in(self.bag.stacks.get(first_cell + slot)):  # other items' glow is not ours to end
                (inventory.wndItem.ActivateSlot if mark == "glow" else inventory.wndItem.DeactivateSlot)(slot)

    def _wanted_marks(self):
        # type: () -> Dict[int, str]
        marks = dict((stack.cell, "red") for stack in self.feed.tray.all())
        for cell, stack in self.bag.stacks.items():
            pet = self.pets.by_id.get(self.bag.pet_id_in(stack))
            if pet and (pet["summoned"] or pet["dead"]):
                marks[cell] = "red" if pet["dead"] else "glow"
        return marks

    def _take_news(self, record, message):
        # type: (Record, Message) -> None
        if record is messages.Announcement:
            self.tell(message["notice"])
        elif record is messages.Speech:
            textTail.RegisterChatTail(message["vid"], self.words.sentence(message["notice"]))
        elif record is messages.Catalog:
            self.catalog.take_part(message)
        elif record is messages.ServerHello and not self.link.is_up:
            self.chat(self.words.say("ui.wrong_version"))
        elif record in (messages.ServerHello, messages.RulesChanged):
            self._catalog_due_s = app.GetTime()
        else:
            self.pets.take(record, message)

    def _take_catalog(self, outcome):
        # type: (Outcome) -> None
        if not outcome.ok:
            self._catalog_due_s = app.GetTime() + RETRY_AFTER_S
            return
        self.catalog.finish()
        if not self.pets.is_listed:
            self.list_again()

    def _tick(self):
        # type: () -> None
        self.link.tick()
        if self._catalog_due_s is not None and app.GetTime() >= self._catalog_due_s:
            self._catalog_due_s = None
            self.link.ask({"action": "catalog"}, native.weak(self._take_catalog))
        if not 0 <= app.GetTime() - self._refreshed_at_s < REFRESH_EVERY_S:
            self._refreshed_at_s = app.GetTime()
            self._refresh()

    def _refresh(self):
        # type: () -> None
        stock = self._game.interface
        if not stock.wndTaskBar.IsShow():  # a quest page or a cut scene has hidden the interface
            return self._close_windows()
        self._notice_the_untold()
        self.warnings.check()
        self.mini.refresh()
        for window in self._dialogs:
            if window.is_open():
                window.refresh()
        if self._marks != self._wanted_marks():
            stock.wndInventory.RefreshBagSlotWindow()
        self._hide_letters_in_the_way(getattr(stock, "questButtonList", []))

    def _hide_letters_in_the_way(self, letters):
        # type: (Any) -> None
        """Quest letters fill the screen from its left edge, and lie above every window."""
        edges = [window.board.GetGlobalPosition()[0] for window in self._dialogs if window.is_open()]
        hidden = []
        for letter in letters:
            if letter.IsShow() or letter in self._hidden_letters:
                is_in_the_way = edges and letter.GetGlobalPosition()[0] + QUEST_LETTER_WIDTH > min(edges)
                set_shown(letter, not is_in_the_way)
                hidden += [letter] if is_in_the_way else []
        self._hidden_letters = hidden

    def _notice_the_untold(self):
        # type: () -> None
        """Asks once when a box comes or goes by trade, or when a pet's life or rest has run out by our clock."""
        boxes = sorted(stack.sockets for stack in self.bag.stacks.values()
                       if self.bag.use_of(stack) == "box" and stack.sockets[0])
        due = [pet.id for pet in self.pets.all()
               if pet.is_mortal() and not pet.life_s() or pet.tamed and pet.tamed.is_due_up()]
        is_out_of_date = due or [box[0] for box in boxes] != [pet.id for pet in self.pets.all() if pet["boxed"]]
        if self.catalog.names and self.pets.is_listed and self._untold != [boxes, due]:
            self._untold = [boxes, due]
            if is_out_of_date:
                self.list_again()

    def _close_windows(self):
        # type: () -> None
        for window in self._dialogs + (self.orders.question, self.warnings.window):
            window.close()
        self.mini.close()
        self.tooltips.hide()
