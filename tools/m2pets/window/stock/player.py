"""The character and his bag."""
import net

MYPY = False
if MYPY:
    from typing import Any, Dict, Tuple  # noqa: F401

INVENTORY_PAGE_SIZE = 45
INVENTORY_PAGE_COUNT = 2
ATTRIBUTE_SLOT_MAX_NUM = 7
SLOT_TYPE_INVENTORY = 1
LEVEL = 1

bag = {}  # type: Dict[int, Dict[str, Any]]  # by cell: vnum, count, sockets, and perhaps a number of bonuses
status = {"level": 1, "gold": 0}
quick_slots = {}  # type: Dict[int, int]  # the bag cell that each stands for
target_vid = 0


def GetItemIndex(cell):
    # type: (int) -> int
    return int(bag[cell]["vnum"]) if cell in bag else 0


def GetItemCount(cell):
    # type: (int) -> int
    return int(bag[cell]["count"]) if cell in bag else 0


def GetItemMetinSocket(cell, socket):
    # type: (int, int) -> int
    return int(bag[cell]["sockets"][socket]) if cell in bag else 0


def GetItemAttribute(cell, slot):
    # type: (int, int) -> Tuple[int, int]
    return (1, 1) if slot < bag.get(cell, {}).get("bonuses", 0) else (0, 0)


def GetLocalQuickSlot(slot):
    # type: (int) -> Tuple[int, int]
    return (SLOT_TYPE_INVENTORY, quick_slots[slot]) if slot in quick_slots else (0, 0)


def RequestUseLocalQuickSlot(slot):
    # type: (int) -> None
    """As in a real client, the bag window and its hooks know nothing of this."""
    if slot in quick_slots:
        net.sent.append(("use", quick_slots[slot]))


def GetTargetVID():
    # type: () -> int
    return target_vid


def GetMoney():
    # type: () -> int
    return status["gold"]


def GetStatus(which):
    # type: (int) -> int
    return status[{LEVEL: "level"}[which]]
