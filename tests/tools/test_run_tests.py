"""The count that closes `make test`."""
import subprocess
import sys

from m2pets.layout import SHARE

REPORT = '''echo '<testsuites><testcase/><testcase/>{}</testsuites>' > "${{2#*xml:}}"'''


def test_failures_crashes_and_leaks_all_count_as_failed(tmp_path):
    (tmp_path / "bin").mkdir()
    for name, script in {"good": REPORT.format(""), "crashed": "kill -KILL $$",
                         "leaky": REPORT.format("") + "; exit 23",
                         "bad": REPORT.format("<testcase><failure/></testcase>") + "; exit 1"}.items():
        program = tmp_path / f"bin/test-{name}"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o700)
    done = subprocess.run([sys.executable, SHARE / "tools/run_tests.py", "--cpp-only", tmp_path], capture_output=True)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, b"6 passed, 3 failed")
