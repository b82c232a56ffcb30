"""`m2pets play --window`: the client patch's own files, run over a stand-in for the client's modules in stock/."""
import os
import sys
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, str(Path(__file__).with_name("stock")))
