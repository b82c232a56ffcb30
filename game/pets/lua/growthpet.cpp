#include "game/pets/lua/growthpet.h"

#include <vector>

#include "common/search.h"
#include "common/texts.h"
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

template <Action Asked>
ScriptResults act(ScriptArguments& arguments) {
    const Order order = read_order(Asked, rules(), arguments);
    const Outcome outcome = script_host->module().order(current_character(), order);
    if (outcome.ok) return {true};
    ScriptResults results{false, outcome.notice.key};
    for (const Argument& argument : outcome.notice.arguments) results.push_back(view_of(argument));
    return results;
}

ScriptResults preview(ScriptArguments& arguments) {
    Action action = Action::list;
    parse_choice(arguments.string(), action);
    Order order = read_order(action, rules(), arguments);
    order.preview = true;
    return {view_of(script_host->module().order(current_character(), order))};
}

ScriptResults pets(ScriptArguments& arguments) {
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    for (const PetInfo& pet : script_host->module().pets(current_character())) list.append(view_of(pet));
    return {list};
}

ScriptResults summoned(ScriptArguments& arguments) {
    arguments.expect_end();
    const std::vector<PetInfo> held = script_host->module().pets(current_character());
    const PetInfo* pet = find_by(held, &PetInfo::summoned, true);
    return {pet == nullptr ? ScriptValue() : view_of(*pet)};
}

ScriptResults species(ScriptArguments& arguments) {
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (rules() == nullptr) return {list};
    for (const Species& row : rules()->species) list.append(view_of(row));
    return {list};
}

ScriptResults for_sale(ScriptArguments& arguments) {
    arguments.expect_end();
    ScriptValue list = ScriptValue::table();
    if (rules() == nullptr) return {list};
    for (const ItemRule& item : rules()->items) {
        if (item.shop_yang > 0) list.append(view_of(item));
    }
    return {list};
}

ScriptResults next_stage(ScriptArguments& arguments) {
    const std::string key = arguments.string();
    arguments.expect_end();
    const Stage* stage = rules() == nullptr ? nullptr : find_by(rules()->stages, &Stage::key, key);
    return {stage == nullptr || stage == &rules()->stages.back() ? ScriptValue() : view_of(*(stage + 1))};
}

// Brackets are markup in a dialogue, `|` in chat, and `|`, `;` and `]` end a menu label.
ScriptResults plain(ScriptArguments& arguments) {
    std::string text = arguments.text();
    arguments.expect_end();
    const std::string markup = "[]|;";
    const std::string stand_ins = "()/,";
    for (char& byte : text) {
        const std::size_t position = markup.find(byte);
        if (position != std::string::npos) byte = stand_ins[position];
        if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') byte = ' ';
    }
    return {text};
}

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
        {"preview", entry<preview, refused_preview>},
        {"pets", entry<pets, empty_list>},
        {"summoned", entry<summoned, nothing>},
        {"species", entry<species, empty_list>},
        {"for_sale", entry<for_sale, empty_list>},
        {"next_stage", entry<next_stage, nothing>},
        {"plain", entry<plain, empty_text>},
        {nullptr, nullptr},
    };
    return functions.data();
}

}  // namespace m2pets
