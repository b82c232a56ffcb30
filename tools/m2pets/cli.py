"""The command line. Each subcommand imports only what it needs."""
import argparse
import contextlib
import os
import shlex
import sys
from pathlib import Path
from typing import Callable, Optional, TextIO

from m2pets.errors import Failure
from m2pets.importing import command as importing
from m2pets.layout import BIN, DEFAULT_DATA, SHARE, languages
from m2pets.merge import command as merge
from m2pets.report import command as report
from m2pets.server.folder import DataFolder
from m2pets.server.handle import Server, joined_server, started_server, stop_server
from m2pets.server.supervisor import supervise
from m2pets.setup import command as setup
from m2pets.support import backup, doctor, pet, season
from m2pets.waiting import exit_on_signals


def _open_script(name: str) -> TextIO:
    # Bytes that are not UTF-8 are kept, so that only the line that holds them is refused.
    return open(sys.stdin.fileno() if name == "-" else name, encoding="utf-8-sig", errors="surrogateescape")


def _play(options: argparse.Namespace) -> None:
    from m2pets.console.play import game_on, play
    if not options.fresh and (options.rules or options.seed is not None):
        raise Failure("--rules and --seed need --fresh. A kept server takes its rules from [db] in its m2pets.toml.")
    if not options.window and (options.transport or options.language):
        raise Failure("--transport and --language need --window.")
    with _open_script(options.script) as script:
        running = started_server(None, options.rules, options.seed) if options.fresh else joined_server(options.data)
        if options.window:
            return _play_in_window(running, None if options.script == "-" else script, options)
        with running as server, game_on(server) as game:
            play(game, script, options.json)


def _play_in_window(running: contextlib.AbstractContextManager[Server], script: Optional[TextIO],
                    options: argparse.Namespace) -> None:
    try:
        from m2pets.window.play import open_display, play_in_window
    except ModuleNotFoundError as error:
        raise Failure(f"The window needs Python's {error.name}. `make window` installs what it needs, and so do "
                      "the packages that the .deb suggests.") from None
    display = open_display()
    with running as server:
        play_in_window(display, server, script, options.transport or "packet", options.language or "en")


def _tour(options: argparse.Namespace) -> None:
    from m2pets.console.play import game_on, play
    from m2pets.console.tour import play_tour
    with started_server(options.data) as server, game_on(server) as game:
        play_tour(game)
        if sys.stdin.isatty() and sys.stdout.isatty():
            play(game, sys.stdin, as_json=False)


def _up(options: argparse.Namespace) -> None:
    with started_server(options.data) as server:
        assert server.supervisor
        server.supervisor.detach()
    for channel in range(1, server.folder.config["game"]["channels"] + 1):
        print("Channel {} listens on {} port {}.".format(channel, *server.folder.channel_address(channel)))
    data = "" if options.data == DEFAULT_DATA else f" --data {shlex.quote(str(options.data))}"
    print(f"Config and logs are in {server.folder.path}. `m2pets play{data}` joins, `m2pets down{data}` stops.")


def _down(options: argparse.Namespace) -> None:
    print("Stopped." if stop_server(DataFolder(options.data)) else f"No server is running on {options.data}.")


def _grant_gm(options: argparse.Namespace) -> None:
    with joined_server(options.data) as server:
        print(server.folder.grant_gm(options.name), end="")


def _rules_folder(options: argparse.Namespace) -> Path:
    folder = DataFolder(options.data)
    return Path(options.folder or (folder.config["db"]["rules"] if folder.config_file.exists() else SHARE / "rules"))


def _check_rules(options: argparse.Namespace) -> None:
    os.execv(BIN / "m2pets-db", ["m2pets-db", "check-rules", "--", str(_rules_folder(options))])


def _list_sources(options: argparse.Namespace) -> None:
    flags = ["--json"] if options.json else []
    os.execv(BIN / "m2pets-db", ["m2pets-db", "print-sources", *flags, "--", str(_rules_folder(options))])


def _report_rules(options: argparse.Namespace) -> None:
    report.write_report(_rules_folder(options), options)


def _reload_rules(options: argparse.Namespace) -> None:
    print(DataFolder(options.data).run("m2pets-db", "reload-rules"), end="")


def _seed(word: str) -> int:
    if not word.isdecimal() or int(word) >= 2 ** 32:
        raise argparse.ArgumentTypeError(f"expected a whole number below {2 ** 32}")
    return int(word)


def _offer_version(parser: argparse.ArgumentParser, version: str) -> None:
    """On every subcommand too."""
    parser.add_argument("--version", action="version", version=f"m2pets {version}")
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in set(action.choices.values()):
                _offer_version(command, version)


def _parser(version: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="m2pets", description="Run a Metin2 pet server, play on it, check its rules.",
                                     epilog="Example: m2pets play --fresh")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(group: "argparse._SubParsersAction[argparse.ArgumentParser]", name: str,
            run: Callable[[argparse.Namespace], None], summary: str, example: str = "") -> argparse.ArgumentParser:
        added = group.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.epilog = f"Example: {added.prog} {example or '--data my-server'}"
        added.add_argument("--data", type=Path, default=DEFAULT_DATA, metavar="DIR",
                           help="the server's data folder (default: %(default)s)")
        added.set_defaults(run=run)
        return added

    play = add(commands, "play", _play, "play at a prompt, or run a script of commands", "--fresh --seed 1")
    play.add_argument("script", nargs="?", default="-", metavar="SCRIPT", help="default: standard input")
    play.add_argument("--fresh", action="store_true", help="use a throwaway server, where everyone is a GM")
    shown = play.add_mutually_exclusive_group()
    shown.add_argument("--window", action="store_true", help="play with the mouse, in the client patch's windows")
    shown.add_argument("--json", action="store_true", help="print exactly one line of JSON for each command")
    play.add_argument("--seed", type=_seed, metavar="N", help="with --fresh: make the dice repeatable")
    play.add_argument("--rules", type=Path, metavar="DIR", help="with --fresh: use these rules")
    play.add_argument("--transport", choices=["packet", "chat"], help="with --window: how it talks (default: packet)")
    play.add_argument("--language", choices=languages(), help="with --window: what it speaks (default: en)")
    add(commands, "tour", _tour, "start the server, raise one pet and tame another, and stay at the prompt")
    add(commands, "up", _up, "start the server in the background")
    add(commands, "down", _down, "stop the server, losing nothing")
    add(commands, "grant-gm", _grant_gm, "make a character a GM from its next login", "Alice").add_argument(
        "name", metavar="NAME")
    rules = commands.add_parser("rules", help="check, reload or plot the pet rules",
                                epilog="Example: m2pets rules check my-rules").add_subparsers(
        required=True, metavar="COMMAND")
    add(rules, "check", _check_rules, "name every mistake in a folder of rules", "my-rules").add_argument(
        "folder", nargs="?", metavar="DIR", help="default: the rules that the server uses")
    sources = add(rules, "sources", _list_sources, "list where players get each item", "my-rules --json")
    sources.add_argument("folder", nargs="?", metavar="DIR", help="default: the rules that the server uses")
    sources.add_argument("--json", action="store_true", help="print an object from each item's key to a list")
    add(rules, "reload", _reload_rules, "give the running server its changed rules, whole or not at all")
    report.add_arguments(add(rules, "report", _report_rules, "write a page that plots what the rules mean for players",
                             "rules my-rules --output changes.html"))
    for part in (pet, doctor, backup, season):
        part.add_commands(commands, add)
    merge.add_arguments(commands.add_parser("merge", help=merge.SUMMARY, epilog=(
        "Example: m2pets merge check /usr/src/server --data /usr/metin2/share")), version)
    setup.add_arguments(commands.add_parser("setup", help=setup.SUMMARY))
    importing.add_arguments(commands.add_parser("import", help=importing.SUMMARY))
    commands.add_parser("supervise").set_defaults(run=lambda _: sys.exit(supervise()))
    _offer_version(parser, version)
    return parser


def main(version: str) -> int:
    options = _parser(version).parse_args()
    exit_on_signals()
    try:
        options.run(options)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        with contextlib.suppress(BrokenPipeError):
            sys.stdout.close()
        return 1
    except (Failure, OSError) as error:
        print(f"m2pets: {error}", file=sys.stderr)
        return 1
    return 0
