"""The game window with its hooks. As in the client, every login and warp builds a new one.

This folder stands in for a client's own modules, on Python 2.7 and 3. It is imported flat, as a root folder is.
"""
import app
import m2pets_hooks
import mouseModule
import ui
import uiInventory
import wndMgr
from m2pets_native import weak

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List  # noqa: F401


class Commander(object):
    def __init__(self):
        # type: () -> None
        self._callbacks = {}  # type: Dict[str, Callable[[str], Any]]

    def SAFE_RegisterCallBack(self, command, method):
        # type: (str, Any) -> None
        self._callbacks[command] = weak(method)

    def Run(self, line):
        # type: (str) -> None
        command, token = line.split()
        self._callbacks[command](token)


class Interface(object):
    def __init__(self):
        # type: () -> None
        self.wndTaskBar = ui.Window()
        self.wndTaskBar.Show()
        self.questButtonList = []  # type: List[ui.Button]
        self.wndInventory = uiInventory.InventoryWindow()
        self.wndInventory.SetPosition(wndMgr.GetScreenWidth() - 186, wndMgr.GetScreenHeight() - 602)
        self.wndInventory.Show()
        self.offer = uiInventory.OfferWindow()
        self.offer.SetPosition(wndMgr.GetScreenWidth() - 186, wndMgr.GetScreenHeight() - 220)


class GameWindow(object):
    BINARY_M2PetsMessage = None  # type: Any

    def __init__(self):
        # type: () -> None
        self.interface = Interface()
        self.serverCommander = Commander()
        self.onPressKeyDict = {app.DIK_I: weak(self._toggle_bag)}

    def Open(self):
        # type: () -> None
        m2pets_hooks.start(self)

    def Close(self):
        # type: () -> None
        m2pets_hooks.stop()
        mouseModule.mouseController.DeattachObject()

    def _toggle_bag(self):
        # type: () -> None
        bag = self.interface.wndInventory
        (bag.Hide if bag.IsShow() else bag.Show)()
