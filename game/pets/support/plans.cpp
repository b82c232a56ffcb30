#include "game/pets/support/plans.h"

#include "game/pets/actions.h"
#include "game/pets/fields.h"
#include "game/pets/names.h"

namespace m2pets {
namespace {

Plan plan_grant(const Situation& situation, const Errand& errand) {
    Request request;
    request.action = Action::grant;
    request.terms.what = errand.what;
    request.text = errand.text;
    Plan plan = make_plan(situation, request);
    plan.intent.action = Action::command;
    plan.intent.gives.clear();
    return plan;
}

bool plan_set(Planner& planner, const Pet& before, const Errand& errand) {
    if (is_token(before)) return planner.refuse(text::no_companion());
    Pet& pet = planner.change_unchecked(before);
    if (errand.what == "name") {
        pet.name = errand.text;
        return check_name(planner, pet.name) && planner.accept(text::done());
    }
    if (!is_known_to(planner.rules, pet)) return planner.refuse(text::pet_set_aside(pet.name));
    Field field = Field::level;
    if (!parse_choice(errand.what, field)) {
        return planner.refuse(text::command_usage("/pet set PET_ID FIELD VALUE (name, " + field_names() + ")"));
    }
    return kind_of(pet).set_field(planner, pet, field, errand.text) && planner.accept(text::done());
}

bool plan_reissue(Planner& planner, const Pet& before) {
    if (!is_known_to(planner.rules, before)) return planner.refuse(text::pet_set_aside(before.name));
    if (kind_of(before).holder_vnum(before, planner.rules) == 0) return planner.refuse(text::wrong_kind(before.name));
    planner.rekey(planner.change_unchecked(before));
    return planner.accept(text::done());
}

// A character has one companion record, which is his token until he spends it.
bool has_room_for_a_companion(Planner& planner) {
    const auto is_companion = [](const Pet* pet) { return pet->kind == PetKind::companion; };
    const std::vector<const Pet*>& pets = planner.situation.pets;
    return std::none_of(pets.begin(), pets.end(), is_companion) || planner.refuse(text::token_already_earned());
}

bool plan_relocation(Planner& planner, const Pet& before, Place place, Chore chore) {
    const bool is_companion = before.kind == PetKind::companion;
    if (is_companion && chore != Chore::bring_back) return planner.refuse(text::wrong_kind(before.name));
    if (place == Place::sealed && !(is_companion ? has_room_for_a_companion(planner) : planner.has_room_for_a_pet())) {
        return false;
    }
    Pet& pet = planner.change_unchecked(before);
    if (is_gone(pet)) kind_of(pet).bring_back(pet, planner.rules);
    pet.place = place;
    pet.summoned = false;
    pet.box_expires_at_s = 0;
    planner.rekey(pet);
    return planner.accept(text::done());
}

// The db process has stored the saved state already, in transit. Its key stays, so that its seal opens it again.
bool plan_mending(Planner& planner, const Pet& before, const Errand& errand) {
    const auto is_companion = [](const Pet* pet) { return pet->kind == PetKind::companion; };
    const std::vector<const Pet*>& his = planner.situation.pets;
    if (!is_in_transit(before)) return planner.refuse(text::owner_busy());
    if (is_companion(&before) && std::any_of(his.begin(), his.end(), is_companion)) {
        return planner.refuse(text::token_already_earned());
    }
    if (!is_companion(&before) && !planner.has_room_for_a_pet()) return false;
    Pet& pet = planner.change_unchecked(before);
    pet.place = Place::sealed;
    const bool has_grown = !errand.text.empty() && errand.text != std::to_string(pet.level);
    if (has_grown && !is_token(pet) && is_known_to(planner.rules, pet)) {
        if (!kind_of(pet).set_field(planner, pet, Field::level, errand.text)) return false;
        pet.mob_exp = before.mob_exp;
    }
    return planner.accept(text::done());
}

bool plan_restore(Planner& planner, const Pet& before, const Errand& errand) {
    if (errand.is_damaged) return plan_mending(planner, before, errand);
    if (errand.saved.empty() || errand.saved.front().kind != before.kind)
        return planner.refuse(text::wrong_kind(before.name));
    const Pet restored = put_back(before, errand.saved.front());
    if (!is_known_to(planner.rules, restored)) return planner.refuse(text::pet_set_aside(restored.name));
    planner.change_unchecked(restored);
    return planner.accept(text::done());
}

bool plan_change(Planner& planner, const ErrandTask& task) {
    const Pet* his = planner.situation.find_pet(task.pet.id);
    const Pet& before = his != nullptr ? *his : task.pet;
    const bool has_left_him = his == nullptr && before.place == Place::sealed && task.step != ErrandStep::check;
    if (has_left_him) return planner.refuse(text::owner_busy());
    if (task.errand.chore == Chore::restore) return plan_restore(planner, before, task.errand);
    if (task.errand.chore == Chore::set) return plan_set(planner, before, task.errand);
    if (task.step == ErrandStep::lift) return plan_relocation(planner, before, Place::boxed, task.errand.chore);
    if (his == nullptr) return plan_relocation(planner, before, Place::sealed, task.errand.chore);
    if (task.errand.chore == Chore::reissue) return plan_reissue(planner, before);
    return planner.refuse(text::pet_not_gone(before.name));
}

std::string note_on(const ErrandTask& task) {
    const Errand& errand = task.errand;
    if (task.step == ErrandStep::lift) return "take away";
    if (errand.chore == Chore::set) return "set " + errand.what + " " + errand.text;
    return errand.chore == Chore::grant_to ? "grant " + errand.what : name_of(errand.chore);
}

}  // namespace

Pet put_back(const Pet& present, Pet saved) {
    saved.owner_id = present.owner_id;
    saved.key = present.key;
    saved.void_keys = present.void_keys;
    saved.version = present.version;
    saved.place = present.place;
    saved.box_expires_at_s = present.box_expires_at_s;
    saved.summoned = present.summoned;
    saved.late_exp_taken = present.late_exp_taken;
    saved.clock = present.clock;
    saved.companion.vitals = present.companion.vitals;
    saved.tamed.condition = present.tamed.condition;
    saved.tamed.accessory = present.tamed.accessory;
    return saved;
}

Plan plan_task(const Situation& situation, const ErrandTask& task) {
    Plan plan;
    if (task.errand.chore == Chore::grant_to) {
        plan = plan_grant(situation, task.errand);
    } else {
        Planner planner(situation, Action::command);
        planner.keep_result_secret();
        plan_change(planner, task);
        plan = planner.finish();
    }
    plan.intent.author = task.errand.author;
    plan.intent.note = note_on(task);
    return plan;
}

}  // namespace m2pets
