"""What the windows do by themselves, whatever the server's rules are."""
import unittest

from scripted import BOOK, BOX, DAY_S, EGG, POTION, SEAL, SNACK, SWORD, ScriptedTest, pet_info, stack

import app
import chat
import hands
import item
import m2pets_messages as messages
import m2pets_meters
import net
import player
import ui
import uiToolTip
import wndMgr


class FeedWindow(ScriptedTest):
    def setUp(self):
        ScriptedTest.setUp(self)
        self.me.key(app.DIK_P)
        self.me.push("ui.feed")
        self.feed = self.me.windows.feed

    def tearDown(self):
        del self.feed
        ScriptedTest.tearDown(self)

    def offered(self):
        return [(one.cell, one.count) for one in self.feed.tray.all()]

    def test_a_right_click_offers_one_piece_and_a_drag_the_stack(self):
        self.fill_bag(c1=stack(SNACK, 20), c50=stack(SNACK, 7))
        self.me.use(1)
        self.me.use(1)
        self.me.drag(self.me.cell(50), self.me.slot(self.feed.slots.widget, 4))
        self.assertEqual(self.offered(), [(1, 2), (50, 7)])
        self.assertTrue(self.game.interface.wndInventory.wndItem.slots[5].is_red)
        self.me.click(self.me.slot(self.feed.slots.widget, 4))
        self.assertEqual(self.offered(), [(1, 2)])
        self.assertFalse(self.game.interface.wndInventory.wndItem.slots[5].is_red)

    def test_tall_items_cover_the_slots_below(self):
        item.heights[SWORD] = 2
        self.fill_bag(**dict(("c%d" % cell, stack(SWORD)) for cell in (1, 2, 3, 4)))
        for cell in (1, 2, 3, 4):
            self.me.use(cell)
        self.assertEqual(sorted(self.feed.tray.stacks), [0, 1, 2])
        self.assertEqual(chat.lines, ["There is no room for that in the window."])

    def test_G16_the_summoned_seal_is_refused(self):
        self.me.drag(self.me.cell(0), self.me.slot(self.feed.slots.widget))
        self.assertEqual((self.offered(), chat.lines), ([], ["Bongo cannot eat itself."]))

    def test_a_cell_whose_item_changes_is_forgotten(self):
        self.fill_bag(c1=stack(SEAL, pet_id=2), c2=stack(EGG))
        self.me.use(1)
        self.me.use(2)
        self.fill_bag(c1=stack(SEAL, pet_id=3))
        self.assertEqual(self.offered(), [(2, 1)])

    def test_a_seal_swapped_while_the_question_is_open_is_not_eaten(self):
        self.show_pets(self.pets[0], pet_info(2, name="Lunch"), pet_info(3, name="Darling"))
        self.fill_bag(c1=stack(SEAL, pet_id=2))
        self.me.use(1)
        self.me.push("ui.feed_now")
        self.assertIn("Lunch (level 90) will be gone for good.", hands.texts())
        self.fill_bag(c1=stack(SEAL, pet_id=3))
        self.me.push("ui.yes")
        self.assertEqual(self.orders(), [])

    def test_only_an_item_with_three_bonuses_is_asked_about(self):
        self.me.push("ui.sacrifice")
        self.fill_bag(c1=stack(SWORD, bonuses=2), c2=stack(SWORD, bonuses=3))
        for cell in (1, 2):
            self.me.use(cell)
            self.me.push("ui.sacrifice_now")
        self.assertEqual([one["items"][0]["cell"] for one in self.orders()], [1])
        self.me.push("ui.yes")
        self.assertEqual([one["items"][0]["cell"] for one in self.orders()], [1, 2])

    def test_what_would_mostly_be_wasted_is_asked_about(self):
        for cell, wasted_s, order_count in ((1, 600, 1), (2, 601, 1)):
            self.preview = {"gained": 600, "wasted": wasted_s}
            self.fill_bag(**{"c%d" % cell: stack(SNACK)})
            self.me.use(cell)
            self.me.push("ui.feed_now")
            self.assertEqual(len(self.orders()), order_count)
        self.me.push("ui.yes")
        self.assertEqual(len(self.orders()), 2)

    def test_equipment_or_another_seal_dropped_on_the_seal_is_only_offered(self):
        self.fill_bag(c1=stack(SWORD), c2=stack(SEAL, pet_id=2))
        for cell, mode in ((1, "sacrifice"), (2, "feed")):
            self.me.drag(self.me.cell(cell), self.me.cell(0))
            self.assertEqual((self.feed.mode, self.offered(), self.orders()), (mode, [(cell, 1)], []))

    def test_nothing_is_fed_before_its_preview_is_shown_nor_twice(self):
        self.fill_bag(c1=stack(SNACK, 5))
        self.is_silent = True
        self.me.use(1)
        self.me.push("ui.feed_now")
        self.assertEqual(self.orders(), [])
        self.answer(self.requests[-1])
        self.settle()
        self.me.push("ui.feed_now", "ui.feed_now")
        self.assertEqual(len(self.orders()), 1)

    def test_changing_the_mode_empties_it_and_dismissing_closes_it(self):
        self.fill_bag(c1=stack(SNACK))
        self.me.use(1)
        self.me.push("ui.sacrifice")
        self.assertEqual(self.offered(), [])
        self.show_pets(pet_info())
        self.settle()
        self.assertFalse(self.feed.is_open())

    def test_an_idle_window_asks_nothing(self):
        self.me.push("ui.evolve")
        asked = len(self.requests)
        self.run_frames(300, 1)
        self.assertEqual(len(self.requests), asked)


class Warnings(ScriptedTest):
    def test_G15_each_step_towards_death_is_told_once(self):
        self.show_pets(pet_info(life_s=DAY_S + 60))
        self.run_frames(1440, 60)
        self.assertEqual([line.split(" in ")[1][:4] for line in chat.lines], ["23 h", "59 m", "9 mi"])

    def test_a_login_warns_and_a_warp_repeats_only_the_chat_line(self):
        self.pets = [pet_info(life_s=7230)]
        for has_window in (True, False):
            del chat.lines[:]
            self.enter()
            self.assertEqual(chat.lines, ["Bongo will die in 2 h unless you feed it."])
            self.assertEqual(self.me.windows.warnings.window.is_open(), has_window)

    def test_newborn_boxed_dead_and_resting_pets_raise_none(self):
        self.show_pets(pet_info(1, life_s=DAY_S - 5, max_life_s=DAY_S), pet_info(2, life_s=60, boxed=True),
                       pet_info(3, life_s=0, dead=True), pet_info(4, life_s=60, life_runs=False))
        self.settle()
        self.assertEqual(chat.lines, [])

    def test_many_hungry_pets_do_not_flood_the_chat(self):
        self.show_pets(*[pet_info(number, life_s=9000) for number in range(1, 51)])
        self.settle()
        self.assertEqual(chat.lines[3:], ["More pets that need feeding: 47"])


class Others(ScriptedTest):
    def test_a_name_is_never_markup(self):
        self.show_pets(pet_info(name="|cffff0000|Hitem:1"))
        self.me.key(app.DIK_P)
        self.assertIn("||cffff0000||Hitem:1", hands.texts())

    def test_an_owners_own_names_come_from_the_catalog(self):
        app.locale = "de"
        self.pets = [pet_info(stage="champion")]
        self.enter()
        self.me.hover(self.me.cell(0))
        self.assertIn("Champion, Level 90", hands.texts())
        self.assertIn("TP +4,5%", hands.texts())

    def test_an_unknown_language_falls_back_on_english(self):
        app.locale = "hu"
        self.enter()
        self.me.key(app.DIK_P)
        self.assertIn("Dismiss", hands.texts())

    def test_arabic_is_mirrored(self):
        places = []
        for app.locale in ("en", "ae"):
            self.enter()
            places.append(self.me.windows.main.info.seal.widget.x)
        self.assertEqual(places, [25, 352 - 25 - 32])

    def test_G31_a_strangers_box_is_asked_about_once_and_its_price_stays(self):
        self.preview = {"after": [pet_info(9, name="Foreign", boxed=True, box_left_s=DAY_S)]}
        tooltip = self.game.interface.offer.tooltip
        for _ in range(3):
            tooltip.ClearToolTip()
            tooltip.AddItemData(BOX, [9, 77, 0])
            tooltip.AppendTextLine("5 Won", -1)
            self.settle()
            self.assertTrue({"Foreign", "Life: 9 d / 10 d", "5 Won"} <= set(hands.texts(tooltip)))
        self.assertEqual([(one["pet_id"], one["pet_key"]) for one in self.orders()], [(9, 77)])

    def test_a_late_answer_stays_out_of_another_items_tooltip(self):
        self.preview = {"after": [pet_info(9, name="Foreign", boxed=True)]}
        tooltip = self.game.interface.offer.tooltip
        for vnum, sockets in ((BOX, [9, 77, 0]), (SWORD, [0, 0, 0])):
            tooltip.ClearToolTip()
            tooltip.AddItemData(vnum, sockets)
        self.settle()
        self.assertEqual(len(hands.texts(tooltip)), 1)

    def test_G6_a_bubble_looks_full_only_when_it_is(self):
        self.assertEqual([m2pets_meters.filled(exp, 1000, 64) for exp in (0, 500, 999, 1000)], [0, 32, 63, 64])
        self.assertEqual(m2pets_meters.filled(0, 0, 64), 64)

    def test_G9_a_bubble_flashes_as_it_fills(self):
        def colours():
            return [one.colour for one in wndMgr.shown() if isinstance(one, ui.Bar)]
        self.send(messages.ExpUpdate, mob_exp=675)
        self.run_frames(1, 0.2)
        flashing = colours()
        self.settle()
        self.assertEqual(sum(first != later for first, later in zip(flashing, colours())), 12)

    def test_G27_a_cooldown_runs_down_in_the_tooltip(self):
        self.pets[0]["skills"][0]["cooldown_s"] = 480
        self.me.key(app.DIK_P)
        slots = self.me.windows.main.info.skills.slots[0].slot.widget
        self.assertEqual((slots.slots[0].vnum, slots.slots[0].cooldown[1]), (BOOK, 480))
        self.run_frames(4, 60)
        self.me.hover(self.me.slot(slots))
        self.assertTrue([text for text in hands.texts() if text.startswith("Ready in 3 min")])

    def test_an_upgrade_that_gives_no_more_says_so(self):
        self.show_pets(pet_info(summoned=True, skills=[dict(self.pets[0]["skills"][0], next_value=900)]))
        self.me.key(app.DIK_P)
        self.me.press_plus(self.me.windows.main.info.skills.slots[0].slot.widget)
        self.assertIn("Level 4 gives no more.", hands.texts(self.me.windows.orders.question.board))
        self.assertFalse([one for one in wndMgr.shown() if isinstance(one, uiToolTip.ItemToolTip)])

    def test_every_pet_can_be_reached_in_the_list(self):
        self.show_pets(*[pet_info(number, name="Pet %d" % number) for number in range(1, 15)])
        self.me.key(app.DIK_P)
        self.me.push("ui.pets", ">", ">")
        self.assertEqual([text for text in hands.texts() if text.startswith("Pet ")], ["Pet 13", "Pet 14"])

    def test_eight_slots_and_many_bonuses_stay_inside_the_window(self):
        self.show_pets(pet_info(slots=8, bonuses=[{"key": "bonus", "tenths": 9}] * 16))
        self.me.key(app.DIK_P)
        board = self.me.windows.main.board
        slots = [one for one in wndMgr.shown(board.children) if isinstance(one, ui.SlotWindow)]
        self.assertEqual(len(slots), 1 + 8)
        self.assertTrue(all(board.holds(one.GetGlobalPosition()) for one in slots))

    def test_a_missing_icon_is_left_out(self):
        self.addCleanup(setattr, item, "GetIconImageFileName", item.GetIconImageFileName)
        item.GetIconImageFileName = lambda: "missing.tga"
        self.enter()
        self.assertTrue(self.me.windows.mini.board.IsShow())
        self.assertFalse([one for one in wndMgr.shown() if isinstance(one, ui.ExpandedImageBox)])

    def test_escape_closes_and_frees_the_keyboard(self):
        self.fill_bag(c1=stack(EGG))
        self.me.use(1)
        self.assertIs(wndMgr.focus(), self.me.windows.naming.edit)
        wndMgr.escape()
        self.assertEqual((wndMgr.focus(), self.me.windows.naming.is_open()), (None, False))

    def test_the_windows_hide_with_the_rest_of_the_interface(self):
        self.me.key(app.DIK_P)
        self.game.interface.wndTaskBar.Hide()
        self.settle()
        self.assertFalse(self.me.windows.main.is_open() or self.me.windows.mini.board.IsShow())
        self.game.interface.wndTaskBar.Show()
        self.settle()
        self.assertTrue(self.me.windows.mini.board.IsShow())

    def test_other_items_are_left_to_the_client(self):
        self.fill_bag(c1=stack(POTION), c2=stack(SNACK))
        clicks = self.me.windows.clicks
        self.assertEqual([clicks.use(1), clicks.drop(1, 0), clicks.drop(2, 1), clicks.drop(0, 0), clicks.use(200)],
                         [False] * 5)

    def test_a_quick_slot_uses_our_items_as_the_bag_does_and_others_as_ever(self):
        self.addCleanup(player.quick_slots.clear)
        player.quick_slots.update({0: 1, 1: 2})
        self.fill_bag(c1=stack(EGG), c2=stack(POTION))
        self.enter()  # a warp
        for slot in (0, 1):
            player.RequestUseLocalQuickSlot(slot)
        self.assertTrue(self.me.windows.naming.is_open())
        self.assertIsNone(wndMgr.focus())  # a real client is yet to type the key's digit
        self.assertEqual([one for one in net.sent if one[0] == "use"], [("use", 2)])

    def test_a_seals_description_can_be_read_in_each_tree(self):
        self.addCleanup(item.descriptions.clear)
        self.addCleanup(setattr, uiToolTip, "tree", uiToolTip.tree)
        item.descriptions[SEAL] = "Calls your pet."
        for uiToolTip.tree in uiToolTip.TREES:
            self.me.hover((0, 0))
            self.me.hover(self.me.cell(0))
            self.assertIn("Calls your pet.", hands.texts())

    def test_on_the_smallest_screen_the_feed_window_the_main_one_and_the_bag_stand_side_by_side(self):
        self.addCleanup(setattr, wndMgr, "screen_size", wndMgr.screen_size)
        wndMgr.screen_size = (800, 600)
        self.enter()
        self.me.key(app.DIK_P)
        self.me.windows.main.move_to(20, 0)
        self.me.push("ui.feed")
        boards = [self.me.windows.feed.board, self.me.windows.main.board, self.game.interface.wndInventory]
        edges = [board.GetGlobalPosition()[0] + x for board in boards for x in (0, board.GetWidth())]
        self.assertEqual(edges, sorted(edges))

    def test_quest_letters_give_way_to_a_window_that_they_would_cover(self):
        letters = self.game.interface.questButtonList = [ui.Button(), ui.Button()]
        letters[0].Show()
        self.me.key(app.DIK_P)
        self.assertTrue(letters[0].IsShow())
        self.me.push("ui.feed")
        self.assertFalse(letters[0].IsShow())
        wndMgr.escape()
        self.settle()
        self.assertEqual([bool(letter.IsShow()) for letter in letters], [True, False])

    def test_full_bubbles_say_when_the_pet_waits_for_its_owner(self):
        self.show_pets(pet_info(summoned=True, mob_exp=900, item_exp=100))
        told = [text for text, _ in self.me.windows.lines.exp(self.me.windows.pets.summoned())]
        self.assertEqual(told[-1], "A pet never rises above your level.")


if __name__ == "__main__":
    unittest.main()
