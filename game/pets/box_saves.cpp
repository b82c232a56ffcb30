#include "game/pets/box_saves.h"

#include <set>

#include "common/search.h"
#include "game/pets/module.h"

namespace m2pets {
namespace {
constexpr int kBoxSaveRepeats = 2;
constexpr int kPulsesPerBoxSave = 5 * kPulsesPerSecond;
}  // namespace

void BoxSaves::save(CharacterId character, const Holder& holder) {
    std::set<Vnum> vnums;
    for (const Item& box : holder.boxes) vnums.insert(box.vnum);
    for (const Vnum vnum : vnums) host_.save_items(character, vnum);
}

void BoxSaves::bag_changed(CharacterId character, const Rules* rules) {
    std::vector<Item> boxes = host_.items(character);
    erase_where(boxes, [&](const Item& item) {
        if (item.pet_id == 0 || item.pet_key == 0) return true;
        if (rules == nullptr) return false;
        const ItemRule* rule = rules->item(item.vnum);
        return rule == nullptr || rule->use != ItemUse::box;
    });
    if (boxes.empty()) {
        holders_.erase(character);
        return;
    }
    Holder& holder = holders_[character];
    const auto is_new = [&](const Item& box) { return find_by(holder.boxes, &Item::id, box.id) == nullptr; };
    const bool has_new_box = std::any_of(boxes.begin(), boxes.end(), is_new);
    holder.boxes = std::move(boxes);
    if (!has_new_box) return;
    holder.repeats_left = kBoxSaveRepeats;
    save(character, holder);
}

void BoxSaves::character_left(CharacterId character, const Rules* rules) {
    bag_changed(character, rules);
    const auto holder = holders_.find(character);
    if (holder == holders_.end()) return;
    if (holder->second.repeats_left > 0) save(character, holder->second);
    holders_.erase(holder);
}

void BoxSaves::pulse() {
    if (++pulse_ % kPulsesPerBoxSave != 0) return;
    for (auto& entry : holders_) {
        Holder& holder = entry.second;
        if (holder.repeats_left == 0) continue;
        if (host_.can_pay(entry.first)) --holder.repeats_left;  // or the host's db may be away
        save(entry.first, holder);
    }
}

}  // namespace m2pets
