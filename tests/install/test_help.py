"""Walks every command and subcommand of every program that is installed, by what their help lists."""
import re
import subprocess

import pytest

from m2pets.layout import BIN

PROGRAMS = ["m2pets", *(BIN.parent / "packaging/programs.txt").read_text().split(";")]


def printed(*words):
    done = subprocess.run([BIN / words[0], *words[1:]], capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, f"{' '.join(words)}: {done.stderr}"
    return done.stdout


def subcommands(text):
    """CLI11 lists them under a heading; argparse indents them by four below a placeholder."""
    if "\nSubcommands:\n" in text:
        return re.findall(r"^  ([a-z][\w-]*)", text.split("\nSubcommands:\n")[1].split("\n\n")[0], re.MULTILINE)
    listed = re.search(r"^  [A-Z{]\S*\n((?:    .*\n)+)", text, re.MULTILINE)
    return re.findall(r"^    ([a-z][\w-]*)", listed[1], re.MULTILINE) if listed else []


def walk(*words):
    text = printed(*words, "--help")
    yield words, text
    for name in subcommands(text):
        yield from walk(*words, name)


def faults_of(words, text, version):
    command = " ".join(words)
    # argparse may break a line after a hyphen.
    examples = " ".join(re.sub(r"(?<=\w-)\n", "", "".join(re.split(r"Examples?:", text, maxsplit=1)[1:])).split())
    if command not in examples:
        yield f"{command} --help has no 'Example:' that runs {command}"
    for option in re.findall(r"(?<= )--[\w-]+", examples) if not subcommands(text) else ():
        if option not in text.split("Example")[0]:
            yield f"the example of {command} uses {option}, which it does not have"
    if printed(*words, "--version") != f"{words[0]} {version}\n":
        yield f"{command} --version does not print '{words[0]} {version}'"


@pytest.mark.parametrize("program", PROGRAMS)
def test_every_command_has_help_with_an_example_and_a_version(program):
    version = re.fullmatch(r"m2pets (\d+\.\d+\.\d+)\n", printed("m2pets", "--version"))[1]
    assert [fault for words, text in walk(program) for fault in faults_of(words, text, version)] == []


def test_the_walk_finds_the_subcommands_of_both_parsers():
    assert {"play", "rules", "merge"} <= set(subcommands(printed("m2pets", "--help")))
    assert {"check", "report"} <= set(subcommands(printed("m2pets", "rules", "--help")))
    assert {"serve", "check-rules"} <= set(subcommands(printed("m2pets-db", "--help")))
