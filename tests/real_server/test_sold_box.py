"""The host keeps a traded item in its db's cache for minutes. A filled box must not wait there."""
from stock_player import TRADE_ACCEPT, TRADE_ADD, TRADE_START
from scenes import BOX, FIELD, go_to, hatch


def test_a_sold_box_stays_with_its_buyer_when_the_host_crashes(server, join):
    seller, buyer = join("packet"), join("packet")
    go_to(seller, FIELD)
    go_to(buyer, FIELD)
    hatch(seller)
    pet_id = seller.pet["id"]
    assert seller.ask("use", [seller.conjure(BOX)], pet_id=pet_id) == "boxed"
    seller.wait(10)  # the host allows no trade so soon after a core's start
    seller.trade(TRADE_START, buyer.view.vid)
    seller.trade(TRADE_ADD, stack=seller.view.stacks(BOX)[0])
    seller.wait(0.5)
    seller.trade(TRADE_ACCEPT)
    buyer.trade(TRADE_ACCEPT)
    buyer.until(lambda: buyer.view.stacks(BOX))
    buyer.wait(3)
    server.control("kill", "channel1", "db")
    server.control("start")
    for player in (seller, buyer):
        player.log_in()
        player.settle()
    assert ([box.pet_id for box in buyer.view.stacks(BOX)], seller.view.stacks(BOX)) == ([pet_id], [])
