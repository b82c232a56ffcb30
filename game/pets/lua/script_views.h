// The module's records as the tables that scripts read.
#pragma once

#include "game/pets/lua/script_call.h"
#include "game/pets/order.h"

namespace m2pets {

ScriptValue view_of(const std::string& key);
ScriptValue view_of(const Argument& argument);
ScriptValue view_of(const Need& need);
ScriptValue view_of(const ItemCount& item);
ScriptValue view_of(const SkillView& skill);
ScriptValue view_of(const SkillRule& skill);
ScriptValue view_of(const PetInfo& pet);
ScriptValue view_of(const Species& species);
ScriptValue view_of(const ItemRule& item);
ScriptValue view_of(const Stage& stage);
ScriptValue view_of(const Outcome& previewed);

ScriptValue view_of(const CompanionView& companion);
// Rested and untrained.
ScriptValue view_of(const CompanionSpecies& species, const Rules& rules, unsigned owner_level);
ScriptValue view_of(const Skin& skin, const Rules& rules);

ScriptValue view_of(const TamedView& tamed);
ScriptValue view_of(const TamedSpecies& species, const Rules& rules);
ScriptValue view_of(const TamedSkill& skill);
ScriptValue view_of(const StatusRule& status);
ScriptValue view_of(const TamedRules& rules);

template <class Row>
ScriptValue list_of(const std::vector<Row>& rows) {
    ScriptValue list = ScriptValue::table();
    for (const Row& row : rows) list.append(view_of(row));
    return list;
}

}  // namespace m2pets
