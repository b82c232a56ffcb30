"""The root pack: client_patch/, with its texts in the code page of a Python 2 client, as the merger leaves them."""
import io
import os

import app
import m2pets_codec

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

_ROOT = os.path.dirname(m2pets_codec.__file__)


def Exist(name):
    # type: (str) -> bool
    return os.path.exists(os.path.join(_ROOT, name))


def Get(name):
    # type: (str) -> Any
    with io.open(os.path.join(_ROOT, name), encoding="utf-8") as lines:
        text = lines.read()  # type: Any
    return text if isinstance(text, str) else text.encode("cp%d" % app.GetDefaultCodePage())
