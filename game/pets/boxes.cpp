#include "game/pets/boxes.h"

#include "common/search.h"
#include "game/pets/screen.h"

namespace m2pets {
namespace {

std::vector<BoxKey> boxes_in_bag(Core& core, const Owner& owner) {
    std::vector<BoxKey> boxes;
    if (!owner.leased) return boxes;
    for (const Item& item : core.host.items(owner.id)) {
        const ItemRule* rule = item.pet_id != 0 ? core.rules->item(item.vnum) : nullptr;
        if (rule == nullptr || rule->use != ItemUse::box) continue;
        boxes.emplace_back();
        boxes.back().pet_id = item.pet_id;
        boxes.back().key = item.pet_key;
    }
    return boxes;
}

void send_peek(Core& core, Owner& owner, const std::vector<BoxKey>& boxes, ReplyTo reply_to) {
    Peek peek;
    peek.character = owner.id;
    peek.boxes = boxes;
    core.link.send(peek);
    owner.boxes_asked = boxes;
    owner.peeks.push_back(reply_to);
}

void answer_list(Core& core, Owner& owner, ReplyTo reply_to) {
    show_pets(core, owner);
    if (reply_to != 0) tell(core, owner, reply_to, true, text::done());
}

}  // namespace

bool peek_into_new_boxes(Core& core, Owner& owner) {
    const std::vector<BoxKey> boxes = boxes_in_bag(core, owner);
    const auto was_asked = [&](const BoxKey& box) {
        return find_where(owner.boxes_asked, [&](const BoxKey& asked) {
                   return asked.pet_id == box.pet_id && asked.key == box.key;
               }) != nullptr;
    };
    if (!std::all_of(boxes.begin(), boxes.end(), was_asked)) send_peek(core, owner, boxes, 0);
    return !owner.peeks.empty();
}

void list_pets(Core& core, Owner& owner, ReplyTo reply_to) {
    const std::vector<BoxKey> boxes = boxes_in_bag(core, owner);
    if (boxes.empty()) return answer_list(core, owner, reply_to);
    send_peek(core, owner, boxes, reply_to);
}

void take_peeked(Core& core, Owner& owner, Peeked& peeked) {
    if (owner.peeks.empty()) return;
    const ReplyTo reply_to = owner.peeks.front();
    owner.peeks.erase(owner.peeks.begin());
    // One that he unboxed while the question was under way is his now.
    erase_where(peeked.pets, [&](const Pet& pet) { return owner.find_pet(pet.id) != nullptr; });
    owner.boxed_pets = std::move(peeked.pets);
    answer_list(core, owner, reply_to);
}

void abandon_peeks(Core& core, Owner& owner) {
    for (const ReplyTo reply_to : owner.peeks) answer_list(core, owner, reply_to);
    if (!owner.peeks.empty()) owner.boxes_asked.clear();
    owner.peeks.clear();
}

}  // namespace m2pets
