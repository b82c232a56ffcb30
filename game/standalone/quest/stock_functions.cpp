// The stock functions of a real host, as far as the stand-alone world has what they act on.
#include <algorithm>
#include <limits>
#include <stdexcept>

#include "common/search.h"
#include "game/standalone/quest/page_text.h"
#include "game/standalone/quest/quest_file.h"
#include "game/standalone/quest/scene.h"

namespace m2pets::quest {
namespace {

constexpr std::int64_t kInt32Min = std::numeric_limits<std::int32_t>::min();

// One call: the arguments, and the script that makes it.
struct Call {
    ScriptArguments& in;
    Scene& scene;
    Host& host = scene.host;
    QuestWorld& world = scene.world;
    Player& player = *scene.player;
    Dialogue& dialogue = *scene.dialogue;
    CharacterId id = player.id;

    std::int32_t int32() const { return static_cast<std::int32_t>(in.integer(kInt32Min, kInt32Max)); }
    Vnum vnum() const { return static_cast<Vnum>(in.integer(1, kInt32Max)); }
    std::uint32_t count() const { return in.skip_nil() ? 1 : static_cast<std::uint32_t>(in.integer(1, kCountMax)); }

    std::string name() const {
        std::string text = in.string();
        const bool is_printable = std::all_of(text.begin(), text.end(), [](char c) { return c > ' ' && c <= '~'; });
        if (text.empty() || text.size() > kScriptNameBytesMax || !is_printable) {
            throw std::invalid_argument("a name is 1 to 32 ASCII characters, without spaces");
        }
        return text;
    }

    std::string own_flag() const { return dialogue.quest->name + "." + name(); }

    std::string any_flag() const {
        const std::string quest = name();
        return quest + "." + name();
    }

    std::string joined_text() const {
        std::string text;
        while (in.has_more()) text += in.text();
        return text;
    }
};

ScriptResults add_text(const Call& call, const std::string& text) {
    std::vector<std::string>& lines = call.dialogue.page.lines;
    for (const std::string& line : shown_lines(text)) {
        lines.push_back(line);
    }
    check_page_fits(call.dialogue.page, call.dialogue.picture_lines);
    return {};
}

ScriptResults say(const Call& call) { return add_text(call, call.joined_text()); }

ScriptResults say_item(const Call& call) {
    call.dialogue.picture_lines += kItemPictureLines;
    return add_text(call, call.world.item_name(call.vnum()));
}

ScriptResults send_chat(const Call& call, const std::string& prefix) {
    if (++call.dialogue.chat_lines > kChatLinesMax) throw std::invalid_argument("too many chat lines at once");
    call.world.send_chat(call.id, cut_to_bytes(prefix + call.joined_text(), kPageLineBytesMax));
    return {};
}

ScriptResults chat(const Call& call) { return send_chat(call, ""); }

ScriptResults ask(const Call& call, Prompt prompt) {
    QuestPage& page = call.dialogue.page;
    if (prompt == Prompt::menu && page.choices.empty()) throw std::invalid_argument("a menu needs a choice");
    page.prompt = prompt;
    check_page_fits(page, call.dialogue.picture_lines);
    return {};
}

void add_choice(QuestPage& page, ScriptArguments& from) {
    page.choices.push_back(menu_label(from.text()));
    check_page_fits(page, 0);
}

ScriptResults select(const Call& call) {
    while (call.in.has_more()) add_choice(call.dialogue.page, call.in);
    return ask(call, Prompt::menu);
}

ScriptResults select_table(const Call& call) {
    call.in.read_list([&](ScriptArguments& element) { add_choice(call.dialogue.page, element); });
    return ask(call, Prompt::menu);
}

ScriptResults number(const Call& call) {
    const std::int64_t least = call.int32();
    const std::int64_t most = call.in.integer(least, kInt32Max);
    return {least + call.host.random() % (most - least + 1)};
}

ScriptResults unix_time(const Call& call) { return {call.host.now_ms() / 1000}; }

ScriptResults set_state(const Call& call) {
    const Quest& quest = *call.dialogue.quest;
    const auto state = quest.states.find(call.in.string());
    if (state == quest.states.end()) throw std::invalid_argument("there is no such state");
    call.world.set_quest_flag(call.id, quest.status_flag, state->second);
    return {};
}

ScriptResults set_flag(const Call& call, const std::string& flag) {
    call.world.set_quest_flag(call.id, flag, call.int32());
    return {};
}

ScriptResults delete_flag(const Call& call) {
    call.world.set_quest_flag(call.id, call.own_flag(), 0);
    return {};
}

ScriptResults get_event_flag(const Call& call) {
    const auto flag = call.scene.event_flags.find(call.name());
    return {flag == call.scene.event_flags.end() ? 0 : flag->second};
}

ScriptResults set_event_flag(const Call& call) {
    const std::string name = call.name();
    call.scene.event_flags[name] = call.int32();
    return {};
}

ScriptResults start_timer(const Call& call, bool repeats) {
    const std::string name = call.name();
    const std::int64_t delay_ms = 1000 * call.in.integer(repeats ? 1 : 0, kInt32Max);
    std::map<std::string, Timer>& timers = call.player.timers;
    if (timers.size() == kTimersMax && timers.count(name) == 0) throw std::invalid_argument("too many timers");
    timers[name] = {call.host.now_ms() + delay_ms, repeats ? delay_ms : 0};
    return {};
}

ScriptResults clear_timer(const Call& call) {
    call.player.timers.erase(call.name());
    return {};
}

ScriptResults send_letter(const Call& call) {
    call.player.letters[call.dialogue.quest] = menu_label(call.in.text());
    return {};
}

ScriptResults clear_letter(const Call& call) {
    call.player.letters.erase(call.dialogue.quest);
    return {};
}

// A real host would go on without the Yang or the items, and give the reward for nothing.
ScriptResults require(bool succeeded, const char* otherwise) {
    if (!succeeded) throw std::invalid_argument(otherwise);
    return {};
}

ScriptResults change_gold(const Call& call) {
    return require(call.world.change_yang(call.id, call.int32()), "the Yang would leave its range; test it first");
}

ScriptResults remove_items(const Call& call, Vnum vnum, std::uint32_t count) {
    return require(call.world.remove_items(call.id, vnum, count), "the items are missing or locked; count them first");
}

ScriptResults remove_item(const Call& call) {
    const Vnum vnum = call.vnum();
    return remove_items(call, vnum, call.count());
}

ScriptResults count_item(const Call& call) {
    const Vnum vnum = call.vnum();
    std::int64_t count = 0;
    for (const Item& item : call.host.items(call.id)) count += item.vnum == vnum ? item.count : 0;
    return {count};
}

ScriptResults give_item(const Call& call) {
    const Vnum vnum = call.vnum();
    require(call.world.add_items(call.id, vnum, call.count()), "the item is unknown or does not fit the bag");
    const std::vector<Item> items = call.host.items(call.id);
    const auto last = std::find_if(items.rbegin(), items.rend(), [&](const Item& item) { return item.vnum == vnum; });
    return {last == items.rend() ? 0 : last->id};
}

template <class Field>
ScriptResults select_item(const Call& call, Field Item::*field) {
    const std::vector<Item> items = call.host.items(call.id);
    const Item* item = find_by(items, field, call.in.integer(0, kUint32Max));
    if (item != nullptr) call.dialogue.subject.item = *item;
    return {item != nullptr};
}

const Item& current_item(const Call& call) { return call.dialogue.subject.item; }

ScriptResults get_socket(const Call& call) {
    const std::int64_t socket = call.in.integer(0, 2);
    if (socket == 2) return {0};
    return {socket == 0 ? current_item(call).pet_id : current_item(call).pet_key};
}

ScriptResults lock_npc(const Call& call, bool locks) {
    const auto holds_it = [&](const auto& entry) {
        const std::optional<Dialogue>& other = entry.second.suspended;
        return other && other->locks_npc && other->subject.npc == call.dialogue.subject.npc;
    };
    call.dialogue.locks_npc = locks && std::none_of(call.scene.players.begin(), call.scene.players.end(), holds_it);
    return {call.dialogue.locks_npc};
}

struct StockFunction {
    const char* name;
    ScriptResults (*run)(const Call&);
};

using C = const Call&;
using R = ScriptResults;

StockFunction stock_functions[] = {
    // NOLINT(modernize-avoid-c-arrays): its length follows from the list
    {"say", say},
    {"say_title", say},
    {"say_reward", say},
    {"say_item_vnum", say_item},
    {"chat", chat},
    {"syschat", chat},
    {"notice", chat},
    {"cmdchat", [](C call) { return send_chat(call, "/"); }},
    {"wait", [](C call) { return ask(call, Prompt::next); }},
    {"input", [](C call) { return ask(call, Prompt::text); }},
    {"select", select},
    {"select_table", select_table},
    {"item_name", [](C call) { return R{call.world.item_name(call.vnum())}; }},
    {"mob_name", [](C call) { return R{call.world.mob_name(call.vnum())}; }},
    {"number", number},
    {"get_time", unix_time},
    {"get_global_time", unix_time},
    {"set_state", set_state},
    {"setstate", set_state},
    {"timer", [](C call) { return start_timer(call, false); }},
    {"loop_timer", [](C call) { return start_timer(call, true); }},
    {"cleartimer", clear_timer},
    {"send_letter", send_letter},
    {"clear_letter", clear_letter},
    {"game.get_event_flag", get_event_flag},
    {"game.set_event_flag", set_event_flag},
    {"pc.getqf", [](C call) { return R{call.world.quest_flag(call.id, call.own_flag())}; }},
    {"pc.getf", [](C call) { return R{call.world.quest_flag(call.id, call.any_flag())}; }},
    {"pc.setqf", [](C call) { return set_flag(call, call.own_flag()); }},
    {"pc.setf", [](C call) { return set_flag(call, call.any_flag()); }},
    {"pc.delqf", delete_flag},
    {"pc.get_name", [](C call) { return R{call.world.character_name(call.id)}; }},
    {"pc.get_level", [](C call) { return R{call.host.level(call.id)}; }},
    {"pc.get_player_id", [](C call) { return R{call.id}; }},
    {"pc.get_gold", [](C call) { return R{call.host.yang(call.id)}; }},
    {"pc.is_gm", [](C call) { return R{call.host.is_gm(call.id)}; }},
    {"pc.can_warp", [](C call) { return R{call.host.can_pay(call.id)}; }},
    {"pc.enough_inventory", [](C call) { return R{call.host.free_cells(call.id) > 0}; }},
    {"pc.change_gold", change_gold},
    {"pc.count_item", count_item},
    {"pc.remove_item", remove_item},
    {"pc.give_item2", give_item},
    {"item.get_id", [](C call) { return R{current_item(call).id}; }},
    {"item.get_vnum", [](C call) { return R{current_item(call).vnum}; }},
    {"item.get_cell", [](C call) { return R{current_item(call).cell}; }},
    {"item.get_count", [](C call) { return R{current_item(call).count}; }},
    {"item.get_socket", get_socket},
    {"item.remove", [](C call) { return remove_items(call, current_item(call).vnum, current_item(call).count); }},
    {"item.select", [](C call) { return select_item(call, &Item::id); }},
    {"item.select_cell", [](C call) { return select_item(call, &Item::cell); }},
    {"npc.get_race", [](C call) { return R{call.dialogue.subject.npc}; }},
    {"npc.lock", [](C call) { return lock_npc(call, true); }},
    {"npc.unlock", [](C call) { return lock_npc(call, false); }},
};

int call_stock_function(lua_State* lua) {
    const auto* function = static_cast<const StockFunction*>(lua_touserdata(lua, lua_upvalueindex(1)));
    auto* scene = static_cast<Scene*>(lua_touserdata(lua, lua_upvalueindex(2)));
    const int result_count = call_from_lua(lua, [=](ScriptArguments& in) { return function->run({in, *scene}); });
    // The player's answer becomes the call's result.
    return scene->dialogue->page.prompt == Prompt::none ? result_count : lua_yield(lua, 0);
}

}  // namespace

void define_stock_functions(Sandbox& sandbox, Scene& scene) {
    for (StockFunction& function : stock_functions)
        sandbox.define(function.name, call_stock_function, &function, &scene);
}

}  // namespace m2pets::quest
