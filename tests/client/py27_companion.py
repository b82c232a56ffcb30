"""What the companion's menu does by itself, whatever the server's rules are."""
import unittest

from scripted import SNACK, ScriptedTest, companion_info, pet_info, stack

import app
import chat
import hands
import m2pets_messages as messages


class CompanionMenu(ScriptedTest):
    """`refusals` has, by action, the notice with which the server refuses it."""

    def setUp(self):
        self.refusals = {}
        ScriptedTest.setUp(self)

    def answer(self, request):
        if request["action"] not in self.refusals:
            return ScriptedTest.answer(self, request)
        self.send(messages.Answer, serial=request["serial"], ok=False, notice=self.refusals[request["action"]])

    def open_with(self, *pets):
        self.show_pets(*pets)
        self.me.key(app.DIK_P)

    def block_fills(self):
        return [block.bar.width for block in self.me.windows.main.companion.blocks.blocks]

    def lists(self):
        return [one["action"] for one in self.requests].count("list")

    def test_C5_stamina_runs_down_by_itself_and_nothing_is_asked(self):
        self.open_with(companion_info())
        asked = len(self.requests)
        self.show_pets()
        self.run_frames(1, 600.5)
        self.assertEqual(self.block_fills(), [30] * 7 + [15, 0])
        self.assertIn("Stamina: 50 min / 1 h", hands.texts())
        self.run_frames(10, 600)
        self.assertEqual((self.block_fills(), len(self.requests)), ([0] * 9, asked))

    def test_C5_C6_it_returns_at_the_servers_rate_and_each_block_is_asked_about(self):
        self.open_with(companion_info(summoned=False, stamina_s=1300, recovery_percent=300, power_thousandths=725))
        lists = self.lists()
        self.run_frames(98, 1)
        self.assertEqual((self.block_fills()[3:5], self.lists()), ([29, 0], lists))
        self.assertIn("Power: 72.5%", hands.texts())
        self.pets = [companion_info(summoned=False, stamina_s=1603, power_thousandths=780)]
        self.run_frames(60, 1)
        self.assertEqual(self.lists(), lists + 1)
        self.assertIn("Power: 78%", hands.texts())

    def test_C14_wounds_are_asked_about_only_while_they_heal_in_sight(self):
        self.open_with(companion_info(summoned=False, hp=100))
        self.pets, lists = [companion_info(summoned=False)], self.lists()
        self.run_frames(60, 1)
        self.assertIn("8,000 / 8,000", hands.texts())
        self.me.key(app.DIK_P)
        self.show_pets(companion_info(summoned=False, hp=100))
        self.run_frames(60, 1)
        self.assertEqual(self.lists(), lists + 1)

    def test_C7_the_rest_is_the_servers_and_counts_down(self):
        rest = {"kind": "seconds", "value": 777}
        self.refusals["summon"] = {"key": "too_tired", "arguments": [{"kind": "words"}, rest]}
        self.open_with(companion_info(summoned=False, stamina_s=1, exhausted=True))
        self.run_frames(1, 56)
        self.assertIn("Exhausted: ready in 12 min", hands.texts())
        self.assertFalse(self.me.button("ui.deploy").is_enabled)

    def test_blows_show_at_once_and_make_no_other_page_ask_again(self):
        self.open_with(pet_info(dead=True), companion_info())
        self.send(messages.HpUpdate, hp=2000)
        self.send(messages.ExpUpdate, mob_exp=40)
        self.settle()
        self.assertTrue({"2,000 / 8,000", "40 / 100"} <= set(hands.texts()))
        self.assertEqual(self.me.windows.mini.hp.bar.width, 69 // 4)
        self.me.push("ui.revive")
        asked = len(self.requests)
        self.send(messages.HpUpdate, hp=1000)
        self.settle()
        self.assertEqual((self.me.windows.main.chosen()["name"], len(self.requests)), ("Bongo", asked))

    def test_a_refused_stance_springs_back(self):
        self.refusals["stance"] = {"key": "busy"}
        self.open_with(companion_info())
        self.me.push("stance.passive")
        self.assertEqual([self.me.button("stance." + one).is_down for one in messages.Stance], [True, False])

    def test_an_owners_own_names_come_from_the_catalog(self):
        app.locale = "de"
        self.enter()
        self.open_with(companion_info(skin="ghost"))
        self.assertTrue({"Grey Wolf, Level 1", "Howl", "23,6", "Ghost Wolf"} <= set(hands.texts()))

    def test_F44_one_that_is_set_aside_shows_no_figures(self):
        self.open_with(dict(companion_info(summoned=False), set_aside=True, species="", companion=[]))
        page = self.me.windows.main.companion.area.window
        self.assertEqual(hands.texts(page), ["Set aside: please tell a GM", "Fang"])
        self.me.push("ui.pets")
        self.assertFalse(self.me.button("ui.deploy").is_enabled)

    def test_it_has_no_life_to_warn_of_and_takes_no_item(self):
        self.fill_bag(c0=None, c1=stack(SNACK))
        self.open_with(companion_info())
        self.run_frames(100, 3600)
        self.me.use(1)
        self.me.drag(self.me.cell(1), self.me.slot(self.me.windows.main.companion.seal.widget))
        self.assertEqual(chat.lines, ["Drag it onto a pet's seal.", "That cannot be done with a pet like Fang."])
        self.assertFalse(self.orders() or self.me.windows.warnings.window.is_open())

    def test_key_P_shows_the_pet_that_was_out_last(self):
        for out, name in (([pet_info(summoned=True)], "Bongo"), ([companion_info()], "Fang")):
            self.show_pets(*out)
            self.open_with(pet_info(), companion_info(summoned=False))
            self.assertIn(name, hands.texts())
            self.me.key(app.DIK_P)


if __name__ == "__main__":
    unittest.main()
