"""The bag window with its hooks, and a window for what another player offers."""
import m2pets_hooks
import net
import player
import ui
import uiToolTip
from m2pets_native import weak
from mouseModule import mouseController

MYPY = False
if MYPY:
    from typing import Any, Dict, List  # noqa: F401

COLUMNS = 5


class ItemBoard(ui.BoardWithTitleBar):
    def __init__(self, title, top, slot_count):
        # type: (str, int, int) -> None
        ui.BoardWithTitleBar.__init__(self)
        self.AddFlag("movable")
        self.AddFlag("float")
        self.SetTitleName(title)
        self.SetCloseEvent(weak(self.Hide))
        self.SetSize(176, top + slot_count // COLUMNS * 32 + 28)
        self.tooltip = uiToolTip.ItemToolTip()
        self.wndItem = ui.SlotWindow()
        self.wndItem.SetSize(COLUMNS * 32, slot_count // COLUMNS * 32)
        for slot in range(slot_count):
            self.wndItem.AppendSlot(slot, slot % COLUMNS * 32, slot // COLUMNS * 32, 32, 32)
        self.wndItem.SetOverOutItemEvent(weak(self.tooltip.HideToolTip))
        self.footer = ui.TextLine()
        self.footer.SetHorizontalAlignCenter()
        self.attach(self.wndItem, 8, top)
        self.attach(self.footer, 88, self.height - 23)

    def attach(self, part, x, y):
        # type: (ui.Window, int, int) -> None
        part.SetParent(self)
        part.SetPosition(x, y)
        part.Show()

    def show_items(self, items, gold):
        # type: (Dict[int, Dict[str, Any]], int) -> None
        for slot in self.wndItem.slots:
            one = items.get(slot, {"vnum": 0, "count": 0})
            self.wndItem.SetItemSlot(slot, one["vnum"], one["count"] if one["count"] > 1 else 0)
        self.footer.SetText(format(gold, ",") + " Yang")


class OfferWindow(ItemBoard):
    def __init__(self):
        # type: () -> None
        ItemBoard.__init__(self, "Trade", 36, 15)
        self.wndItem.SetOverInItemEvent(weak(self._describe))

    def open(self, items, gold):
        # type: (List[Dict[str, Any]], int) -> None
        self._items = items
        self.show_items(dict(enumerate(items)), gold)
        self.Show()

    def _describe(self, slot):
        # type: (int) -> None
        self.tooltip.ClearToolTip()
        self.tooltip.AddItemData(self._items[slot]["vnum"], self._items[slot]["sockets"])


class InventoryWindow(ItemBoard):
    """Items cannot be moved within it: the stand-alone server has no message for that."""

    def __init__(self):
        # type: () -> None
        ItemBoard.__init__(self, "Bag", 58, player.INVENTORY_PAGE_SIZE)
        self.inventoryPageIndex = 0
        self.tabs = [(ui.RadioButton(), ui.TextLine()) for _ in range(player.INVENTORY_PAGE_COUNT)]
        for page, (tab, label) in enumerate(self.tabs):
            tab.SetUpVisual("d:/ymir work/ui/game/windows/tab_button_large_01.sub")
            tab.SetEvent(weak(self.turn_to, page))
            label.SetText("I" * (page + 1))
            self.attach(tab, 9 + 80 * page, 35)
            self.attach(label, 45 + 80 * page, 38)
        self.wndItem.SetSelectItemSlotEvent(weak(self._select))
        self.wndItem.SetSelectEmptySlotEvent(lambda slot: mouseController.DeattachObject())
        self.wndItem.SetUnselectItemSlotEvent(weak(self._use))
        self.wndItem.SetOverInItemEvent(weak(self._describe))
        self.turn_to(0)

    def turn_to(self, page):
        # type: (int) -> None
        self.inventoryPageIndex = page
        for position, (tab, _) in enumerate(self.tabs):
            tab.is_down = position == page
        self.RefreshBagSlotWindow()

    def RefreshBagSlotWindow(self):
        # type: () -> None
        self.show_items(dict((cell - self._cell(0), one) for cell, one in player.bag.items()), player.GetMoney())
        m2pets_hooks.mark_bag(self)
        self.wndItem.RefreshSlot()

    def _cell(self, slot):
        # type: (int) -> int
        return self.inventoryPageIndex * player.INVENTORY_PAGE_SIZE + slot

    def _use(self, slot):
        # type: (int) -> None
        if not m2pets_hooks.use_item(self._cell(slot)):
            net.sent.append(("use", self._cell(slot)))

    def _select(self, slot):
        # type: (int) -> None
        cell, mouse = self._cell(slot), mouseController
        if mouse.isAttached():
            m2pets_hooks.drop_item(mouse.GetAttachedSlotNumber(), cell)
            mouse.DeattachObject()
        else:
            mouse.AttachObject(player.SLOT_TYPE_INVENTORY, cell, player.GetItemIndex(cell), player.GetItemCount(cell))

    def _describe(self, slot):
        # type: (int) -> None
        carried = mouseController.GetAttachedSlotNumber()
        self.wndItem.is_usable = (mouseController.isAttached() and m2pets_hooks.is_for_pets(carried) and
                                  m2pets_hooks.can_drop(carried, self._cell(slot)))
        self.tooltip.SetInventoryItem(self._cell(slot))
