// The Host of one game process. It keeps only who is online, and saves through packets to a HostDb.
#pragma once

#include <memory>
#include <set>

#include "tests/simulation/host_db.h"
#include "tests/support/fake_host.h"

namespace m2pets {

class GameHost : public FakeHost {
public:
    GameHost(Fate& fate, HostDb& host_db) : fate_(fate), host_db_(host_db) {}

    void enter(CharacterId character, const LoadedPlayer& player);
    // `token` is let go once the host's db has his last save, or never will.
    void leave(CharacterId character, std::shared_ptr<void> token);
    void autosave(CharacterId character);
    void tell_of_changed_bags();

    // What the host and its add-ons do without telling the module.
    void put_in_bag(CharacterId character, Item item, std::uint32_t issue = 0);
    Stack remove_from_bag(CharacterId character, ItemId item);
    void move_in_bag(CharacterId character, ItemId item);
    std::uint32_t issue_of(ItemId item) const { return stacks_.at(item).issue; }

    // Passes on the oldest `count` packets. A kill cuts them anywhere.
    void send_packets(std::size_t count);
    std::size_t unsent_packets() const { return packets_.size(); }

    bool can_pay(CharacterId character) override { return host_db_.is_up() && FakeHost::can_pay(character); }
    void save_items(CharacterId character, Vnum vnum) override;
    void save_mark(CharacterId character, Mark mark, std::uint32_t serial) override;
    void take_item(CharacterId character, ItemId item, std::uint32_t count) override;
    void give_item(CharacterId character, const Item& item) override;
    void change_yang(CharacterId character, std::int64_t change) override;
    void save_yang(CharacterId character, std::uint32_t stamp) override;
    void save_removal(CharacterId character, ItemId item) override;
    bool strike(CharacterId owner, Vid pet, Vid monster, std::int64_t damage, Strike how) override;

    bool has_unsent_mark = false;

    struct Blow {
        CharacterId owner;
        bool has_killed;
    };
    std::vector<Blow> blows;  // of pets, until the auditor has counted them

private:
    void send(std::function<void()> packet) { packets_.push_back(std::move(packet)); }
    void send_item(const Item& item);
    void send_removal(const Stack& stack);
    void send_player(CharacterId character);
    std::uint16_t free_cell(CharacterId character);

    Fate& fate_;
    HostDb& host_db_;
    std::map<ItemId, Stack> stacks_;  // for the auditor's part; the items themselves are in the bags
    std::map<CharacterId, std::int64_t> yang_taken_;
    std::map<ItemId, Stack> taken_whole_;
    std::set<ItemId> unsaved_;
    std::set<CharacterId> changed_bags_;
    std::shared_ptr<void> life_ = std::make_shared<int>();
    std::deque<std::function<void()>> packets_;
};

}  // namespace m2pets
