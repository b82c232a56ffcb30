"""Drives the real `m2pets` command, as a script of an owner would."""
import contextlib
import json
import os
import shlex
import subprocess
from pathlib import Path

from m2pets.layout import BIN
from m2pets.waiting import attempts

M2PETS = str(BIN / "m2pets")
DAY_S = 86400
# What moves by itself while a test runs.
CLOCK_FIELDS = ("age_s", "life_s", "box_left_s", "events")


def m2pets(*arguments, **options):
    options.setdefault("input", "")
    return subprocess.run([M2PETS, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=120, **options)


def eventually(condition):
    return any(condition() for _ in attempts(45))


def processes_in(folder):
    """Name to pid, of the live processes that work in a test's own folder."""
    found = {}
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.readlink(entry / "cwd").startswith(f"{folder}/") or os.readlink(entry / "cwd") == str(folder):
                words = (entry / "cmdline").read_text().split("\0")
                name = f"channel-{words[words.index('--channel') + 1]}" if "--channel" in words else Path(words[0]).name
                found["supervisor" if "supervise" in words else name] = int(entry.name)
    return found


class Console:
    """`m2pets play --json`, a command at a time."""

    def __init__(self, *arguments, **options):
        self.process = subprocess.Popen([M2PETS, "play", "--json", *map(str, arguments)], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, encoding="utf-8", errors="surrogateescape", **options)
        self.name = None

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        if self.process.returncode is None:
            left_over, _ = self.process.communicate(timeout=120)
            assert (self.process.returncode, left_over) == (0, "")

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def ok(self, *lines):
        for line in lines:
            reply = self.send(line)
            assert reply["ok"] is True, (line, reply)
        return reply

    def error(self, line):
        reply = self.send(line)
        assert reply["ok"] is False and reply["message"], (line, reply)
        return reply["error"]

    def refusal(self, line):
        """The error of a command, which must also have changed nothing (A3)."""
        before = self.belongings()
        error = self.error(line)
        assert self.belongings() == before
        return error

    def me(self):
        return self.ok("show me")

    def pet(self, name="Bongo"):
        return self.ok(f"show pet {shlex.quote(name)}")

    def belongings(self):
        me = self.me()
        pets = {name: {field: value for field, value in self.pet(name).items() if field not in CLOCK_FIELDS}
                for name in me["pets"]}
        return {"level": me["level"], "gold": me["gold"], "items": me["items"], "max_hp": me["max_hp"], "pets": pets}

    def start(self, name, level=105):
        self.name = name
        self.ok(f"as {name}", f"/level {level}", "/gold 100000000")

    def hatch(self, name="Bongo", species="monkey"):
        self.ok(f"/item {species}_egg", f"hatch {species}_egg {shlex.quote(name)}")

    def hatch_and_summon(self, species="monkey"):
        self.hatch("Bongo", species)
        self.ok("summon Bongo")

    def use_new(self, item, *arguments):
        return self.ok(f"/item {item}", shlex.join(["use", item, *arguments]))

    def fill_bubbles(self):
        pet = self.pet()
        gear = f"gear:{2 * pet['item_exp_needed']}"
        self.ok(f"/kill {2 * pet['mob_exp_needed']}", f"/item {gear}", f"sacrifice {gear}")

    def live_through(self, days):
        """Lets the days pass, with a snack before life runs out."""
        self.ok("/pet max_life_s 1209600", "/pet life_s 1209600")
        for _ in range(days // 8):
            self.ok("/time 8d", "/item protein_snack", "feed protein_snack")
        self.ok(f"/time {days % 8}d")

    def make_heroic(self):
        self.ok("/pet level 81", "/pet stage heroic", "/pet slots 3")
