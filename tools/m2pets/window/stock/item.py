"""The client's item table. As there, the getters speak of the item that was selected last."""
names = {}  # type: dict[int, str]
heights = {}  # type: dict[int, int]
descriptions = {}  # type: dict[int, str]
_selected = 0
FIRST_OTHER_VNUM = 20000  # weapons, armour and jewels lie below it


def SelectItem(vnum):
    # type: (int) -> None
    global _selected
    _selected = vnum


def GetItemName():
    # type: () -> str
    return names.get(_selected, "Item %d" % _selected)


def GetItemDescription():
    # type: () -> str
    return descriptions.get(_selected, "")


def IsEquipmentVID(vnum):
    # type: (int) -> bool
    SelectItem(vnum)
    return vnum < FIRST_OTHER_VNUM


def GetItemSize():
    # type: () -> tuple[int, int]
    return 1, heights.get(_selected, 1)


def GetIconImageFileName():
    # type: () -> str
    return "icon/item/%05d.tga" % _selected
