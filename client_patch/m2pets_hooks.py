"""All that a client's root folder calls. Each hook is one line; `m2pets merge` adds them, or add them by hand.

game.py, uiinventory.py and uitooltip.py each also get `import m2pets_hooks` among their imports. Where a client's
parameters have other names, take them by position.

A client with the envelope has net.SendM2PetsPacket(message), and calls BINARY_M2PetsMessage(message) on the game
window. Both carry the bytes of one message, without the frame. Any other client uses chat commands.
"""
MYPY = False
if MYPY:
    from typing import Any, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401

interface = None  # type: Optional[Interface]


def start(game):
    # type: (Any) -> None
    """game.py, GameWindow.Open, after `net.SendEnterGamePacket()`:

        m2pets_hooks.start(self)
    """
    global interface
    import m2pets_interface  # not at the top: it imports stock files that import this one
    stop()
    interface = m2pets_interface.Interface(game)


def stop():
    # type: () -> None
    """game.py, GameWindow.Close, first line:

        m2pets_hooks.stop()
    """
    global interface
    if interface:
        interface.destroy()
    interface = None


def use_item(cell):
    # type: (int) -> bool
    """uiinventory.py, InventoryWindow.__UseItem, first line:

        if m2pets_hooks.use_item(slotIndex): return
    """
    return interface is not None and interface.clicks.use(cell)


def drop_item(cell, target_cell):
    # type: (int, int) -> bool
    """uiinventory.py, InventoryWindow.__DropSrcItemToDestItemInInventory, first line:

        if m2pets_hooks.drop_item(srcItemSlotPos, dstItemSlotPos): return
    """
    return interface is not None and interface.clicks.drop(cell, target_cell)


def is_for_pets(cell):
    # type: (int) -> bool
    """uiinventory.py, InventoryWindow.__IsUsableItemToItem, first line. It only changes the cursor:

        if m2pets_hooks.is_for_pets(srcSlotPos): return True
    """
    return interface is not None and interface.clicks.is_for_pets(cell)


def can_drop(cell, target_cell):
    # type: (int, int) -> bool
    """uiinventory.py, InventoryWindow.__CanUseSrcItemToDstItem, first line. It only highlights the target:

        if m2pets_hooks.can_drop(srcSlotPos, dstSlotPos): return True
    """
    return interface is not None and interface.clicks.can_drop(cell, target_cell)


def mark_bag(inventory):
    # type: (Any) -> None
    """uiinventory.py, InventoryWindow.RefreshBagSlotWindow, before its last `self.wndItem.RefreshSlot()`:

        m2pets_hooks.mark_bag(self)
    """
    if interface:
        interface.mark_bag(inventory)


def fill_tooltip(tooltip, vnum, sockets):
    # type: (Any, int, Any) -> bool
    """uitooltip.py, ItemToolTip.AddItemData, first line:

        if m2pets_hooks.fill_tooltip(self, itemVnum, metinSlot): return
    """
    return interface is not None and interface.tooltips.fill(tooltip, vnum, sockets)
