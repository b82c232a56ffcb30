#include "game/pets/tamed/talk.h"

#include "game/pets/screen.h"
#include "game/pets/tamed/body.h"

namespace m2pets {
namespace {
constexpr std::int64_t kSilenceMs = 60000;
}  // namespace

Mood mood_of(const Condition& condition) {
    const Hunger hunger = hunger_of(condition.fullness);
    const Devotion devotion = devotion_of(condition.loyalty);
    if (is_down(condition)) return Mood::defeated;
    if (hunger <= Hunger::hungry) return hunger == Hunger::hungry ? Mood::hungry : Mood::starving;
    if (devotion <= Devotion::shy) return Mood::wary;
    if (devotion >= Devotion::cordial) return Mood::devoted;
    return hunger == Hunger::stuffed ? Mood::stuffed : Mood::content;
}

void say(Core& core, Owner& owner, Mood mood) {
    const TamedSpecies& species = nearest_species(owner.pet_out()->pet, *core.rules);
    Speech speech;
    speech.vid = owner.out.body;
    speech.notice.key = "say_" + name_of(species.voice) + "_" + name_of(mood);
    speech.notice.arguments.push_back(text::Name(species.cry));
    show(core, owner, speech);
    owner.out.mind.silence = span_from(core.now_ms(), kSilenceMs);
}

Notice talk_to_pet(Core& core, Owner& owner) {
    const HeldPet* held = owner.pet_out();
    if (held == nullptr) return text::no_pet_summoned();
    if (held->pet.kind != PetKind::tamed) return text::wrong_kind(held->pet.name);
    if (!core.rules->is_switched_on(Action::talk)) return text::action_switched_off(name_of(Action::talk));
    say(core, owner, mood_of(condition_at(held->pet, *core.rules, core.now_ms())));
    return Notice();
}

}  // namespace m2pets
