#!/usr/bin/env python3
"""`m2pets merge` for a checkout in which nothing is built: python3 tools/merge.py check|apply|revert TREE"""
import re
import sys
from pathlib import Path

if __name__ == "__main__":
    checkout = Path(__file__).resolve().parents[1]
    sys.path.append(str(checkout / "client_patch"))
    from m2pets.cli import main
    project = (checkout / "CMakeLists.txt").read_text()
    sys.argv.insert(1, "merge")
    sys.exit(main(version=re.findall(r"project\(m2pets VERSION (\S+)", project)[0]))
