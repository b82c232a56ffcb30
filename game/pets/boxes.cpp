#include "game/pets/boxes.h"

#include "common/search.h"
#include "game/pets/old_seals.h"
#include "game/pets/screen.h"
#include "game/pets/void_items.h"

namespace m2pets {
namespace {

// Also stray seals, but not amid a payment, whose new seal comes before its pet.
std::vector<BoxKey> boxes_in_bag(Core& core, const Owner& owner) {
    std::vector<BoxKey> boxes;
    if (!owner.leased) return boxes;
    for (const Item& item : core.host.items(owner.id)) {
        const ItemRule* rule = item.pet_id != 0 ? core.rules->item(item.vnum) : nullptr;
        if (rule == nullptr) continue;
        // Another pet system's box has no key, or a third socket.
        const bool is_our_box = rule->use == ItemUse::box && item.pet_key != 0 && item.socket2 == 0;
        if (!is_our_box && (owner.is_paying() || !is_stray_seal(item, owner, *core.rules))) continue;
        boxes.emplace_back();
        boxes.back().pet_id = item.pet_id;
        boxes.back().key = item.pet_key;
    }
    return boxes;
}

// What is remembered of a question about his bag. An old item has no pet id, and stands there by its own.
std::vector<BoxKey> as_asked(std::vector<BoxKey> boxes, const std::vector<OldItem>& old_items) {
    for (const OldItem& item : old_items) {
        boxes.emplace_back();
        boxes.back().key = item.id;
    }
    return boxes;
}

void send_peek(Core& core, Owner& owner, const std::vector<BoxKey>& boxes, bool in_his_bag, ReplyTo reply_to) {
    Peek peek;
    peek.character = owner.id;
    peek.number = ++core.last_peek;
    peek.in_his_bag = in_his_bag;
    peek.boxes = boxes;
    if (in_his_bag) peek.old_items = old_holders_in_bag(core, owner);
    core.link.send(peek);
    if (in_his_bag) owner.boxes_asked = as_asked(boxes, peek.old_items);
    owner.peeks.push_back(PeekUnderWay{peek.number, in_his_bag, reply_to});
}

void answer_list(Core& core, Owner& owner, ReplyTo reply_to) {
    show_pets(core, owner);
    if (reply_to != 0) tell(core, owner, reply_to, true, text::done());
}

void answer_inspection(Core& core, const Owner& owner, const Peeked& peeked, ReplyTo reply_to) {
    if (peeked.pets.empty()) return tell(core, owner, reply_to, false, text::no_such_pet());
    Preview preview;
    preview.after.push_back(
        describe(peeked.pets.front(), *core.rules, core.moment(), core.host.level(owner.id), false));
    show(core, owner, preview);
    tell(core, owner, reply_to, true, text::done());
}

}  // namespace

bool peek_into_new_boxes(Core& core, Owner& owner) {
    const std::vector<BoxKey> boxes = boxes_in_bag(core, owner);
    const auto was_asked = [&](const BoxKey& box) {
        return find_where(owner.boxes_asked, [&](const BoxKey& asked) {
                   return asked.pet_id == box.pet_id && asked.key == box.key;
               }) != nullptr;
    };
    const std::vector<BoxKey> all = as_asked(boxes, old_holders_in_bag(core, owner));
    if (!std::all_of(all.begin(), all.end(), was_asked)) send_peek(core, owner, boxes, true, 0);
    return !owner.peeks.empty();
}

void list_pets(Core& core, Owner& owner, ReplyTo reply_to) {
    const std::vector<BoxKey> boxes = boxes_in_bag(core, owner);
    if (boxes.empty() && old_holders_in_bag(core, owner).empty()) return answer_list(core, owner, reply_to);
    send_peek(core, owner, boxes, true, reply_to);
}

void inspect_box(Core& core, Owner& owner, const Request& request, ReplyTo reply_to) {
    if (!core.link.is_up()) return tell(core, owner, reply_to, false, text::storage_unavailable());
    BoxKey box;
    box.pet_id = request.pet_id;
    box.key = request.pet_key;
    send_peek(core, owner, {box}, false, reply_to);
}

void take_peeked(Core& core, Owner& owner, Peeked& peeked) {
    const PeekUnderWay* asked = find_by(owner.peeks, &PeekUnderWay::number, peeked.number);
    if (asked == nullptr) return;
    const PeekUnderWay peek = *asked;
    erase_where(owner.peeks, [&](const PeekUnderWay& one) { return one.number == peek.number; });
    if (!peek.in_his_bag) return answer_inspection(core, owner, peeked, peek.reply_to);
    // One that he unboxed while the question was under way is his now.
    erase_where(peeked.pets, [&](const Pet& pet) { return owner.find_pet(pet.id) != nullptr; });
    owner.boxed_pets = std::move(peeked.pets);
    owner.has_void_item = false;
    answer_list(core, owner, peek.reply_to);
    for (const FoundPet& found : peeked.found) {
        if (!convert_old_holder(core, owner, found)) return owner.boxes_asked.clear();
    }
    owner.has_void_item = !take_void_items(core, owner, peeked.voided);
    if (owner.has_void_item) owner.boxes_asked.clear();
}

void abandon_peeks(Core& core, Owner& owner) {
    for (const PeekUnderWay& peek : owner.peeks) {
        if (peek.in_his_bag) {
            answer_list(core, owner, peek.reply_to);
        } else {
            tell(core, owner, peek.reply_to, false, text::storage_unavailable());
        }
    }
    if (!owner.peeks.empty()) owner.boxes_asked.clear();
    owner.peeks.clear();
}

}  // namespace m2pets
