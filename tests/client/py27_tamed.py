"""What the windows of tamed pets do by themselves, whatever the server's rules are."""
import unittest

from scripted import (BOX, EGG, LURE, MEAL, SNACK, TAMED_EGG, ScriptedTest, named_skills, pet_info, stack,
                      tamed_info)

import app
import chat
import chr as characters
import hands
import m2pets_messages as messages
import player
import textTail


def notice(key, *arguments):
    return {"key": key, "arguments": [{"kind": kind, "value": one} if kind == "count" else {"kind": kind, "text": one}
                                      for kind, one in zip(messages.TEXTS[key], arguments)]}


class TamedTest(ScriptedTest):
    """Jelly is out, and her egg in cell 0."""

    def setUp(self):
        ScriptedTest.setUp(self)
        self.fill_bag(c0=stack(TAMED_EGG, pet_id=6), c1=stack(MEAL, 9), c2=stack(LURE, 2))
        self.show_pets(tamed_info())
        self.settle()

    def open_with(self, *pets):
        self.show_pets(*pets)
        self.me.key(app.DIK_P)

    def read(self):
        return " ".join(hands.texts())

    def count(self, action):
        return [one["action"] for one in self.requests].count(action)


class StatusWindow(TamedTest):
    def test_T4_its_condition_shows_at_once_and_nothing_is_asked(self):
        self.open_with()
        asked = len(self.requests)
        self.send(messages.ConditionUpdate, hp=250, sp=7, fullness=41, loyalty=260)
        self.send(messages.ExpUpdate, mob_exp=40)
        self.settle()
        self.assertLessEqual({"250 / 1,000", "7 / 90", "Peckish: 41 / 100", "Neutral: 260 / 1,000", "40 / 100"},
                             set(hands.texts()))
        self.assertEqual((self.me.windows.mini.tamed.hp.bar.width, len(self.requests)), (69 // 4, asked))

    def test_T6_all_eight_statuses_count_down_and_go(self):
        self.open_with()
        self.show_pets(tamed_info(statuses=[{"key": "s%d" % one, "left_s": 60 * one} for one in range(1, 9)]))
        self.run_frames(1, 61.5)
        self.assertIn("s2 0:59 s3 1:59 s4 2:59 s5 3:59 s6 4:59 s7 5:59 s8 6:59", self.read())
        self.assertNotIn("s1", hands.texts())
        self.run_frames(1, 500)
        self.assertIn("No statuses", hands.texts())

    def test_T2_its_rest_counts_down_and_then_the_server_is_asked_once(self):
        self.open_with(tamed_info(summoned=False, helps=False, down_s=300, hp=0))
        self.show_pets()
        self.run_frames(1, 100.5)
        self.assertIn("Defeated: up in 3 min 20 s, or when fed", hands.texts())
        self.pets, lists = [tamed_info(summoned=False)], self.count("list")
        self.run_frames(300, 1)
        self.assertIn("Ready to fight for you", hands.texts())
        self.assertEqual(self.count("list"), lists + 1)

    def test_T3_T5_it_says_why_it_does_not_help(self):
        self.open_with()
        for fullness, reason in ((0, "Starving: it will not fight"), (50, "Too far above your level: it only hits")):
            self.show_pets(tamed_info(helps=False, fullness=fullness))
            self.settle()
            self.assertIn(reason, self.read())

    def test_T3_the_icon_calls_for_a_meal_only_if_it_would_be_welcome(self):
        for hunger, down_s, calls in (("hungry", 0, True), ("neutral", 0, False), ("neutral", 99, True),
                                      ("satisfied", 99, False)):
            self.show_pets(tamed_info(hunger=hunger, down_s=down_s, helps=not down_s))
            self.settle()
            self.assertEqual(self.me.windows.mini.icon.widget.slots[0].is_glowing, calls)

    def test_F44_one_that_is_set_aside_shows_no_figures(self):
        self.open_with(dict(tamed_info(summoned=False), set_aside=True, species="", tamed=[]))
        self.assertEqual(hands.texts(self.me.windows.main.tamed.area.window), ["Set aside: please tell a GM", "Jelly"])
        self.me.use(1)
        self.me.push("ui.pets")
        self.assertFalse(self.me.button("ui.summon").is_enabled or self.orders())

    def test_each_kind_takes_only_its_own_items_and_tabs(self):
        self.fill_bag(c3=stack(SNACK), c4=stack(EGG))
        self.me.drag(self.me.cell(3), self.me.cell(0))
        self.me.drag(self.me.cell(4), self.me.cell(0))
        self.assertEqual(chat.lines, ["That cannot be done with a pet like Jelly."] * 2)
        self.open_with(pet_info(summoned=True), tamed_info(summoned=False))
        self.me.use(1)
        self.assertEqual((chat.lines[-1], self.orders()), ("Drag it onto a tamed pet's egg.", []))
        self.show_pets(pet_info(), tamed_info())
        self.me.push("ui.revive")
        self.assertEqual(self.me.windows.main.chosen()["name"], "Bongo")

    def test_a_strangers_box_shows_its_tamed_pet(self):
        self.preview = {"after": [dict(tamed_info(summoned=False, monster_vnum=101, monster_name="Wild |Dog"),
                                       id=77, boxed=True, box_left_s=7200)]}
        self.fill_bag(c3=stack(BOX, pet_id=77))
        self.me.hover(self.me.cell(3))
        self.assertIn("Jelly Wild ||Dog, level 9 Oblivion pet", self.read())
        self.assertIn("The box lasts", self.read())

    def test_T8_speech_is_plain_text_in_the_players_language(self):
        app.locale = "de"
        self.enter()
        self.send(messages.Speech, vid=31, notice=notice("say_gruff_greeting", "|cFFFF0000{0}!"))
        self.assertEqual((textTail.above(31), chat.lines), ("||cFFFF0000{0}! Wurde auch Zeit.", []))


class Feeding(TamedTest):
    def test_T3_a_hungry_pet_gets_one_piece_at_once(self):
        self.preview = {"gained": 50}
        self.me.use(1)
        self.assertEqual([(one["pet_id"], one["items"][0]["count"]) for one in self.orders()], [(6, 1)])

    def test_T3_overfeeding_is_asked_about_and_says_when_it_would_lose_the_pet(self):
        self.open_with()
        for loyalty, is_lost in ((150, False), (0, True)):
            self.preview = {"wasted": 100, "after": [tamed_info(loyalty=loyalty)]}
            self.me.push("ui.feed_now")
            self.assertIn("Jelly is not hungry, and would lose 100 loyalty.", self.read())
            self.assertEqual(("run away" in self.read(), self.orders()), (is_lost, []))
        self.me.push("ui.yes")
        self.assertEqual(len(self.orders()), 1)

    def test_T3_a_double_click_is_one_meal(self):
        self.is_silent = True
        for _ in range(2):  # while its preview is under way, then while the meal is
            asked = len(self.requests)
            self.me.use(1)
            self.me.use(1)
            self.answer(self.requests[-1])
            self.settle()
            self.assertLessEqual(len(self.requests), asked + 2)
        self.assertEqual((self.count("use"), len(self.orders())), (2, 1))

    def test_without_food_it_says_what_to_get(self):
        self.fill_bag(c1=None)
        self.open_with()
        self.me.push("ui.feed_now")
        self.assertEqual(chat.lines, ["You need 1 x Item %d and have 0." % MEAL])


class Capture(TamedTest):
    def setUp(self):
        self.result, self.catch = notice("capture_failed", "Poring", 33), []
        TamedTest.setUp(self)
        player.target_vid, characters.names[40] = 40, "Wild|Dog"
        self.preview = {"chance_bp": 3333}

    def answer(self, request):
        if request["action"] != "capture" or request["preview"]:
            return TamedTest.answer(self, request)
        self.show_pets(*self.pets + self.catch)
        self.send(messages.Answer, serial=request["serial"], ok=True, notice=self.result)

    def test_T17_the_chance_follows_the_wounds_at_a_gentle_pace(self):
        self.me.use(2)
        self.assertLessEqual({"Wild||Dog", "Chance: 33.3%"}, set(hands.texts()))
        self.preview, asked = {"chance_bp": 1}, self.count("capture")
        self.run_frames(150, 0.1)
        self.assertIn("Chance: 0.1%", hands.texts())
        self.assertLessEqual(self.count("capture"), asked + 11)
        self.assertEqual(self.orders(), [])

    def test_one_monsters_chance_is_never_shown_for_another(self):
        self.me.use(2)
        self.is_silent, player.target_vid = True, 41
        self.settle()
        self.assertNotIn("Chance", self.read())
        self.assertFalse(self.me.button("ui.try").is_enabled)

    def test_a_failure_stays_to_be_read_after_the_last_lure(self):
        self.me.use(2)
        self.me.push("ui.try")
        self.assertEqual([(one["target"], one["items"][0]["count"]) for one in self.orders()], [(40, 1)])
        self.fill_bag(c2=None)
        self.assertIn("Poring breaks free. The chance was 33%. You need 1 x", self.read())
        self.assertFalse(self.me.button("ui.try").is_enabled or self.me.windows.naming.is_open())

    def test_a_catch_is_offered_a_name(self):
        self.result, self.catch = notice("captured", "Poring", 33), [dict(tamed_info(summoned=False), id=3)]
        self.me.use(2)
        self.me.push("ui.try")
        self.assertIn("You have caught Poring!", self.read())
        self.me.write("Pudding")
        self.me.push("ui.christen", "ui.yes")
        self.assertEqual([self.orders()[-1][field] for field in ("action", "pet_id", "text", "items")],
                         ["christen", 3, "Pudding", []])
        self.assertFalse(self.me.windows.capture.is_open() or self.me.windows.naming.is_open())


class Picker(TamedTest):
    def answer(self, request):
        if request["action"] == "catalog":
            self.send(messages.Catalog, entries=named_skills("offensive", 35) + named_skills("support", 2))
        TamedTest.answer(self, request)

    def test_T14_an_owners_further_skills_are_on_a_second_page(self):
        self.open_with(tamed_info(monster_vnum=101, monster_name="Wild Dog", skills=[]))
        self.me.push("ui.skills")
        self.me.click_on("support 01")
        self.assertFalse(self.me.button("ui.learn").is_enabled or "offensive 34" in hands.texts())
        self.me.push(">")
        self.me.click_on("offensive 34")
        self.me.push("ui.learn", "ui.yes")
        self.assertEqual([(one["pet_id"], one["text"]) for one in self.orders()], [(6, "offensive_34 support_01")])


if __name__ == "__main__":
    unittest.main()
