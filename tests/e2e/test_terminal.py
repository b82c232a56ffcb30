"""The console at a real terminal, and the tour."""
import os

import pexpect

from driver import M2PETS, Console, m2pets, processes_in


def at_a_terminal(*arguments):
    return pexpect.spawn(M2PETS, list(map(str, arguments)), encoding="utf-8", timeout=120, dimensions=(40, 120),
                         env={**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"})


def type_line(terminal, keys, answer):
    terminal.expect_exact("\x1b[?2004h")  # a prompt has begun to read
    terminal.send(keys)
    terminal.expect_exact(answer)


def test_the_tour_works_twice_and_ends_at_a_prompt_that_ctrl_c_leaves(folder):
    done = m2pets("tour", "--data", folder.path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Bongo has evolved and is now Heroic." in done.stdout and processes_in(folder.path) == {}

    with at_a_terminal("tour", "--data", folder.path) as terminal:
        terminal.expect_exact("as Keeper2")
        type_line(terminal, "dism\t", "iss")
        terminal.send("\r")
        terminal.expect_exact("Bongo has left your side.")
        type_line(terminal, "half a thought\x03summon B\t", "ongo")
        terminal.send("\r")
        terminal.expect_exact("Bongo is at your side.")
        type_line(terminal, "talk pet_trainer\r", "Look after my pets")
        type_line(terminal, "pets\r", "Which of your pets?")
        type_line(terminal, "Bongo\r", "Evolution")
        type_line(terminal, "evolution\r", "has no evolution left")
        type_line(terminal, "/item tasty_treat\r", "Tasty Treat")
        type_line(terminal, "/pet level 2\r", "Done")
        type_line(terminal, "sacrifice tasty_treat\r", "99% of that would be wasted.")
        type_line(terminal, "cancel\r", "Nothing was used.")
        type_line(terminal, "\x03", pexpect.EOF)
    assert terminal.exitstatus == 0 and processes_in(folder.path) == {}
    assert "+summon Bongo\n" in (folder.path / "history").read_text()

    with Console("--data", folder.path) as console:
        for keeper in ("Keeper1", "Keeper2"):
            pet = console.ok(f"as {keeper}", "show pet Bongo")
            assert (pet["stage"], pet["skills"][0]["key"], pet["skills"][0]["level"]) == ("heroic", "restoration", 2)
