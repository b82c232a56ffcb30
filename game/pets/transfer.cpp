#include "game/pets/transfer.h"

#include "common/search.h"
#include "game/pets/old_seals.h"

namespace m2pets {
namespace {

std::set<Vnum> vnums_in(const std::vector<Item>& items) {
    std::set<Vnum> vnums;
    for (const Item& item : items) vnums.insert(item.vnum);
    return vnums;
}

std::uint32_t pieces_in_stack(const std::vector<Item>& items, ItemId id) {
    const Item* stack = find_by(items, &Item::id, id);
    return stack != nullptr ? stack->count : 0;
}

class Transfer {
public:
    Transfer(Core& core, Owner& owner)
        : core_(core),
          host_(core.host),
          owner_(owner),
          intent_(owner.payment.intent),
          bag_before_(host_.items(owner.id)),
          yang_before_(host_.yang(owner.id)) {}

    // The host's saves are a queue that a crash can cut anywhere. This order lets every prefix be finished.
    bool run() {
        if (!take_yang()) {
            give_yang_back();
            return false;
        }
        UnconfirmedTransfer& saves = owner_.unconfirmed;
        saves.serial = intent_.serial;
        saves.since_pulse = core_.pulse;
        saves.begun_before = host_.marks(owner_.id).begun;
        saves.vnums = vnums_to_save();
        save_stacks();
        host_.save_mark(owner_.id, Mark::begun, intent_.serial);
        saves.was_undone = !take_items() || !give_items();
        if (saves.was_undone) undo();
        note_changed_stacks();
        if (saves.was_undone) {
            save_transfer_again(core_, owner_);
            return false;
        }
        save_stacks();
        host_.save_yang(owner_.id, intent_.serial);
        host_.save_mark(owner_.id, Mark::paid, intent_.serial);
        return true;
    }

private:
    std::vector<Vnum> vnums_to_save() const {
        // What a repair finds in order may be so only in the host's cache.
        std::set<Vnum> vnums = intent_.action == Action::repair ? vnums_in(bag_before_) : std::set<Vnum>();
        for (const Take& taken : intent_.takes) vnums.insert(taken.vnum);
        for (const Give& given : intent_.gives) vnums.insert(given.vnum);
        return std::vector<Vnum>(vnums.begin(), vnums.end());
    }

    void save_stacks() {
        for (const Vnum vnum : owner_.unconfirmed.vnums) host_.save_items(owner_.id, vnum);
    }

    bool has_done(const char* order, const std::string& what, std::int64_t wanted, std::int64_t done) {
        if (done == wanted) return true;
        host_.log("the server was told to " + std::string(order) + " " + std::to_string(wanted) + " " + what +
                  " and did so with " + std::to_string(done) + "; payment " + std::to_string(intent_.serial) + " (" +
                  name_of(intent_.action) + ") of character " + std::to_string(owner_.id) + " is cancelled");
        return false;
    }

    bool take_yang() {
        if (intent_.yang > 0) host_.change_yang(owner_.id, -intent_.yang);
        return has_done("take", "Yang", intent_.yang, yang_before_ - host_.yang(owner_.id));
    }

    // The module does not know all that such an item carries, so it could not give the same one back.
    bool is_irreplaceable(const Item& item) const { return item.is_equipment || is_old_holder(item, *core_.rules); }

    bool take_items() {
        std::vector<Take> takes = intent_.takes;
        std::stable_partition(takes.begin(), takes.end(), [&](const Take& taken) {
            return !is_irreplaceable(*find_by(bag_before_, &Item::id, taken.item_id));
        });
        return std::all_of(takes.begin(), takes.end(), [&](const Take& taken) {
            host_.take_item(owner_.id, taken.item_id, taken.count);
            const std::int64_t left = pieces_in_stack(host_.items(owner_.id), taken.item_id);
            return has_done("take", "of item " + std::to_string(taken.vnum), taken.count, taken.stack_before - left);
        });
    }

    // A seal or box counts only with the right sockets.
    std::int64_t count_alike(const Item& item) {
        std::int64_t pieces = 0;
        for (const Item& held : host_.items(owner_.id)) {
            const bool fits = item.pet_id == 0 || (held.pet_id == item.pet_id && held.pet_key == item.pet_key);
            pieces += held.vnum == item.vnum && fits ? held.count : 0;
        }
        return pieces;
    }

    bool give(const Item& item) {
        const std::int64_t held = count_alike(item);
        host_.give_item(owner_.id, item);
        return has_done("give", "of item " + std::to_string(item.vnum), item.count, count_alike(item) - held);
    }

    bool give_items() {
        return std::all_of(intent_.gives.begin(), intent_.gives.end(), [&](const Give& given) {
            Item item;
            item.vnum = given.vnum;
            item.count = given.count;
            item.pet_id = given.holds_pet ? intent_.pets.front().id : 0;
            item.pet_key = given.holds_pet ? intent_.pets.front().key : 0;
            return give(item);
        });
    }

    void give_yang_back() {
        const std::int64_t taken = yang_before_ - host_.yang(owner_.id);
        if (taken != 0) host_.change_yang(owner_.id, taken);
        const std::int64_t missing = yang_before_ - host_.yang(owner_.id);
        if (missing > 0) report_loss(0, missing);
    }

    void report_loss(PetId pet, std::int64_t yang) {
        core_.saves.add(report_of(owner_.id, Trouble::paid_for_nothing, intent_.serial, pet, yang));
    }

    void undo() {
        give_yang_back();
        const std::vector<Item> bag = host_.items(owner_.id);
        for (const Item& item : bag) {
            const std::uint32_t before = pieces_in_stack(bag_before_, item.id);
            const bool was_given = item.count > before && find_by(intent_.gives, &Give::vnum, item.vnum) != nullptr;
            if (was_given) host_.take_item(owner_.id, item.id, item.count - before);
        }
        for (Item item : bag_before_) {
            const std::uint32_t left = pieces_in_stack(bag, item.id);
            if (left >= item.count) continue;
            item.count -= left;
            const bool has_room = left > 0 || host_.free_cells(owner_.id) > 0;
            if (has_room && !is_irreplaceable(item) && give(item)) continue;
            const ItemRule* rule = core_.rules->item(item.vnum);
            report_loss(rule != nullptr && holds_pets(rule->use) ? item.pet_id : 0, 0);
        }
    }

    // A stack that he passed on before its save could be repeated would come back as it was. A seal needs no lock,
    // since a lost one is reissued and a second one opens nothing.
    void note_changed_stacks() {
        UnconfirmedTransfer& saves = owner_.unconfirmed;
        const std::vector<Item> bag = host_.items(owner_.id);
        for (const Take& taken : intent_.takes) {
            if (pieces_in_stack(bag, taken.item_id) == 0) saves.removed.push_back(taken.item_id);
        }
        for (const Item& item : bag) {
            const ItemRule* rule = core_.rules->item(item.vnum);
            const bool is_seal = rule != nullptr && holds_pets(rule->use) && rule->use != ItemUse::box;
            if (item.is_locked || is_seal || item.count == pieces_in_stack(bag_before_, item.id)) continue;
            host_.lock_item(owner_.id, item.id, true);
            saves.locked.push_back(item.id);
        }
    }

    Core& core_;
    Host& host_;
    Owner& owner_;
    const Intent& intent_;
    const std::vector<Item> bag_before_;
    const std::int64_t yang_before_;
};

void end_transfer(Core& core, Owner& owner) {
    for (const ItemId item : owner.unconfirmed.locked) core.host.lock_item(owner.id, item, false);
    owner.unconfirmed = UnconfirmedTransfer();
}

}  // namespace

void save_bag(Host& host, CharacterId character) {
    for (const Vnum vnum : vnums_in(host.items(character))) host.save_items(character, vnum);
}

bool transfer(Core& core, Owner& owner) { return Transfer(core, owner).run(); }

void save_transfer_again(Core& core, const Owner& owner) {
    const UnconfirmedTransfer& saves = owner.unconfirmed;
    Host& host = core.host;
    // First, so that the audit does not go by his bag if these saves are cut too.
    host.save_mark(owner.id, Mark::seen, saves.serial);
    if (!saves.was_undone) host.save_mark(owner.id, Mark::begun, saves.serial);
    for (const ItemId item : saves.removed) host.save_removal(owner.id, item);
    for (const Vnum vnum : saves.vnums) host.save_items(owner.id, vnum);
    if (saves.was_undone) return host.save_mark(owner.id, Mark::begun, saves.begun_before);
    host.save_mark(owner.id, Mark::paid, saves.serial);
}

void confirm_transfer(Core& core, Owner& owner, const Marks& saved) {
    const std::uint32_t serial = owner.unconfirmed.serial;
    const bool is_saved =
        owner.unconfirmed.was_undone ? saved.seen >= serial && saved.begun < serial : saved.paid >= serial;
    if (is_saved) end_transfer(core, owner);
}

void give_up_transfer(Core& core, Owner& owner) {
    const UnconfirmedTransfer& saves = owner.unconfirmed;
    if (saves.serial == 0) return;
    // A host that has missed his leaving may have loaded him again by now, from before the transfer.
    const Marks marks = core.host.marks(owner.id);
    if ((saves.was_undone ? marks.seen : marks.paid) == saves.serial) save_transfer_again(core, owner);
    end_transfer(core, owner);
}

}  // namespace m2pets
