"""The characters and monsters in sight."""
names = {}  # type: dict[int, str]


def GetNameByVID(vid):
    # type: (int) -> str
    return names.get(vid, "None")
