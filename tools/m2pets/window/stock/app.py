"""The client's clock and locale."""
DIK_I = 23
DIK_P = 25
CODE_PAGES = {"ae": 1256, "cz": 1250, "gr": 1253, "hu": 1250, "pl": 1250, "ro": 1250, "ru": 1251, "tr": 1254}

locale = "en"
time_s = 0.0


def GetTime():
    # type: () -> float
    return time_s


def GetLocalePath():
    # type: () -> str
    return "locale/" + locale


def GetDefaultCodePage():
    # type: () -> int
    return CODE_PAGES.get(locale, 1252)
