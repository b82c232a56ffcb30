"""The programs of the build folder that is named first on the command line. Importing this finds its Python too."""
import json
import subprocess
import sys
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
sys.path[:0] = [str(BUILD / "share/m2pets/tools"), str(BUILD / "share/m2pets/client_patch")]


def command_line(name, *arguments):
    return [str(BUILD / "bin" / f"bench-{name}"), *map(str, arguments)]


def bench(name, *arguments, before=()):
    """Gives the JSON that bench-NAME prints, and its log."""
    done = subprocess.run([*before, *command_line(name, *arguments)], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"bench-{name} failed: {done.stderr}")
    return json.loads(done.stdout or "null"), done.stderr
