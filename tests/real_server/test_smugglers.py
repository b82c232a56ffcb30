"""Earning a companion with a stock client: the story, the token, the shop and the keeper."""
from stock_player import TRADE_ADD, TRADE_START
from scenes import FIELD, go_to, slay

CAPTAIN, OCTAVIO, BAEK_GO, BIOLOGIST = (20355, 573, 531), (20008, 623, 630), (20018, 695, 657), (20084, 896, 610)
SMUGGLER, KEEPER = (20951, 688, 565), (20952, 693, 565)
FLAME_GHOST, FLAME_WARRIOR, SNOW_BEAR, TOKEN = 2202, 2205, 34800, 55800
STORY = "Humane Smugglers"


def visit(player, npc, *answers):
    vnum, x, y = npc
    go_to(player, (x, y + 2))
    body = player.until(lambda: player.view.body_of(vnum))
    for _ in range(20):  # stock quests that wait for a click on this NPC come first
        page = player.talk(body)
        while player.view.choices():
            player.talk_on(player.view.choices()[-1])
        if answers[0] in page:
            return player.talk(body, *answers)
    raise AssertionError(page)


def hunt(gm, vnum, count, last_words):
    go_to(gm, FIELD)
    for _ in range(count):
        slay(gm, gm.spawn(vnum))
    gm.hear(last_words)


def test_c1_c2_c4_the_story_earns_a_token_which_buys_a_companion(join):
    gm = join()
    gm.say("/level 72")
    gm.say("/cannot_dead")
    visit(gm, CAPTAIN, STORY, "I accept")
    visit(gm, OCTAVIO, STORY)
    visit(gm, BAEK_GO, STORY)
    visit(gm, SMUGGLER, STORY, "I will help")
    hunt(gm, FLAME_WARRIOR, 8, "That is the last key.")
    visit(gm, SMUGGLER, STORY)
    visit(gm, CAPTAIN, STORY, "Tell the truth")
    hunt(gm, FLAME_GHOST, 6, "The ledger is whole.")
    visit(gm, BIOLOGIST, STORY)
    visit(gm, CAPTAIN, STORY)
    gm.does(lambda: visit(gm, SMUGGLER, "Claim my reward"), "You receive a Black Market Token.")
    token, = gm.view.stacks(TOKEN)
    gm.does(lambda: gm.use(token), "gives a companion for this token")

    gm.log_in()
    gm.does(lambda: visit(gm, SMUGGLER, "Show me", "Snow Bear", "Yes"), "Snow Bear has joined you.")
    assert gm.view.count(TOKEN) == 0
    gm.type("/companion summon", "Snow Bear is at your side.")
    gm.until(lambda: gm.view.body_of(SNOW_BEAR))
    gm.type("/pet level 1", "Done.")
    gm.type("/companion train attack", "Snow Bear now has 1 in")
    gm.type("/companion", "level 1")
    gm.say("/companion dismiss")
    gm.until(lambda: not gm.view.body_of(SNOW_BEAR))
    gm.does(lambda: visit(gm, KEEPER, "Return", "Yes"), "You have your token back.")
    assert gm.view.count(TOKEN) == 1 and gm.server.header_down not in gm.view.headers_seen


def test_the_letter_waits_for_the_pet_db_without_harming_the_core(server, join):
    server.control("stop", "pets")
    try:
        gm = join()
        gm.wait(13)  # two of the quest's retries
    finally:
        server.control("start", "pets")
    gm.until(lambda: gm.wait(1) or gm.say("/companion") or "You have no companion." in gm.view.chat, 20)


def test_c1_the_token_is_neither_dropped_nor_traded(join):
    gm, other = join(), join()
    gm.type("/pet earn_token", "You receive a Black Market Token.")
    token, = gm.view.stacks(TOKEN)
    gm.throw_away(token)
    go_to(gm, FIELD)
    go_to(other, FIELD)
    gm.wait(11)  # the host refuses a trade soon after a login or a warp
    gm.trade(TRADE_START, other.view.vid)
    gm.trade(TRADE_ADD, stack=token)
    assert gm.view.trade_steps == [TRADE_START] and gm.view.count(TOKEN) == 1
