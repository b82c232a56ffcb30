"""The command line. m2pets-report works the figures out; this package only draws them."""
import argparse
import json
import subprocess
from pathlib import Path

from m2pets.errors import Failure
from m2pets.layout import BIN
from m2pets.report.tables import Figures


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="default: the rules that the server uses")
    parser.add_argument("other", nargs="?", type=Path, metavar="OTHER", help="a second folder, to show beside it")
    parser.add_argument("-o", "--output", type=Path, default=Path("rules-report.html"), metavar="FILE",
                        help="default: %(default)s")
    parser.add_argument("--species", metavar="KEY", help="the species to raise (default: the first)")
    parser.add_argument("--kill-exp", type=int, metavar="N", help="the owner's EXP for one kill (default: 10000)")
    parser.add_argument("--seed", type=int, metavar="N", help="for the dice (default: 1)")


def _figures(folder: Path, options: argparse.Namespace) -> Figures:
    given = {"species": options.species, "kill-exp": options.kill_exp, "seed": options.seed}
    flags = [f"--{name}={value}" for name, value in given.items() if value not in (None, "")]
    done = subprocess.run([str(BIN / "m2pets-report"), *flags, "--", str(folder)], capture_output=True,
                          stdin=subprocess.DEVNULL, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        raise Failure(f"no report on {folder}:\n{done.stderr.rstrip()}")
    return {**json.loads(done.stdout), "folder": str(folder)}


def write_report(folder: Path, options: argparse.Namespace) -> None:
    try:
        from m2pets.report.page import page
    except ModuleNotFoundError as error:
        raise Failure(f"The report needs Python's {error.name}. On Debian or Ubuntu: "
                      "apt install python3-jinja2 python3-matplotlib") from None
    folders = [folder, options.other] if options.other else [folder]
    if options.output.resolve().parent in [each.resolve() for each in folders]:
        raise Failure(f"{options.output} would lie among the rules, which allow no other file. Name another with -o.")
    options.output.write_text(page([_figures(each, options) for each in folders]), "utf-8", "replace")
    print(f"Wrote {options.output}. Open it in a browser.")
