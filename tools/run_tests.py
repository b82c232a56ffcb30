"""Runs every GoogleTest program of a build folder, then pytest, and closes with one count for all of them."""
import argparse
import collections
import concurrent.futures
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

PROGRAM_TIMEOUT_S = 900

Tally = collections.Counter[str]


def tally(report: Path, exit_status: int) -> Tally:
    """From a JUnit report. A run that ended badly with no failed test, as a crash or a leak does, is one failure."""
    counts: Tally = collections.Counter()
    for case in ElementTree.parse(report).iter("testcase") if report.exists() else ():
        outcomes = {child.tag for child in case}
        if outcomes & {"failure", "error"}:
            counts["failed"] += 1
        else:
            counts["skipped" if "skipped" in outcomes or case.get("status") == "notrun" else "passed"] += 1
    if not counts["failed"] and (exit_status != 0 or not report.exists()):
        counts["failed"] = 1
    return counts


def run_program(program: Path, reports: Path) -> Tally:
    report = reports / f"{program.name}.xml"
    done = subprocess.run(
        ["timeout", "--foreground", "--verbose", "--signal=KILL", str(PROGRAM_TIMEOUT_S), str(program),
         "--gtest_brief=1", f"--gtest_output=xml:{report}"],
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    counts = tally(report, done.returncode)
    if counts["failed"]:
        print(f"{done.stdout}{program.name}: FAILED with exit status {done.returncode}", flush=True)
    else:
        print(f"{program.name}: ok ({counts['passed']} tests)", flush=True)
    return counts


def run_pytest(build: Path, reports: Path, jobs: int) -> Tally:
    report = reports / "pytest.xml"
    # These tests mostly wait for other processes, so two fit on a core.
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", f"-n{min(2 * jobs, 8)}", f"--junitxml={report}"],
                          env={**os.environ, "M2PETS_BUILD": str(build)}, stdin=subprocess.DEVNULL)
    return tally(report, done.returncode)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--cpp-only", action="store_true")
    options = parser.parse_args()
    build = options.build.resolve()
    total: Tally = collections.Counter()
    with tempfile.TemporaryDirectory() as reports, concurrent.futures.ThreadPoolExecutor(options.jobs) as pool:
        for counts in pool.map(lambda program: run_program(program, Path(reports)), sorted(build.glob("bin/test-*"))):
            total += counts
        if not options.cpp_only:
            total += run_pytest(build, Path(reports), options.jobs)
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 0 if total["passed"] and not total["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
