"""Both transports, bad messages, code pages and leaks."""
import base64
import gc
import random
import subprocess
import sys
import unittest

from scripted import EGG, SNACK, ScriptedTest, companion_info, pet_info, stack

import app
import chat
import dbg
import hands
import m2pets_code_pages as code_pages
import m2pets_hooks
import m2pets_messages as messages
import m2pets_transport as transport
import wndMgr


def native(characters, code_page="utf-8"):
    return characters if isinstance(characters, str) else characters.encode(code_page)


class OverPackets(ScriptedTest):
    def look_at_everything(self):
        self.show_pets(self.pets[0], companion_info(summoned=False, exhausted=True, stamina_s=9))
        self.me.key(app.DIK_P)
        self.me.windows.main.open("ui.info", companion_info()["id"])
        self.settle()
        self.me.press_plus(self.me.windows.main.companion.books.slots["speed"].slot.widget)
        self.me.push("stance.passive")
        for tab in ("ui.enchant", "ui.revive", "ui.pets", "ui.info"):
            self.me.windows.main.open(tab)
            self.settle()
        for mode in ("evolve", "sacrifice", "feed"):
            self.me.windows.feed.open(mode)
        self.me.hover(self.me.cell(0))

    def test_the_hello_names_the_transport(self):
        self.assertEqual(self.chat_lines_sent[0][1], "/m2pets hello 1 " + ("packet" if self.has_envelope else "chat"))
        self.assertEqual(len(self.chat_lines_sent) == 1, self.has_envelope)
        self.assertEqual(self.me.windows.pets.summoned()["name"], "Bongo")

    def test_nothing_is_sent_to_a_server_of_another_protocol(self):
        self.protocol, self.requests = 2, []
        self.enter()
        self.me.key(app.DIK_P)
        self.assertEqual(self.requests, [])
        self.assertIn("update your client", chat.lines[0])
        self.assertFalse(m2pets_hooks.use_item(0))

    def test_malformed_and_unknown_messages_are_dropped_and_logged(self):
        whole = messages.ServerMessages.encode(messages.PetInfo, pet_info(name="Other"))
        bad = [whole[:size] for size in range(1, len(whole))] + [whole + b"\0", b"\x63"]
        for data in bad:
            self.send_bytes(data)
        self.assertEqual(len(dbg.errors), len(bad))
        self.assertEqual(self.me.windows.pets.summoned()["name"], "Bongo")

    def test_damaged_messages_never_crash_a_window(self):
        dice = random.Random(1)
        self.look_at_everything()
        whole = messages.ServerMessages.encode(messages.PetInfo, pet_info(summoned=True, talents=["restoration"]))
        for _ in range(400):
            data = bytearray(whole)
            data[dice.randrange(len(data))] = dice.choice([0, 1, 8, dice.randrange(256)])
            self.send_bytes(bytes(data))
            self.run_frames(1, 0.2)
            self.me.windows.tooltips.show_stack(self.me.windows.bag.stacks[0])
        self.assertTrue(0 < len(dbg.errors) < 400)

    def test_a_damaged_companion_never_crashes_its_menu(self):
        dice = random.Random(3)
        whole = messages.ServerMessages.encode(messages.PetInfo, companion_info())
        for step in range(400):
            data = bytearray(whole)
            data[dice.randrange(2, len(data))] = dice.choice([0, 1, 8, dice.randrange(256)])
            self.show_pets(companion_info())
            self.send_bytes(bytes(data))
            self.me.windows.main.open("ui.info" if step % 4 else "ui.pets")
            self.me.windows.mini.refresh()
            self.me.windows.tooltips.show(self.me.windows.lines.pet(self.me.windows.pets.all()[0]))
        self.assertTrue(0 < len(dbg.errors) < 400)

    def test_a_notice_of_a_newer_server_is_still_shown(self):
        self.send(messages.Announcement, notice={"key": "news", "arguments": [{"kind": "count", "value": 5}]})
        self.assertEqual(chat.lines, ["news 5"])

    def test_a_request_without_an_answer_is_given_up(self):
        self.is_silent = True
        self.me.use(0)
        self.run_frames(30, 1)
        self.assertEqual(chat.lines, ["The server did not answer. Try again."])
        self.assertEqual(self.me.windows.orders.under_way, 0)

    def test_the_catalog_is_fetched_again_when_the_rules_change(self):
        self.send(messages.RulesChanged)
        self.settle()
        self.assertEqual([one["action"] for one in self.requests].count("catalog"), 2)

    def test_a_name_is_typed_and_shown_in_the_code_page_and_travels_as_utf8(self):
        for locale, name in (("tr", u"\u015eim\u015fek"), ("ae", u"\u062c\u0645\u0631\u0629"), ("de", u"B\xe4ren")):
            app.locale = locale
            typed = native(name, "cp%d" % app.GetDefaultCodePage())
            self.pets = [pet_info(name=name)]
            self.enter()
            self.fill_bag(c1=stack(EGG))
            self.me.key(app.DIK_P)
            self.assertIn(typed, hands.texts())
            self.me.use(1)
            self.me.write(typed)
            self.me.push("ui.hatch", "ui.yes")
            self.assertEqual(self.orders()[-1]["text"], native(name))

    def test_nothing_leaks_across_100_warps(self):
        self.fill_bag(c1=stack(SNACK), c2=stack(EGG))
        self.pets = [pet_info(summoned=True, life_s=500)]
        gc.collect()
        gc.disable()  # Python 2 cannot collect a cycle of widgets, so none may depend on it
        self.addCleanup(gc.enable)
        sizes = []
        for warp in range(100):
            self.enter()
            if warp % 10 == 9:
                self.me.use(2)
                self.look_at_everything()
                self.me.drag(self.me.cell(1), self.me.cell(0))
                self.is_silent = True
                self.me.use(0)  # this one is under way at the warp
                self.is_silent = False
            self.leave()
            self.assertEqual(len(wndMgr.windows), 0)
            del self.requests[:], self.chat_lines_sent[:], chat.lines[:]
            if warp in (19, 99):
                self.assertEqual(gc.collect(), 0)
                sizes.append(len(gc.get_objects()))
        self.assertLess(sizes[1] - sizes[0], 40)


class OverChat(OverPackets):
    has_envelope = False
    test_nothing_leaks_across_100_warps = None  # the windows are the same

    def test_a_burst_of_requests_stays_under_the_flood_limits(self):
        for _ in range(30):
            self.me.windows.link.ask({"action": "hatch", "text": "x" * 160, "items": [{"vnum": EGG}] * 9}, id)
        self.run_frames(1100, 1 / 60.0)
        self.assertEqual(len(self.orders()), 30)
        times = [at_s for at_s, _ in self.chat_lines_sent]
        self.assertTrue(all(later - earlier >= 1 for earlier, later in zip(times, times[4:])))
        self.assertTrue(all(len(line) <= 250 for _, line in self.chat_lines_sent))

    def test_a_broken_token_costs_only_its_own_message(self):
        for line in ("+AAAA", ".@@@@", "xAAAA"):
            self.game.serverCommander.Run("m2pets " + line)
        self.show_pets(pet_info(name="Later"))
        self.assertEqual((len(dbg.errors), self.me.windows.pets.all()[0]["name"]), (2, "Later"))

    def test_a_message_without_end_is_dropped(self):
        for _ in range(400):
            self.game.serverCommander.Run("m2pets +" + "A" * 240)
        self.assertEqual(len(dbg.errors), 1)


class OwnConversions(unittest.TestCase):
    def test_tokens_are_standard_base64(self):
        dice = random.Random(2)
        for size in list(range(1, 8)) + [179, 180, 181, 360, 1000]:
            data = bytes(bytearray(dice.randrange(256) for _ in range(size)))
            tokens, reader = transport.make_tokens(data), transport.TokenReader()
            self.assertEqual(b"".join(base64.b64decode(token[1:]) for token in tokens), data)
            self.assertEqual([reader.take(token) for token in tokens], [None] * (len(tokens) - 1) + [data])

    def test_a_name_is_converted_without_looking_up_a_codec(self):
        """A stock client's import hook cannot load one. Only a new process is sure to have none cached."""
        program = ("import sys, encodings; sys.path[:0] = %r; import m2pets_code_pages as pages; "
                   "encodings.search_function.__code__ = (lambda name: 1 // 0).__code__; "
                   "assert pages.to_wire(pages.to_client('B\\xc3\\xa4r')) == 'B\\xc3\\xa4r'" % sys.path[:3])
        self.assertEqual(subprocess.call([sys.executable, "-B", "-S", "-c", program], env={"LC_ALL": "C"}), 0)

    def test_the_code_pages_agree_with_the_codecs(self):
        every_byte = bytes(bytearray(range(256)))
        for number in code_pages.UPPER_HALVES:
            characters = every_byte.decode("cp%d" % number, "replace")
            self.assertEqual(code_pages.decode(every_byte, number), characters)
            characters += u"\u4e2d"
            self.assertEqual(code_pages.encode(characters, number), characters.encode("cp%d" % number, "replace"))


if __name__ == "__main__":
    unittest.main()
