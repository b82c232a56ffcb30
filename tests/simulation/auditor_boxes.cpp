// The Auditor's checks that each pet can be reached, and by no item that it has left.
#include "common/search.h"
#include "tests/simulation/auditor.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {
constexpr std::int64_t kFirstSaveMs = 1200;
constexpr std::int64_t kNextSaveMs = 5200;
}  // namespace

void Auditor::box_changed_hands(const Item& box, GameProcess& game, CharacterId receiver) {
    const BoxId id(box.pet_id, box.pet_key);
    boxes_on_their_way_.push_back({id, &game, receiver, world_.host_db.kills(), !world_.host_db.is_up()});
    ++tally_["filled boxes that changed hands"];
}

// A box must be safe once its new holder's process and the host's db have both worked for a second. If that db has died
// meanwhile, it must be safe after five more, provided that he has stayed and still holds it.
void Auditor::watch_boxes() {
    const HostDb& host_db = world_.host_db;
    erase_where(boxes_on_their_way_, [&](BoxOnItsWay& box) {
        if (box.host_db_kills != host_db.kills() || !host_db.is_up()) {
            box.host_db_kills = host_db.kills();
            box.was_dropped = true;
            box.calm_ms = 0;
        }
        const auto is_it = [&](const Item& item) { return BoxId(item.pet_id, item.pet_key) == box.id; };
        const bool is_out_of_sight =
            box.game->host() == nullptr ||
            (box.was_dropped && (world_.game_of(box.receiver) != box.game ||
                                 find_where(box.game->host()->characters.at(box.receiver).items, is_it) == nullptr));
        if (is_out_of_sight) {
            boxes_at_risk_.insert(box.id);
            return true;
        }
        if (box.game->is_running()) box.calm_ms += kStepMs;
        return box.calm_ms > (box.was_dropped ? kNextSaveMs : kFirstSaveMs) && host_db.is_idle();
    });
}

void Auditor::check_reach(const Pet& pet) const {
    const std::string name = "pet " + std::to_string(pet.id);
    const bool is_boxed = pet.place == Place::boxed;
    std::set<std::uint32_t> issues;
    bool within_reach = is_gone(pet);
    for (const auto& [id, stack] : world_.host_db.items) {
        if (stack.item.pet_id != pet.id || stack.item.pet_key != pet.key) continue;
        issues.insert(stack.issue);
        within_reach = within_reach ||
                       (is_boxed ? stack.item.vnum == kBox : is_seal(stack.item.vnum) && stack.owner == pet.owner_id);
    }
    if (issues.size() > 1) throw Violation(name + " exists twice: an item that it has left still fits it");
    if (is_boxed) ++tally_[kAuditedBoxes];
    if (within_reach) return;
    if (!is_boxed) throw Violation("nobody can reach " + name);
    if (is_in_transit(pet)) return excuse(Excuse::box_in_transit);
    if (boxes_at_risk_.count({pet.id, pet.key}) != 0) return excuse(Excuse::box_lost_on_its_way);
    for (const auto& [key, report] : world_.pet_db.store.reports) {
        const bool is_about_items =
            report.trouble == Trouble::items_unsettled || report.trouble == Trouble::paid_for_nothing;
        if (is_about_items && report.pet_id == pet.id) return excuse(Excuse::box_reported);
    }
    if (restored_) return excuse(Excuse::restored_box);
    throw Violation("the box of " + name + " is lost");
}

}  // namespace m2pets
