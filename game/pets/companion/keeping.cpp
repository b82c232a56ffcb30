#include "game/pets/companion/keeping.h"

#include "common/search.h"
#include "game/pets/companion/companion_kind.h"
#include "game/pets/companion/training.h"
#include "game/pets/fields.h"
#include "game/pets/names.h"

namespace m2pets {
namespace {

// His companion, or his token.
const Pet* find_record(const Planner& planner) {
    const Pet* const* found =
        find_where(planner.situation.pets, [](const Pet* pet) { return pet->kind == PetKind::companion; });
    return found != nullptr ? *found : nullptr;
}

Pet* change_companion(Planner& planner) {
    const Pet* record = find_record(planner);
    if (record != nullptr && !is_token(*record)) return planner.change_any(record->id);
    planner.refuse(text::no_companion());
    return nullptr;
}

Pet& new_record(Planner& planner) {
    Pet blank;
    blank.kind = PetKind::companion;
    blank.level = 0;
    return planner.change_unchecked(blank);
}

bool give_token(Planner& planner, Pet& record, const Notice& result) {
    planner.rekey(record);
    planner.give_holder(planner.rules.token()->vnum);
    return planner.accept(result);
}

bool plan_companion(Planner& planner, const Request& request, bool needs_token) {
    const CompanionSpecies* species =
        find_by(planner.rules.companions.species, &CompanionSpecies::key, request.terms.what);
    if (species == nullptr) return planner.refuse(text::unknown_species(request.terms.what.substr(0, kKeyBytesMax)));
    const Pet* record = find_record(planner);
    if (record != nullptr && !is_token(*record)) return planner.refuse(text::has_companion(record->name));
    const Item* token = record != nullptr ? find_holder(planner.situation.items, *record, planner.rules) : nullptr;
    if (token == nullptr && needs_token) return planner.refuse(text::no_token());
    if (!request.text.empty() && !check_name(planner, request.text)) return false;
    if (token != nullptr && !planner.take(*token, 1)) return false;

    Pet& pet = record != nullptr ? planner.change_unchecked(*record) : new_record(planner);
    planner.rekey(pet);
    pet.species = species->id;
    pet.name = request.text.empty() ? species->name : request.text;
    // It has rested since he handed the last one back.
    kind_of(pet).wind(pet, planner.rules, planner.situation.moment, false);
    return planner.accept(text::companion_joined(pet.name));
}

}  // namespace

bool plan_earn_token(Planner& planner, const Request&) {
    if (find_record(planner) != nullptr) return planner.refuse(text::token_already_earned());
    const unsigned level = planner.rules.companions.quest_level;
    if (planner.situation.around.owner_level < level) return planner.refuse(text::owner_level_too_low(level));
    return give_token(planner, new_record(planner), text::token_earned());
}

bool plan_adopt(Planner& planner, const Request& request) { return plan_companion(planner, request, true); }

bool plan_grant_companion(Planner& planner, const Request& request) { return plan_companion(planner, request, false); }

bool plan_hand_back(Planner& planner, const Request&) {
    const Pet* record = find_record(planner);
    if (record == nullptr || is_token(*record)) return planner.refuse(text::no_companion());
    // Also one that is set aside, or a species that the rules have dropped would block his only place for ever.
    Pet& pet = planner.change_unchecked(*record);
    const Notice result = text::companion_handed_back(pet.name);
    // Its stamina, wounds and pauses pass to the next one, or swapping would refill them.
    pet.companion.vitals.draining = false;
    pet.companion.stance = Stance::assist;
    pet.companion.points.fill(0);
    pet.companion.skin = 0;
    pet.species = 0;
    pet.level = 0;
    pet.mob_exp = 0;
    pet.name.clear();
    pet.summoned = false;
    return give_token(planner, pet, result);
}

bool plan_train(Planner& planner, const Request& request) {
    Book book = Book::stamina;
    if (!parse_choice(request.text, book)) return planner.refuse(text::bad_request());
    Pet* pet = change_companion(planner);
    if (pet == nullptr) return false;
    const unsigned most = points_max(book, species_of(*pet, planner.rules), planner.rules);
    std::uint8_t& points = pet->companion.points[static_cast<std::size_t>(book)];
    if (most == 0) return planner.refuse(text::book_locked(pet->name, request.text));
    if (points >= most) return planner.refuse(text::book_full(request.text, most));
    if (unspent_points(*pet) == 0) return planner.refuse(text::no_unspent_points(pet->name));
    // Moving points into Stamina must not cut short the rest after a defeat.
    const Notice tired =
        book == Book::stamina ? need_for_rest(*pet, planner.rules, planner.situation.moment) : Notice();
    if (!tired.key.empty()) return planner.refuse(tired);
    return planner.accept(text::point_spent(pet->name, request.text, ++points));
}

bool plan_reset_points(Planner& planner, const Request&) {
    planner.charge(planner.rules.companions.reset_yang);
    Pet* pet = change_companion(planner);
    if (pet == nullptr) return false;
    if (pet->companion.points == Companion().points) return planner.refuse(text::no_points_spent(pet->name));
    pet->companion.points.fill(0);
    return planner.accept(text::points_reset(pet->name));
}

bool plan_stance(Planner& planner, const Request& request) {
    Pet* pet = change_companion(planner);
    if (pet == nullptr) return false;
    Stance& stance = pet->companion.stance;
    if (!parse_choice(request.text, stance)) return planner.refuse(text::bad_request());
    return planner.accept(stance == Stance::assist ? text::stance_assist(pet->name) : text::stance_passive(pet->name));
}

bool plan_grant_skin(Planner& planner, const Request& request) {
    const Pet* record = find_record(planner);
    if (record == nullptr) return planner.refuse(text::no_companion());
    const Skin* skin = find_by(planner.rules.companions.skins, &Skin::key, request.terms.what);
    if (skin == nullptr) return planner.refuse(text::no_such_skin());
    std::vector<std::uint16_t>& owned = planner.change_unchecked(*record).companion.skins;
    if (std::count(owned.begin(), owned.end(), skin->id) != 0) return planner.refuse(text::skin_already_owned());
    if (owned.size() == kSkinsMax) return planner.refuse(text::bad_request());
    owned.push_back(skin->id);
    return planner.accept(text::skin_granted());
}

bool plan_wear_skin(Planner& planner, const Request& request) {
    Pet* pet = change_companion(planner);
    if (pet == nullptr) return false;
    const Skin* skin = find_by(planner.rules.companions.skins, &Skin::key, request.text);
    if (!request.text.empty() && (skin == nullptr || !skin_fits(*skin, *pet)))
        return planner.refuse(text::no_such_skin());
    pet->companion.skin = skin != nullptr ? skin->id : 0;
    return planner.accept(text::skin_changed(pet->name));
}

bool set_companion_field(Planner& planner, Pet& pet, Field field, const std::string& value) {
    const Rules& rules = planner.rules;
    const std::int64_t high = field == Field::level       ? species_of(pet, rules).level_max
                              : field == Field::stamina_s ? max_stamina_ms(pet, rules) / 1000
                              : field == Field::mob_exp   ? xp_needed(pet, pet.level, rules)
                              : field == Field::hp        ? figures_of(pet, rules, 1, 1000).max_hp
                                                          : -1;
    if (high < 0) return planner.refuse(text::wrong_kind(pet.name));
    std::int64_t amount = 0;
    if (!parse_field(planner, field, value, 0, high, amount)) return false;

    if (field == Field::level) {
        if (amount < pet.level) pet.companion.points.fill(0);
        pet.level = static_cast<std::uint16_t>(amount);
        pet.mob_exp = 0;
    }
    if (field == Field::stamina_s) pet.companion.vitals.spent_ms = (high - amount) * 1000;
    if (field == Field::mob_exp) pet.mob_exp = amount;
    if (field == Field::hp) pet.companion.vitals.wounds_thousandths = (high - amount) * 1000;
    return true;
}

}  // namespace m2pets
