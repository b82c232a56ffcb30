"""Rewrites the files that come from the C++ message definitions, or with --check names the stale ones."""
import argparse
import re
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
MANUAL_SECTION = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def generated_files(describer: Path) -> dict[Path, str]:
    def describe(protocol: str, form: str) -> str:
        return subprocess.check_output([str(describer), protocol, form], encoding="utf-8")

    manual = CHECKOUT / "docs/protocol.md"
    return {
        CHECKOUT / "client_patch/m2pets_messages.py": describe("pets", "python"),
        CHECKOUT / "tools/m2pets/client/world_messages.py": describe("world", "python"),
        manual: MANUAL_SECTION.sub(
            lambda section: f"{section[1]}{describe(section[2], 'markdown')}\n{section[3]}", manual.read_text("utf-8")),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("describer", type=Path, help="the m2pets-protocol program")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    for path, text in generated_files(options.describer).items():
        if not options.check:
            path.write_text(text, "utf-8")
        elif path.read_text("utf-8") != text:
            sys.exit(f"{path.relative_to(CHECKOUT)} is stale: run `make generate`")


if __name__ == "__main__":
    main()
