"""The item tooltip, with its hook."""
import item
import m2pets_hooks
import player
import ui
import wndMgr

MYPY = False
if MYPY:
    from typing import List  # noqa: F401

WIDTH = 190
LINE_HEIGHT = 17
TITLE_COLOUR = 0xfff2e7c1 - 2 ** 32
TEXT_COLOUR = 0xffc2c2c2 - 2 ** 32
TREES = ("m2dev", "40250")

tree = TREES[0]


class ItemToolTip(ui.ThinBoard):
    def __init__(self):
        # type: () -> None
        ui.ThinBoard.__init__(self)
        self.AddFlag("not_pick")
        self.AddFlag("float")
        self.ClearToolTip()

    def ClearToolTip(self):
        # type: () -> None
        self.lines = []  # type: List[ui.TextLine]
        self.SetSize(WIDTH, 20)

    def AppendSpace(self, pixels):
        # type: (int) -> None
        self.SetSize(WIDTH, self.height + pixels)

    def AppendTextLine(self, text, colour):
        # type: (str, int) -> ui.TextLine
        line = ui.TextLine()
        line.SetParent(self)
        line.SetText(text)
        line.SetPackedFontColor(colour)
        line.SetHorizontalAlignCenter()
        line.SetPosition(WIDTH // 2, self.height - 8)
        line.Show()
        self.lines.append(line)
        self.AppendSpace(LINE_HEIGHT)
        return line

    def SetTitle(self, title):
        # type: (str) -> None
        self.AppendTextLine(title, TITLE_COLOUR)

    def AppendDescription(self, description, *more):
        # type: (str, *int) -> None
        """40250 takes a number of characters for each line, and perhaps a colour. m2dev takes only the colour."""
        if tree == "40250" and not more or len(more) > (2 if tree == "40250" else 1):
            raise TypeError("AppendDescription has other arguments in %s" % tree)
        colours = more[1:] if tree == "40250" else more
        if description:
            self.AppendTextLine(description, colours[0] if colours else TEXT_COLOUR)

    def SetInventoryItem(self, cell):
        # type: (int) -> None
        self.ClearToolTip()
        self.AddItemData(player.GetItemIndex(cell), [player.GetItemMetinSocket(cell, socket) for socket in range(3)])

    def AddItemData(self, itemVnum, metinSlot):
        # type: (int, List[int]) -> None
        if m2pets_hooks.fill_tooltip(self, itemVnum, metinSlot):
            return
        item.SelectItem(itemVnum)
        self.SetTitle(item.GetItemName())
        self.AppendDescription(item.GetItemDescription(), *[26] * (tree == "40250"))
        self.ShowToolTip()

    def ShowToolTip(self):
        # type: () -> None
        self.Show()
        self.OnUpdate()

    def HideToolTip(self):
        # type: () -> None
        self.Hide()

    def OnUpdate(self):
        # type: () -> None
        x, y = wndMgr.mouse
        y = y + 30 if y < wndMgr.GetScreenHeight() - 300 else y - self.height - 20
        self.SetPosition(max(0, min(x - WIDTH // 2, wndMgr.GetScreenWidth() - WIDTH)), max(0, y))
        self.SetTop()
