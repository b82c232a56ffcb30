"""The item that hangs on the mouse."""


class MouseController(object):
    def __init__(self):
        # type: () -> None
        self.DeattachObject()

    def AttachObject(self, kind, cell, vnum, count):
        # type: (int, int, int, int) -> None
        self._kind, self._cell, self.vnum, self._count = kind, cell, vnum, count

    def DeattachObject(self):
        # type: () -> None
        self.AttachObject(0, 0, 0, 0)

    def isAttached(self):
        # type: () -> bool
        return self.vnum != 0

    def GetAttachedType(self):
        # type: () -> int
        return self._kind

    def GetAttachedSlotNumber(self):
        # type: () -> int
        return self._cell

    def GetAttachedItemCount(self):
        # type: () -> int
        return self._count


mouseController = MouseController()
