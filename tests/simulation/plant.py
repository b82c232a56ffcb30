"""Plants the faults of planted_faults.py in copies of the sources, and shows that the simulation catches each."""
import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from planted_faults import FAULTS

SOURCES = Path(__file__).resolve().parents[2]
CRASHES_MAX = 30000


def with_faults(path):
    text = (SOURCES / path).read_text()
    for fault in FAULTS[path]:
        pattern = r"\s+".join(map(re.escape, fault.right.split()))
        found = list(re.finditer(pattern, text))
        if len(found) != 1:
            raise ValueError(f"{path} has `{fault.right}` {len(found)} times; mend the fault {fault.name}")
        right, switch = found[0][0], f'is_planted("{fault.name}")'
        is_statement = right.endswith(";")
        both = (f"{{ if ({switch}) {{ {fault.wrong} }} else {{ {right} }} }}" if is_statement
                else f"({switch} ? ({fault.wrong}) : ({right}))")
        text = text[:found[0].start()] + both + text[found[0].end():]
    return f'#include "tests/simulation/planted.h"\n{text}'


def copy(arguments):
    for path in FAULTS:
        target, text = arguments.folder / path, with_faults(path)
        if not target.exists() or target.read_text() != text:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text)
    return 0


def first_violation(program, name, crashes):
    done = subprocess.run([program, "--crashes", str(crashes)], capture_output=True, text=True,
                          env={**os.environ, "M2PETS_PLANTED": name})
    if done.returncode not in (0, 1):
        raise RuntimeError(f"{name} made {program} end with status {done.returncode}")
    verdicts = re.findall(r"^Seeds? [\d to]+: .*?(?=\. Replay|\.$)", done.stdout, re.MULTILINE)
    return verdicts[0] if done.returncode == 1 else ""


def hunt(arguments):
    if violation := first_violation(arguments.program, "", 1000):
        sys.exit(f"The simulation fails with no fault planted. {violation}")
    faults = [fault for faults in FAULTS.values() for fault in faults if re.search(arguments.only, fault.name)]
    missed = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        violations = pool.map(lambda fault: first_violation(arguments.program, fault.name, arguments.crashes), faults)
        for fault, violation in zip(faults, violations):
            is_caught = re.search(fault.shows_as, violation) is not None
            missed += not is_caught
            print(f"{'caught' if is_caught else 'MISSED'}  {fault.name:<26} {violation or 'No violation'}", flush=True)
    print(f"{len(faults) - missed} of {len(faults)} planted faults were caught.")
    return 1 if missed else 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    copying = commands.add_parser("copy", help="write the copies into a folder")
    copying.add_argument("folder", type=Path)
    copying.set_defaults(run=copy)
    hunting = commands.add_parser("hunt", help="run the program that was built from them, once for each fault")
    hunting.add_argument("program")
    hunting.add_argument("--only", default="", help="a pattern for the faults' names")
    hunting.add_argument("--crashes", type=int, default=CRASHES_MAX, help="after how many a fault counts as missed")
    hunting.add_argument("--jobs", type=int, default=1)
    hunting.set_defaults(run=hunt)
    arguments = parser.parse_args()
    return arguments.run(arguments)


if __name__ == "__main__":
    sys.exit(main())
