#include "game/pets/combat/influences.h"
#include "game/pets/companion/training.h"
#include "game/pets/lua/script_views.h"

namespace m2pets {
namespace {

constexpr std::int64_t kFullPowerThousandths = 1000;

ScriptValue element_amount(Element element, std::int64_t amount) {
    return ScriptValue::table().set("element", name_of(element)).set("amount", amount);
}

ScriptValue status_view(const Step& step, const Rules& rules) {
    if (step.status_ids.empty()) return {};
    const StatusRule& status = *rules.status_with_id(step.status_ids.front());
    std::string kind = "stats";
    Element element = Element::none;
    std::vector<std::string> applies;
    for (const StatusEffect& effect : status.effects) {
        if (changes_points(effect)) applies.push_back(effect.apply);
        if (effect.influence == Influence::stun) kind = "stun";
        if (!is_wear(effect)) continue;
        kind = "wear";
        element = effect.element;
    }
    return ScriptValue::table()
        .set("key", status.key)
        .set("name", status.name)
        .set("kind", kind)
        .set("duration_ms", status.duration_ms)
        .set("element", name_of(element))
        .set("applies", list_of(applies));
}

ScriptValue ability_view(const Ability& ability, std::int64_t amount_thousandths, const Rules& rules) {
    return ScriptValue::table()
        .set("key", ability.key)
        .set("name", ability.name)
        .set("primitive", name_of(ability.step.primitive))
        .set("aim", name_of(ability.step.aim))
        .set("radius", ability.step.radius)
        .set("every_ms", ability.every_ms)
        .set("amount_thousandths", amount_thousandths)
        .set("below_hp_percent", ability.step.below_hp_percent)
        .set("status", status_view(ability.step, rules));
}

}  // namespace

ScriptValue view_of(const CompanionView& companion) {
    ScriptValue books = ScriptValue::table();
    for (const BookView& book : companion.books) {
        books.set(name_of(book.book),
                  ScriptValue::table().set("points", book.points).set("points_max", book.points_max));
    }
    ScriptValue abilities = ScriptValue::table();
    for (const AbilityView& ability : companion.abilities) {
        abilities.append(
            ScriptValue::table().set("key", ability.key).set("amount_thousandths", ability.amount_thousandths));
    }
    return ScriptValue::table()
        .set("stamina_s", companion.stamina_s)
        .set("max_stamina_s", companion.max_stamina_s)
        .set("power_thousandths", companion.power_thousandths)
        .set("exhausted", companion.exhausted)
        .set("hp", companion.hp)
        .set("max_hp", companion.max_hp)
        .set("blow_min", companion.blow_min)
        .set("blow_max", companion.blow_max)
        .set("level_max", companion.level_max)
        .set("unspent_points", companion.unspent_points)
        .set("reset_price", companion.reset_yang)
        .set("stance", name_of(companion.stance))
        .set("books", std::move(books))
        .set("abilities", std::move(abilities))
        .set("skin", companion.skin.empty() ? ScriptValue() : ScriptValue(companion.skin))
        .set("skins", list_of(companion.skins));
}

ScriptValue view_of(const CompanionSpecies& species, const Rules& rules, unsigned owner_level) {
    Pet untrained;
    untrained.kind = PetKind::companion;
    untrained.species = species.id;
    const Figures figures = figures_of(untrained, rules, owner_level, kFullPowerThousandths);
    const FighterRule& fighter = species.fighter;

    ScriptValue extras = ScriptValue::table();
    for (const ElementAmount& extra : fighter.blow_extras) extras.append(element_amount(extra.element, extra.amount));
    ScriptValue defences = ScriptValue::table();
    for (const ElementAmount& defence : fighter.defences) {
        defences.append(element_amount(defence.element, figures.defences[static_cast<std::size_t>(defence.element)]));
    }
    ScriptValue abilities = ScriptValue::table();
    for (std::size_t i = 0; i < fighter.abilities.size(); ++i) {
        abilities.append(ability_view(fighter.abilities[i], figures.amounts_thousandths[i], rules));
    }
    return ScriptValue::table()
        .set("key", species.key)
        .set("name", species.name)
        .set("role", species.role)
        .set("level_max", species.level_max)
        .set("max_stamina_s", max_stamina_ms(untrained, rules) / 1000)
        .set("max_hp", figures.max_hp)
        .set("regen_per_s", figures.regen_per_s)
        .set("blow_min", figures.blow_min)
        .set("blow_max", figures.blow_max)
        .set("blow_every_ms", fighter.blow_every_ms)
        .set("reach", fighter.reach)
        .set("blow_extras", std::move(extras))
        .set("defences", std::move(defences))
        .set("abilities", std::move(abilities));
}

ScriptValue view_of(const Skin& skin, const Rules& rules) {
    const CompanionSpecies* species = rules.companion_with_id(skin.species_id);
    return ScriptValue::table()
        .set("key", skin.key)
        .set("name", skin.name)
        .set("species", species == nullptr ? ScriptValue() : ScriptValue(species->key));
}

}  // namespace m2pets
