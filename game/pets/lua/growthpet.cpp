#include "game/pets/lua/growthpet.h"

#include <vector>

#include "common/search.h"
#include "common/texts.h"
#include "game/pets/lua/dialogue_text.h"
#include "game/pets/lua/script_events.h"
#include "game/pets/lua/script_order.h"
#include "game/pets/lua/script_views.h"

namespace m2pets {
namespace {

ScriptHost* script_host = nullptr;

const Rules* rules() { return script_host->module().rules(); }

CharacterId current_character() {
    const CharacterId character = script_host->character();
    if (character == 0) throw std::invalid_argument("there is no current player");
    return character;
}

// A list in braces would copy it.
ScriptResults sole(ScriptValue large) {
    ScriptResults results;
    results.push_back(std::move(large));
    return results;
}

ScriptResults carry_out(const Order& order) {
    const Outcome outcome = script_host->module().order(current_character(), order);
    if (outcome.ok) return {true};
    ScriptResults results{false, outcome.notice.key};
    for (const Argument& argument : outcome.notice.arguments) results.push_back(view_of(argument));
    return results;
}

template <Action Asked>
ScriptResults act(ScriptArguments& arguments) {
    return carry_out(read_order(Asked, rules(), arguments));
}

ScriptResults pay(ScriptArguments& arguments) { return carry_out(read_paid_order(rules(), arguments)); }

ScriptResults preview(ScriptArguments& arguments) {
    Order order = read_named_order(rules(), arguments);
    order.preview = true;
    return {view_of(script_host->module().order(current_character(), order))};
}

template <class Field>
std::vector<PetInfo> pets_with(Field Pet::*field, const Field& value) {
    return script_host->module().pets(current_character(), [&](const Pet& pet) { return pet.*field == value; });
}

// nil unless exactly one fits, since names need not be unique.
template <class Field>
ScriptValue pet_with(Field Pet::*field, const Field& value) {
    const std::vector<PetInfo> held = pets_with(field, value);
    return held.size() == 1 ? view_of(held.front()) : ScriptValue();
}

ScriptResults pets(ScriptArguments& arguments) {
    const std::vector<PetInfo> held = arguments.skip_nil()
                                          ? script_host->module().pets(current_character())
                                          : pets_with(&Pet::kind, arguments.choice<PetKind>("a kind of pet"));
    arguments.expect_end();
    return sole(list_of(held));
}

ScriptResults pet(ScriptArguments& arguments) {
    const ScriptValue found = arguments.next_type() == LUA_TNUMBER
                                  ? pet_with(&Pet::id, static_cast<PetId>(arguments.integer(1, kInt32Max)))
                                  : pet_with(&Pet::name, arguments.string());
    arguments.expect_end();
    return {found};
}

ScriptResults summoned(ScriptArguments& arguments) {
    arguments.expect_end();
    const std::vector<PetInfo> called = pets_with(&Pet::summoned, true);
    const PetInfo* out = find_by(called, &PetInfo::summoned, true);  // one that is called may have to wait
    return {out != nullptr ? view_of(*out) : ScriptValue()};
}

ScriptResults companion(ScriptArguments& arguments) {
    arguments.expect_end();
    return {pet_with(&Pet::kind, PetKind::companion)};
}

ScriptResults has_earned_token(ScriptArguments& arguments) {
    arguments.expect_end();
    return {script_host->module().has_earned_token(current_character())};
}

ScriptResults event(ScriptArguments& arguments) {
    arguments.expect_end();
    const ScriptEvent* current = current_script_event();
    if (current == nullptr) throw std::invalid_argument("this is no pet event's handler");
    return {ScriptValue::table()
                .set("name", name_of(current->kind))
                .set("pet_id", current->pet)
                .set("value", current->value)
                .set("pet", pet_with(&Pet::id, current->pet))};
}

ScriptResults species(ScriptArguments& arguments) {
    arguments.expect_end();
    return {rules() == nullptr ? ScriptValue::table() : list_of(rules()->species)};
}

ScriptResults companion_species(ScriptArguments& arguments) {
    const auto owner_level = static_cast<unsigned>(arguments.integer(1, kInt32Max));
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (rules() == nullptr || !rules()->companions.switched_on) return {list};
    for (const CompanionSpecies& row : rules()->companions.species) list.append(view_of(row, *rules(), owner_level));
    return sole(std::move(list));
}

ScriptResults skins(ScriptArguments& arguments) {
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (rules() == nullptr) return {list};
    for (const Skin& skin : rules()->companions.skins) list.append(view_of(skin, *rules()));
    return sole(std::move(list));
}

bool are_tamed_pets_on() { return rules() != nullptr && rules()->tamed.switched_on; }

ScriptResults tamed_rules(ScriptArguments& arguments) {
    arguments.expect_end();
    return {are_tamed_pets_on() ? view_of(rules()->tamed) : ScriptValue()};
}

ScriptResults tamed_species(ScriptArguments& arguments) {
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (!are_tamed_pets_on()) return {list};
    for (const TamedSpecies& row : rules()->tamed.species) list.append(view_of(row, *rules()));
    return sole(std::move(list));
}

ScriptResults tamed_skills(ScriptArguments& arguments) {
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (!are_tamed_pets_on()) return {list};
    for (const TamedSkill& skill : rules()->tamed.skills) {
        if (skill.role != SkillRole::reaction) list.append(view_of(skill));
    }
    return sole(std::move(list));
}

ScriptResults statuses(ScriptArguments& arguments) {
    arguments.expect_end();
    return {rules() == nullptr ? ScriptValue::table() : list_of(rules()->combat.statuses)};
}

ScriptResults give_status(ScriptArguments& arguments) {
    const std::string bearer = arguments.string();
    if (bearer != "pet" && bearer != "owner") arguments.refuse_previous("\"pet\" or \"owner\"");
    const std::string key = arguments.string();
    if (rules() != nullptr && find_by(rules()->combat.statuses, &StatusRule::key, key) == nullptr) {
        arguments.refuse_previous("a status's key");
    }
    const std::int64_t seconds = arguments.skip_nil() ? 0 : arguments.integer(1, kDayS);
    const auto level = static_cast<unsigned>(arguments.skip_nil() ? 1 : arguments.integer(1, kSkillLevelMax));
    arguments.expect_end();
    return {script_host->module().give_status(current_character(), bearer == "pet", key, level, seconds)};
}

ScriptResults for_sale(ScriptArguments& arguments) {
    const bool wants_all = arguments.skip_nil();
    const PetKind kind = wants_all ? PetKind::growth : arguments.choice<PetKind>("a kind of pet");
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (rules() == nullptr) return {list};
    for (const ItemRule& item : rules()->items) {
        const PetKind user = item.use >= ItemUse::lure ? PetKind::tamed : PetKind::growth;
        if (item.shop_yang > 0 && (wants_all || user == kind)) list.append(view_of(item));
    }
    return sole(std::move(list));
}

ScriptResults next_stage(ScriptArguments& arguments) {
    const std::string key = arguments.string();
    arguments.expect_end();
    const Stage* stage = rules() == nullptr ? nullptr : find_by(rules()->stages, &Stage::key, key);
    return {stage == nullptr || stage == &rules()->stages.back() ? ScriptValue() : view_of(*(stage + 1))};
}

ScriptResults skills(ScriptArguments& arguments) {
    arguments.expect_end();
    return {rules() == nullptr ? ScriptValue::table() : list_of(rules()->skills)};
}

ScriptResults items(ScriptArguments& arguments) {
    const ItemUse use = arguments.choice<ItemUse>("an item's use");
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (rules() == nullptr) return {list};
    for (const ItemRule& item : rules()->items) {
        if (item.use == use) list.append(view_of(item));
    }
    return sole(std::move(list));
}

std::string read_plain_text(ScriptArguments& arguments) {
    std::string text = arguments.text();
    arguments.expect_end();
    return without_dialogue_markup(std::move(text));
}

ScriptResults plain(ScriptArguments& arguments) { return {read_plain_text(arguments)}; }
ScriptResults lines(ScriptArguments& arguments) { return {list_of(wrap_for_dialogue(read_plain_text(arguments)))}; }
ScriptResults label(ScriptArguments& arguments) { return {fit_on_button(read_plain_text(arguments))}; }

// What a mistaken call gives back has the function's usual shape, so that the script can go on.
ScriptResults refusal() { return {false, text::bad_request.key}; }
ScriptResults empty_list() { return {ScriptValue::table()}; }
ScriptResults empty_text() { return {""}; }
ScriptResults nothing() { return {ScriptValue()}; }
ScriptResults refused_preview() {
    Outcome outcome;
    outcome.notice = text::bad_request();
    return {view_of(outcome)};
}

template <ScriptResults (*Function)(ScriptArguments&), ScriptResults (*AfterMistake)() = refusal>
int entry(lua_State* lua) {
    return call_from_lua(lua, [](ScriptArguments& arguments) -> ScriptResults {
        if (script_host == nullptr) throw std::logic_error("the pet module is not running");
        try {
            return Function(arguments);
        } catch (const std::invalid_argument& mistake) {
            script_host->log(arguments.caller() + ": growthpet." + arguments.function_name() + ": " + mistake.what());
            return AfterMistake();
        }
    });
}

}  // namespace

void set_script_host(ScriptHost* host) { script_host = host; }

LuaFunction* growthpet_functions() {
    static std::vector<LuaFunction> functions = {
        {"hatch", entry<act<Action::hatch>>},
        {"summon", entry<act<Action::summon>>},
        {"dismiss", entry<act<Action::dismiss>>},
        {"feed", entry<act<Action::feed>>},
        {"sacrifice", entry<act<Action::sacrifice>>},
        {"evolve", entry<act<Action::evolve>>},
        {"upgrade", entry<act<Action::upgrade>>},
        {"revive", entry<act<Action::revive>>},
        {"unbox", entry<act<Action::unbox>>},
        {"recover", entry<act<Action::recover>>},
        {"use", entry<act<Action::use>>},
        {"buy", entry<act<Action::buy>>},
        {"grant", entry<act<Action::grant>>},
        {"give_exp", entry<act<Action::give_exp>>},
        {"earn_token", entry<act<Action::earn_token>>},
        {"adopt", entry<act<Action::adopt>>},
        {"hand_back", entry<act<Action::hand_back>>},
        {"train", entry<act<Action::train>>},
        {"reset_points", entry<act<Action::reset_points>>},
        {"stance", entry<act<Action::stance>>},
        {"grant_skin", entry<act<Action::grant_skin>>},
        {"wear_skin", entry<act<Action::wear_skin>>},
        {"capture", entry<act<Action::capture>>},
        {"christen", entry<act<Action::christen>>},
        {"petskill", entry<act<Action::petskill>>},
        {"undress", entry<act<Action::undress>>},
        {"talk", entry<act<Action::talk>>},
        {"lower_level", entry<act<Action::lower_level>>},
        {"give_status", entry<give_status>},
        {"pay", entry<pay>},
        {"preview", entry<preview, refused_preview>},
        {"pets", entry<pets, empty_list>},
        {"pet", entry<pet, nothing>},
        {"summoned", entry<summoned, nothing>},
        {"companion", entry<companion, nothing>},
        {"has_earned_token", entry<has_earned_token, nothing>},
        {"event", entry<event, nothing>},
        {"species", entry<species, empty_list>},
        {"companion_species", entry<companion_species, empty_list>},
        {"skins", entry<skins, empty_list>},
        {"tamed_rules", entry<tamed_rules, nothing>},
        {"tamed_species", entry<tamed_species, empty_list>},
        {"tamed_skills", entry<tamed_skills, empty_list>},
        {"statuses", entry<statuses, empty_list>},
        {"for_sale", entry<for_sale, empty_list>},
        {"next_stage", entry<next_stage, nothing>},
        {"skills", entry<skills, empty_list>},
        {"items", entry<items, empty_list>},
        {"plain", entry<plain, empty_text>},
        {"lines", entry<lines, empty_list>},
        {"label", entry<label, empty_text>},
        {nullptr, nullptr},
    };
    return functions.data();
}

}  // namespace m2pets
