#include "game/pets/orders.h"

#include "common/search.h"
#include "game/pets/boxes.h"
#include "game/pets/requests.h"

namespace m2pets {
namespace {

// Each step gives false once it has set `why`.
class Translator {
public:
    Translator(const Situation& situation, const Order& order) : situation_(situation), order_(order) {
        request.action = order.action;
        request.preview = order.preview;
        request.text = order.text;
        request.terms = order.terms;
        request.target = order.target;
    }

    bool translate() {
        if (!order_.pet.empty()) {
            const Pet* pet = sole_pet(pets_named(order_.pet));
            if (pet == nullptr) return false;
            request.pet_id = pet->id;
        }
        for (const Wanted& wanted : order_.items) {
            if (!offer(wanted)) return false;
        }
        if (request.items.size() > kWindowCellsMax) return refuse(text::bad_request());
        return order_.skill.empty() || choose_slot();
    }

    Request request;
    Notice why;

private:
    bool refuse(Notice notice) {
        why = std::move(notice);
        return false;
    }

    std::vector<const Pet*> pets_named(const std::string& name) const {
        std::vector<const Pet*> found;
        for (const Pet* pet : situation_.pets) {
            if (name == "#" + std::to_string(pet->id)) return {pet};
            if (pet->name == name) found.push_back(pet);
        }
        return found;
    }

    // Names need not be unique, and a guess could enchant or destroy the wrong pet.
    const Pet* sole_pet(const std::vector<const Pet*>& named) {
        if (named.size() == 1) return named.front();
        refuse(named.empty() ? text::no_such_pet() : text::name_ambiguous(named.front()->name));
        return nullptr;
    }

    bool offer_as_food(std::vector<const Pet*> named) {
        if (named.size() > 1) erase_where(named, [&](const Pet* pet) { return pet->id == situation_.out_id; });
        const Pet* pet = sole_pet(named);
        if (pet == nullptr) return false;
        const Item* holder = find_holder(situation_.items, *pet, *situation_.rules);
        if (holder == nullptr) return refuse(text::seal_missing(pet->name));
        ++offer_of(*holder).count;
        return true;
    }

    Offer& offer_of(const Item& item) {
        Offer* listed = find_where(
            request.items, [&](const Offer& offer) { return offer.window == item.window && offer.cell == item.cell; });
        if (listed != nullptr) return *listed;
        request.items.emplace_back();
        Offer& offer = request.items.back();
        offer.window = item.window;
        offer.cell = item.cell;
        offer.vnum = item.vnum;
        offer.count = 0;
        return offer;
    }

    bool offer(const Wanted& wanted) {
        if (wanted.count < 1 || wanted.count > kCountMax) {
            return refuse(text::value_out_of_range(std::string("count"), 1, kCountMax));
        }
        const ItemRule* rule = situation_.rules->item_named(wanted.what);
        const std::vector<const Pet*> named = pets_named(wanted.what);
        if (rule == nullptr && order_.action == Action::feed && !named.empty()) return offer_as_food(named);
        std::int64_t vnum = rule != nullptr ? rule->vnum : 0;
        if (rule == nullptr && !parse_amount(wanted.what, kInt32Max, vnum)) {
            return refuse(text::unknown_item(wanted.what.substr(0, kKeyBytesMax)));
        }
        if (order_.action != Action::buy) return offer_pieces(static_cast<Vnum>(vnum), wanted, rule);
        Item for_sale;
        for_sale.vnum = static_cast<Vnum>(vnum);
        for_sale.cell = static_cast<std::uint16_t>(request.items.size());
        offer_of(for_sale).count = wanted.count;
        return true;
    }

    bool offer_pieces(Vnum vnum, const Wanted& wanted, const ItemRule* rule) {
        const std::uint32_t count = wanted.count;
        const bool is_holder = rule != nullptr && holds_pets(rule->use);
        std::uint32_t left = count;
        for (const Item& item : situation_.items) {
            if (wanted.item_id != 0 && item.id != wanted.item_id) continue;
            if (left == 0 || item.vnum != vnum || item.is_locked || (is_holder && item.pet_id != 0)) continue;
            Offer& offer = offer_of(item);
            const std::uint32_t pieces = std::min(left, item.count - offer.count);
            offer.count += pieces;
            left -= pieces;
        }
        return left == 0 || refuse(text::not_enough_items(vnum, count - left, count));
    }

    bool choose_slot() {
        std::int64_t position = 0;
        if (parse_amount(order_.skill, kSkillSlotsMax, position) && position > 0) {
            request.slot = static_cast<std::uint8_t>(position - 1);
            return true;
        }
        const Pet* pet = situation_.find_pet(request.pet_id != 0 ? request.pet_id : situation_.out_id);
        if (pet == nullptr) return refuse(text::no_pet_summoned());
        const SkillRule* skill = find_by(situation_.rules->skills, &SkillRule::key, order_.skill);
        const PetSkill* learnt = skill != nullptr ? find_by(pet->skills, &PetSkill::id, skill->id) : nullptr;
        if (learnt == nullptr) return refuse(text::no_skill_there());
        request.slot = learnt->slot;
        return true;
    }

    const Situation& situation_;
    const Order& order_;
};

}  // namespace

bool parse_amount(const std::string& word, std::int64_t high, std::int64_t& amount) {
    constexpr std::size_t kDigitsMax = 18;
    if (word.empty() || word.size() > kDigitsMax || word.find_first_not_of("0123456789") != std::string::npos) {
        return false;
    }
    amount = std::stoll(word);
    return amount <= high;
}

Outcome submit_order(Core& core, Owner& owner, const Order& order, ReplyTo reply_to) {
    const Notice hindrance = hindrance_to_reading(core, owner);
    if (!hindrance.key.empty()) return refuse(core, owner, reply_to, hindrance, order.preview);
    const Situation situation = core.situation(owner);
    Translator translator(situation, order);
    if (translator.translate()) return submit(core, owner, translator.request, reply_to);
    const bool may_be_boxed = translator.why.key == text::no_such_pet.key && peek_into_new_boxes(core, owner);
    return refuse(core, owner, reply_to, may_be_boxed ? text::still_loading() : translator.why, order.preview);
}

}  // namespace m2pets
